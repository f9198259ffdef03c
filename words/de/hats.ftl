-prisoner = { $case ->
       *[nom] Gefangener
        [weak] Gefangene
        [obl] Gefangenen
    }
-prisoners = { $case ->
       *[nom] Gefangene
        [dat] Gefangenen
    }
-guard = Wärter

who = Nr. { $position }
prisoner_count =
    { $prisoners ->
        [one] { $prisoners } { -prisoner }
       *[other] { $prisoners } { -prisoners }
    }
prisoner_count_acc =
    { $prisoners ->
        [one] { $prisoners } { -prisoner(case: "obl") }
       *[other] { $prisoners } { -prisoners }
    }
prisoner_count_dat =
    { $prisoners ->
        [one] { $prisoners } { -prisoner(case: "obl") }
       *[other] { $prisoners } { -prisoners(case: "dat") }
    }
amount = { $count }× { $color }
parity =
    { $even ->
        [yes] gerade
       *[no] ungerade
    }
penalty =
    { $gentle ->
        [yes] muss bleiben
       *[no] wird erschossen
    }
fate =
    { $right ->
        [yes] kommt frei
       *[no] { penalty }
    }
first_calls =
    { $calls ->
        [one] Der erste Ruf sagt
       *[other] Die ersten { $calls } Rufe sagen
    }

title = Das Huträtsel mit { prisoner_count_dat }
opening =
    { $prisoners ->
        [1] Ein { -prisoner } trägt einen Hut ({ $colors }), sieht ihn nicht und muss die Hutfarbe rufen. Wer falschliegt, { penalty }. Kann er sicher freikommen?
       *[other] { prisoner_count } tragen je einen Hut ({ $colors }) und sehen nur die Hüte vor sich. Jeder ruft seine Hutfarbe, der Hinterste zuerst. Wer falschliegt, { penalty }. { hearing } Wie viele kann ein Plan sicher retten?
    }
one_of_many_colors = in einer von { $count } Farben
hearing =
    { $hears_verdicts ->
        [yes] Alle hören jeden Ruf und ob er stimmt.
       *[no] Alle hören jeden Ruf, aber nicht, ob er stimmt.
    }

the_plan = Der Plan: { $gist }
gist_guess = Alle raten einfach.
gist_majority = Nr. 1 ruft die häufigere Farbe der anderen Hüte, und alle wiederholen sie.
gist_pairs = In jedem Paar ruft, wer hinten steht, die Hutfarbe des Partners.
gist_count = { first_calls } binär, wie viele der übrigen Hüte { $color } sind.
gist_clock = Jede Farbe ist eine Zahl, und Nr. 1 addiert die Hüte vor sich auf einer Uhr mit { $hours } Stunden.
gist_parity = Nr. 1 ruft „{ $if_even }“ bei einer geraden Anzahl { FORM($color, "er") } Hüte und „{ $if_odd }“ bei einer ungeraden.
gist_rule = Alle folgen derselben Regel.

detail_guess = Kein Ruf verrät den anderen etwas.
detail_majority = Bei Gleichstand lautet der Ruf „{ $color }“. Mindestens die Hälfte der anderen Hüte hat die gerufene Farbe.
detail_pairs = Der Partner wiederholt sie. Wer ohne Partner bleibt, ruft „{ $color }“.
detail_count = Das ist das Signal. „{ CAPITAL($one) }“ ist eine 1 und „{ $zero }“ eine 0, die Einerstelle kommt zuerst. Kommst du später dran, zählst du die Rufe „{ $one }“ nach dem Signal und die { FORM($one, "en") } Hüte, die du siehst. Ist das weniger als das Signal, ist dein Hut { $one }.
detail_clock = Die Werte der Hüte: { $key }. Nr. 1 ruft die erreichte Stunde, das ist das Signal. Kommst du später dran, addierst du die Rufe nach dem Signal und die Hüte, die du siehst. Die Stunden, die dann noch bis zum Signal fehlen, sind der Wert deines Huts.
color_number = { $color } { $number }
detail_parity = Das ist das Signal. Kommst du später dran, zählst du die Rufe „{ $color }“ danach und die { FORM($color, "en") } Hüte, die du siehst. So zählst du dasselbe wie Nr. 1, nur ohne deinen Hut. Sind beide Anzahlen gerade oder beide ungerade, ist dein Hut { $other }. Sonst ist dein Hut { $color }.
detail_careful = Nach dem Signal zählt ein falscher Ruf als die andere Farbe, außer wenn schon der Ruf direkt davor korrigiert wurde.
detail_unaware = Niemand hört, ob ein Ruf stimmt, also zählt jeder Ruf so, wie er war.
detail_naive = Nach dem Signal zählt jeder falsche Ruf als die andere Farbe.
detail_rule = Die erste passende Zeile entscheidet.

huddle = Die Absprache
whispering = Psst, psst …
motto_guess_1 = Keine Idee?
motto_guess_2 = Dann raten wir.
motto_majority_1 = Nr. 1 ruft die häufigere Hutfarbe.
motto_majority_2 = Wir rufen dasselbe.
motto_pairs_1 = Einer nennt den Hut vor sich.
motto_pairs_2 = Der Nächste sagt’s nach.
motto_count_1 = { first_calls },
motto_count_2 = wie viele Hüte sonst { $color } sind.
motto_clock_1 = Farben sind Zahlen.
motto_clock_2 = Nr. 1 ruft die Summe.
motto_parity_1 = Nr. 1 zählt die { FORM($color, "en") } Hüte.
motto_parity_2 = Gerade: „{ $if_even }“. Sonst: „{ $if_odd }“.
motto_rule_1 = Wir haben eine Regel.
motto_rule_2 = Alle folgen ihr.

fact_guess = { who } hat keine Ahnung.
thought_guess = Ich rate: { $color }.
fact_majority = { who } zählt die Hüte vorn: { $first } und { $second }.
thought_tie = Gleichstand, also rufe ich { CAPITAL($color) }.
thought_majority = Die meisten Hüte sind { $color }, also rufe ich { CAPITAL($color) }.
fact_heard = { who } hat von Nr. { $caller } „{ $color }“ gehört.
thought_repeat = Also rufe ich auch { CAPITAL($color) }.
fact_next = { who } sieht: Der nächste Hut ist { $color }.
thought_next = Ich rufe { CAPITAL($color) }, für meinen Partner.
fact_alone = { who } hat keinen Partner.
thought_alone = Ich versuche { CAPITAL($color) }.
thought_told = Mein Partner sieht meinen Hut, also ist meiner { $color }.
fact_digit = { who } sendet die { $place }. Ziffer von rechts.
thought_digit = Meine Ziffer ist { $digit }, also rufe ich { CAPITAL($color) }.
hat_count =
    { $count ->
        [one] { $count } { FORM($color, "en") } Hut
       *[other] { $count } { FORM($color, "e") } Hüte
    }
fact_count = { who } zählt { hat_count }.
clue_count = Das Signal war { $total }.
thought_count_same = Das Signal war auch { $total }, also ist mein Hut { $color }.
thought_count_short = Das Signal war { $total }, also ist mein Hut { $color }.
thought_count_wrong = Das ergibt nie { $total }! Ich versuche { CAPITAL($color) }.
fact_sees = { who } sieht { hat_count }.
thought_signal = Das ist { parity }, also rufe ich { CAPITAL($color) }.
fact_parity =
    { $corrections ->
        [0] { who } zählt die { FORM($color, "en") } Hüte: { parity }.
        [one] { who } korrigiert { $corrections } Ruf und zählt: { parity }.
       *[other] { who } korrigiert { $corrections } Rufe und zählt: { parity }.
    }
clue_parity = Das Signal bedeutet „{ parity }“.
thought_parity_same = Nr. 1 sah auch eine { parity } Anzahl, also ist mein Hut { $color }.
thought_parity_other = Nr. 1 sah eine { parity } Anzahl, also ist mein Hut { $color }.
fact_sum = { who } sieht Hüte im Wert von { $sum }.
thought_sum = Auf der Uhr komme ich so zur { $hour }, also rufe ich { CAPITAL($color) }.
fact_lands = { who } kommt auf der Uhr bis zur { $hour }.
clue_lands = Das Signal war { $hour }.
thought_lands = Das Signal war { $hour }. Ich brauche noch { $own }, also ist mein Hut { $color }.
fact_rule = { who } liest die Regel.
thought_rule = Zeile { $line } passt: { $text }.
ask_hat = Welchen Hut trägt { who }?
ask_call = Was soll { who } rufen?

brief = { who } ruft „{ $call }“ und { fate }.
outcome = { who } { fate }.
outcome_slip = Doch { who } patzt, ruft „{ $call }“ und { fate }.
outcome_lucky = Mit Glück kommt { who } frei.
outcome_unlucky = Pech: { who } { penalty }.
outcome_misled = Vom Patzer getäuscht: { who } { penalty }.
mistakes_cancel = Die Fehler heben sich auf.
call_corrected = Die anderen zählen das als { $color }.
call_counted = Die anderen zählen den Ruf, wie er war.
call_stands = Sie haben eben einen Ruf korrigiert und lassen diesen daher gelten.

label_hats = { FORM($color, "e") } Hüte
label_binary = binär
label_calls = Rufe hinten
label_ahead = Hüte vorn
label_total = gesamt

wondering = Welchen Hut habe ich?
guard_asks = Dein Hut?
shout = { CAPITAL($color) }!
ruling_right = Richtig. Frei!
ruling_wrong =
    { $gentle ->
        [yes] Falsch. Du bleibst.
       *[no] Falsch!
    }
ruling_whispered =
    { $right ->
        [yes] (psst: richtig)
       *[no] (psst: falsch)
    }
signal = Signal
thanks = Danke, Nr. 1!
me = ← ich
pairs_ask = Gerade? Ungerade?
pairs_signal = { CAPITAL(parity) }: Ich rufe { CAPITAL($color) }.
pairs_heard = Nr. 1 sah: { parity }.
pairs_conclusion =
    { $agrees ->
        [yes] Schon { parity }: Mein Hut ist { $color }.
       *[no] Mein { FORM($color, "er") } Hut macht’s { parity }.
    }
bubble_guess = Keine Ahnung.
bubble_majority = { $more } zu { $fewer }.
bubble_repeat = Wie Nr. 1.
bubble_next = Nächster Hut: { $color }.
bubble_alone = Kein Partner.
bubble_told = Mein Partner sagt’s.
bubble_digit = Meine Ziffer: { $digit }.
bubble_count = Gezählt: { $count }, gehört: { $total }.
bubble_sum = { $sum } ist auf der Uhr { $hour }.
bubble_lands = Noch { $own } bis zur { $hour }.
bubble_rule = Zeile { $line } passt.
bubble_mine = Mein Hut ist { $color }.
bubble_call = Ich rufe { CAPITAL($color) }.

tally =
    { $free ->
        [0] Niemand kommt frei
        [one] { $free } von { $prisoners } kommt frei
       *[other] { $free } von { $prisoners } kommen frei
    }
tally_all =
    { $prisoners ->
        [1] Der { -prisoner(case: "weak") } kommt frei
       *[other] Alle { $prisoners } kommen frei
    }
result = { $tally }.
slipped =
    { $prisoners ->
        [1] { who } hat gepatzt.
       *[other] { prisoner_count } haben gepatzt.
    }
misled =
    { $count ->
        [1] Das hat { who } getäuscht.
       *[other] Das hat { $count } andere getäuscht.
    }
left_to_chance =
    { $count ->
        [1] Der Plan überließ { who } dem Zufall.
       *[other] Der Plan überließ { $count } weitere dem Zufall, und sie lagen falsch.
    }
promise_none = Dieser Plan befreit niemanden sicher.
promise =
    { $slips ->
        [0] Egal welche Hüte: Dieser Plan befreit mindestens { $count }.
       *[other] Egal welche Hüte: Ohne Patzer befreit dieser Plan mindestens { $count }.
    }
first_gambles = Kein Plan rettet Nr. 1 sicher, denn diesen Hut sieht niemand.
first_saved_by_slip = Diesmal hat ein Patzer Nr. 1 gerettet.
first_lost_by_slip = Ohne den Patzer hätte Nr. 1 richtiggelegen.
first_lost_anyway = Nr. 1 hätte auch ohne den Patzer falschgelegen.
first_lucky = Diesmal hatte Nr. 1 Glück.
first_unlucky = Diesmal hatte Nr. 1 Pech.

picture_line =
    { $prisoners ->
        [1] Ein { -prisoner } mit Hut blickt auf einen Wald.
       *[other] { prisoner_count } mit Hüten stehen in einer Reihe und blicken auf einen Wald.
    }
picture_turn =
    { $ahead ->
        [0] Der { -guard } steht neben { who }. { who } sieht keine Hüte.
        [one] Der { -guard } steht neben { who }. { who } sieht { $ahead } Hut vor sich.
       *[other] Der { -guard } steht neben { who }. { who } sieht { $ahead } Hüte vor sich.
    }
picture_end = Am Wald. { $tally }.

try_title =
    { $prisoners ->
        [1] Das Huträtsel: Du bist der einzige { -prisoner(case: "weak") }
       *[other] Das Huträtsel: Du bist einer von { prisoner_count_dat }
    }
your_call = Dein Ruf
numbered_choice = { CAPITAL($color) } ({ $number })
be_next = Sei { who }
your_score = Ergebnis
you_are = Du bist { who } von { $prisoners }.
now_you_are = Jetzt bist du { who }.
line_moves_on = Es geht weiter: { $right } von { $passed } richtig.
new_hats = Du kennst die Hüte schon. Du und alle vor dir bekommen neue.
your_aim = Nenne deine Hutfarbe, um freizukommen.
no_plan = Es gibt keinen Plan.
what_do_you_call = Was rufst du?

outlook = Du bist { who } von { $prisoners } und siehst deinen Hut nicht.
outlook_item = { CAPITAL($label) }: { $value }.
outlook_nothing_ahead = Vor dir sind keine Hüte.
known_signal = das Signal
known_calls = gehörte Rufe
known_calls_since = Rufe seither
known_signallers = Hüte der Signalgeber
known_beyond = Hüte vor ihnen
known_first_call = erster Ruf
known_last_call = letzter Ruf
known_next_hat = nächster Hut
known_wrong = falscher Ruf von { who }
known_worth = { $count }, Gesamtwert { $sum }

pointer_guess = Hängt irgendetwas, das du siehst oder hörst, von deinem Hut ab?
pointer_guess_answer = Nein. Ohne Plan kannst du nur raten.
pointer_majority = Zähle für jede Farbe die Hüte vor dir.
pointer_repeat = Nur der Ruf von Nr. 1 zählt.
pointer_next = In deinem Paar rufst du zuerst. Sieh auf den Hut direkt vor dir, falls da einer ist.
pointer_told = Dein Partner direkt hinter dir konnte deinen Hut sehen. Was hat er gerufen?
pointer_digit = Zähle die { FORM($color, "en") } Hüte derer, die kein Signal geben, und schreib die Zahl binär. Du rufst die { $place }. Ziffer von rechts, „{ $color }“ steht für 1.
pointer_count = Die Rufe des Signals haben die Werte 1, 2, 4 usw. Addiere die, die „{ $color }“ waren. Zähle dann die Rufe „{ $color }“ nach dem Signal und die { FORM($color, "en") } Hüte vor dir.
pointer_signal = Zähle die { FORM($color, "en") } Hüte vor dir. Ist die Anzahl gerade oder ungerade?
pointer_parity = Zähle die { FORM($color, "en") } Hüte vor dir und die Rufe „{ $color }“ hinter dir. Lass den Ruf von Nr. 1 weg, er ist das Signal.
pointer_corrections = Der Plan sagt, wie ein falscher Ruf zählt.
pointer_sum = Addiere die Zahlen der Hüte vor dir, auf der Uhr im Kreis herum.
pointer_lands = Addiere die Hüte vor dir und die Rufe nach dem Signal. Wie weit ist es auf der Uhr noch bis zum Signal?
pointer_rule = Geh die Zeilen des Plans durch, bis zur ersten, die auf dich passt.

you_go_free = Dein Hut ist { $hat }, also kommst du frei.
you_are_wrong =
    { $gentle ->
        [yes] Dein Hut ist { $hat }, also musst du bleiben.
       *[no] Dein Hut ist { $hat }, also wirst du erschossen.
    }
you_guessed =
    { $right ->
        [yes] Glück gehabt!
       *[no] Pech gehabt.
    }
nothing_told = Nichts, was du hier sehen oder hören konntest, hätte es dir verraten.
you_slipped = „{ CAPITAL($call) }“ ist ein Patzer: Der Plan sagt „{ $meant }“.
followed = Du bist dem Plan gefolgt.
followed_and_knew = Du bist dem Plan gefolgt, und er hat dir deine Hutfarbe verraten.
followed_but_misled = Du bist dem Plan gefolgt, aber ein Patzer hinter dir hat dich getäuscht.
followed_and_lucky = Du bist dem Plan gefolgt, und es ging auch für dich gut aus.
followed_but_unlucky = Du bist dem Plan gefolgt, aber dich rettet er nicht sicher.

label_followed = dem Plan gefolgt
label_right = Hut richtig
score =
    { $turns ->
        [one] Du hast deinen Hut in { $right } von { $turns } Runde richtig genannt.
       *[other] Du hast deinen Hut in { $right } von { $turns } Runden richtig genannt.
    }
score_no_plan = Ohne Plan hilft nur Glück. Könnte ein { -prisoner } mit seinem Ruf dem nächsten helfen?
score_slips =
    { $slips ->
        [0] Du bist jedes Mal dem Plan gefolgt.
       *[other] Du hast { $slips }-mal gepatzt.
    }

invent_title = Das Huträtsel: Erfinde einen Plan für { prisoner_count_acc }
your_rule = Deine Regel
rule_brief = Jeder { -prisoner(case: "weak") } folgt ihr. Die erste passende Zeile bestimmt den Ruf.
type_it = Oder gib sie ein
rule_words = Wörter: { $words }
watch_worst = Schlimmster Fall
revert = Zurück zur letzten gültigen Regel
too_long_for_menus = Diese Regel ist zu lang für die Menüs, aber du kannst weiterschreiben.
rule_faulty = Korrigiere die Regel, dann lässt sie sich testen.
rule_testing = Die Regel wird an allen Hutreihen getestet …
rule_quoted = Deine Regel: „{ $rule }“.
sure_to_free = Sicher frei: { $count } von { $prisoners }
chart_average = Mittelwert: { $average } (▲). Spitze: häufigster Wert.
rule_frees =
    { $count ->
        [0] Diese Regel befreit schlimmstenfalls niemanden und im Mittel { $average }.
       *[other] Diese Regel befreit schlimmstenfalls { $count } und im Mittel { $average }.
    }
rule_guesses = Niemand schaut hin oder hört zu, also ist jeder Ruf geraten.
rule_never_listens = Alle schauen auf die Hüte, aber niemand hört auf die Rufe. So helfen sie keinem.
rule_never_looks = Alle hören zu, aber niemand schaut auf die Hüte. So verraten die Rufe nichts.
rule_first_wrong = Abgesehen von Nr. 1 liegt im schlimmsten Fall zuerst { who } falsch.

goals = Ziele
goal_half = Die Hälfte
goal_half_and_luck = Hälfte plus Glück
goal_all_but_one = Alle bis auf 1
demand = { $count } sicher
demand_with_average = { $count } sicher, { $average } im Mittel
goal_reached = Ziel erreicht!
first_goal = Erstes Ziel: Befreie { $demand }.
next_goal = Nächstes Ziel: Befreie { $demand }.
best_possible = Kein Plan kann mehr garantieren, denn niemand sieht den Hut von Nr. 1.
hint_half_1 = Nr. 1 sieht alle anderen Hüte, und alle hören diesen Ruf. Könnte er ihnen helfen?
hint_half_2 = Mindestens die Hälfte der Hüte, die Nr. 1 sieht, hat immer dieselbe Farbe.
hint_half_3 = Füge eine Zeile nur für Position 1 hinzu: Sie ruft die häufigere Hutfarbe. Alle anderen wiederholen den Ruf.
hint_luck_1 = Rette die Hälfte sicher und lass den anderen eine Fifty-fifty-Chance.
hint_luck_2 = Jeder kann den { -prisoner(case: "obl") } direkt vor sich retten. Was, wenn sie Paare bilden?
hint_luck_3 = Wer auf einer ungeraden Position steht, ruft die Farbe des Huts vor sich. Was tun die anderen?
hint_all_1 = Nr. 1 darf nur ein Wort sagen. Finde eine Ja-Nein-Frage über alle Hüte, deren Antwort sich ändert, sobald sich ein Hut ändert.
hint_all_2 = Lass Nr. 1 sagen, ob die Anzahl der { FORM($color, "en") } Hüte gerade oder ungerade ist. Was kann Nr. 2 daraus schließen?
hint_all_3 = Addiere die { CAPITAL($color) }-Rufe, die du gehört hast, und die { FORM($color, "en") } Hüte, die du siehst. Ist die Summe gerade?
hint_rule = Versuch es mit „{ $rule }“.

menu_if = Wenn:
menu_and = und
menu_say = Ich rufe:
menu_otherwise = Sonst rufe ich:
menu_position = meine Position
menu_seen = { FORM($color, "e") } Hüte vor mir
menu_heard = Rufe „{ $color }“ bisher
menu_first = Ruf von Nr. 1
menu_last = letzter Ruf
menu_next = nächster Hut
menu_opposite = Gegenteil von „{ $source }“
menu_is = ist { $color }
menu_even = ist gerade
menu_odd = ist ungerade
menu_equals = ist gleich
menu_less = ist kleiner als
menu_more = ist größer als
menu_plus = plus
menu_minus = minus
menu_goes_on = { $sign } …
menu_add_part = (danach Teil einfügen)
menu_remove_part = (Teil entfernen)
menu_remove_condition = (Bedingung entfernen)
button_add_line = + Neue Zeile
button_if = + wenn
button_and = + und
name_add_line = Neue Zeile
name_add_condition = { $button }: Bedingung zu Zeile { $line } hinzufügen
name_remove_line = Zeile { $line } entfernen
name_answer = Zeile { $line }: was gerufen wird
name_condition = Zeile { $line }, Bedingung { $number }
name_other_side = { $name }, andere Seite
name_keep = { $name }: behalten oder entfernen
name_subject = { $name }: worum es geht
name_test = { $name }: Test
name_term = { $name }: Teil { $number }
name_sign = { $name }: Vorzeichen von Teil { $number }

compare_title = Das Huträtsel: Pläne für { prisoner_count_acc } im Vergleich
compare_caption = Jedes Diagramm zeigt, wie viele { -prisoners } ein Plan befreit. Je höher es über einer Zahl ist, desto öfter kommt sie vor. Die Fahne zeigt, wie viele sicher freikommen, und ▲ den Mittelwert.
random_lines =
    { $lines ->
        [one] { $lines } zufällige Reihe
       *[other] { $lines } zufällige Reihen
    }
compare_running = Bisher { random_lines }. Gold zeigt die Ergebnisse, die Umrisse zeigen, was zu erwarten ist.
compare_done = Gold zeigt { random_lines }, die Umrisse zeigen, was zu erwarten ist. Minimum der Befreiten: { $fewest }.
plan_and_count = { $plan } { $count }
try_many = { $lines }-mal testen
stop_trying = Test stoppen
trying = Test läuft …
table_freed = Befreite { -prisoners }
table_usual = Mind. 9 von 10 Mal
table_fewest = Minimum
chart = Diagramm, wie viele { -prisoners } freikommen: { $summary }. In mindestens neun von zehn Fällen sind es { $usual }.
named_chart = { $plan }. { $chart }
percent = { $number } %

too_many_hats = Nimm höchstens { $most } Hüte.
wrong_number_of_hats = Die Anzahl der Hüte ist { $hats }, aber prisoners="{ $prisoners }". Gib jedem Gefangenen einen Hut, oder lass prisoners weg.
not_a_position = { $typed } ist keine Position. Nenne Positionen von 1 bis { $most } oder Bereiche wie 1-{ $most }; Kommas und Leerzeichen trennen immer.
invent_needs_two_colors = Eine Regel erfinden geht nur mit zwei Farben. Nimm zwei oder einen anderen Modus.
invent_too_long = Eine Regel erfinden geht mit bis zu { $most } Gefangenen. Nimm eine kürzere Reihe oder einen anderen Modus.
rule_too_long = Eine Regel erlaubt bis zu { $most } Gefangene. Nimm eine kürzere Reihe oder einen Plan statt der Regel.
rule_and_plan = Eine Regel ersetzt den Plan. Lass entweder plan oder rule weg.
rule_needs_two_colors = Eine Regel braucht zwei Farben, nicht { $colors }. Nimm zwei oder einen Plan statt der Regel.
plan_needs_two_colors = Das braucht zwei Farben, nicht { $colors }. Nimm guess, pairs oder parity, oder nur zwei Farben.
not_with_rule = Das gehört zu parity mit zwei Farben, nicht zu einer Regel. Lass es weg oder nimm diesen Plan.
not_with_colors = Das gehört zu parity mit zwei Farben, nicht mit { $colors }. Lass es weg oder nimm diesen Plan.
not_with_plan = Das gehört zu parity mit zwei Farben, nicht zu plan="{ $plan }". Lass es weg oder nimm parity.

rule_empty = Die Regel ist leer. Beginne mit { $words }.
rule_bad_start = Eine Regel kann nicht mit { $typed } beginnen. Nimm { $words }.
rule_cut_short = Die Regel endet zu früh, nach { $previous }. Ergänze { $words }.
rule_bad_word = In Zeile { $line } kann { $typed } nicht auf { $previous } folgen. Nimm dort { $words }.
rule_ends_with_if = Die letzte Zeile hat ein „if“, also haben manche vielleicht nichts zu rufen. Beende die Regel mit einer Zeile ohne „if“, etwa „say { $word }“.
expected_line = eine neue Zeile
expected_comparison = einen Vergleich
expected_number = eine ganze Zahl von 0 bis 1000
tip_condition_first = Eine Bedingung steht vor ihrem „say“.
tip_or = Statt „or“ schreibst du für jeden Fall eine Zeile.
tip_plus = Ein „+“ wird in einem Link zum Leerzeichen, schreib also „plus“.
tip_negative = Für −1 schreibst du „0 - 1“.

plan_guess = Raten
plan_majority = Mehrheit
plan_pairs = Paare
plan_count = Zählen
plan_parity = Parität

touch_tip = Tippe einen Hut an, um ihn zu ändern, oder einen { -prisoner(case: "obl") }, damit er patzt.
touch_hat = Hut von { who }
touch_hat_state = Der Hut von { who } ist { $color }
touch_call = Ruf von { who }
touch_call_state = { $slips ->
        [yes] { who } patzt
       *[no] { who } patzt nicht
    }
sheet_setup = Die Reihe hat { prisoner_count_acc } mit je einem Hut ({ $colors }).
sheet_shortened = Ein Blatt zeigt jeden Hut, deshalb enthält es nur die ersten { $most } dieser Reihe.
sheet_rule_words = Hier ist „me“ deine Position, „seen“ zählt Hüte vor dir und „heard“ frühere Rufe. „First“ und „last“ sind der erste und der bisher letzte Ruf, „next“ ist der Hut direkt vor dir. Was es nicht gibt, zählt als { $color }.
sheet_tick = Im Kästchen steht, was der { -prisoner(case: "weak") } geraten hat. Hake die richtigen Rufe ab.
sheet_ticks =
    { $count ->
        [one] Es ist { $count } Haken.
       *[other] Es sind { $count } Haken.
    }
sheet_write_calls = Folge dem Plan und schreib für jeden { -prisoner(case: "obl") } den Ruf ins Kästchen.
sheet_call = { who } ruft „{ $color }“
sheet_calls = { $calls }.
sheet_hats_ahead = Der Rest der Reihe ist als kleine Hüte gezeichnet: { $amounts }.
sheet_slips =
    { $count ->
        [one] { $who } patzt und ruft die andere Farbe.
       *[other] { $who } patzen und rufen jeweils die andere Farbe.
    }
sheet_slips_in_order =
    { $count ->
        [one] { $who } patzt und ruft die nächste Farbe in dieser Reihenfolge: { $colors }.
       *[other] { $who } patzen und rufen jeweils die nächste Farbe in dieser Reihenfolge: { $colors }.
    }
sheet_who_is_wrong = Ruft jemand im Bild falsch? Wenn ja, wer? Wie viele im Bild kommen frei?
sheet_wrong =
    { $count ->
        [0] Niemand. Also frei: { $free } von { $prisoners }.
       *[other] { $who }. Also frei: { $free } von { $prisoners }.
    }
sheet_turn = Hier ist eine andere Reihe, in der alle dem Plan folgen. Das Bild zeigt alles, was { who } weiß. Welche Farbe hat der Hut von { who }? Begründe.
sheet_how_many = Niemand macht einen Fehler. Wie viele befreit dieser Plan dann sicher, egal welche Hüte sie tragen? Warum?
sheet_sure = Sicher frei: { $count }.
sheet_why_alone = Ein { -prisoner } allein hat keinen Anhaltspunkt.
sheet_why_guess = Jeder könnte falsch raten.
sheet_why_majority = Mindestens die Hälfte der Hüte, die Nr. 1 sieht, hat die Farbe, die Nr. 1 ruft.
sheet_why_pairs = Der Zweite jedes Paars erfährt die Farbe seines Huts. Die anderen können alle Pech haben.
sheet_why_count = Die Ersten teilen mit ihren Rufen die Anzahl mit und können Pech haben. Alle anderen erschließen daraus die Farbe ihres Huts.
sheet_why_parity = Jeder außer Nr. 1 kennt alle Hüte, die Nr. 1 gesehen hat, bis auf den eigenen. Nur eine Hutfarbe passt zum Ruf von Nr. 1.
sheet_why_rule = So viele kommen frei, wenn die Hüte für diese Regel am ungünstigsten verteilt sind.
sheet_why_not_all = Erkläre, warum kein Plan sicher alle befreien kann.
sheet_not_all = Nr. 1 sieht den eigenen Hut nicht und hört vor dem eigenen Ruf nichts. Wechselt nur dieser Hut die Farbe, bleibt der Ruf gleich, also ist er manchmal falsch.
spot_wears = Der Hut von { who } ist { $hat }.
spot_called = { who } rief „{ $call }“.
spot_wears_and_called = Der Hut von { who } ist { $hat }, und { who } rief „{ $call }“.
spot_asked = { who } sieht den eigenen Hut nicht.
spot_rest = Die übrigen Hüte der Reihe sind { $colors }.

discover_too_few = Dieses Blatt braucht mindestens { prisoner_count_acc }. Ändere die Einstellungen oder wähle „Plan üben“.
discover_two = Zuerst sind es nur zwei { -prisoners }. Jeder Hut ist { $other } oder { $color }. Nr. 1 steht hinten und ruft zuerst. Was können sie verabreden, damit Nr. 2 sicher freikommt?
discover_two_answer = Nr. 1 ruft die Hutfarbe von Nr. 2, und Nr. 2 wiederholt sie.
discover_cards = Jetzt sind es drei. Die Karten zeigen alles, was Nr. 1 sehen könnte. Trag die fehlenden Rufe von Nr. 1 so ein, dass Nr. 2 und Nr. 3 ihren Hut immer herausfinden. Tipp: Dürfen zwei Karten, die sich in nur einem Hut unterscheiden, denselben Ruf haben?
discover_cards_answer = Die Rufe sind der Reihe nach { $calls }. Karten, die sich in nur einem Hut unterscheiden, brauchen verschiedene Rufe.
discover_pattern = Zähle auf jeder Karte die { FORM($color, "en") } Hüte. Was verrät jeder Ruf den anderen über diese Anzahl?
discover_pattern_answer = „{ CAPITAL($color) }“ heißt, dass sie gerade ist (0 oder 2), und „{ $other }“, dass sie ungerade ist (1).
discover_line = Hier hat Nr. 1 dieselbe Idee benutzt, und alle danach lagen richtig. Welchen Hut trägt { who }? Begründe.
discover_plan = Schreib einen Plan für { prisoner_count_acc } auf. Wie viele befreit er sicher?
discover_colors = Nutze alle { $colors } Farben. Tipp: Gib jeder eine Zahl.

fold_hats = Wer was trägt und wer patzt
fold_signal = Das Signal oder eine eigene Regel
field_fewer = Ein { -prisoner } weniger
field_more = Ein { -prisoner } mehr
field_prisoners = { -prisoners }
field_colors = Hutfarben
field_colors_hint = Wähle 2 bis 10.
plan_guess_hint = Alle rufen auf gut Glück.
plan_majority_hint = Der Erste ruft die häufigere Hutfarbe, und alle wiederholen sie.
plan_pairs_hint = In jedem Paar nennt, wer hinten steht, den Hut vor sich.
plan_count_hint = Die Ersten geben eine Anzahl binär durch.
plan_parity_hint = Der erste Ruf fasst alle anderen Hüte zusammen.
field_hats = Die Hüte
unset_hats = zufällig
field_hats_hint = Von hinten nach vorn: Farbnamen, englische Anfangsbuchstaben oder Farbnummern.
field_counted = Gezählte Farbe
field_even = Ruf für „gerade“
field_slips = Wer patzt
unset_slips = niemand
field_slips_hint = Positionen, die das falsche Wort rufen, etwa 3, 7.
field_listeners = Umgang mit falschen Rufen
listeners_careful = Klug korrigieren
listeners_unaware = Nie bemerken
listeners_naive = Immer korrigieren
field_rule = Eigene Regel
field_rule_hint = Statt eines Plans. Zum Beispiel: if me is odd say next; say last
field_telling = Es geht um
telling_prisoners = Gefangene
telling_gnomes = Zwerge
