title = Der gefälschte Münzstapel
page_title = Der gefälschte Münzstapel · Hats & Coins
description = Ein Stapel Münzen ist gefälscht, und du hast eine Digitalwaage. Wie oft musst du mindestens wiegen, um ihn zu entdecken? Finde es in zehn Minuten heraus.
teaser = Zehn Stapel, einer ist gefälscht. Wie oft musst du wiegen?

start = Von zehn Stapeln mit je zehn Münzen *enthält einer nur Fälschungen.* Eine echte Münze wiegt 10 g, eine gefälschte 11 g. Du darfst beliebige Münzen auf eine Digitalwaage legen, die ihr genaues Gewicht zeigt.
start_question = Wie viele Wägungen brauchst du mindestens, damit es immer klappt?
start_hint = Die Waage sagt mehr als „zu schwer“. Und niemand verlangt, dass du aus einem Stapel nur eine Münze nimmst.
given_one_fake = Ein Stapel enthält nur Fälschungen, die anderen sind echt.
given_weights = Eine echte Münze wiegt 10 g, eine gefälschte 11 g. Die Waage zeigt das genaue Gewicht.
given_real = Eine echte Münze wiegt 10 g.
given_rising = Du nimmst 1 Münze aus Stapel 1, 2 aus Stapel 2 und so weiter.

part_find = Finde die Fälschung

first_game = Wiege Münzen, bis du sicher bist. *Nenne dann den gefälschten Stapel.*
first_game_moral = Vergleiche die Zahl auf der Waage, die *Anzeige,* mit dem Gewicht echter Münzen. *Das Mehrgewicht ist der Hinweis.*

part_patient = Mit Geduld

one_by_one = Wiege nacheinander eine Münze aus jedem Stapel, bis du den gefälschten kennst. Wie viele Wägungen brauchst du *im schlimmsten Fall?*
one_by_one_five = 5
one_by_one_five_reply = Nach 5 Wägungen kommen noch fünf Stapel infrage.
one_by_one_nine = 9
one_by_one_nine_reply = Sind 9 Stapel echt, ist der letzte gefälscht. *Eine echte Münze schließt nur einen Stapel aus.*
one_by_one_ten = 10
one_by_one_ten_reply = Schau: Der letzte Stapel wurde ohne Wiegen gefunden.

halving = Wähle *die Hälfte der Stapel, die infrage kommen,* und wiege aus jedem eine Münze, alle zusammen. Wiederhole das. Wie viele Wägungen brauchst du im schlimmsten Fall?
halving_two = 2
halving_two_reply = Nach 2 Wägungen kommen noch drei Stapel infrage.
halving_three = 3
halving_three_reply = Nach 3 Wägungen kommen noch zwei Stapel infrage.
halving_four = 4
halving_four_reply = Erst kommen 10 Stapel infrage, dann 5, 3, 2 und 1. *Aber eine Waage kann mehr sagen als Ja oder Nein.*

part_listen = Hör auf die Waage

reading = Ein Helfer nimmt wahllos 2, 5 und 3 Münzen aus diesen Stapeln. Echte würden 100 g wiegen, aber die Waage zeigt 105 g. *Welcher Stapel ist gefälscht?*
reading_first = Stapel 1
reading_first_reply = Wäre Stapel 1 gefälscht, würde die Waage 102 g zeigen, so wie hier. Es waren aber 105 g.
reading_second = Stapel 2
reading_second_reply = Jede Fälschung bringt 1 g mehr: *5 g zu viel sind 5 Fälschungen.* Der Helfer nahm 5 Münzen aus Stapel 2.
reading_third = Stapel 3
reading_third_reply = Wäre Stapel 3 gefälscht, würde die Waage 103 g zeigen, so wie hier. Es waren aber 105 g.

part_on_purpose = Ungleich mit Absicht

one_weighing = *Wähle, wie viele Münzen du aus jedem Stapel nimmst,* damit eine Wägung immer reicht.
one_weighing_moral = Eine Wägung reicht, *wenn du aus jedem Stapel eine andere Anzahl Münzen nimmst.*

plan = Du nimmst 1 Münze aus Stapel 1, 2 aus Stapel 2 usw. Echte würden 550 g wiegen, aber die Waage zeigt 557 g. *Welcher Stapel ist gefälscht?*
plan_seven = Stapel 7
plan_seven_reply = 7 g zu viel sind 7 Fälschungen, und 7 Münzen kamen aus Stapel 7. *Das Mehrgewicht verrät den Stapel.*
plan_five = Stapel 5
plan_five_reply = Wäre Stapel 5 gefälscht, würde die Waage 555 g zeigen, so wie hier.
plan_ten = Stapel 10
plan_ten_reply = Wäre Stapel 10 gefälscht, würde die Waage 560 g zeigen, so wie hier.

end = Eine Wägung reicht. *Schick das Rätsel an Freunde,* ohne die Lösung.

part_heavier = Schwerere Fälschungen

heavier = Diesmal wiegt eine Fälschung 12 g. Echte Münzen würden 550 g wiegen, aber die Waage zeigt 556 g. *Welcher Stapel ist gefälscht?*
heavier_two = Stapel 2
heavier_two_reply = Wäre Stapel 2 gefälscht, brächten seine 2 Münzen je 2 g mehr, und die Waage würde 554 g zeigen.
heavier_three = Stapel 3
heavier_three_reply = Jede Fälschung bringt jetzt 2 g mehr: *6 g zu viel sind 3 Fälschungen.*
heavier_six = Stapel 6
heavier_six_reply = Wäre Stapel 6 gefälscht, brächten seine 6 Münzen je 2 g mehr, und die Waage würde 562 g zeigen.

part_eleven = Elf Stapel

eleven = Jetzt sind es elf Stapel mit je zehn Münzen. Aus den ersten zehn nimmst du 1 bis 10 Münzen. *Wie viele nimmst du aus Stapel 11?*
eleven_ten = Alle zehn
eleven_ten_reply = Dann ist die Anzeige dieselbe, ob nun Stapel 10 oder Stapel 11 gefälscht ist.
eleven_one = Eine Münze
eleven_one_reply = Dann ist die Anzeige dieselbe, ob nun Stapel 1 oder Stapel 11 gefälscht ist.
eleven_none = Keine
eleven_none_reply = Zeigt die Waage genau 550 g, ist der weggelassene Stapel gefälscht. *Auch 0 g mehr sind ein Hinweis.*

part_twelve = Zwölf Stapel

twelve = Jetzt sind es zwölf Stapel mit je zehn Münzen. Findet *eine Wägung* immer noch sicher den gefälschten?
twelve_out = Zwei Stapel weglassen
twelve_out_reply = Ohne Mehrgewicht weißt du nicht, welcher der beiden gefälscht ist.
twelve_again = Wieder bei 1 anfangen
twelve_again_reply = Dann ist die Anzeige dieselbe, ob nun Stapel 2 oder Stapel 12 gefälscht ist.
twelve_never = Es geht nicht
twelve_never_reply = Du kannst 0 bis 10 Münzen aus einem Stapel nehmen. *Das sind nur 11 Möglichkeiten,* und zwölf Stapel brauchen 12.

two_weighings = Lass von zwölf Stapeln Nr. 11 und 12 weg. Gibt es kein Mehrgewicht, *zeigt eine zweite Wägung, welcher von beiden gefälscht ist.*
two_weighings_moral = Bilde 11 Gruppen mit je 11 Stapeln. Eine Wägung findet die Gruppe, die nächste den Stapel. *Zwei Wägungen reichen also für 121 Stapel.*

part_any_fakes = Beliebig viele Fälschungen

any_fakes = *Beliebig viele* dieser Stapel können gefälscht sein, und eine Fälschung wiegt 11 g. Du nimmst 1, 2, 3 und 4 Münzen und hast 3 g zu viel. Welche sind gefälscht?
any_fakes_third = Stapel 3
any_fakes_third_reply = Kann sein. Wie kämen sonst noch 3 Fälschungen auf die Waage?
any_fakes_first_two = Stapel 1 und 2
any_fakes_first_two_reply = Kann sein. Wie kämen sonst noch 3 Fälschungen auf die Waage?
any_fakes_either = Das ist unklar
any_fakes_either_reply = Beides ist möglich, denn 1 + 2 = 3. *Verschiedene Gruppen gefälschter Stapel dürfen nie dieselbe Anzeige ergeben.*

doubling = Jeder Stapel hat 16 Münzen, und beliebig viele Stapel können gefälscht sein. Aus den ersten vier nimmst du 1, 2, 4 und 8. *Wie viele nimmst du aus Stapel 5?*
doubling_thirteen = 13
doubling_thirteen_reply = 1 + 4 + 8 = 13. Stapel 1, 3 und 4 ergeben also zusammen dieselbe Anzeige wie Stapel 5.
doubling_fifteen = 15
doubling_fifteen_reply = 1 + 2 + 4 + 8 = 15. Die ersten vier ergeben also zusammen dieselbe Anzeige wie Stapel 5.
doubling_sixteen = 16
doubling_sixteen_reply = Immer verdoppeln. Hier können 21 g zu viel nur 1 + 4 + 16 sein: *Stapel 1, 3 und 5 sind gefälscht.*

part_invent = Dein eigener Plan

invent = Jetzt ist ein Stapel gefälscht *oder gar keiner.* Plane eine Wägung, die das immer klärt.
invent_moral = Nimm Münzen aus jedem Stapel. *Gibt es dann kein Mehrgewicht, sind alle echt.*

compare = Jeder Baum ist ein Plan. *Je mehr Ebenen er hat, desto mehr Wägungen kann der Plan brauchen.*
