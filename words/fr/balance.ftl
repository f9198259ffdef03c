title = La fausse pièce parmi { $coins }
rules_either_way = Parmi { $coins } pièces, une est fausse : un peu plus lourde ou plus légère que les autres.
rules_known_way = Parmi { $coins } pièces, une est fausse : un peu plus { way } que les autres.
way = { $heavy ->
        [yes] lourde
       *[no] légère
    }
rules_spare = La pièce 0 est vraie.
rules_question = { $asks_way ->
        [yes] Laquelle ? Lourde ou légère ?
       *[no] Laquelle est-ce ?
    }
best_plan = La balance peut faire trois choses : pencher à gauche, rester en équilibre ou pencher à droite. Chaque pesée répartit donc les cas possibles entre ces trois résultats, en parts aussi égales que possible. Quoi qu’il arrive, il n’en reste alors qu’un tiers environ.
numbered = { $weighing }. { $text }
weighing = Pesée { $weighing }
the_plan = Le plan
coin_is = la pièce { $coin } est { way }

weigh_these = { $each ->
        [one] Pèse la pièce { $left } contre la pièce { $right }.
       *[other] Pèse les pièces { $left } contre { $right }.
    }
weigh_so_many = Pèse { $each } pièces contre { $each }.
at_most_left = { $most ->
        [one] Quoi qu’il arrive, il ne restera qu’un cas possible.
       *[other] Quoi qu’il arrive, il restera au plus { $most } cas possibles.
    }
tells_nothing = Cela ne peut rien nous apprendre.
beam_freed = On retire les cales de la balance.
pans_balance = La balance reste en équilibre.
pan_sinks = Le plateau de { $left ->
        [yes] gauche
       *[no] droite
    } descend.
so_all_are_real = Toutes les pièces des plateaux sont donc vraies. La fausse est parmi les autres.
so_heavy_or_light = { $left ->
        [yes] La fausse est donc lourde et à gauche, ou légère et à droite.
       *[no] La fausse est donc lourde et à droite, ou légère et à gauche.
    }
so_heavy_pan = Une pièce lourde fait descendre son plateau, donc la fausse est à { $left ->
        [yes] gauche
       *[no] droite
    }.
so_light_pan = Une pièce légère laisse monter son plateau, donc la fausse est à { $left ->
        [yes] droite
       *[no] gauche
    }.
so_heavy = { $left ->
        [yes] À droite, aucune ne peut être légère, donc la fausse est lourde et à gauche.
       *[no] À gauche, aucune ne peut être légère, donc la fausse est lourde et à droite.
    }
so_light = { $left ->
        [yes] À gauche, aucune ne peut être lourde, donc la fausse est légère et à droite.
       *[no] À droite, aucune ne peut être lourde, donc la fausse est légère et à gauche.
    }
only_coin_fits = Seule la pièce { $coin } convient.
what_about_coin = Qu’en déduis-tu sur la pièce { $coin } ?
answer_heavy = Peut-être lourde
answer_light = Peut-être légère
answer_real = Vraie
answer_either = On ne sait pas

verdict = La pièce { $coin } est la fausse, et elle est { way }.
verdict_without_way = La pièce { $coin } est la fausse. Jamais pesée, elle peut être lourde ou légère.
that_took = Il a fallu { $weighings ->
        [1] une pesée
        [one] { $weighings } pesée
       *[other] { $weighings } pesées
    }.
still_in_doubt = Le plan s’arrête là. Peut-être que { $one }, ou peut-être que { $other }.
every_way = Voici tout ce qui peut arriver.
does_it_always_work = Et avec une autre fausse ?
plan_can_fail = Ce plan peut échouer.
clash = Peut-être que { $one }, ou que { $other }. Le plan ne peut pas trancher : chaque pesée donne le même résultat.
works_but_longer = Ce plan marche toujours, mais peut demander { $worst_case } pesées. Le meilleur n’en demande jamais plus de { $fewest }.
always_enough = { $fewest ->
        [one] Une pesée suffit toujours.
       *[other] { $fewest } pesées suffisent toujours.
    }
proof_one = Aucun plan n’y arrive sans rien peser.
proof_possibilities = { $weighings ->
        [one] Une seule n’a que { $endings } issues
       *[other] { $weighings } pesées n’ont que { $endings } issues
    }, trop peu pour distinguer { $count } cas possibles.
proof_coins = { $weighings ->
        [one] Une seule n’a que { $endings } issues
       *[other] { $weighings } pesées n’ont que { $endings } issues
    }, trop peu pour distinguer { $coins } pièces.
proof_two_endings_each = { $weighings ->
        [one] Une seule n’a que { $endings } issues
       *[other] { $weighings } pesées n’ont que { $endings } issues
    }. Chaque pièce pesée en demande deux : une si elle est lourde, une si elle est légère. Une seule pièce peut rester de côté, il en faut donc { $needed }.
proof_first_weighing = { $weighings } ne suffisent pas. Après la première pesée, les autres ne distinguent que { $third } cas. Or il en reste plus si la balance est en équilibre à { $each } contre { $each }, ou penche à { $more } contre { $more }. Tout autre début est pire.

chip_coins = pièces
chip_ways = lourde ou légère
chip_possibilities = cas possibles
chip_left_sinks = gauche ↓
chip_level = équilibre
chip_right_sinks = droite ↓
chip_in_all = en tout
chip_ruled_out = éliminés
chip_still_possible = restants
chip_weighings = pesées

remark_which = Où est la fausse ?
remark_down_to = Plus que { $count } !
remark_found = La pièce { $coin } !
remark_won = Infaillible !
coins_on_pan = { $count ->
        [one] { $count } pièce
       *[other] { $count } pièces
    }
flag_fake = fausse
key_may_be = peut-être { way }
key_missed = non trouvée si { way }
key_tick = { $misses ->
        [yes] trouvée
       *[no] vraie
    }
tree_weighings = { $weighings ->
        [one] { $weighings } pesée
       *[other] { $weighings } pesées
    }
tree_endings = { $endings } issues

scene = L’orfèvre a { $coins } pièces et une balance à plateaux.
pans_hold = Plateau de gauche : { $left }. Plateau de droite : { $right }.
nothing = rien
marked_coins = { CAPITAL($mark) } : { $list }.
tree_description = Un arbre de tout ce qui peut arriver avec ce plan. Chaque pesée divise chaque branche en trois.

how_to_load = Touche des pièces ou glisse-les sur les plateaux.
how_to_type = Tape les pièces de chaque plateau, comme 1-9.
left_pan = à gauche
right_pan = à droite
empty = Vider
goal = Objectif : trouver la fausse en { fewest_count }.

try_title = Trouve la fausse pièce parmi { $coins }
weigh = Peser
begin_accusing = Accuser…
accuse = Accuser
weigh_more = Repeser
watch_best = Voir le meilleur
against = { $left } contre { $right }
fake_coin = fausse pièce
heavy_button = Lourde
light_button = Légère
loaded = { $left } contre { $right }. { $is_even ->
        [yes] Ajoute des pièces, ou appuie sur « Peser ».
       *[no] Mets-en autant de chaque côté avant de peser.
    }
now_accuse = Tu peux maintenant accuser.
undone = La pesée { $weighing } est annulée. Ses pièces sont de retour sur les plateaux.
pick_a_coin = Quelle pièce est fausse ? Touche-la, ou tape un numéro de 1 à { $coins }.
tap_a_coin = Quelle pièce est fausse ? Touche-la.
pick_a_way = Est-elle lourde ou légère ?
ready_to_accuse = Si tes pesées ne laissent aucun autre cas, appuie sur « Accuser ».
refuted = Impossible : la pesée { $weighing } aurait donné un autre résultat.
unproven = C’est possible, mais tu ne l’as pas prouvé. Peut-être plutôt que { $rival }.
you_took = { $weighings ->
        [1] Tu as fait une pesée.
        [one] Tu as fait { $weighings } pesée.
       *[other] Tu as fait { $weighings } pesées.
    }
score_best = { you_took } Aucun plan ne garantit moins.
score_longer = Tu as fait { $weighings } pesées. Y arriveras-tu en { $fewest } ?
score_lucky = { you_took } C’était de la chance : aucun plan ne garantit moins de { $fewest }.
fewest_count = { $fewest ->
        [one] une pesée
       *[other] { $fewest } pesées
    }
gave_up = Cette fois, { $fake }. Le meilleur plan trouve toujours la fausse en { fewest_count }.
hint_three_results = Chaque marque est un cas possible. La balance peut pencher à gauche, à droite ou pas du tout. Fais en sorte que chaque résultat laisse environ un tiers des marques.
hint_weighings_left = { $weighings ->
        [one] Une pesée de plus suffit, si chaque résultat désigne une seule pièce.
       *[other] { $weighings } pesées de plus suffisent. Essaie de laisser au plus { $most } cas possibles, quoi qu’il arrive.
    }
hint_how_many = { $each ->
        [one] Mets une pièce sur chaque plateau.
       *[other] Mets { $each } pièces sur chaque plateau.
    }
hint_use_real = Une pièce dont tu sais qu’elle est vraie va t’aider.
hint_settled = Tu as assez pesé. Cherche la seule pièce qui n’est pas cochée.

invent_title = Prévois les pesées pour { $coins } pièces
invent_aim = { $fewest ->
        [one] Prévois une pesée qui trouve toujours la fausse.
       *[other] Prévois { $fewest } pesées, toutes d’avance, qui trouvent toujours la fausse.
    }
your_weighings = Tes pesées
add_weighing = Ajouter une pesée
remove_weighing = Retirer cette pesée
check = Vérifier
watch_mine = Voir mon plan
caught_so_far =
    { $caught ->
        [0] Continue : ton plan doit distinguer { $all } cas possibles. Une marque disparaît dès qu’il peut trouver cette fausse pièce.
       *[other] Pour l’instant, ton plan trouve la fausse dans { $caught } des { $all } cas possibles. Les marques montrent les autres.
    }
plan_wins = Ton plan trouve toujours la fausse en { fewest_count }. Aucun plan ne fait mieux !
hint_patterns = Chaque pièce a son parcours : à chaque pesée, elle est à gauche, à droite ou de côté.
hint_same_patterns = Impossible de distinguer deux pièces qui ont le même parcours. Donne à chacune le sien.
hint_mirror_patterns = Une pièce légère agit comme une lourde sur l’autre plateau. Évite donc deux parcours où gauche et droite sont juste échangées.
hint_opposite_patterns = Si deux pièces sont toujours sur des plateaux opposés, elles ajoutent autant de pièces de chaque côté.
hint_thirds = { $each ->
        [one] Mets environ une pièce sur chaque plateau, à chaque fois.
       *[other] Mets environ { $each } pièces sur chaque plateau, à chaque fois.
    }

in_weighing = Pesée { $weighing }. { $advice }
unequal_pans = Il faut autant de pièces sur chaque plateau. Il y en a { $left } à gauche et { $right } à droite.
empty_pans = Mets d’abord des pièces sur les plateaux.
repeated_coin = La pièce { $coin } { $same_pan ->
        [yes] figure deux fois
       *[no] ne peut pas être sur les deux plateaux
    }. Retire-la une fois.
no_such_coin = { $item } ne fait pas partie des pièces. Utilise des numéros de 1 à { $coins }, ou des intervalles comme 1-3.
no_spare = La pièce 0 est la pièce témoin, et cette énigme n’en a pas.
use_versus = Mets v entre les deux plateaux, comme dans 1,2 v 3,4.
too_many_weighings = Utilise au plus { $most } pesées.
use_fake_coin = Donne une pièce de 1 à { $coins }, et précise au besoin si elle est lourde ou légère : 3, 3 heavier ou 3 lighter.
fake_goes_other_way = Cela contredit fake="{ $fake }". Mets seulement { $coin }, ou change fake.

touch_tip = { $either_way ->
        [yes] Touche une pièce pour en faire la fausse. Recommence pour inverser lourde et légère.
       *[no] Touche une pièce pour en faire la fausse.
    }
touch_coin = Pièce { $coin }
field_coins = Pièces
one_coin_fewer = Une pièce de moins
one_coin_more = Une pièce de plus
field_fake = La fausse est
fake_either = On ne sait pas
field_goal = Trouver
goal_which_way = La pièce, et lourde ou légère
goal_coin = Juste la pièce
field_spare = Une vraie pièce témoin
fold_fake_and_plan = La fausse, ou tes propres pesées
field_fake_coin = La fausse pièce
unset_fake_coin = tirée au hasard
field_fake_coin_hint = Par exemple 7, ou 7 plus légère.
field_weigh = Tes propres pesées
field_weigh_hint = Par exemple 1,2 contre 3,4 ; 1 contre 3.
no_such_letter = { $item } ne fait pas partie des pièces. Utilise des lettres de A à { $last }, ou des numéros.
unclear_dash = Ce plan a des listes comme 1-2-3, donc 1-3 peut désigner deux pièces ou trois. Sépare les pièces par des virgules.
no_conditions = Ton plan est fixé à l’avance : il ne peut pas contenir de « si ». N’écris que les pesées qui ont toujours lieu.
two_coins = Avec deux pièces, la balance ne dit pas si l’une est lourde ou l’autre légère. Prends plus de pièces, précise si la fausse est plus lourde ou plus légère, ou ajoute une pièce témoin.
remark_spent = Plus aucune pesée !
left_too_many = La pesée { $weighing } a laissé { $count } cas possibles, { $weighings ->
        [0] et c’était la dernière
        [one] mais une pesée de plus n’en distingue que { $endings }
       *[other] mais { $weighings } pesées de plus n’en distinguent que { $endings }
    }.
retry = Réessayer
retried = Fais la pesée { $weighing } autrement.
hint_undo = Reviens sur cette pesée avec « Annuler ».
field_strict = N’autoriser que le minimum de pesées
