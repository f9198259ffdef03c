title = Das Rätsel der 10 Münzstapel: die Lösung
description = Einer von 10 Münzstapeln ist gefälscht, und du hast eine Digitalwaage. Hol dir einen Tipp oder sieh die Lösung animiert, mit Beweis und Code.
statement = Du hast 10 Stapel mit je 10 Münzen. Ein Stapel enthält nur Fälschungen, die anderen sind echt. Alle sehen gleich aus, aber eine echte Münze wiegt 10 g und eine gefälschte 11 g. Deine Waage zeigt das genaue Gewicht von allem, was du darauflegst.
question = Wie viele Wägungen brauchst du mindestens, um den gefälschten Stapel sicher zu finden?
hint = Die Waage sagt mehr als „zu schwer“. Sie sagt auch, um wie viel. Du musst nicht aus jedem Stapel gleich viele Münzen nehmen.

answer_1 = Eine Wägung reicht: Nimm 1 Münze aus Stapel 1, 2 Münzen aus Stapel 2 und so weiter bis 10, und wiege alle zusammen.
answer_2 = Wären diese 55 Münzen alle echt, würden sie 550 g wiegen, und jede Fälschung bringt 1 g mehr.
answer_3 = Rechne also aus, wie viel Gramm es mehr sind. Zeigt die Waage 557 g, liegen 7 Fälschungen darauf. Du hast 7 Münzen aus Stapel 7 genommen, also ist dieser Stapel gefälscht.

works = Das Gewicht, das die Waage zeigt, nennen wir die Anzeige. Du hast aus jedem Stapel eine andere Anzahl Münzen genommen. Je nachdem, welcher Stapel gefälscht ist, ist die Anzeige also eine andere. Nähmst du aus zwei Stapeln gleich viele, wäre die Anzeige dieselbe, egal welcher der beiden gefälscht ist, und du wüsstest nicht, welcher es ist.
proof = Die Stapel sehen gleich aus, ohne Wägung könntest du also nur raten. Du brauchst mindestens eine Wägung, und dieser Plan kommt mit einer aus.

about_code = Die erste Funktion übernimmt die Rolle der Waage. Die zweite erfährt nur die Anzeige und findet heraus, welcher Stapel gefälscht ist.

lighter_question = Und wenn die Fälschungen leichter sind?
lighter_answer = Dann zählst du die fehlenden Gramm. Wiegt eine Fälschung 9 g, bedeutet die Anzeige 543 g, dass Stapel 7 gefälscht ist. Du musst nicht einmal wissen, ob die Fälschungen 1 g schwerer oder 1 g leichter sind, denn auch das verrät die Anzeige.
eleven_question = Und bei 11 Stapeln mit je 10 Münzen?
eleven_answer = Eine Wägung reicht immer noch. Nimm aus den ersten 10 Stapeln Münzen wie zuvor, und aus Stapel 11 keine. Zeigt die Waage genau 550 g, liegt keine Fälschung darauf, also ist Stapel 11 gefälscht.
twelve_question = Und bei 12 Stapeln mit je 10 Münzen?
twelve_answer = Aus einem Stapel kannst du 0 bis 10 Münzen nehmen, das sind nur 11 verschiedene Anzahlen. Du musst also aus zwei Stapeln gleich viele nehmen. Ist einer der beiden gefälscht, zeigt erst eine zweite Wägung, welcher. Zwei Wägungen reichen für bis zu 121 Stapel.
any_question = Und wenn beliebig viele Stapel gefälscht sein können?
any_answer = Nimm aus jedem Stapel doppelt so viele Münzen wie aus dem vorigen: 1, 2, 4, 8 und so weiter. Jede Zahl ist größer als alle vorigen zusammen, also entsteht jede Summe auf nur eine Art. Zum Beispiel können 5 Gramm zu viel nur 1 + 4 sein, also sind Stapel 1 und 3 gefälscht. Bei 10 Stapeln bräuchtest du aus dem letzten 512 Münzen.
bags_question = In jedem von 5 großen Beuteln wiegen alle Münzen gleich viel: 9 g, 10 g oder 11 g. Verrät eine einzige Wägung das Münzgewicht in jedem Beutel?
bags_answer = Ja. Nimm 1, 3, 9, 27 und 81 Münzen, aus jedem Beutel dreimal so viele wie aus dem vorigen. Sie würden 1210 g wiegen, wenn jede 10 g wöge. Ein Beutel mit schweren Münzen bringt so viele Gramm mehr, wie du Münzen genommen hast, einer mit leichten so viele weniger. Jede Zahl ist mehr als doppelt so groß wie alle vorigen zusammen, also entsteht jede Anzeige auf nur eine Art.
bags_example = Zum Beispiel sind 1215 g genau 5 g zu viel, und das kann nur 9 − 3 − 1 sein. Also sind die Münzen in Beutel 3 schwer, die in Beutel 1 und 2 leicht, und die übrigen wiegen 10 g.
poison_question = Eine von 1000 Flaschen ist vergiftet. Ein Test zeigt, ob in einer Mischung aus Tropfen Gift ist. Du musst alle Tests gleichzeitig starten. Wie viele brauchst du?
poison_answer = 10 Tests reichen. Nenne sie 1, 2, 4, 8 und so weiter, immer verdoppelt bis 512. Die Nummer jeder Flasche lässt sich auf genau eine Art als Summe aus diesen Zahlen schreiben. Gib einen Tropfen aus der Flasche nur in die Tests aus ihrer Summe. Finden die Tests 1, 4 und 16 Gift, addiere: Es ist in Flasche 21.
poison_limit = Ein Test sagt nur ja oder nein, also unterscheiden 9 Tests nur 512 Flaschen. Auch unsere Waage sagt nur ja oder nein, wenn in jedem Behälter nur eine Pille liegt. Derselbe Plan klappt also auch hier, mit einer Wägung für jeden Test.
