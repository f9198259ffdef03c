-stack = Stapel
-stacks = { $case ->
       *[nom] Stapel
        [dat] Stapeln
    }
-coin = Münze
-coins = Münzen
-puzzle = Münzrätsel
-an_assayer = ein Münzprüfer

weight = { $number } { $unit }
which_stack = { -stack } { $stack }
stack_count =
    { $stacks ->
        [one] { $stacks } { -stack }
       *[other] { $stacks } { -stacks }
    }
stack_count_dat =
    { $stacks ->
        [one] { $stacks } { -stack }
       *[other] { $stacks } { -stacks(case: "dat") }
    }
coin_count =
    { $coins ->
        [0] keine { -coins }
        [one] { $coins } { -coin }
       *[other] { $coins } { -coins }
    }
plenty = reichlich { -coins }
fake_count =
    { $fakes ->
        [one] { $fakes } Fälschung
       *[other] { $fakes } Fälschungen
    }
weighing_count =
    { $weighings ->
        [one] { $weighings } Wägung
       *[other] { $weighings } Wägungen
    }
suspect_count =
    { $suspects ->
        [one] { $suspects } Verdächtiger
       *[other] { $suspects } Verdächtige
    }
answer_count =
    { $answers ->
        [one] { $answers } Möglichkeit
       *[other] { $answers } Möglichkeiten
    }
fakes_lie =
    { $fakes ->
        [one] liegt { fake_count }
       *[other] liegen { fake_count }
    }

stack_names =
    { $count ->
        [one] { -stack } { $names }
       *[other] { -stacks } { $names }
    }
name_with_weight = { $stack } ({ $weight })
names_left_out = { $count } weitere
weights_left_out = { names_left_out }
claim =
    { $count ->
        [0] kein { -stack } ist gefälscht
        [one] { stack_names } ist gefälscht
       *[other] { stack_names } sind gefälscht
    }
claim_with_weights = { claim }
claim_all_but =
    { $count ->
        [0] jeder { -stack } ist gefälscht
       *[other] jeder { -stack } außer { -stack } { $names } ist gefälscht
    }
claim_stated = { CAPITAL($claim) }.

span =
    { $stacks ->
        [2] { -stack } { $first } und { $last }
       *[other] { -stack } { $first } bis { $last }
    }
take_first_part = { coin_count } aus { which_stack }
take_later_part = { $coins } aus { which_stack }
take_equal = je { coin_count } aus { $span }
take_listed = { $counts } { -coins } aus { $span }
take_total = insgesamt { coin_count } aus { $span }

title = Das { -puzzle } mit { stack_count_dat }
rules_stacks =
    { $stacks ->
        [1] Ein { -stack } enthält { $size }.
       *[other] { stack_count } enthalten jeweils { $size }.
    }
rules_none = Kein { -stack } ist gefälscht.
rules_single_maybe = Seine { -coins } sind alle gefälscht oder alle echt.
rules_single = Er enthält nur Fälschungen.
rules_all = Jeder { -stack } enthält nur Fälschungen.
rules_any = Beliebig viele { -stacks } enthalten nur Fälschungen, vielleicht auch keiner.
rules_exactly =
    { $stacks ->
        [1] Ein { -stack } enthält nur Fälschungen.
       *[other] Genau { stack_count } enthalten nur Fälschungen.
    }
rules_up_to =
    { $stacks ->
        [1] Höchstens ein { -stack } enthält nur Fälschungen.
       *[other] Bis zu { stack_count } enthalten nur Fälschungen, vielleicht auch keiner.
    }
rules_either = Entweder { $least } oder { stack_count } enthalten nur Fälschungen.
rules_range = { $least } bis { stack_count } enthalten nur Fälschungen.
rules_weights = Eine echte { -coin } wiegt { $real }, eine gefälschte { $fake }.
rules_weights_alike = Eine echte { -coin } wiegt { $real }, eine gefälschte { $fake }. In einem { -stack } wiegen alle gleich.
scale_is_exact = Die Waage zeigt das genaue Gewicht.
ask_one = Wie viele Wägungen brauchst du, um den gefälschten { -stack } zu finden?
ask_one_and_weight = Wie viele Wägungen brauchst du, um den gefälschten { -stack } und das Gewicht seiner { -coins } zu finden?
ask_several = Wie viele Wägungen brauchst du, um zu wissen, welche { -stacks } gefälscht sind?
ask_several_and_weights = Wie viele Wägungen brauchst du, um die Fälschungen und ihr Gewicht zu finden?
ask_weights = Wie viele Wägungen brauchst du, um das Gewicht der Fälschungen zu finden?

idea_none = Die Regeln lassen nur eine Möglichkeit zu, also muss man nichts wiegen.
idea_one_by_one = Der Plan: Wiege nacheinander eine { -coin } aus jedem { -stack }.
idea_halving = Der Plan: Wiege immer etwa die Hälfte der Verdächtigen.
idea_single = Bei nur einem { -stack } reicht es, eine { -coin } zu wiegen.
idea_numbered = Der Plan: Nimm aus jedem { -stack } eine andere Anzahl { -coins }.
idea_numbered_with_zero = Bei nur je { coin_count } nimm aus { which_stack } keine: Auch null ist eine eigene Anzahl.
idea_last_left_out = Bei nur je { coin_count } lassen wir { which_stack } weg. Vielleicht braucht es noch eine Wägung.
idea_digits = Bei nur je { coin_count } müssen wir Anzahlen wiederholen und vielleicht noch einmal wiegen.
idea_labels = Der Plan: Nimm aus jedem { -stack } eine andere Folge von Anzahlen, eine pro Wägung.
idea_binary = Verdopple immer. So ist jede Anzahl größer als alle vorigen zusammen.
idea_ternary = Verdreifache die Anzahl immer. So gleichen sich leichte und schwere Fälschungen nie aus.
idea_distinct = Mit diesen Anzahlen ergibt jede Möglichkeit eine andere Anzeige.
idea_blocks = Der Plan: Wiege jeweils { stack_count }, mit verschiedenen Anzahlen.
idea_sieve = Der Plan: Nimm gemischte Anzahlen, damit die Anzeige einige Möglichkeiten ausschließt.
idea_overlapping = Der Plan: Wiege Gruppen von { -stacks(case: "dat") }, die sich überschneiden.
idea_adaptive = Ein Computer fand diesen Plan. Jede Anzeige bestimmt die nächste Wägung.
idea_own = Dieser Plan ist selbst gemacht. Unterscheidet er alle Möglichkeiten?

plan_digits = Schreib die Nummer von jedem { -stack } zur Basis { $base }. Jede Wägung nutzt eine Ziffer, von rechts her: Nimm so viele { -coins }.
plan_digits_with_zero = Schreib die Nummer von jedem { -stack } zur Basis { $base }, für den letzten aber 0. Jede Wägung nutzt eine Ziffer, von rechts her: Nimm so viele { -coins }.
plan_compare = Vergleiche jede Anzeige mit dem Gewicht echter { -coins }.
decode_one_by_one = Hat eine { -coin } nicht das richtige Gewicht, ist ihr { -stack } gefälscht.
decode_halving = Nimm aus jedem eine { -coin }. Weicht die Anzeige ab, ist der gefälschte dabei, sonst ist er unter den übrigen.
decode_numbered = Berechne, wie viele Fälschungen auf der Waage liegen. Gefälscht ist der { -stack }, aus dem du so viele genommen hast.
decode_digits = Die Anzahl der Fälschungen auf der Waage ist diese Ziffer in der Nummer des gefälschten { -stack }s.
decode_binary = Berechne, wie viele Fälschungen auf der Waage liegen, und bilde das als Summe aus einigen der Zahlen 1, 2, 4 usw. Jede benutzte Zahl zeigt auf einen gefälschten { -stack }.
decode_ternary = Bilde die Differenz, indem du die genommenen Anzahlen addierst und subtrahierst. Eine addierte zeigt auf einen schweren { -stack }, eine subtrahierte auf einen leichten.
decode_other = Streiche jede Möglichkeit, die eine andere Anzeige ergeben hätte.
plan_stop = Hör auf, sobald nur noch eine Möglichkeit übrig ist.

weighing = Wägung { $number }
take = Nimm { $take }.
weigh_again = Noch { suspect_count }: Wiege weiter.
weights_in_doubt = Was die Fälschungen wiegen, ist noch offen.
reads = Die Waage zeigt { $reading }.
read_before = Die Waage zeigte { $reading }.
reads_right = So viel würden echte { -coins } wiegen.
reads_off =
    { $light ->
        [yes] Das ist { $gap } zu leicht.
       *[no] Das ist { $gap } zu schwer.
    }

no_fakes = Auf der Waage liegt keine Fälschung.
pan_holds = Auf der Waage { fakes_lie }.
each_fake_differs =
    { $light ->
        [yes] Eine Fälschung ist { $gap } leichter, also { fakes_lie } auf der Waage.
       *[no] Eine Fälschung ist { $gap } schwerer, also { fakes_lie } auf der Waage.
    }
fakes_of_weight = { fake_count } zu { $weight }
pan_could_hold = Dazu passt: { $fakes }.
pan_must_hold = Dazu passt nur: { $fakes }.
only_one_gave =
    { $coins ->
        [0] Nur { which_stack } haben wir weggelassen.
       *[other] Nur aus { which_stack } nahmen wir { coin_count }.
    }
only_one_suspect_gave =
    { $coins ->
        [0] Von den Verdächtigen haben wir nur { which_stack } weggelassen.
       *[other] Von den Verdächtigen nahmen wir nur aus { which_stack } genau { coin_count }.
    }
fake_gave = Aus dem gefälschten { -stack } nahmen wir { coin_count }.
real_gave = Ist ein { -stack } echt, nahmen wir daraus { coin_count }.
cleared =
    { $stacks ->
        [1] { CAPITAL(which_stack) } ist echt.
       *[other] Jeder { -stack }, aus dem wir etwas nahmen, ist echt.
    }
only_sum = Das geht nur mit { $sum }.
only_one_sum = Die genommenen Anzahlen ergeben das nur auf eine Art.
rest_settled = Der Rest folgt daraus.
so = Also: { CAPITAL($claim) }.
in_all = Insgesamt: { CAPITAL($claim) }.
leaves = Noch übrig: { $left }.
so_and_leaves = Also: { CAPITAL($claim) }. Noch übrig: { $left }.

ask_stack = Welcher { -stack } ist gefälscht?
ask_fakes = Wie viele Fälschungen liegen auf der Waage?
ask_comparison = Wie ist das im Vergleich zu echten { -coins }?
too_light = Zu leicht
just_right = Passt genau
too_heavy = Zu schwer

label_coins = { -coins }
label_real = echte { -coin }
label_fake = Fälschung
label_no_fakes = wenn alle echt
label_missing = zu wenig
label_extra = zu viel
label_reads = Anzeige
label_on_pan = aufgelegt
label_weighed = { -coins } gewogen
label_at_worst = höchstens
label_settled = gelöste Fälle

doubt = Es bleibt unklar: „{ CAPITAL($first) }“ und „{ CAPITAL($second) }“ ergeben dieselben Anzeigen.
doubt_moral = Ein Plan klappt nur, wenn jede Möglichkeit andere Anzeigen ergibt.
it_took = Nach { weighing_count } war es sicher.
lucky = Das war Glück: Dieser Plan kann „{ CAPITAL($first) }“ nicht von „{ CAPITAL($second) }“ unterscheiden.
one_is_enough = Eine Wägung reicht immer: Jede Möglichkeit ergibt eine andere Anzeige. Ohne sie könntest du nur raten.
at_worst = Schlimmstenfalls braucht man { $weighings }.
proof_counting =
    { $weighings ->
        [1] Kein Plan kommt immer mit weniger aus: Eine Wägung hat höchstens { $reach } Anzeigen, zu wenige für { $answers } Möglichkeiten.
       *[other] Kein Plan kommt immer mit weniger aus. Bei je { $readings } Anzeigen haben { weighing_count } höchstens { $reach } Verläufe, zu wenige für { $answers } Möglichkeiten.
    }
proof_every_stack = Kein Plan kommt immer mit weniger aus. Je Gewicht der Fälschung gibt es mit { weighing_count } höchstens { $reach } Verläufe. Einer zeigt keine Fälschung, also auch nicht ihr Gewicht. Es bleiben zu wenige für { stack_count }.
proof_search = Kein Plan kommt immer mit weniger aus: Ein Computer hat alle Pläne mit { weighing_count } ausgeschlossen.
needless_last =
    { $stacks ->
        [10] Viele sagen { $stacks }, doch den letzten { -stack } muss man nicht wiegen: Sind die ersten { $cleared } echt, ist er gefälscht.
       *[other] Den letzten { -stack } muss man nicht wiegen: Sind alle anderen echt, ist er gefälscht.
    }
one_with_huge_counts = Eine Wägung würde reichen, aber die Anzahlen sind zu groß, um sie hier zu berechnen.
one_with_more_coins = Mit mehr { -coins } würde eine Wägung reichen.

fake = gefälscht
unseen_coins = + { coin_count } aus anderen { -stacks(case: "dat") }
legend_would_read = Anzeige, wenn dieser { -stack } der gefälschte ist
legend_would_differ = Abweichung, wenn dieser { -stack } der gefälschte ist
legend_line = mögliche Anzeige ({ $unit }) über ihrem gefälschten { -stack }
legend_blocks = Anzeigen ({ $unit }) und gefälschte { -stacks } auf der Waage
no_stacks = keiner
remark_where = Welche sind gefälscht?
remark_if_real = Wenn echt: { $weight }
remark_right = Nichts Auffälliges.
remark_off =
    { $light ->
        [yes] Zu leicht!
       *[no] Zu schwer!
    }
remark_off_by =
    { $light ->
        [yes] { $gap } zu leicht!
       *[no] { $gap } zu schwer!
    }
remark_how_heavy = Aber wie schwer?
remark_left = Noch { $suspects } verdächtig
remark_found =
    { $count ->
        [0] Alle echt!
        [one] { -stack } { $names }!
       *[other] { -stacks } { $names }!
    }
remark_many = { $count } gefälschte { -stacks }!
remark_baffled = Keine Ahnung …
remark_works = Es klappt!
remark_proven = Bewiesen!
remark_unsure = Sicher?
remark_impossible = Unmöglich.

picture = { CAPITAL(-an_assayer) } hat { stack_count } mit { -coins } und eine Digitalwaage. Auf der Waage: { coin_count }.
picture_reads = Sie zeigt { $reading }.

how_to_load = Tippe { -coins } an, zieh sie auf die Waage oder gib die Anzahl ein.
find_weight_too = Finde auch heraus, was die Fälschungen wiegen.
pan_is_empty = Die Waage ist leer. Tippe einen { -stack } an, um eine { -coin } zu nehmen, oder gib die Anzahl ein.
empty_pan = Leeren
continue_pattern = Muster fortsetzen
go_to_stack = Zu { -stack }
tag = { -stack } { $stack }
short_tag = #{ $stack }
counts = { -coins }, die du aus jedem { -stack } nimmst
count_of = { -coins } aus { -stack } { $stack }
earlier_stacks = Vorige { -stacks }
later_stacks = Nächste { -stacks }
gives = Du nimmst { coin_count } aus { which_stack }.
faulty_count = Das kannst du nicht aus { which_stack } nehmen. Gib die { -coins } als ganze Zahl von 0 bis { $most } ein.
faulty_count_of_plenty = Das kannst du nicht aus { which_stack } nehmen. Gib die { -coins } als ganze Zahl mit höchstens sechs Stellen ein.
hint_scale = Diese Waage sagt mehr als Ja oder Nein. Wie weit die Anzeige abweicht, hängt davon ab, wie viele Fälschungen darauf liegen.
hint_enough = Es geht mit { weighing_count }. Nimmst du aus zwei { -stacks(case: "dat") } gleich viele, kann diese Wägung sie nicht unterscheiden.
hint_start = Nimm zuerst { $take }.
record =
    { $proven ->
        [yes] Minimum
       *[no] bisheriger Rekord
    }
the_record =
    { $proven ->
        [yes] das Minimum
       *[no] der bisherige Rekord
    }

try_title = Spiel das { -puzzle } mit { stack_count_dat }
try_aim = Wiege so selten wie möglich.
weigh = Wiegen
start_accusing = Entlarven…
weigh_more = Weiterwiegen
watch_plan = Plan ansehen
suspects = { -stacks }, die du für gefälscht hältst
loaded = Auf der Waage: { coin_count }. Tippe dort eine { -coin } an, um sie zurückzulegen.
would_read = Ohne Fälschung wären es { $real }.
still_fit =
    { $answers ->
        [1] Jetzt passt nur noch eine Möglichkeit. Welche?
       *[other] Es passen noch { answer_count }.
    }
already_weighed = Diese { -coins } hast du eben gewogen. Nimm andere oder entlarve die Fälschung.
undone = Wägung { $number } ist zurückgenommen. Ihre { -coins } liegen auf der Waage.
pick_one = Wähle den gefälschten { -stack }. Deine Wägungen müssen es beweisen: Gut geraten zählt nicht.
pick_all = Wähle alle gefälschten { -stacks }. Deine Wägungen müssen es beweisen.
pick_all_or_none = Wähle alle gefälschten { -stacks } oder keinen, wenn alle echt sind. Deine Wägungen müssen es beweisen.
pick_exactly = Wähle genau { stack_count }.
pick_from = Wähle { $least } bis { stack_count }.
pick_weight = Was wiegt jede { -coin } in { which_stack }? Wähle ein Gewicht.
accuse =
    { $stacks ->
        [0] Entlarven
        [1] { -stack } { $stack } entlarven
       *[other] { stack_count } entlarven
    }
all_are_real = Alle echt
not_proven =
    { $weighings ->
        [0] Nicht bewiesen. „{ CAPITAL($claim) }“ ist möglich, aber auch „{ CAPITAL($other) }“: Du hast noch nichts gewogen.
       *[other] Nicht bewiesen. „{ CAPITAL($claim) }“ ist möglich, aber auch „{ CAPITAL($other) }“: Die Anzeigen wären dieselben.
    }
contradicted = Nein. Angenommen, { $claim }: Dann zeigt Wägung { $number } genau { $would }. Sie zeigte aber { $reading }.
proven =
    { $accusations ->
        [1] Bewiesen: { CAPITAL($claim) }. Du hast { weighing_count } gebraucht.
       *[other] Bewiesen: { CAPITAL($claim) }. Du hast { weighing_count } und { $accusations } Versuche gebraucht.
    }
could_be_fewer = Es geht mit { $fewest }. Findest du heraus, wie?
equals_record = Das ist { the_record }.
was_lucky = Das lief gut, aber wenn es jedes Mal sicher klappen soll, ist { the_record } { $fewest }.
one_that_fits = Es passen noch { answer_count }. Eine davon: { CAPITAL($claim) }.
hint_decode_1 = Du hast genug gewogen. Wie weit weicht jede Anzeige vom Gewicht echter { -coins } ab?
hint_decode_2 = Wie viel schwerer oder leichter als eine echte { -coin } ist eine Fälschung? Teile die Abweichung durch diesen Wert: So viele Fälschungen sind es.
hint_decode_3 = Schau, wie viele du aus jedem { -stack } genommen hast. Welche könnten die Anzeigen erklären?

invent_title = Erfinde einen Plan für das { -puzzle } mit { stack_count_dat }
invent_aim = Nimm die { -coins } so, dass die Anzeige immer verrät, welche { -stacks } gefälscht sind.
goals = Ziele
goal_1 = 10 { -stacks }
goal_2 = 11 { -stacks }
goal_3 = 10 { -stacks } mit 45 { -coins }
goal_4 = Vielleicht alle echt
goal_5 = 0 bis 4 von 4 gefälscht
goal = Ziel { $number }: { $name }
reached_goal = { goal }, erreicht
goal_within = { goal }, in { weighing_count }
own_goal = Ziel: die Fälschungen immer in { weighing_count } finden
check = Plan prüfen
watch_mine = Plan ansehen
next_goal = Nächstes Ziel
weighing_to_edit = Wägung zum Bearbeiten
weighing_of = Wägung { $number } von { $weighings }
add_weighing = Neue Wägung
remove_weighing = Wägung entfernen
go_back_to_weighing = Geh zurück zu Wägung { $number }.
mend_count = Korrigiere die Anzahl, um mögliche Anzeigen zu sehen
add_coins = Leg { -coins } auf, um mögliche Anzeigen zu sehen
crowded =
    { $readings ->
        [one] { answer_count }, { $readings } Anzeige
       *[other] { answer_count }, { $readings } Anzeigen
    }
too_crowded = { answer_count }: zu viele fürs Bild
goal_beaten = Ziel übertroffen! { CAPITAL(the_record) } war { $fewest }.
goal_reached = Ziel erreicht! Jede Möglichkeit ergibt andere Anzeigen, also klappt dein Plan immer. Das ist { the_record }.
goal_missed = Dein Plan klappt immer, braucht aber bis zu { weighing_count }. Das Ziel ist { $fewest }.
also_thrifty = Mit nur 45 { -coins } erreicht er auch Ziel 3.
still_open = Das war das letzte Ziel, aber Ziel { $number } ist noch offen.
all_reached = Alle fünf Ziele geschafft. Dir dreht niemand eine Fälschung an!
clash = Nicht eindeutig: Bei „{ CAPITAL($first) }“ zeigt die Waage { $readings }. Bei „{ CAPITAL($second) }“ zeigt sie dasselbe.
and_then = { $before }, dann { $reading }
long_clash = Nicht eindeutig: „{ CAPITAL($first) }“ und „{ CAPITAL($second) }“ ergeben bei jeder Wägung dasselbe.

compare_title = Das { -puzzle }: Pläne für { stack_count } im Vergleich
compare_caption = Jeder Plan wurde an { stack_count_dat } mit { answer_count } getestet.
yours_is_better = Deiner schlägt den besten, den der Computer gefunden hat!
none_fewer = Kein Plan kommt immer mit weniger als { weighing_count } aus.
compare_dots = Im letzten Diagramm markieren Punkte diese Anzahl von { -stacks(case: "dat") }.
plan_own = Deine Wägungen
plan_beaten = Plan des Computers
fails_on = versagt bei { $count } von { $answers }
chart = { $plan }. Diagramm der Wägungen: { $summary }.
none_better = Kein Plan ist im schlimmsten Fall besser.
legend_tree = Verzweigung: Wägung; Astende: Lösung
legend_tree_with_weights = Verzweigung: Wägung; Astende: { -stack }:Gewicht
legend_path = übrige Möglichkeiten im schlimmsten Fall
after =
    { $weighings ->
        [0] anfangs
       *[other] nach { $weighings }
    }
growth = Wägungen für mehr { -stacks }
growth_terms = 1 gefälschter, Gewicht bekannt; { $size } je { -stack }
growth_chart = Diagramm der Wägungen im schlimmsten Fall nach Anzahl der { -stacks } ({ growth_terms }). Für { stack_count }: { $plans }
plan_and_count = { $plan }: { $count }
table_weighings = Wägungen
table_works = Klappt immer
table_growth = Höchstens, wenn einer gefälscht ist

or_plenty = Für unbegrenzt viele nimm plenty.
use_weight = Nimm eine Zahl über 0 und bis 1 000 000 mit höchstens 6 Dezimalstellen, etwa 10.5. Für eine Fälschung gehen auch Alternativen wie 9 or 11 oder ein Unterschied wie 1 g lighter.
not_a_unit = { $typed } ist keine Einheit.
unit_needs_space = { $typed } ist keine Ziffer und keine bekannte Einheit. Ist es eine Einheit, setz ein Leerzeichen davor.
unit_too_long = Nimm eine Einheit mit höchstens { $most } Zeichen.
other_unit = Die Einheit ist schon { $unit }, und Einheiten werden nicht umgerechnet. Nimm überall { $unit }.
comma_thousands = Das Komma könnte Tausender oder Dezimalstellen abtrennen. Nimm { $before }{ $after } oder { $before }.{ $after }.
comma_and_space = Nimm { $before }.{ $after } für ein Gewicht. Eine Fälschung darf zwei haben: { $before } or { $after }.
comma_in_list = Das Komma könnte Dezimalstellen oder zwei Gewichte trennen. Nimm { $before }.{ $after } oder aber { $before } or { $after }.
one_genuine_weight = Echte Münzen wiegen alle gleich viel. Nimm ein Gewicht, etwa 10.
too_many_weights = Nimm höchstens { $most } Gewichte, verbunden mit „or“.
say_which_way = Gib bei jedem die Richtung an, wie in 1 g lighter or 2 g lighter.
difference_too_large = Eine echte Münze wiegt nur { $weight }. Nimm einen kleineren Unterschied.
same_weight = Das Gewicht { $weight } kommt zweimal vor, und gleiche Gewichte unterscheidet keine Waage. Jedes fake-weight muss sich von genuine-weight und von den anderen unterscheiden.
too_many_possibilities = Bei { $stacks } Stapeln sind das mehr als { $most } Möglichkeiten. Nimm weniger Stapel, ein kleineres fake-count oder weniger Werte für fake-weight.
use_stacks = Nimm Stapelnummern von 1 bis { $most }, Bereiche wie 1-{ $most } oder none.
use_weight_of_stack = Schreib nach „{ $stack }:“ eines der Gewichte aus fake-weight, in { $unit }.
stack_twice = Stapel { $stack } kommt zweimal vor. Nenne jeden Stapel nur einmal.
not_a_fake_weight = Stapel { $stack } braucht ein Gewicht aus fake-weight. Nimm { $weights }.
wrong_number_named = Das nennt { $count } der Stapel, aber fake-count ist { $allowed }. Nenne so viele oder setz fake-count auf { $wider }.
use_count = Nimm eine Zahl von 0 bis { $most }, einen aufsteigenden Bereich wie 0-1 oder any.
count_skips = Die Anzahl darf keine Zahlen überspringen. Nimm eine Zahl oder den ganzen Bereich { $range }.
take_and_plan = Die Option take ist auch ein Plan. Lass eins von beiden weg.
halving_needs_one = Halbieren braucht genau einen gefälschten Stapel. Setz fake-count auf 1 oder nimm one-by-one oder fewest.
use_counts = Gib für jeden Stapel eine Anzahl an, insgesamt { $stacks }, mit 0 zum Auslassen und ; zwischen den Wägungen.
faulty_place =
    { $weighings ->
        [1] Stapel { $stack }
       *[other] Stapel { $stack } in Wägung { $number }
    }
count_too_many = { $place } hat eine Anzahl, aber diesen Stapel gibt es nicht.
count_missing = { $place } hat keine Anzahl.
count_too_large = { $place } soll mehr Münzen liefern, als er hat. Nimm 0 bis { $most } oder erhöhe die Option coins.
count_unreadable = { $place } braucht eine ganze Zahl von Münzen, von 0 bis { $most }.
plan_too_long = Ein Plan darf höchstens { $most } Wägungen haben. Nimm weniger, oder lass take weg und setz plan auf one-by-one.
plan_too_long_for_so_many = Bei { $answers } Möglichkeiten darf ein Plan höchstens { $most } Wägungen haben. Nimm weniger, oder lass take weg und setz plan auf one-by-one.

plan_one_by_one = Einzeln
plan_halving = Halbieren
plan_fewest = Kürzester

touch_tip = Tippe einen { -stack } an: Dann ist er gefälscht.
sheet_exact = Die Waage zeigt das genaue Gewicht. Wir nennen es die Anzeige.
sheet_other_fakes = Version 1 hat andere Fälschungen als das Labor, nämlich die, für die dieser Plan die meisten Wägungen braucht. Um sie selbst zu wählen, ändere die Einstellungen.
sheet_unprintable = Die Wägungen dieses Plans folgen keinem Muster und sind zu viele für eine Seite. Darauf passen { $weighings } Wägungen mit { $stacks } Stapeln. Nimm weniger Stapel oder den Plan „{ plan_one_by_one }“.
sheet_none_yet = Nach { weighing_count } ist noch keine Fälschung gefunden.
sheet_found_so_far = Nach { weighing_count } steht fest: { CAPITAL($claim) }.
sheet_pictured = Das Bild zeigt Wägung { $number }.
sheet_complete = Fülle die Tabelle aus.
column_weighing = Wägung
column_take = Auf der Waage
column_reading = Anzeige
column_real = Wenn alle echt
column_difference = Differenz
sheet_take_with_total = { $take }: zusammen { coin_count }
sheet_row = Wägung { $number }: { $real }, wenn alle echt wären, also eine Differenz von { $gap }.
sheet_which_one = Welcher { -stack } ist gefälscht? Begründe.
sheet_which = Gibt es gefälschte { -stacks }? Wenn ja, welche? Begründe.
sheet_two_answers = Nenne zwei Möglichkeiten, die beide zu diesen Anzeigen passen.
sheet_from_last = Aus der letzten Wägung: { $working }
sheet_suppose = Nimm stattdessen an: { CAPITAL($claim) }. Was würde die Waage bei Wägung { $number } zeigen?
sheet_reading = { $reading }.
sheet_one_from_each = Ein Freund legt aus jedem { -stack } eine { -coin } auf die Waage, alle auf einmal. Warum verrät die Anzeige nicht, wo die Fälschungen sind?
sheet_all_alike = Der Freund nimmt aus jedem { -stack } gleich viele { -coins }. Eine Fälschung ändert die Anzeige also immer um gleich viel, egal aus welchem { -stack } sie stammt.
sheet_always = Findet dieser Plan immer die Lösung? Wenn ja, wie viele Wägungen braucht er höchstens?
sheet_not_always = Nein. Diese zwei Möglichkeiten ergeben dieselben Anzeigen: „{ CAPITAL($first) }“ und „{ CAPITAL($second) }“.
sheet_yes = Ja.

discover_unsuited = Dieses Blatt braucht { $least } bis { $most } { -stacks }, genau einen gefälschten mit bekanntem Gewicht und genug { -coins }, um ihn mit einer Wägung zu finden. Ändere die Einstellungen oder wähle „Plan üben“.
discover_lucky = Eine Freundin wiegt { $take }. Was würde die Waage zeigen, wenn alle echt wären? Wie viele Fälschungen liegen darauf? Welcher { -stack } ist gefälscht?
discover_lucky_answer = Sie würde { $real } zeigen, zeigt aber { $reading }. Also { fakes_lie } darauf, und { which_stack } ist gefälscht.
discover_design = Die Freundin hatte Glück. Plane eine einzige Wägung, die den gefälschten { -stack } findet, egal welcher es ist.
discover_row_stack = { -stack }
discover_row_count = Anzahl { -coins }
discover_row_reading = Anzeige, wenn gefälscht
discover_design_answer = Die Anzahlen müssen nur alle verschieden sein, etwa { $counts }. Das ergibt die Anzeigen { $readings }.
discover_why = Was muss für die Anzahlen in deinem Plan gelten? Warum?
discover_why_answer = Sie müssen alle verschieden sein. Nimmst du aus zwei { -stacks(case: "dat") } gleich viele { -coins }, ist die Anzeige dieselbe, egal welcher der beiden gefälscht ist.
discover_most = Jeder { -stack } enthält { coin_count }. Für wie viele { -stacks } reicht eine Wägung höchstens? Warum?
discover_most_answer = { stack_count }: einer für jede Anzahl { -coins }, die du nehmen kannst, von 0 bis { $most }. Liegt keine Fälschung auf der Waage, ist der { -stack } gefälscht, aus dem du nichts genommen hast.

fold_fakes = Die Fälschungen oder eigene Wägungen
field_stacks_fewer = Ein { -stack } weniger
field_stacks_more = Ein { -stack } mehr
field_stacks = { -stacks }
field_coins_fewer = Eine { -coin } weniger
field_coins_more = Eine { -coin } mehr
field_coins = { -coins } je { -stack }
field_coins_hint = Eine Zahl oder „reichlich“.
field_genuine_weight = Echte wiegt
field_fake_weight = Fälschung wiegt
field_fake_weight_hint = Auch „9 oder 11“ oder „1 g leichter“.
plan_one_by_one_hint = Nacheinander eine { -coin } aus jedem { -stack } wiegen.
plan_halving_hint = Immer die Hälfte der Verdächtigen wiegen.
plan_fewest_hint = Die wenigsten Wägungen, die der Computer findet.
field_fake_count = Wie viele gefälscht sind
field_fake_count_hint = Eine Zahl, ein Bereich wie 0-1 oder „beliebig“.
field_fake_stacks = Welche gefälscht sind
unset_fake_stacks = zufällig
field_fake_stacks_hint = { -stack }nummern oder „keine“. 3:9 legt auch das Gewicht fest.
field_take = Eigene Wägungen
field_take_hint = Statt eines Plans. Eine Anzahl pro { -stack }, mit ; zwischen den Wägungen.
field_unit = Einheit
field_telling = Es geht um
telling_stacks = Münzstapel
telling_bags = Münzbeutel
telling_pills = Pillenbehälter
