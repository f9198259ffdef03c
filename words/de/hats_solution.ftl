title = Das Huträtsel der 100 Gefangenen: die Lösung
description = 100 Gefangene in einer Reihe müssen ihre eigene Hutfarbe nennen. Hol dir einen Tipp oder sieh die Lösung animiert, mit Beweis und Code.
statement = Ein Wärter stellt 100 Gefangene in eine Reihe und setzt jedem einen roten oder blauen Hut auf. Jeder sieht alle Hüte vor sich, aber weder den eigenen noch die hinter sich. Nr. 1 ganz hinten fängt an: Jeder ruft „rot“ oder „blau“, und alle hören es. Wer seine eigene Farbe nennt, kommt frei.
question = Sie dürfen vorher einen Plan verabreden. Wie viele können sicher freikommen?
hint = Nr. 1 sieht alle anderen Hüte, hat aber nur ein Wort. Welche Aussage über all diese Hüte ändert sich, sobald sich irgendeiner davon ändert?

answer_1 = Nr. 1 zählt die blauen Hüte vor sich und ruft „blau“, wenn die Zahl gerade ist, und „rot“, wenn sie ungerade ist.
answer_2 = Jeder andere addiert die blauen Hüte, die er sieht, und die Blau-Rufe nach Nr. 1: Passt die Summe zur Ansage von Nr. 1 (beide gerade oder beide ungerade), ist sein Hut rot, sonst blau.
answer_3 = So kommen 99 sicher frei, und Nr. 1 hat eine Chance von 50 %.

proof = Niemand sieht den Hut von Nr. 1, und niemand ruft vor Nr. 1. Ändert man nur diesen Hut, ruft Nr. 1 trotzdem dasselbe. Der Ruf kann nicht beide Male stimmen, also kann kein Plan mehr als 99 versprechen.

about_code = Eine Regel genügt für alle, sogar für Nr. 1. Zähle jedes Blau, das du gehört hast oder siehst, und ruf „blau“, wenn die Zahl gerade ist.

size_question = Und wenn es 10 Gefangene sind oder 1.000?
size_answer = Der Plan bleibt derselbe, und nur Nr. 1 braucht Glück. Sicher frei kommen 9 von 10 oder 999 von 1.000.
memory_question = Und wenn sie sich nicht jeden Ruf merken können?
memory_answer = Sie müssen sich nur ein Wort merken: „gerade“ oder „ungerade“. Sie beginnen mit dem, was Nr. 1 angesagt hat, und wechseln jedes Mal, wenn ein anderer „blau“ ruft.
colors_question = Und wenn es mehr Farben gibt?
colors_answer = Sind es 3 Farben, gib ihnen die Nummern 0, 1 und 2. Nr. 1 addiert die Hüte vor sich, teilt durch 3 und ruft die Farbe des Rests. Für jeden anderen passt nur eine Farbe zu diesem Rest. Wieder kommen also alle außer Nr. 1 sicher frei.
slip_question = Und wenn jemand einen Fehler macht?
slip_answer = Angenommen, Nr. 4 ruft die falsche Farbe. Erfahren die anderen das, zählen sie den Ruf als die andere Farbe und verlieren nichts. Erfahren sie es nicht, liegt auch Nr. 5 falsch. Dann heben sich die zwei Fehler auf, und alle Übrigen kommen frei.
pairs_question = Und wenn jeder einfach den Hut vor sich nennt?
pairs_answer = Dann muss der Vordermann die Farbe wiederholen und kann niemandem mehr helfen. Mit solchen Paaren kommen nur 50 von 100 sicher frei, im Schnitt 75.
