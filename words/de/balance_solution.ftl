title = 12 Münzen und eine Balkenwaage: die Lösung des Rätsels
description = Eine von 12 Münzen ist gefälscht: schwerer oder leichter. Hol dir einen Tipp oder sieh die Lösung Fall für Fall, mit Beweis und Code.
statement = Du hast 12 Münzen, die gleich aussehen. Eine ist gefälscht und etwas schwerer oder etwas leichter als die anderen. Deine Balkenwaage zeigt nur, welche ihrer Schalen schwerer ist.
question = Wie viele Wägungen brauchst du mindestens, um sicher zu wissen, welche Münze gefälscht ist und ob sie schwer oder leicht ist?
hint = Eine Balkenwaage kann links sinken, rechts sinken oder im Gleichgewicht bleiben. Auch das Gleichgewicht verrät dir etwas, lass also ein paar Münzen weg. Versuche, alle drei Ergebnisse gleich nützlich zu machen.

answer_1 = 3 Wägungen reichen. Lege zuerst die Münzen 1–4 in die linke Schale und die Münzen 5–8 in die rechte.
answer_2 = Jede der 12 Münzen kann die Fälschung sein, und sie kann schwer oder leicht sein. Das macht 24 Möglichkeiten. Egal was die Waage tut, danach passen nur noch 8.
answer_3 = Die Tabellen unten zeigen, was du als Nächstes wiegst. Nach der zweiten Wägung bleiben höchstens 3 Möglichkeiten. Die dritte zeigt, welche davon stimmt.

tables = Bei jeder Wägung kommen die zuerst genannten Münzen in die linke Schale.
after_left = Sinkt die linke Schale, wiege { $left } gegen { $right }.
after_level = Bleibt die Waage im Gleichgewicht, wiege { $left } gegen { $right }.
after_right = Sinkt die rechte Schale, wiege { $left } gegen { $right }.
second_and_third = Dann die dritte Wägung
left_sinks = Links sinkt
level = Gleich schwer
right_sinks = Rechts sinkt
result_and_weighing = { $result }: Wiege { $left } gegen { $right }
found =
    { $heavy ->
        [yes] { $coin } ist schwer
       *[no] { $coin } ist leicht
    }

works = Jede der 24 Möglichkeiten hat in den Tabellen ihren eigenen Platz. Egal welche Münze gefälscht ist und ob sie schwer oder leicht ist: Die Ergebnisse deiner 3 Wägungen führen dich zu ihr und zu keiner anderen.
proof = Eine Wägung hat 3 mögliche Ergebnisse. Bei 2 Wägungen gibt es also nur 3 · 3 = 9 Paare von Ergebnissen. Es gibt aber 24 Möglichkeiten. Manche führen also zum selben Paar, und du könntest sie nicht unterscheiden. Deshalb sind 2 Wägungen zu wenig.

about_code = Dieses Programm nutzt einen anderen Plan, der alle 3 Wägungen im Voraus festlegt. Keine zwei Möglichkeiten führen zu denselben drei Ergebnissen. Das Programm probiert sie also der Reihe nach durch, bis eine passt.

known_question = Und wenn du weißt, dass die gefälschte Münze leichter ist?
known_answer = Teile die Münzen in drei gleich große Gruppen und wiege zwei davon gegeneinander. Die Fälschung liegt in der Schale, die steigt, oder in der dritten Gruppe, wenn keine steigt. So reichen 2 Wägungen für 9 Münzen und 3 für 27.
thirteen_question = Und wenn es 13 Münzen sind?
thirteen_answer = Dann brauchst du vielleicht 4 Wägungen. 3 reichen aber, wenn du nicht sagen musst, ob die Fälschung schwer oder leicht ist, oder wenn du dir eine Münze leihen darfst, die sicher echt ist, wie hier Münze 0.
more_question = Und wenn du öfter wiegen darfst?
more_answer = Mit jeder weiteren Wägung schaffst du etwa dreimal so viele Münzen. Mit 4 Wägungen schaffst du 39 Münzen, mit 5 schon 120.
eight_question = Und wenn eine von 8 Kugeln schwerer ist?
eight_answer = Halbieren braucht 3 Wägungen, aber 2 reichen. Wiege 3 Kugeln gegen 3 und lass 2 liegen. Wiege dann eine gegen eine aus der Gruppe, in der die schwere Kugel ist.
advance_question = Und wenn du alle Wägungen vorher festlegen musst?
advance_answer = 3 reichen immer noch. Gib jeder Münze ihr eigenes Muster aus links, rechts und daneben, sodass kein Muster das Spiegelbild eines anderen ist. Die Ergebnisse zeigen dann das Muster der gefälschten Münze, wenn sie schwer ist, und sein Spiegelbild, wenn sie leicht ist.
