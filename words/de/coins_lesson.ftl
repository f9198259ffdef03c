title = Der Stapel mit den falschen Münzen
page_title = Der Stapel mit den falschen Münzen · Hats & Coins
description = Ein Stapel Münzen ist falsch, und du hast eine Digitalwaage. Mit wie wenigen Wägungen entdeckst du ihn? Finde es in zehn Minuten heraus.
teaser = Zehn Stapel, einer ist falsch. Wie oft musst du wiegen?

start = Von zehn Stapeln mit je zehn Münzen *enthält einer nur Fälschungen.* Eine echte Münze wiegt 10 g, eine falsche 11 g. Du darfst beliebige Münzen auf eine Digitalwaage legen, die ihr genaues Gewicht zeigt.
start_question = Mit wie wenigen Wägungen geht es immer?
start_hint = Die Waage sagt mehr als „zu schwer“. Und niemand verlangt, dass du aus einem Stapel nur eine Münze nimmst.

part_find = Finde die Fälschung

first_game = Wiege Münzen, bis du sicher bist. *Nenne dann den falschen Stapel.*
first_game_moral = Vergleiche jede Anzeige mit dem Gewicht echter Münzen. *Die Gramm zu viel sind deine Spur.*

part_patient = Mit Geduld

one_by_one = Wiege nacheinander eine Münze aus jedem Stapel, bis du sicher bist. Wie viele Wägungen sind das *mit dem größten Pech?*
one_by_one_five = 5
one_by_one_five_reply = Nach 5 Wägungen sind noch fünf Stapel verdächtig.
one_by_one_nine = 9
one_by_one_nine_reply = Sind 9 Stapel echt, muss der letzte falsch sein. *Ein Fehlgriff schließt nur einen aus.*
one_by_one_ten = 10
one_by_one_ten_reply = Schau: Der letzte Stapel wurde ohne Wiegen gefunden.

halving = Nimm jetzt *von der Hälfte der Verdächtigen je eine* Münze und wiege sie zusammen, immer wieder. Wie viele Wägungen sind es mit dem größten Pech?
halving_two = 2
halving_two_reply = Nach 2 Wägungen sind noch drei Stapel verdächtig.
halving_three = 3
halving_three_reply = Nach 3 Wägungen sind noch zwei Stapel verdächtig.
halving_four = 4
halving_four_reply = Aus 10 Verdächtigen werden 5, 3, 2 und 1. *Aber eine Waage kann mehr sagen als Ja oder Nein.*

part_listen = Hör auf die Waage

reading = Ein schlampiger Helfer nimmt 2, 5 und 3 Münzen. Sie sollten 100 g wiegen, aber die Waage zeigt 105 g. *Welcher Stapel ist falsch?*
reading_first = Stapel 1
reading_first_reply = Dann würde die Waage 102 g zeigen, so wie hier. Es waren aber 105 g.
reading_second = Stapel 2
reading_second_reply = Jede Fälschung bringt 1 g mehr, also liegen 5 darauf. *Die Waage zählt die Fälschungen.*
reading_third = Stapel 3
reading_third_reply = Dann würde die Waage 103 g zeigen, so wie hier. Es waren aber 105 g.

part_on_purpose = Schlampig mit Absicht

one_weighing = Jetzt fünf Stapel. *Wähle die Anzahlen* so, dass eine Wägung immer den falschen findet.
one_weighing_moral = Eine Wägung reicht, *wenn jeder Stapel eine andere Anzahl Münzen liefert.*

plan = Wieder zehn Stapel. Stapel 1 liefert 1 Münze, Stapel 2 liefert 2 und so weiter. Statt 550 g zeigt die Waage 557 g. *Welcher ist falsch?*
plan_seven = Stapel 7
plan_seven_reply = 550 + 7 = 557. *Die Gramm zu viel verraten den Stapel,* mit nur einer Wägung.
plan_five = Stapel 5
plan_five_reply = Mit seinen 5 Fälschungen wären es 555 g, so wie hier.
plan_ten = Stapel 10
plan_ten_reply = Mit seinen 10 Fälschungen wären es 560 g, so wie hier.

part_bits = Der Trick in deiner Tasche

parity_bit = Computer senden *Bits:* Nullen und Einsen. Die eckigen kommen dazu, damit drei Gruppen, die *Proben,* je eine gerade Zahl von Einsen haben.
parity_bit_moral = Jedes gekippte Bit macht seine eigenen Proben ungerade, *so wie jeder Stapel seine eigene Anzeige hatte.*

repair = Jetzt du. In dieser Nachricht sind die Proben 2 und 4 ungerade. *Welches Bit ist gekippt?*
repair_two = Bit 2
repair_two_reply = Dann wäre nur Probe 2 ungerade, so wie hier.
repair_four = Bit 4
repair_four_reply = Dann wäre nur Probe 4 ungerade, so wie hier.
repair_six = Bit 6
repair_six_reply = Nur Bit 6 steckt in genau diesen Proben: 2 + 4 = 6. *Du hast die Nachricht repariert,* mit einem Hamming-Code.

end = Eine Wägung reicht. *Lass jetzt Freunde knobeln:* Die Aufgabe verrät nichts.

part_heavier = Schwerere Fälschungen

heavier = Ein Stümper fälscht Münzen zu 12 g. Dieselben Anzahlen wiegen 556 g, echte Münzen kämen auf 550 g. *Welcher Stapel ist falsch?*
heavier_two = Stapel 2
heavier_two_reply = Seine 2 Fälschungen brächten je 2 g mehr, also 554 g, so wie hier.
heavier_three = Stapel 3
heavier_three_reply = Jede Fälschung bringt jetzt 2 g mehr, und *6 : 2 = 3.*
heavier_six = Stapel 6
heavier_six_reply = Seine 6 Fälschungen brächten je 2 g mehr, also 562 g, so wie hier.

part_eleven = Elf Stapel

eleven = Jetzt sind es elf Stapel mit je zehn Münzen, der neue kann also keine 11 liefern. *Was nimmst du von ihm?*
eleven_ten = Alle zehn
eleven_ten_reply = Dann liefern zwei Stapel je zehn Münzen und ergeben dieselbe Anzeige.
eleven_one = Eine Münze
eleven_one_reply = Dann liefern zwei Stapel je eine Münze und ergeben dieselbe Anzeige.
eleven_none = Nichts
eleven_none_reply = Bei genau 550 g ist es der Stapel, den du nie angerührt hast. *Kein Gramm zu viel ist auch eine Spur.*

part_twelve = Zwölf Stapel

twelve = Geht es bei zwölf Stapeln mit je zehn Münzen immer noch mit *einer Wägung?*
twelve_out = Zwei Stapel weglassen
twelve_out_reply = Ist kein Gramm zu viel, welcher der beiden ist es dann?
twelve_again = Wieder bei 1 anfangen
twelve_again_reply = Stapel, die gleich viele Münzen liefern, ergeben dieselbe Anzeige.
twelve_never = Es geht nicht
twelve_never_reply = Ein Stapel kann 0 bis 10 Münzen liefern. *Das sind nur 11 Anzahlen,* also liefern zwei Stapel gleich viele.

two_weighings = Lass also Stapel 11 und 12 weg. Ist einer davon falsch, *verrät eine zweite Wägung, welcher.*
two_weighings_moral = Eine Wägung wählt aus 11 Gruppen, die nächste aus 11 Stapeln dieser Gruppe. *Zwei reichen also für 121 Stapel.*

part_any_fakes = Beliebig viele falsche

any_fakes = Jetzt können *beliebig viele* von vier Stapeln falsch sein. Du nimmst 1, 2, 3 und 4 Münzen, und sie sind 3 g zu schwer. Welche Stapel sind es?
any_fakes_third = Stapel 3
any_fakes_third_reply = Kann sein. Wie kämen sonst noch 3 Fälschungen auf die Waage?
any_fakes_first_two = Stapel 1 und 2
any_fakes_first_two_reply = Kann sein. Wie kämen sonst noch 3 Fälschungen auf die Waage?
any_fakes_either = Das ist unklar
any_fakes_either_reply = Beides passt, denn 1 + 2 = 3. *Jede Gruppe von Stapeln braucht ihre eigene Summe.*

doubling = Diese Stapel sind höher. Mit 1, 2, 4 und 8 Münzen hat jede Gruppe von Stapeln ihre eigene Summe. *Was soll ein fünfter liefern?*
doubling_thirteen = 13
doubling_thirteen_reply = 1 + 4 + 8 = 13, also zeigen diese Stapel zusammen dasselbe wie der fünfte.
doubling_fifteen = 15
doubling_fifteen_reply = 1 + 2 + 4 + 8 = 15, also zeigen alle anderen zusammen dasselbe wie der fünfte.
doubling_sixteen = 16
doubling_sixteen_reply = Immer verdoppeln. Hier können 21 g zu viel nur 1 + 4 + 16 sein, *und das verrät alle falschen Stapel.*

part_invent = Dein eigener Plan

invent = Wieder zehn Stapel, aber *vielleicht ist keiner falsch.* Plane eine Wägung, die immer zum Ziel führt.
invent_moral = Jeder Stapel muss auf die Waage, *damit „kein Gramm zu viel“ auch „keine Fälschung“ heißt.*

compare = Jeder Plan hat ein Diagramm. *Je tiefer sein Baum, desto mehr Wägungen kann er brauchen.*
