title = Das Rätsel der 10 Münzstapel: die Lösung
description = Einer von 10 Münzstapeln ist falsch, und du hast eine Digitalwaage. Hol dir einen Tipp oder sieh die Lösung animiert, mit Beweis und Code.
statement = Du hast 10 Stapel mit je 10 Münzen. Ein Stapel enthält nur Fälschungen, die anderen sind echt. Alle sehen gleich aus, aber eine echte Münze wiegt 10 g und eine falsche 11 g. Deine Waage zeigt das genaue Gewicht von allem, was du darauflegst.
question = Mit wie wenigen Wägungen findest du den falschen Stapel sicher?
hint = Die Waage sagt mehr als „zu schwer“. Sie sagt auch, um wie viel. Du musst nicht aus jedem Stapel gleich viele Münzen nehmen.

answer_1 = Eine Wägung reicht: Nimm 1 Münze aus Stapel 1, 2 Münzen aus Stapel 2 und so weiter bis 10, und wiege alle zusammen.
answer_2 = Wären diese 55 Münzen alle echt, würden sie 550 g wiegen, und jede Fälschung bringt 1 g mehr.
answer_3 = Die Gramm zu viel sind also die Nummer des falschen Stapels: 557 g bedeutet Stapel 7.

proof = Die Stapel sehen gleich aus, ohne Wägung könntest du also nur raten. Eine Wägung reicht, weil jeder Stapel eine andere Anzahl Münzen liefert. Würden zwei gleich viele liefern, wäre die Anzeige dieselbe, egal welcher der beiden falsch ist.

about_code = Die erste Funktion spielt die Waage. Die zweite sieht nur die Anzeige und nennt den Stapel.

lighter_question = Und wenn die Fälschungen leichter sind?
lighter_answer = Dann zählst du die fehlenden Gramm. Wiegt eine Fälschung 9 g, bedeutet 543 g Stapel 7. Du musst nicht einmal wissen, ob die Fälschungen 1 g schwerer oder 1 g leichter sind, denn auch das verrät die Anzeige.
eleven_question = Und bei 11 Stapeln mit je 10 Münzen?
eleven_answer = Eine Wägung reicht immer noch. Nimm aus Stapel 11 nichts. Zeigt die Waage genau 550 g, ist dieser Stapel der falsche.
twelve_question = Und bei 12 Stapeln mit je 10 Münzen?
twelve_answer = Ein Stapel kann 0 bis 10 Münzen liefern, das sind nur 11 Anzahlen. Zwei Stapel müssen also gleich viele liefern, und du brauchst vielleicht eine zweite Wägung. Zwei Wägungen reichen für bis zu 121 Stapel.
any_question = Und wenn beliebig viele Stapel falsch sein können?
any_answer = Verdopple die Anzahl jedes Mal: 1, 2, 4, 8 und so weiter. Dann entsteht jede Summe auf nur eine Art. Zum Beispiel können 5 Gramm zu viel nur 1 + 4 sein, also sind Stapel 1 und 3 falsch. Bei 10 Stapeln müsste der letzte 512 Münzen liefern.
