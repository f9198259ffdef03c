title = 12 Münzen und eine Balkenwaage: die Lösung des Rätsels
description = Eine von 12 Münzen ist falsch: schwerer oder leichter. Hol dir einen Tipp oder sieh die Lösung Fall für Fall, mit Beweis und Code.
statement = Du hast 12 Münzen, die gleich aussehen. Eine ist falsch und etwas schwerer oder etwas leichter als die anderen. Deine Balkenwaage zeigt nur, welche ihrer Schalen schwerer ist.
question = Mit wie wenigen Wägungen weißt du sicher, welche Münze falsch ist und ob sie schwer oder leicht ist?
hint = Eine Balkenwaage kann dreierlei: links sinken, rechts sinken oder im Gleichgewicht bleiben. Lass also ein paar Münzen weg und sorge dafür, dass jedes Ergebnis gleich viel verrät.

answer_1 = 3 Wägungen reichen, und zuerst wiegst du die Münzen 1–4 gegen die Münzen 5–8.
answer_2 = Jede der 12 Münzen kann schwer oder leicht sein, das macht 24 Möglichkeiten, und egal was die Waage tut, es bleiben nur 8.
answer_3 = Die Tabellen unten nennen eine zweite Wägung, nach der höchstens 3 bleiben, und eine dritte, die diese unterscheidet.

tables = Bei jeder Wägung kommen die zuerst genannten Münzen in die linke Schale.
after_left = Sinkt die linke Schale, wiege { $left } gegen { $right }.
after_level = Bleibt die Waage im Gleichgewicht, wiege { $left } gegen { $right }.
after_right = Sinkt die rechte Schale, wiege { $left } gegen { $right }.
second_and_third = Dann die dritte Wägung
left_sinks = Links sinkt
level = Gleich
right_sinks = Rechts sinkt
result_and_weighing = { $result }: Wiege { $left } gegen { $right }
found =
    { $heavy ->
        [yes] { $coin } ist schwer
       *[no] { $coin } ist leicht
    }

proof = Eine Wägung hat 3 Ergebnisse, also haben 2 Wägungen nur 3 × 3 = 9 Ausgänge. Jede der 24 Möglichkeiten braucht ihren eigenen Ausgang, also sind 2 Wägungen zu wenig.

about_code = Dieses Programm legt alle 3 Wägungen im Voraus fest, auch das klappt. Jede Möglichkeit bewegt die Waage nach ihrem eigenen Muster, und das Programm sucht einfach die passende.

known_question = Und wenn du weißt, dass die falsche Münze leichter ist?
known_answer = Teile die Münzen in drei gleich große Gruppen und wiege zwei davon gegeneinander. Die falsche liegt in der Schale, die steigt, oder in der dritten Gruppe, wenn keine steigt. So reichen 2 Wägungen für 9 Münzen und 3 für 27.
thirteen_question = Und wenn es 13 Münzen sind?
thirteen_answer = Dann brauchst du vielleicht 4 Wägungen. 3 reichen aber, wenn du nicht sagen musst, ob die falsche schwer oder leicht ist, oder wenn du dir eine Münze leihen darfst, die sicher echt ist, wie hier Münze 0.
more_question = Und wenn du öfter wiegen darfst?
more_answer = Mit jeder weiteren Wägung schaffst du etwa dreimal so viele Münzen. Mit 4 Wägungen schaffst du 39 Münzen, mit 5 schon 120.
