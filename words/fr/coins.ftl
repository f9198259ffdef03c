# Dans chaque récit, ces quatre noms sont féminins et commencent par une consonne.
-stack = pile
-stacks = piles
-coin = pièce
-coins = pièces
-an_assayer = un orfèvre

weight = { $number } { $unit }
which_stack = { -stack } { $stack }
stack_count =
    { $stacks ->
        [one] { $stacks } { -stack }
       *[other] { $stacks } { -stacks }
    }
coin_count =
    { $coins ->
        [0] 0 { -coin }
        [one] { $coins } { -coin }
       *[other] { $coins } { -coins }
    }
plenty = des { -coins } à volonté
fake_count =
    { $fakes ->
        [one] { $fakes } fausse { -coin }
       *[other] { $fakes } fausses { -coins }
    }
weighing_count =
    { $weighings ->
        [one] { $weighings } pesée
       *[other] { $weighings } pesées
    }
suspect_count =
    { $suspects ->
        [one] { $suspects } suspecte
       *[other] { $suspects } suspectes
    }
answer_count =
    { $answers ->
        [one] { $answers } cas possible
       *[other] { $answers } cas possibles
    }

stack_names =
    { $count ->
        [one] la { -stack } { $names }
       *[other] les { -stacks } { $names }
    }
name_with_weight = { $stack } ({ $weight })
names_left_out =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
weights_left_out = { names_left_out }
claim =
    { $count ->
        [0] toutes les { -stacks } sont vraies
        [one] { stack_names } est fausse
       *[other] { stack_names } sont fausses
    }
claim_with_weights = { claim }
claim_all_but =
    { $count ->
        [0] toutes les { -stacks } sont fausses
       *[other] toutes les { -stacks } sauf { stack_names } sont fausses
    }
claim_stated = { CAPITAL($claim) }.

span =
    { $stacks ->
        [2] { -stacks } { $first } et { $last }
       *[other] { -stacks } { $first } à { $last }
    }
take_first_part = { coin_count } de la { which_stack }
take_later_part = { $coins } de la { which_stack }
take_equal = { coin_count } de chacune des { $span }
take_listed = { $counts } { -coins } des { $span }
take_total = { coin_count } en tout dans les { $span }

title = L’énigme des { -coins }, avec { stack_count }
rules_stacks =
    { $stacks ->
        [1] Une { -stack } contient { $size }.
       *[other] { stack_count } contiennent chacune { $size }.
    }
rules_none = Aucune { -stack } n’est fausse.
rules_single_maybe = Ses { -coins } sont toutes fausses, ou toutes vraies.
rules_single = Ses { -coins } sont toutes fausses.
rules_all = Toutes les { -stacks } sont entièrement fausses.
rules_any = On ignore combien de { -stacks } sont entièrement fausses : peut-être aucune.
rules_exactly =
    { $stacks ->
        [1] Une { -stack } est entièrement fausse.
       *[other] Exactement { stack_count } sont entièrement fausses.
    }
rules_up_to =
    { $stacks ->
        [1] Une { -stack } est entièrement fausse, ou aucune.
       *[other] Au plus { stack_count } sont entièrement fausses, peut-être aucune.
    }
rules_either = { $least } ou { stack_count } sont entièrement fausses.
rules_range = De { $least } à { stack_count } sont entièrement fausses.
rules_weights = Une vraie { -coin } pèse { $real }, et une fausse { $fake }.
rules_weights_alike = Une vraie { -coin } pèse { $real }, et une fausse { $fake }. Les fausses d’une même { -stack } ont la même masse.
scale_is_exact = La balance affiche la masse exacte.
ask_one = Combien de pesées, au minimum, pour trouver la fausse { -stack } ?
ask_one_and_weight = Combien de pesées, au minimum, pour trouver la fausse { -stack } et la masse de ses { -coins } ?
ask_several = Combien de pesées, au minimum, pour savoir quelles { -stacks } sont fausses ?
ask_several_and_weights = Combien de pesées, au minimum, pour trouver les fausses et leur masse ?
ask_weights = Combien de pesées, au minimum, pour connaître la masse des fausses ?

idea_none = Les règles ne laissent qu’un cas possible : il n’y a rien à peser.
idea_one_by_one = Le plan : peser une { -coin } de chaque { -stack }, tour à tour.
idea_halving = Le plan : peser à chaque fois environ la moitié des suspectes.
idea_single = Avec une seule { -stack }, il suffit de peser une { -coin }.
idea_numbered = Le plan : prendre un nombre différent de { -coins } dans chaque { -stack }.
idea_numbered_with_zero = Avec seulement { coin_count } par { -stack }, n’en prends aucune dans la { which_stack } : zéro aussi est un nombre différent.
idea_last_left_out = Avec seulement { coin_count } par { -stack }, on laisse la { which_stack } de côté. Il faudra peut-être une autre pesée.
idea_digits = Avec seulement { coin_count } par { -stack }, il faut répéter des nombres, et peut-être peser encore.
idea_labels = Le plan : prendre dans chaque { -stack } une suite différente de nombres, un par pesée.
idea_binary = On double à chaque fois : chaque nombre dépasse la somme de tous les précédents.
idea_ternary = On triple à chaque fois : les écarts en plus et en moins ne s’annulent jamais.
idea_distinct = Avec ces nombres, chaque cas possible donne une mesure différente.
idea_blocks = Le plan : peser { stack_count } à la fois, avec des nombres qui les distinguent.
idea_sieve = Le plan : prendre des nombres variés, pour que la mesure élimine certains cas.
idea_overlapping = Le plan : peser des groupes de { -stacks } qui se chevauchent.
idea_adaptive = Un ordinateur a trouvé ce plan. Chaque mesure décide de la pesée suivante.
idea_own = Ce plan est fait maison. Distingue-t-il tous les cas ?

plan_digits = Écris le numéro de chaque { -stack } en base { $base }. Chaque pesée utilise un chiffre, en partant de la droite : prends ce nombre de { -coins }.
plan_digits_with_zero = Écris le numéro de chaque { -stack } en base { $base }, mais 0 pour la dernière. Chaque pesée utilise un chiffre, en partant de la droite : prends ce nombre de { -coins }.
plan_compare = Compare chaque mesure à ce que pèseraient de vraies { -coins }.
decode_one_by_one = Si une { -coin } n’a pas la bonne masse, sa { -stack } est fausse.
decode_halving = Prends une { -coin } de chacune. S’il y a un écart, la fausse est parmi elles ; sinon, elle est parmi les autres.
decode_numbered = Calcule le nombre de fausses { -coins } sur le plateau. La fausse { -stack } est celle où tu as pris ce nombre de { -coins }.
decode_digits = Le nombre de fausses { -coins } sur le plateau donne ce chiffre du numéro de la fausse { -stack }.
decode_binary = Calcule le nombre de fausses sur le plateau, et obtiens-le en additionnant certains des nombres 1, 2, 4, etc. Chaque nombre utilisé désigne une fausse { -stack }.
decode_ternary = Obtiens l’écart en ajoutant et en soustrayant les nombres pris. Un nombre ajouté désigne une { -stack } lourde, un nombre soustrait une légère.
decode_other = Barre tous les cas qui auraient donné une autre mesure.
plan_stop = Arrête-toi dès qu’il ne reste qu’un cas possible.

weighing = Pesée { $number }
take = Prends { $take }.
weigh_again = Il reste { suspect_count } : on pèse encore.
weights_in_doubt = La masse des fausses reste incertaine.
reads = La balance affiche { $reading }.
read_before = La balance a affiché { $reading }.
reads_right = C’est ce que pèseraient de vraies { -coins }.
reads_off =
    { $light ->
        [yes] Il manque { $gap }.
       *[no] C’est { $gap } de trop.
    }

no_fakes = Aucune fausse { -coin } sur le plateau.
pan_holds = Le plateau porte { fake_count }.
each_fake_differs =
    { $light ->
        [yes] Une fausse pèse { $gap } de moins, donc le plateau porte { fake_count }.
       *[no] Une fausse pèse { $gap } de plus, donc le plateau porte { fake_count }.
    }
fakes_of_weight = { fake_count } de { $weight }
pan_could_hold = Cela peut venir de { $fakes }.
pan_must_hold = Cela ne peut venir que de { $fakes }.
only_one_gave =
    { $coins ->
        [0] On n’a laissé de côté que la { which_stack }.
       *[other] On n’a pris { coin_count } que dans la { which_stack }.
    }
only_one_suspect_gave =
    { $coins ->
        [0] La seule suspecte laissée de côté est la { which_stack }.
       *[other] Parmi les suspectes, on n’en a pris { $coins } que dans la { which_stack }.
    }
fake_gave = On a pris { coin_count } dans la fausse { -stack }.
real_gave = S’il y a une vraie { -stack }, on y a pris { coin_count }.
cleared =
    { $stacks ->
        [1] La { which_stack } est vraie.
       *[other] Toutes les { -stacks } où l’on a pris des { -coins } sont vraies.
    }
only_sum = Seul { $sum } donne ce total.
only_one_sum = Avec les nombres pris, ce total ne s’obtient que d’une façon.
rest_settled = Le reste s’en déduit.
so = Donc { $claim }.
in_all = En résumé, { $claim }.
leaves = Il reste { $left }.
so_and_leaves = Donc { $claim }. Il reste { $left }.

ask_stack = Quelle { -stack } est fausse ?
ask_fakes = Combien de fausses { -coins } sur le plateau ?
ask_comparison = Et par rapport à de vraies { -coins } ?
too_light = Trop léger
just_right = Aucun écart
too_heavy = Trop lourd

label_coins = { -coins }
label_real = vraie { -coin }
label_fake = fausse { -coin }
label_no_fakes = sans fausses
label_missing = en moins
label_extra = en trop
label_reads = mesure
label_on_pan = sur le plateau
label_weighed = { -coins } pesées
label_at_worst = au pire
label_settled = cas résolus

doubt = Le plan laisse un doute : « { $first } » et « { $second } » donnent les mêmes mesures.
doubt_moral = Un plan ne marche que si deux cas ne donnent jamais les mêmes mesures.
it_took = Il a fallu { weighing_count } pour en être sûr.
lucky = C’était de la chance : ce plan ne distingue pas « { $first } » de « { $second } ».
one_is_enough = Une seule suffit toujours : chaque cas possible donne une mesure différente. Sans pesée, tu ne pourrais que deviner.
at_worst = Au pire, il en faut { $weighings }.
proof_counting =
    { $weighings ->
        [1] Aucun plan ne garantit moins : une pesée donne au plus { $reach } mesures différentes, trop peu pour { $answers } cas possibles.
       *[other] Aucun plan ne garantit moins. Avec { $readings } mesures possibles chacune, { weighing_count } ont au plus { $reach } issues, trop peu pour { $answers } cas possibles.
    }
proof_every_stack = Aucun plan ne garantit moins. Pour chaque masse des fausses, il y a au plus { $reach } issues en { weighing_count }. L’une ne montre aucune fausse, donc pas sa masse. Il en reste trop peu pour { stack_count }.
proof_search = Aucun plan ne garantit moins : un ordinateur a écarté tous les plans en { weighing_count }.
needless_last =
    { $stacks ->
        [10] On répond souvent { $stacks }, mais inutile de peser la dernière { -stack } : si les { $cleared } premières sont vraies, c’est forcément la fausse.
       *[other] Inutile de peser la dernière { -stack } : si toutes les autres sont vraies, c’est forcément la fausse.
    }
one_with_huge_counts = Une pesée suffirait, mais avec des nombres trop grands pour être calculés ici.
one_with_more_coins = Avec plus de { -coins }, une seule pesée suffirait.

fake = fausse
unseen_coins = + { coin_count } d’autres { -stacks }
legend_would_read = la mesure si cette { -stack } est la fausse
legend_would_differ = l’écart si cette { -stack } est la fausse
legend_line = chaque mesure ({ $unit }) et, dessous, sa fausse { -stack }
legend_blocks = chaque mesure ({ $unit }) et les fausses { -stacks } pesées
no_stacks = aucune
remark_where = Où sont les fausses ?
remark_if_real = Si vraies : { $weight }
remark_right = Rien de suspect.
remark_off =
    { $light ->
        [yes] Trop léger !
       *[no] Trop lourd !
    }
remark_off_by =
    { $light ->
        [yes] Il manque { $gap } !
       *[no] { $gap } de trop !
    }
remark_how_heavy = Et leur masse ?
remark_left = Reste { suspect_count }
remark_found =
    { $count ->
        [0] Toutes vraies !
        [one] La { -stack } { $names } !
       *[other] { CAPITAL(-stacks) } { $names } !
    }
remark_many = { $count } fausses { -stacks } !
remark_baffled = Mystère…
remark_works = Ça marche !
remark_proven = Prouvé !
remark_unsure = Vraiment ?
remark_impossible = Impossible.

picture = { CAPITAL(-an_assayer) } a { stack_count } de { -coins } et une balance électronique, qui porte { coin_count }.
picture_reads = Elle affiche { $reading }.

how_to_load = Touche des { -coins }, glisse-les sur la balance ou tape leur nombre.
find_weight_too = Trouve aussi combien pèsent les fausses.
pan_is_empty = Le plateau est vide. Touche une { -stack } pour y prendre une { -coin }, ou tape un nombre.
empty_pan = Vider
continue_pattern = Continuer la suite
go_to_stack = Aller à la { -stack }
tag = { -stack } { $stack }
short_tag = n°{ $stack }
counts = { CAPITAL(-coins) } à prendre dans chaque { -stack }
count_of = { CAPITAL(-coins) } de la { -stack } { $stack }
earlier_stacks = { CAPITAL(-stacks) } précédentes
later_stacks = { CAPITAL(-stacks) } suivantes
gives = Tu prends { coin_count } dans la { which_stack }.
faulty_count = Tu ne peux pas prendre cela dans la { which_stack }. Tape un nombre entier de { -coins }, de 0 à { $most }.
faulty_count_of_plenty = Tu ne peux pas prendre cela dans la { which_stack }. Tape un nombre entier de { -coins }, de six chiffres au plus.
hint_scale = Cette balance dit plus que oui ou non. L’écart dépend du nombre de fausses { -coins } sur le plateau.
hint_enough = C’est possible en { weighing_count }. Si tu prends le même nombre dans deux { -stacks }, cette pesée ne les distingue pas.
hint_start = Commence par { $take }.
record =
    { $proven ->
        [yes] meilleur score possible
       *[no] meilleur score connu
    }

try_title = Joue à l’énigme des { -coins }, avec { stack_count }
try_aim = Fais le moins de pesées possible.
weigh = Peser
start_accusing = Accuser…
weigh_more = Repeser
watch_plan = Voir le plan
suspects = { CAPITAL(-stacks) } à accuser
loaded = Le plateau porte { coin_count }. Touche un tas pour en retirer une { -coin }.
would_read = Sans fausse { -coin }, la balance afficherait { $real }.
still_fit =
    { $answers ->
        [1] Il ne reste qu’un cas possible. Lequel ?
       *[other] Il reste { answer_count }.
    }
already_weighed = Tu viens de peser ces { -coins }. Prends-en d’autres, ou accuse.
undone = La pesée { $number } est annulée, et ses { -coins } sont sur le plateau.
pick_one = Choisis la fausse { -stack }. Tes mesures doivent le prouver : un coup de chance ne compte pas.
pick_all = Choisis toutes les fausses { -stacks }. Tes mesures doivent le prouver.
pick_all_or_none = Choisis toutes les fausses { -stacks }, ou aucune si toutes sont vraies. Tes mesures doivent le prouver.
pick_exactly = Choisis exactement { stack_count }.
pick_from = Choisis de { $least } à { stack_count }.
pick_weight = Combien pèse chaque { -coin } de la { which_stack } ? Choisis une masse.
accuse =
    { $stacks ->
        [0] Accuser
        [1] Accuser la { $stack }
       *[other] Accuser { stack_count }
    }
all_are_real = Toutes vraies
not_proven =
    { $weighings ->
        [0] Rien n’est prouvé. Peut-être que { $claim }, mais peut-être que { $other } : tu n’as encore rien pesé.
       *[other] Ce n’est pas prouvé. Peut-être que { $claim }, mais peut-être que { $other } : les mesures seraient les mêmes.
    }
contradicted = Non. Si { $claim }, la pesée { $number } donne { $would }. Or elle a donné { $reading }.
proven =
    { $accusations ->
        [1] C’est prouvé : { $claim }. Tu as fait { weighing_count }.
       *[other] C’est prouvé : { $claim }. Tu as fait { weighing_count } et { $accusations } accusations.
    }
could_be_fewer = C’est possible en { $fewest }. Trouveras-tu comment ?
equals_record = Tu égales le { record }.
was_lucky = Ça s’est bien passé, mais pour réussir à tous les coups, le { record } est { $fewest }.
one_that_fits = Il reste { answer_count }. Dans l’un d’eux, { $claim }.
hint_decode_1 = Tu as assez pesé. Quel est l’écart entre chaque mesure et ce que pèseraient de vraies { -coins } ?
hint_decode_2 = Combien une fausse pèse-t-elle de plus ou de moins qu’une vraie { -coin } ? Divise par ce nombre pour compter les fausses sur le plateau.
hint_decode_3 = Regarde combien tu en as pris dans chaque { -stack }. Lesquelles expliqueraient les mesures ?

invent_title = Invente un plan pour l’énigme des { -coins }, avec { stack_count }
invent_aim = Prends des { -coins } pour que la mesure montre toujours quelles { -stacks } sont fausses.
goals = Objectifs
goal_1 = 10 { -stacks }
goal_2 = 11 { -stacks }
goal_3 = 10 { -stacks } avec 45 { -coins }
goal_4 = Une fausse ou aucune
goal_5 = 4 { -stacks }, 0 à 4 fausses
goal = Objectif { $number } : { $name }
reached_goal = { goal }, atteint
goal_within = { goal }, en { weighing_count }
own_goal = Objectif : toujours trouver les fausses en { weighing_count }
check = Vérifier
watch_mine = Voir mon plan
next_goal = Suivant
weighing_to_edit = Pesée à modifier
weighing_of = Pesée { $number } sur { $weighings }
add_weighing = Ajouter une pesée
remove_weighing = Retirer cette pesée
go_back_to_weighing = Reviens à la pesée { $number }.
mend_count = Corrige le nombre pour voir les mesures possibles
add_coins = Ajoute des { -coins } pour voir les mesures possibles
crowded =
    { $readings ->
        [one] { answer_count } pour { $readings } mesure
       *[other] { answer_count } pour { $readings } mesures
    }
too_crowded = { answer_count } : trop pour un dessin
goal_beaten = Objectif dépassé ! Le { record } était { $fewest }.
goal_reached = Objectif atteint ! Chaque cas a ses propres mesures, donc ton plan marche toujours. Il égale le { record }.
goal_missed = Ton plan marche toujours, mais peut demander { weighing_count }. L’objectif est { $fewest }.
also_thrifty = Avec seulement 45 { -coins }, il atteint aussi l’objectif 3.
still_open = C’était le dernier objectif, mais il te reste l’objectif { $number }.
all_reached = Les cinq objectifs sont atteints. Aucune fausse { -coin } ne t’échappera !
clash = Problème : si { $first }, la balance affiche { $readings }. Si { $second }, elle affiche la même chose.
and_then = { $before }, puis { $reading }
long_clash = Problème : « { $first } » et « { $second } » donnent la même mesure à chaque pesée.

compare_title = L’énigme des { -coins } : plans comparés pour { stack_count }
compare_caption = Chaque plan a été testé sur { stack_count }, avec { answer_count }.
yours_is_better = Le tien bat le meilleur que l’ordinateur a trouvé !
none_fewer = Aucun plan ne garantit moins de { weighing_count }.
compare_dots = Sur le dernier graphique, les points marquent ce nombre de { -stacks }.
plan_own = Tes pesées
plan_beaten = Celui de l’ordinateur
fails_on = échoue { $count } fois sur { $answers }
chart = { $plan }. Graphique des pesées : { $summary }.
none_better = Aucun plan ne fait mieux dans le pire cas.
legend_tree = nœuds : les pesées ; feuilles : les réponses
legend_tree_with_weights = nœuds : les pesées ; feuilles : { -stack }:masse
legend_path = cas encore possibles, au pire
after =
    { $weighings ->
        [0] au début
       *[other] après { $weighings }
    }
growth = Avec plus de { -stacks }
growth_terms = une fausse, masse connue ; { $size } par { -stack }
growth_chart = Graphique du nombre de pesées au pire, selon le nombre de { -stacks } ({ growth_terms }). Pour { stack_count }, { $plans }
plan_and_count = { $plan } : { $count }
table_weighings = Pesées
table_works = Marche toujours
table_growth = Au pire, avec une fausse

or_plenty = Pour ne pas fixer de limite, utilise plenty.
use_weight = Utilise un nombre supérieur à 0, jusqu’à 1 000 000, avec au plus 6 décimales, comme 10,5. Pour une fausse, tu peux donner plusieurs masses, comme 9 or 11, ou un écart, comme 1 g lighter.
not_a_unit = { $typed } n’est pas une unité.
unit_needs_space = { $typed } n’est ni un chiffre ni une unité connue. Si c’est une unité, mets une espace devant.
unit_too_long = Utilise une unité d’au plus { $most } caractères.
other_unit = L’unité est déjà { $unit }, et les unités ne sont pas converties. Utilise { $unit } partout.
comma_thousands = Sa virgule peut marquer les milliers ou les décimales. Écris { $before }{ $after } ou { $before }.{ $after }.
comma_and_space = Écris { $before }.{ $after } pour une seule masse. Une fausse peut en avoir deux : { $before } or { $after }.
comma_in_list = Sa virgule peut marquer les décimales ou séparer deux masses. Écris { $before }.{ $after }, ou bien { $before } or { $after }.
one_genuine_weight = Les vraies pièces ont toutes la même masse. Donne une seule masse, comme 10.
too_many_weights = Utilise au plus { $most } masses, reliées par « or ».
say_which_way = Précise le sens de chaque écart, comme dans 1 g lighter or 2 g lighter.
difference_too_large = Une vraie pièce ne pèse que { $weight }. Utilise un écart plus petit.
same_weight = La masse { $weight } apparaît deux fois, et une balance ne distingue pas des masses égales. Chaque fake-weight doit différer de genuine-weight et des autres.
too_many_possibilities = Avec { $stacks } piles, cela fait plus de { $most } cas possibles. Réduis le nombre de piles, fake-count ou le nombre de masses des fausses.
use_stacks = Utilise des numéros de pile de 1 à { $most }, des intervalles comme 1-{ $most }, ou none.
use_weight_of_stack = Après « { $stack }: », mets l’une des masses des fausses, en { $unit }.
stack_twice = La pile { $stack } est nommée deux fois. Ne nomme chaque pile qu’une fois.
not_a_fake_weight = La pile { $stack } doit avoir l’une des masses de fake-weight. Utilise { $weights }.
wrong_number_named = La liste nomme { $count } des piles, mais fake-count vaut { $allowed }. Respecte ce nombre, ou règle fake-count sur { $wider }.
use_count = Utilise un nombre de 0 à { $most }, un intervalle croissant comme 0-1, ou any.
count_skips = On ne peut pas sauter de nombre. Utilise un seul nombre, ou tout l’intervalle { $range }.
take_and_plan = L’option take est aussi un plan. Retire l’un des deux.
halving_needs_one = Le plan par moitiés demande exactement une fausse pile. Règle fake-count sur 1, ou utilise one-by-one ou fewest.
use_counts = Donne un nombre par pile, { $stacks } en tout, avec 0 pour laisser une pile de côté et « ; » entre les pesées.
faulty_place =
    { $weighings ->
        [1] La pile { $stack }
       *[other] Dans la pesée { $number }, la pile { $stack }
    }
count_too_many = { $place } a un nombre, mais cette pile n’existe pas.
count_missing = { $place } n’a pas de nombre.
count_too_large = { $place } n’a pas assez de pièces. Prends-en de 0 à { $most }, ou augmente l’option coins.
count_unreadable = { $place } demande un nombre entier de pièces, de 0 à { $most }.
plan_too_long = Un plan compte au plus { $most } pesées. Mets-en moins, ou retire take et règle plan sur one-by-one.
plan_too_long_for_so_many = Avec { $answers } cas possibles, un plan compte au plus { $most } pesées. Mets-en moins, ou retire take et règle plan sur one-by-one.

plan_one_by_one = Une à une
plan_halving = Par moitiés
plan_fewest = Minimum

touch_tip = Touche une { -stack } pour en faire la fausse.
sheet_exact = La balance affiche la masse exacte, qu’on appelle la mesure.
sheet_other_fakes = La version 1 n’utilise pas les mêmes fausses { -coins } que l’atelier. Elle prend celles qui demandent le plus de pesées à ce plan. Pour les choisir toi-même, change les réglages.
sheet_unprintable = Les pesées de ce plan n’ont rien de régulier et sont trop nombreuses pour une page, où tiennent { $weighings } pesées de { $stacks } piles. Prends moins de piles, ou le plan « Une à une ».
sheet_none_yet =
    { $weighings ->
        [one] La première pesée n’a révélé aucune fausse { -coin }.
       *[other] Les { $weighings } premières pesées n’ont révélé aucune fausse { -coin }.
    }
sheet_found_so_far =
    { $weighings ->
        [one] La première pesée a montré que { $claim }.
       *[other] Les { $weighings } premières pesées ont montré que { $claim }.
    }
sheet_pictured = L’image montre la pesée { $number }.
sheet_complete = Complète le tableau.
column_weighing = Pesée
column_take = Sur la balance
column_reading = Mesure
column_real = Si toutes vraies
column_difference = Écart
sheet_take_with_total = { $take } : { coin_count } en tout
sheet_row = Pesée { $number } : { $real } si toutes étaient vraies, soit un écart de { $gap }.
sheet_which_one = Quelle { -stack } est fausse ? Explique comment tu le sais.
sheet_which = Quelles { -stacks } sont fausses, s’il y en a ? Explique comment tu le sais.
sheet_two_answers = Donne deux réponses différentes qui s’accordent toutes deux avec ces mesures.
sheet_from_last = Voyons la dernière pesée. { $working }
sheet_suppose = Imagine maintenant que { $claim }. Quelle serait la mesure à la pesée { $number } ?
sheet_reading = { $reading }.
sheet_one_from_each = Un ami pose sur la balance une { -coin } de chaque { -stack }, toutes ensemble. Pourquoi la mesure ne montre-t-elle pas où sont les fausses ?
sheet_all_alike = L’ami prend le même nombre de { -coins } dans chaque { -stack }. Une fausse change donc la mesure de la même façon, quelle que soit sa { -stack }.
sheet_always = Ce plan trouve-t-il toujours la réponse ? Si oui, combien de pesées lui faut-il au plus ?
sheet_not_always = Non. Ces deux cas donnent les mêmes mesures : « { $first } » et « { $second } ».
sheet_yes = Oui.

discover_unsuited = Cette fiche demande de { $least } à { $most } { -stacks }, une seule fausse de masse connue, et assez de { -coins } pour la trouver en une pesée. Change les réglages, ou choisis « Appliquer le plan ».
discover_lucky = Une amie pèse { $take }. Qu’afficherait la balance si toutes étaient vraies ? Combien de fausses y a-t-il dessus ? Quelle { -stack } est fausse ?
discover_lucky_answer = Elle afficherait { $real }, mais elle affiche { $reading }. Elle porte donc { fake_count }, et la { which_stack } est fausse.
discover_design = Cette amie a eu de la chance. Imagine une pesée qui trouve la fausse { -stack }, quelle qu’elle soit.
discover_row_stack = { CAPITAL(-stack) }
discover_row_count = { CAPITAL(-coins) } à prendre
discover_row_reading = Mesure si elle est fausse
discover_design_answer = Il suffit de nombres tous différents, comme { $counts }. Ceux-ci donnent les mesures { $readings }.
discover_why = Quelle condition les nombres de ton plan doivent-ils remplir ? Pourquoi ?
discover_why_answer = Ils doivent être tous différents. Si tu prends le même nombre de { -coins } dans deux { -stacks }, la mesure est la même, que la fausse soit l’une ou l’autre.
discover_most = Avec { coin_count } par { -stack }, combien de { -stacks } au maximum une seule pesée peut-elle départager ? Pourquoi ?
discover_most_answer = { stack_count } : une pour chaque nombre de { -coins } que tu peux prendre, de 0 à { $most }. S’il n’y a aucune fausse sur la balance, la fausse { -stack } est celle où tu n’as rien pris.

fold_fakes = Les fausses, ou tes propres pesées
field_stacks_fewer = Une { -stack } de moins
field_stacks_more = Une { -stack } de plus
field_stacks = { CAPITAL(-stacks) }
field_coins_fewer = Une { -coin } de moins
field_coins_more = Une { -coin } de plus
field_coins = { CAPITAL(-coins) } par { -stack }
field_coins_hint = Un nombre, ou « à volonté ».
field_genuine_weight = Une vraie pèse
field_fake_weight = Une fausse pèse
field_fake_weight_hint = Ou « 9 ou 11 », ou « 1 g plus légère ».
plan_one_by_one_hint = Peser une { -coin } de chaque { -stack }, tour à tour.
plan_halving_hint = Peser à chaque fois la moitié des suspectes.
plan_fewest_hint = Le moins de pesées que l’ordinateur peut trouver.
field_fake_count = Nombre de fausses
field_fake_count_hint = Un nombre, un intervalle comme 0-1, ou « quelconque ».
field_fake_stacks = Les fausses piles
unset_fake_stacks = tirées au hasard
field_fake_stacks_hint = Des numéros de { -stack }, ou « aucun ». 3:9 fixe aussi une masse.
field_take = Tes propres pesées
field_take_hint = À la place d’un plan. Un nombre par { -stack }, et « ; » entre les pesées.
field_unit = Unité
field_telling = L’histoire parle de
telling_stacks = Piles de pièces
telling_bags = Sacoches de pièces
telling_pills = Fioles de pilules
