title = Die Fälschung unter { $coins } Münzen
rules_either_way = Eine von { $coins } Münzen ist gefälscht: etwas schwerer oder leichter als die anderen.
rules_known_way = Eine von { $coins } Münzen ist gefälscht: etwas { $heavy ->
        [yes] schwerer
       *[no] leichter
    } als die anderen.
rules_spare = Münze 0 ist echt.
rules_question = { $asks_way ->
        [yes] Welche? Ist sie zu schwer oder zu leicht?
       *[no] Welche ist es?
    }
best_plan = Die Waage kann links sinken, im Gleichgewicht bleiben oder rechts sinken. Jede Wägung verteilt die Möglichkeiten etwa gleichmäßig auf diese drei Fälle. Dann bleibt immer nur etwa ein Drittel übrig.
numbered = { $weighing }. { $text }
weighing = Wägung { $weighing }
the_plan = Der Plan
coin_is = Münze { $coin } ist { $heavy ->
        [yes] schwer
       *[no] leicht
    }

weigh_these = { $each ->
        [one] Wiege Münze { $left } gegen Münze { $right }.
       *[other] Wiege die Münzen { $left } gegen { $right }.
    }
weigh_so_many = Wiege { $each } Münzen gegen { $each }.
at_most_left = { $most ->
        [one] In jedem Fall bleibt nur eine Möglichkeit übrig.
       *[other] In jedem Fall bleiben höchstens { $most } Möglichkeiten übrig.
    }
tells_nothing = Das kann uns nichts Neues verraten.
beam_freed = Die Klötze unter dem Balken kommen weg.
pans_balance = Die Waage bleibt im Gleichgewicht.
pan_sinks = Die { $left ->
        [yes] linke
       *[no] rechte
    } Schale sinkt.
so_all_are_real = Also sind alle Münzen in den Schalen echt. Die Fälschung ist unter den anderen.
so_heavy_or_light = { $left ->
        [yes] Also liegt links eine schwere Fälschung oder rechts eine leichte.
       *[no] Also liegt rechts eine schwere Fälschung oder links eine leichte.
    }
so_heavy_pan = Eine schwere Fälschung drückt ihre Schale nach unten, also liegt sie { $left ->
        [yes] links
       *[no] rechts
    }.
so_light_pan = Eine leichte Fälschung lässt ihre Schale steigen, also liegt sie { $left ->
        [yes] rechts
       *[no] links
    }.
so_heavy = { $left ->
        [yes] Rechts kann keine leicht sein, also ist die Fälschung schwer und liegt links.
       *[no] Links kann keine leicht sein, also ist die Fälschung schwer und liegt rechts.
    }
so_light = { $left ->
        [yes] Links kann keine schwer sein, also ist die Fälschung leicht und liegt rechts.
       *[no] Rechts kann keine schwer sein, also ist die Fälschung leicht und liegt links.
    }
only_coin_fits = Nur Münze { $coin } passt.
what_about_coin = Was sagt das über Münze { $coin }?
answer_heavy = Evtl. schwer
answer_light = Evtl. leicht
answer_real = Echt
answer_either = Alles offen

verdict = Münze { $coin } ist gefälscht, und zwar zu { $heavy ->
        [yes] schwer
       *[no] leicht
    }.
verdict_without_way = Münze { $coin } ist gefälscht. Sie wurde nie gewogen, kann also schwer oder leicht sein.
that_took = Das { $weighings ->
        [one] war eine Wägung
       *[other] waren { $weighings } Wägungen
    }.
still_in_doubt = Der Plan hat keine Wägung mehr. Möglich ist „{ $one }“, aber auch „{ $other }“.
every_way = Hier siehst du alle möglichen Verläufe.
does_it_always_work = Und bei anderen Fälschungen?
plan_can_fail = Dieser Plan kann scheitern.
clash = Bei „{ $one }“ und „{ $other }“ geht jede Wägung gleich aus. Der Plan kann das nicht unterscheiden.
works_but_longer = Dieser Plan klappt immer, braucht aber bis zu { $worst_case } Wägungen. Der beste braucht nie mehr als { $fewest }.
always_enough = { $fewest ->
        [one] Eine Wägung reicht immer.
       *[other] { $fewest } Wägungen reichen immer.
    }
proof_one = Ganz ohne Wiegen schafft es kein Plan.
proof_possibilities = { $weighings ->
        [one] Eine reicht nicht: Es gibt nur { $endings } Verläufe
       *[other] { $weighings } reichen nicht: Es gibt nur { $endings } Verläufe
    }, zu wenige, um { $count } Möglichkeiten zu unterscheiden.
proof_coins = { $weighings ->
        [one] Eine reicht nicht: Es gibt nur { $endings } Verläufe
       *[other] { $weighings } reichen nicht: Es gibt nur { $endings } Verläufe
    }, zu wenige, um { $coins } Münzen zu unterscheiden.
proof_two_endings_each = { $weighings ->
        [one] Eine reicht nicht: Es gibt nur { $endings } Verläufe
       *[other] { $weighings } reichen nicht: Es gibt nur { $endings } Verläufe
    }. Jede gewogene Münze braucht zwei, einen für schwer und einen für leicht. Nur eine Münze darf ungewogen bleiben, also sind { $needed } nötig.
proof_first_weighing = { $weighings } reichen nicht. Nach der ersten Wägung lassen sich nur noch { $third } Möglichkeiten unterscheiden. Es bleiben aber mehr, wenn { $each } gegen { $each } im Gleichgewicht bleibt oder { $more } gegen { $more } kippt. Andere Anfänge sind schlechter.

chip_coins = Münzen
chip_ways = schwer/leicht
chip_possibilities = Möglichkeiten
chip_left_sinks = links sinkt
chip_level = gleich
chip_right_sinks = rechts sinkt
chip_in_all = gesamt
chip_ruled_out = fallen weg
chip_still_possible = noch möglich
chip_weighings = Wägungen

remark_which = Welche ist gefälscht?
remark_down_to = Nur noch { $count }!
remark_found = Münze { $coin }!
remark_won = Klappt immer!
coins_on_pan = { $count ->
        [one] 1 Münze
       *[other] { $count } Münzen
    }
flag_fake = unecht
key_may_be = evtl. { $heavy ->
        [yes] schwer
       *[no] leicht
    }
key_missed = { $heavy ->
        [yes] schwer
       *[no] leicht
    }: unerkannt
key_tick = { $misses ->
        [yes] erkannt
       *[no] echt
    }
tree_weighings = { $weighings ->
        [one] 1 Wägung
       *[other] { $weighings } Wägungen
    }
tree_endings = { $endings } Verläufe

scene = Der Münzprüfer hat { $coins } Münzen und eine Balkenwaage.
pans_hold = Linke Schale: { $left }. Rechte Schale: { $right }.
nothing = nichts
marked_coins = { CAPITAL($mark) } – { $list }.
tree_description = Ein Baum aller möglichen Verläufe des Plans. Jede Wägung teilt jeden Ast in drei.

how_to_load = Tippe Münzen an oder zieh sie in die Schalen.
how_to_type = Gib die Münzen für jede Schale ein, etwa 1-9.
left_pan = links
right_pan = rechts
empty = Leeren
goal = Ziel: Finde die Fälschung mit { $fewest ->
        [one] einer Wägung
       *[other] { $fewest } Wägungen
    }.

try_title = Finde die Fälschung unter { $coins } Münzen
weigh = Wiegen
begin_accusing = Entlarven…
accuse = Entlarven
weigh_more = Weiterwiegen
watch_best = Bester Plan
against = { $left } gegen { $right }
fake_coin = Fälschung
heavy_button = Schwer
light_button = Leicht
loaded = { $left } gegen { $right }. { $is_even ->
        [yes] Leg mehr Münzen auf oder drück „Wiegen“.
       *[no] Leg erst gleich viele in beide Schalen.
    }
now_accuse = Entlarve jetzt die Fälschung.
undone = Wägung { $weighing } ist zurückgenommen. Ihre Münzen liegen wieder in den Schalen.
pick_a_coin = Welche Münze ist gefälscht? Tippe sie an oder gib eine Zahl von 1 bis { $coins } ein.
tap_a_coin = Welche Münze ist gefälscht? Tippe sie an.
pick_a_way = Ist sie zu schwer oder zu leicht?
ready_to_accuse = Passt nichts anderes zu deinen Wägungen, drück „Entlarven“.
refuted = Unmöglich: Dann wäre Wägung { $weighing } anders ausgegangen.
unproven = Das passt, ist aber nicht bewiesen. Möglich wäre auch: { $rival }.
you_took = { $weighings ->
        [one] Du hast eine Wägung gebraucht.
       *[other] Du hast { $weighings } Wägungen gebraucht.
    }
score_best = { you_took } Kein Plan kommt immer mit weniger aus.
score_longer = { you_took } Schaffst du es mit { $fewest }?
score_lucky = { you_took } Das war Glück: Kein Plan kommt immer mit weniger als { $fewest } aus.
gave_up = Diesmal gilt: { $fake }. Der beste Plan findet jede Fälschung mit { $fewest ->
        [one] einer Wägung
       *[other] { $fewest } Wägungen
    }.
hint_three_results = Jedes Zeichen ist eine Möglichkeit. Die Waage sinkt links, rechts oder gar nicht. Jedes Ergebnis sollte etwa ein Drittel der Zeichen übrig lassen.
hint_weighings_left = { $weighings ->
        [one] Eine weitere Wägung reicht, wenn jedes Ergebnis auf nur eine Münze deutet.
       *[other] { $weighings } weitere Wägungen können reichen. Versuch, in jedem Fall höchstens { $most } Möglichkeiten übrig zu lassen.
    }
hint_how_many = { $each ->
        [one] Leg in jede Schale eine Münze.
       *[other] Leg in jede Schale { $each } Münzen.
    }
hint_use_real = Eine Münze, die sicher echt ist, hilft dir.
hint_settled = Du hast genug gewogen. Such die einzige Münze ohne Haken.

invent_title = Plane die Wägungen für { $coins } Münzen
invent_aim = { $fewest ->
        [one] Plane eine Wägung, die immer zum Ziel führt.
       *[other] Plane im Voraus { $fewest } Wägungen, die immer zum Ziel führen.
    }
your_weighings = Deine Wägungen
add_weighing = Neue Wägung
remove_weighing = Wägung entfernen
check = Plan prüfen
watch_mine = Plan ansehen
caught_so_far =
    { $caught ->
        [0] Mach weiter: Dein Plan muss { $all } Möglichkeiten unterscheiden. Ein Zeichen verschwindet, sobald er diese Fälschung findet.
       *[other] Bisher findet dein Plan die Fälschung bei { $caught } der { $all } Möglichkeiten. Die Zeichen stehen für die übrigen.
    }
plan_wins = Dein Plan erkennt jede Fälschung mit { $fewest ->
        [one] einer Wägung
       *[other] { $fewest } Wägungen
    }. Besser geht es nicht!
hint_patterns = Jede Münze hat ein Muster: Bei jeder Wägung liegt sie links, rechts oder neben der Waage.
hint_same_patterns = Zwei Münzen mit demselben Muster lassen sich nicht unterscheiden. Gib jeder ihr eigenes.
hint_mirror_patterns = Eine leichte Münze wirkt wie eine schwere in der anderen Schale. Kein Muster darf also das Spiegelbild eines anderen sein.
hint_opposite_patterns = Liegen zwei Münzen immer in verschiedenen Schalen, kommen in beide gleich viele dazu.
hint_thirds = { $each ->
        [one] Leg jedes Mal etwa eine Münze in jede Schale.
       *[other] Leg jedes Mal etwa { $each } Münzen in jede Schale.
    }

in_weighing = Wägung { $weighing }: { $advice }
unequal_pans = Beide Schalen brauchen gleich viele Münzen. Die linke hat { $left }, die rechte { $right }.
empty_pans = Leg zuerst Münzen in die Schalen.
repeated_coin = Münze { $coin } { $same_pan ->
        [yes] kommt zweimal vor
       *[no] kann nicht in beiden Schalen liegen
    }. Entferne sie an einer Stelle.
no_such_coin = { $item } gehört nicht zu den Münzen. Nimm Zahlen von 1 bis { $coins } oder Bereiche wie 1-3.
no_spare = Münze 0 ist die Extramünze, und dieses Rätsel hat keine.
use_versus = Setz v zwischen die beiden Schalen, wie in 1,2 v 3,4.
too_many_weighings = Nimm höchstens { $most } Wägungen.
use_fake_coin = Nimm eine Münze von 1 bis { $coins }, auf Wunsch mit Abweichung, wie in 3, 3 heavier oder 3 lighter.
fake_goes_other_way = Das widerspricht fake="{ $fake }". Nimm nur { $coin } oder ändere fake.

touch_tip = { $either_way ->
        [yes] Tippe eine Münze an: Dann ist sie gefälscht. Noch mal tippen tauscht schwer und leicht.
       *[no] Tippe eine Münze an: Dann ist sie gefälscht.
    }
touch_coin = Münze { $coin }
field_coins = Münzen
one_coin_fewer = Eine Münze weniger
one_coin_more = Eine Münze mehr
field_fake = Die Fälschung ist
fake_either = Unklar
field_goal = Gesucht
goal_which_way = Münze, und schwer oder leicht
goal_coin = Nur die Münze
field_spare = Eine echte Extramünze
fold_fake_and_plan = Die Fälschung oder eigene Wägungen
field_fake_coin = Welche gefälscht ist
unset_fake_coin = zufällig
field_fake_coin_hint = Etwa 7 oder „7 leichter“.
field_weigh = Eigene Wägungen
field_weigh_hint = Etwa 1,2 gegen 3,4; 1 gegen 3.
no_such_letter = { $item } gehört nicht zu den Münzen. Nimm Buchstaben von A bis { $last } oder Zahlen.
unclear_dash = Dieser Plan hat Listen wie 1-2-3, also kann 1-3 zwei oder drei Münzen meinen. Trenne die Münzen mit Kommas.
no_conditions = Dein Plan steht vorher fest und kann deshalb kein „wenn“ enthalten. Nenne nur Wägungen, die immer stattfinden.
two_coins = Bei zwei Münzen zeigt die Waage nicht, ob die eine zu schwer oder die andere zu leicht ist. Nimm mehr Münzen, gib an, ob die Fälschung schwerer oder leichter ist, oder nimm eine Extramünze dazu.
remark_spent = Keine Wägung mehr!
left_too_many = Wägung { $weighing } ließ { $count } Möglichkeiten übrig, { $weighings ->
        [0] und sie war deine letzte
        [one] aber eine weitere Wägung unterscheidet nur { $endings }
       *[other] aber { $weighings } weitere Wägungen unterscheiden nur { $endings }
    }.
retry = Neuer Versuch
retried = Probiere eine andere Wägung { $weighing }.
hint_undo = Nimm diese Wägung mit „Rückgängig“ zurück.
field_strict = Nur die nötigen Wägungen erlauben
