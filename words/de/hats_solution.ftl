title = Das Huträtsel der 100 Gefangenen: die Lösung
description = 100 Gefangene in einer Reihe müssen die Farbe ihres eigenen Huts nennen. Hol dir einen Tipp oder sieh die Lösung animiert, mit Beweis und Code.
statement = Ein Wärter stellt 100 Gefangene in eine Reihe und setzt jedem einen roten oder blauen Hut auf. Jeder sieht alle Hüte vor sich, aber weder den eigenen noch die hinter sich. Nr. 1 ganz hinten fängt an: Jeder ruft „rot“ oder „blau“, und alle hören es. Wer die Farbe seines Huts nennt, kommt frei.
question = Sie dürfen vorher einen Plan verabreden. Wie viele können sicher freikommen?
hint = Nr. 1 sieht alle anderen Hüte, darf aber nur ein Wort sagen. Suche eine Ja-Nein-Frage zu diesen Hüten. Ihre Antwort muss sich ändern, sobald ein Hut die Farbe wechselt.

answer_1 = Nr. 1 zählt die blauen Hüte vor sich. Ist die Anzahl gerade (0, 2, 4 und so weiter), ruft Nr. 1 „blau“. Ist sie ungerade, ruft Nr. 1 „rot“. Dieser erste Ruf ist das Signal: Er sagt allen „gerade“ oder „ungerade“.
answer_2 = Jeder andere zählt die blauen Hüte vor sich und addiert 1 für jeden Ruf „blau“ nach dem Signal. Sind diese Summe und die Anzahl von Nr. 1 beide gerade oder beide ungerade, ist sein Hut rot. Ist eine gerade und die andere ungerade, ist sein Hut blau.
answer_3 = So kommen 99 sicher frei. Nr. 1 braucht Glück: Werden die Hüte zufällig verteilt, liegt die Chance bei 50 %.

works_1 = Beginne mit Nr. 2. Nr. 2 sieht dieselben Hüte wie Nr. 1, bis auf einen: den eigenen. Ist dieser Hut rot, zählen beide gleich viele blaue Hüte. Ist er blau, zählt Nr. 1 einen mehr, und so wird eine gerade Anzahl ungerade oder umgekehrt. Also erkennt Nr. 2 am Signal die Farbe des eigenen Huts und ruft sie.
works_2 = Nr. 3 hört diesen Ruf und weiß, dass er stimmt. Nr. 3 kennt also die Farbe des Huts von Nr. 2 und sieht alle Hüte weiter vorn. Von den Hüten, die Nr. 1 gesehen hat, fehlt nur noch der eigene. Das Signal verrät seine Farbe auf dieselbe Weise.
works_3 = So geht es die ganze Reihe entlang. Jeder richtige Ruf verrät allen die Farbe eines weiteren Huts. Wenn du dran bist, kennst du alle Hüte, die Nr. 1 gesehen hat, außer deinem, und nur eine Farbe passt zum Signal. Deshalb liegen ab Nr. 2 alle richtig, egal wie die Hüte verteilt sind.

proof = Niemand sieht den Hut von Nr. 1, und Nr. 1 ruft zuerst. Stell dir zwei Reihen vor, die sich nur in der Farbe dieses Huts unterscheiden. Nr. 1 sieht in beiden dieselben Hüte und ruft deshalb dasselbe. In einer der beiden Reihen ist dieser Ruf falsch. Also kann kein Plan mehr als 99 sicher befreien.

about_code = Das Programm nutzt eine kürzere Regel, die zu denselben Rufen führt und auch für Nr. 1 gilt. Zähle die blauen Hüte, die du siehst, und addiere 1 für jeden Ruf „blau“, auch für das Signal. Ruf „blau“, wenn die Summe gerade ist, und „rot“, wenn sie ungerade ist.

usual_question = Wie wird das Rätsel sonst erzählt?
usual_answer = In der üblichen Geschichte wird erschossen, wer die falsche Farbe ruft. In unserer harmlosen Fassung kommt er nur nicht frei. Der Plan und die Antwort sind in beiden gleich.
usual_link = Die übliche Geschichte ansehen
size_question = Und wenn es 10 Gefangene sind oder 1000?
size_answer = Der Plan bleibt derselbe, und nur Nr. 1 braucht Glück. Sicher frei kommen 9 von 10 oder 999 von 1000.
memory_question = Und wenn sie sich nicht jeden Ruf merken können?
memory_answer = Sie müssen sich nur ein Wort merken: „gerade“ oder „ungerade“. Sie beginnen mit dem Wort, für das das Signal steht, und wechseln jedes Mal, wenn ein anderer „blau“ ruft. Dieses Wort sagt ihnen immer, ob die Gefangenen, die noch nicht gerufen haben, eine gerade oder eine ungerade Anzahl blauer Hüte tragen.
colors_question = Und wenn es mehr Farben gibt?
colors_answer = Sind es 3 Farben, gib jeder Farbe eine Zahl: 0, 1 oder 2. Nr. 1 addiert die Zahlen der Hüte vor sich, teilt durch 3 und ruft die Farbe, deren Zahl der Rest ist. Jeder andere kennt all diese Hüte außer dem eigenen, und nur eine Hutfarbe ergibt diesen Rest. Wieder kommen also alle außer Nr. 1 sicher frei.
slip_question = Und wenn jemand einen Fehler macht?
slip_answer = Angenommen, Nr. 4 ruft die falsche Farbe. Erfahren die anderen das, kennen sie die wahre Farbe dieses Huts und kommen trotzdem frei. Erfahren sie es nicht, zählt Nr. 5 die falsche Farbe mit und liegt auch falsch. Diese zwei Fehler heben sich auf, also kommen danach alle frei.
pairs_question = Und wenn jeder einfach die Farbe des Huts vor sich ruft?
pairs_answer = Um freizukommen, muss der Vordermann diese Farbe wiederholen und kann so niemandem mehr helfen. Es entstehen Paare, in denen einer dem anderen hilft. Damit kommen nur 50 von 100 sicher frei. Werden die Hüte zufällig verteilt, hat auch etwa die Hälfte der Helfer Glück, also kommen im Mittel 75 frei.
wise_men_question = Ist dies das Rätsel, in dem jemand „Weiß ich nicht“ sagt?
wise_men_answer = Nein, das ist ein anderes Rätsel: das von den drei Weisen, den vier Gefangenen und der Mauer oder den schmutzigen Kindern. Sie haben keinen Plan und erschließen ihren Hut aus dem, was die anderen nicht wissen.
wise_men_link = Die drei Weisen und die Lösung
