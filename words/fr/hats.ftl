# Dans chaque récit, ces noms sont masculins et commencent par une consonne.
-prisoner = prisonnier
-prisoners = prisonniers
-guard = garde

who = n° { $position }
prisoner_count =
    { $prisoners ->
        [one] { $prisoners } { -prisoner }
       *[other] { $prisoners } { -prisoners }
    }
amount = { $count }× { $color }
hat_count =
    { $count ->
        [one] { $count } chapeau { $color }
       *[other] { $count } chapeaux { FORM($color, "p") }
    }
parity =
    { $even ->
        [yes] pair
       *[no] impair
    }
penalty =
    { $gentle ->
        [yes] reste captif
       *[no] est fusillé
    }
fate =
    { $right ->
        [yes] est libéré
       *[no] { penalty }
    }
first_calls =
    { $calls ->
        [one] la première annonce
       *[other] les { $calls } premières annonces
    }

title = L’énigme des chapeaux, avec { prisoner_count }
opening =
    { $prisoners ->
        [1] Un { -prisoner } porte un chapeau { $colors }. Il ne le voit pas, mais doit en annoncer la couleur. S’il se trompe, il { penalty }. Peut-il être sûr d’être libéré ?
       *[other] { prisoner_count } portent un chapeau { $colors }, et ne voient que les chapeaux devant eux. Depuis l’arrière, chacun annonce la couleur du sien. Qui se trompe { penalty }. { hearing } Combien un plan peut-il en sauver à coup sûr ?
    }
one_of_many_colors = d’une couleur parmi { $count }
hearing =
    { $hears_verdicts ->
        [yes] Tous entendent l’annonce et savent si elle est juste.
       *[no] Tous entendent l’annonce, sans savoir si elle est juste.
    }

the_plan = Le plan : { $gist }
gist_guess = répondre au hasard.
gist_majority = le n° 1 annonce la couleur de chapeau majoritaire devant lui, et tous la répètent.
gist_pairs = dans chaque duo, celui de derrière annonce la couleur du chapeau de l’autre.
gist_count = utiliser { first_calls } pour dire, en binaire, combien des autres chapeaux sont { FORM($color, "p") }.
gist_clock = chaque couleur est un nombre, et le n° 1 additionne les chapeaux devant lui sur un cadran à { $hours } graduations.
gist_parity = le n° 1 dit « { $if_even } » pour un nombre pair de chapeaux { FORM($color, "p") }, et « { $if_odd } » pour un nombre impair.
gist_rule = tous suivent la même règle.

detail_guess = Aucune annonce n’apprend quoi que ce soit aux autres.
detail_majority = En cas d’égalité, il dit « { $color } ». Devant lui, au moins la moitié des chapeaux ont la couleur annoncée.
detail_pairs = L’autre la répète. Celui qui reste sans partenaire dit « { $color } ».
detail_count = C’est le signal. « { CAPITAL($one) } » vaut 1 et « { $zero } » vaut 0, en commençant par le chiffre de droite. Si tu parles ensuite, compte les annonces « { $one } » après le signal et les chapeaux { FORM($one, "p") } que tu vois. Si tu trouves moins que le signal, ton chapeau est { $one }.
detail_clock = Les chapeaux valent : { $key }. Le n° 1 annonce le nombre où il arrive : c’est le signal. Si tu parles ensuite, ajoute les annonces faites après le signal aux chapeaux que tu vois. Ton chapeau vaut ce qui manque, sur le cadran, pour atteindre le signal.
color_number = { $color } { $number }
detail_parity = C’est le signal. Si tu parles ensuite, compte les annonces « { $color } » qui le suivent et les chapeaux { FORM($color, "p") } que tu vois. Tu as alors compté les mêmes chapeaux que le n° 1, sauf le tien. Si les deux totaux sont pairs, ou tous deux impairs, ton chapeau est { $other }. Sinon, ton chapeau est { $color }.
detail_careful = Après le signal, une annonce fausse compte pour l’autre couleur, sauf si l’annonce précédente a elle aussi été corrigée.
detail_unaware = Personne ne sait si une annonce est juste, donc toutes comptent telles quelles.
detail_naive = Après le signal, toute annonce fausse compte pour l’autre couleur.
detail_rule = La première ligne qui s’applique décide.

huddle = Avant les chapeaux
whispering = Psst, psst…
motto_guess_1 = Pas d’idée ?
motto_guess_2 = Alors, tous au hasard.
motto_majority_1 = Le n° 1 dit le chapeau majoritaire.
motto_majority_2 = On le répète tous.
motto_pairs_1 = L’un dit le chapeau de devant.
motto_pairs_2 = Le suivant le répète.
motto_count_1 =
    { $calls ->
        [one] Le premier va coder
       *[other] Les { $calls } premiers vont coder
    }
motto_count_2 = combien d’autres chapeaux sont { FORM($color, "p") }.
motto_clock_1 = Une couleur, un nombre.
motto_clock_2 = Le n° 1 dit leur somme.
motto_parity_1 = Le n° 1 compte les chapeaux { FORM($color, "p") }.
motto_parity_2 = Pair : « { $if_even } ». Impair : « { $if_odd } ».
motto_rule_1 = On a une règle.
motto_rule_2 = Tout le monde la suit.

fact_guess = Le { who } n’a aucun indice.
thought_guess = Au hasard, je dis { $color }.
fact_majority = Le { who } compte les chapeaux devant lui : { $first } et { $second }.
thought_tie = Égalité, donc je dis { $color }.
thought_majority = Il y a plus de chapeaux { FORM($color, "p") }, donc je dis { $color }.
fact_heard = Le { who } a entendu le n° { $caller } dire { $color }.
thought_repeat = Donc je dis { $color } aussi.
fact_next = Le { who } voit que le chapeau suivant est { $color }.
thought_next = Je dis { $color }, pour informer mon partenaire.
fact_alone = Le { who } n’a pas de partenaire.
thought_alone = Je tente { $color }.
thought_told = Mon partenaire voit mon chapeau, qui est donc { $color }.
fact_digit = Le { who } code le chiffre n° { $place } depuis la droite.
thought_digit = Mon chiffre est { $digit }, donc je dis { $color }.
fact_count = Le { who } compte { hat_count }.
clue_count = Le signal indiquait { $total }.
thought_count_same = Le signal indiquait aussi { $total }, donc mon chapeau est { $color }.
thought_count_short = Le signal indiquait { $total }, donc mon chapeau est { $color }.
thought_count_wrong = Ça ne peut pas faire { $total } ! Je tente { $color }.
fact_sees = Le { who } voit { hat_count }.
thought_signal = C’est { parity }, donc je dis { $color }.
fact_parity =
    { $corrections ->
        [0] Le { who } compte un nombre { parity } de chapeaux { FORM($color, "p") }.
        [one] Avec { $corrections } annonce corrigée, le total du { who } est { parity }.
       *[other] Avec { $corrections } annonces corrigées, le total du { who } est { parity }.
    }
clue_parity = Le signal voulait dire « { parity } ».
thought_parity_same = Le n° 1 aussi en a vu un nombre { parity } : mon chapeau est { $color }.
thought_parity_other = Le n° 1 en a vu un nombre { parity }, donc mon chapeau est { $color }.
fact_sum = Le { who } voit des chapeaux qui totalisent { $sum }.
thought_sum = Sur le cadran, j’arrive à { $hour }, donc je dis { $color }.
fact_lands = Sur le cadran, le { who } arrive à { $hour }.
clue_lands = Le signal était { $hour }.
thought_lands = Le signal était { $hour }. Il me manque { $own }, donc mon chapeau est { $color }.
fact_rule = Le { who } lit la règle.
thought_rule = La ligne { $line } s’applique : { $text }.
ask_hat = Quel chapeau porte le { who } ?
ask_call = Que doit dire le { who } ?

brief = Le { who } dit « { $call } » et { fate }.
outcome = Le { who } { fate }.
outcome_slip = Mais le { who } gaffe, dit { $call } et { fate }.
outcome_lucky = Par chance, le { who } est libéré.
outcome_unlucky = Pas de chance : le { who } { penalty }.
outcome_misled = Trompé par une gaffe, le { who } { penalty }.
mistakes_cancel = Les erreurs se sont annulées.
call_corrected = Les autres comptent { $color } à la place.
call_counted = Les autres comptent l’annonce telle quelle.
call_stands = Ils viennent de corriger une annonce, donc ils gardent celle-ci.

label_hats = chapeaux { FORM($color, "p") }
label_binary = en binaire
label_calls = déjà annoncés
label_ahead = chapeaux devant
label_total = en tout

wondering = Quel chapeau ai-je ?
guard_asks = Ton chapeau ?
shout = { CAPITAL($color) } !
ruling_right = Juste. Libre !
ruling_wrong =
    { $gentle ->
        [yes] Faux. Tu restes.
       *[no] Faux !
    }
ruling_whispered =
    { $right ->
        [yes] (psst : juste)
       *[no] (psst : faux)
    }
signal = signal
thanks = Merci, n° 1 !
me = ← moi
pairs_ask = Pair ou impair ?
pairs_signal = { CAPITAL(parity) }, donc je dis { $color }.
pairs_heard = Total du n° 1 : { parity }.
pairs_conclusion =
    { $agrees ->
        [yes] Déjà { parity } : chapeau { $color }.
       *[no] Pour un total { parity } : chapeau { $color }.
    }
bubble_guess = Aucune idée.
bubble_majority = { $more } contre { $fewer }.
bubble_repeat = Comme le n° 1.
bubble_next = Devant : chapeau { $color }.
bubble_alone = Je suis seul.
bubble_told = On me l’a soufflé.
bubble_digit = Mon chiffre : { $digit }.
bubble_count = Je compte { $count } ; signal : { $total }.
bubble_sum = Sur le cadran, { $sum } donne { $hour }.
bubble_lands = Encore { $own } jusqu’à { $hour }.
bubble_rule = C’est la ligne { $line }.
bubble_mine = Mon chapeau est { $color }.
bubble_call = Je dis { $color }.

tally =
    { $free ->
        [0] Personne n’est libéré
        [one] { $free } libéré sur { $prisoners }
       *[other] { $free } libérés sur { $prisoners }
    }
tally_all =
    { $prisoners ->
        [1] Le { -prisoner } est libéré
       *[other] Les { $prisoners } sont libérés
    }
result = { $tally }.
slipped =
    { $prisoners ->
        [1] Le { who } a gaffé.
       *[other] { prisoner_count } ont gaffé.
    }
misled =
    { $count ->
        [1] Cela a trompé le { who }.
       *[other] Cela en a trompé { $count } autres.
    }
left_to_chance =
    { $count ->
        [1] Avec ce plan, le { who } dépendait du hasard.
       *[other] Avec ce plan, { $count } autres dépendaient du hasard, et se sont trompés.
    }
promise_none = Ce plan ne garantit aucune libération.
promise =
    { $slips ->
        [0] Quels que soient les chapeaux, ce plan en libère au moins { $count }.
       *[other] Sans gaffe, quels que soient les chapeaux, ce plan en libère au moins { $count }.
    }
first_gambles = Aucun plan ne sauve à coup sûr le n° 1 : personne ne voit son chapeau.
first_saved_by_slip = Cette fois, une gaffe a sauvé le n° 1.
first_lost_by_slip = Sans la gaffe, le n° 1 serait tombé juste.
first_lost_anyway = Même sans la gaffe, le n° 1 se serait trompé.
first_lucky = Cette fois, le n° 1 a eu de la chance.
first_unlucky = Cette fois, le n° 1 n’a pas eu de chance.

picture_line =
    { $prisoners ->
        [1] Un { -prisoner } coiffé d’un chapeau fait face à une forêt.
       *[other] Une file de { prisoner_count } coiffés de chapeaux fait face à une forêt.
    }
picture_turn =
    { $ahead ->
        [0] Le { -guard } se tient près du { who }, qui ne voit aucun chapeau.
        [one] Le { -guard } se tient près du { who }, qui voit { $ahead } chapeau devant lui.
       *[other] Le { -guard } se tient près du { who }, qui voit { $ahead } chapeaux devant lui.
    }
picture_end = À l’orée de la forêt. { $tally }.

try_title = L’énigme des chapeaux : joue un { -prisoner } dans une file de { $prisoners }
your_call = Ton annonce
numbered_choice = { CAPITAL($color) } ({ $number })
be_next = Jouer le { who }
your_score = Ton score
you_are = Tu es le { who } sur { $prisoners }.
now_you_are = Te voici le { who }.
line_moves_on =
    { $right ->
        [one] La file avance : { $right } bonne réponse sur { $passed }.
       *[other] La file avance : { $right } bonnes réponses sur { $passed }.
    }
new_hats = Tu as vu ces chapeaux : on change le tien et ceux de devant.
your_aim = Trouve la couleur de ton chapeau pour être libre.
no_plan = Il n’y a pas de plan.
what_do_you_call = Que dis-tu ?

outlook = Tu es le { who } sur { $prisoners }, et tu ne vois pas ton chapeau.
outlook_item = { CAPITAL($label) } : { $value }.
outlook_nothing_ahead = Il n’y a aucun chapeau devant toi.
known_signal = le signal
known_calls = annonces
known_calls_since = après le signal
known_signallers = chapeaux des messagers
known_beyond = chapeaux plus loin
known_first_call = 1re annonce
known_last_call = dernière annonce
known_next_hat = chapeau suivant
known_wrong = le { who } a dit à tort
known_worth = { $count }, pour un total de { $sum }

pointer_guess = ce que tu vois ou entends dépend-il de ton propre chapeau ?
pointer_guess_answer = non. Sans plan, tu ne peux que répondre au hasard.
pointer_majority = compte les chapeaux de chaque couleur devant toi.
pointer_repeat = seule l’annonce du n° 1 compte.
pointer_next = tu parles en premier dans ton duo. Regarde le chapeau suivant, s’il y en a un.
pointer_told = ton partenaire, juste derrière, voyait ton chapeau. Qu’a-t-il dit ?
pointer_digit = compte les chapeaux { FORM($color, "p") } de ceux qui ne donnent pas le signal, et écris ce nombre en binaire. Annonce le chiffre n° { $place } en partant de la droite, avec « { $color } » pour 1.
pointer_count = les annonces du signal valent 1, 2, 4, etc. Additionne celles qui étaient « { $color } ». Puis compte les annonces « { $color } » après le signal et les chapeaux { FORM($color, "p") } devant toi.
pointer_signal = compte les chapeaux { FORM($color, "p") } devant toi. Leur nombre est-il pair ou impair ?
pointer_parity = compte les chapeaux { FORM($color, "p") } devant toi et les annonces « { $color } » derrière toi, sauf celle du n° 1, qui est le signal.
pointer_corrections = Le plan dit comment compter une annonce fausse.
pointer_sum = additionne les nombres des chapeaux devant toi, en tournant sur le cadran.
pointer_lands = additionne les chapeaux devant toi et les annonces après celle du n° 1. De combien faut-il encore tourner jusqu’à son signal ?
pointer_rule = lis les lignes du plan dans l’ordre, et arrête-toi à la première qui s’applique à toi.

you_go_free = Ton chapeau est { $hat }, donc tu es libre.
you_are_wrong =
    { $gentle ->
        [yes] Ton chapeau est { $hat }, donc tu restes ici.
       *[no] Ton chapeau est { $hat }, donc on te fusille.
    }
you_guessed =
    { $right ->
        [yes] Quelle chance !
       *[no] Pas de chance.
    }
nothing_told = D’ici, rien de ce que tu voyais ou entendais ne pouvait te le dire.
you_slipped = « { CAPITAL($call) } » est une gaffe : le plan dit « { $meant } ».
followed = Tu as suivi le plan.
followed_and_knew = Tu as suivi le plan, et il t’a donné la couleur de ton chapeau.
followed_but_misled = Tu as suivi le plan, mais une gaffe derrière toi a tout faussé.
followed_and_lucky = Tu as suivi le plan, et il a marché pour toi aussi.
followed_but_unlucky = Tu as suivi le plan, qui ne promet pas de te sauver.

label_followed = plan suivi
label_right = chapeau trouvé
score = Tu as trouvé ton chapeau { $right } fois sur { $turns }.
score_no_plan = Sans plan, un { -prisoner } ne peut compter que sur la chance. Son annonce pourrait-elle aider le suivant ?
score_slips =
    { $slips ->
        [0] Tu as suivi le plan à chaque fois.
        [one] Tu as fait { $slips } gaffe.
       *[other] Tu as fait { $slips } gaffes.
    }

invent_title = L’énigme des chapeaux : invente un plan pour { prisoner_count }
your_rule = Ta règle
rule_brief = Chaque { -prisoner } la suit. La première ligne qui s’applique décide de l’annonce.
type_it = Ou tape-la
rule_words = Mots : { $words }
watch_worst = Voir son pire cas
revert = Revenir à la dernière règle valide
too_long_for_menus = Cette règle est trop longue pour les menus, mais tu peux continuer à la taper.
rule_faulty = Il faut corriger la règle avant de la tester.
rule_testing = Test de la règle sur toutes les files de chapeaux…
rule_quoted = Ta règle : « { $rule } ».
sure_to_free = Libérés à coup sûr : { $count } sur { $prisoners }
chart_average = Moyenne : { $average } (▲). Pic : cas le plus probable.
rule_frees =
    { $count ->
        [0] Au pire, cette règle ne libère personne. Elle en libère { $average } en moyenne.
       *[other] Cette règle en libère { $count } au pire, et { $average } en moyenne.
    }
rule_guesses = Personne ne regarde ni n’écoute : chacun répond donc au hasard.
rule_never_listens = La règle regarde les chapeaux, mais personne n’écoute les annonces : elles ne servent donc à rien.
rule_never_looks = La règle écoute, mais personne ne regarde les chapeaux : les annonces n’apprennent donc rien.
rule_first_wrong = À part le n° 1, le premier à se tromper dans le pire cas est le { who }.

goals = Objectifs
goal_half = La moitié
goal_half_and_luck = Moitié + chance
goal_all_but_one = Tous sauf un
demand = { $count } à coup sûr
demand_with_average = { $count } à coup sûr, { $average } en moyenne
goal_reached = Objectif atteint !
first_goal = Premier objectif : en libérer { $demand }.
next_goal = Objectif suivant : en libérer { $demand }.
best_possible = Aucun plan ne peut garantir mieux, car personne ne voit le chapeau du n° 1.
hint_half_1 = Le n° 1 voit tous les autres chapeaux, et tous l’entendent. Son annonce peut-elle les aider ?
hint_half_2 = Parmi les chapeaux que voit le n° 1, il y en a toujours au moins la moitié de la même couleur.
hint_half_3 = Ajoute une ligne pour le seul n° 1, qui annonce la couleur de chapeau la plus fréquente. Tous les autres la répètent.
hint_luck_1 = Sauves-en la moitié à coup sûr, et laisse aux autres une chance sur deux.
hint_luck_2 = Chacun peut sauver le { -prisoner } juste devant lui. Et s’ils se mettaient par deux ?
hint_luck_3 = Les numéros impairs annoncent la couleur du chapeau suivant. Que doivent faire les numéros pairs ?
hint_all_1 = Le n° 1 ne dit qu’un mot. Trouve une question sur tous les chapeaux dont la réponse, oui ou non, change dès qu’un seul chapeau change.
hint_all_2 = Fais dire au n° 1 si le nombre de chapeaux { FORM($color, "p") } est pair ou impair. Que peut en déduire le n° 2 ?
hint_all_3 = Ajoute les « { $color } » que tu as entendus aux chapeaux { FORM($color, "p") } que tu vois. Le total est-il pair ?
hint_rule = Essaie « { $rule } ».

menu_if = Si
menu_and = et
menu_say = je dis
menu_otherwise = Sinon, je dis
menu_position = mon numéro
menu_seen = le nombre de chapeaux { FORM($color, "p") } vus
menu_heard = le nombre de « { $color } » entendus
menu_first = l’annonce du n° 1
    .du = de l’annonce du n° 1
menu_last = la dernière annonce
    .du = de la dernière annonce
menu_next = le chapeau suivant
    .du = du chapeau suivant
menu_opposite = l’inverse { FORM($source, "du") }
menu_is = est « { $color } »
menu_even = est pair
menu_odd = est impair
menu_equals = est égal à
menu_less = est inférieur à
menu_more = est supérieur à
menu_plus = plus
menu_minus = moins
menu_goes_on = { $sign }…
menu_add_part = (ajouter un terme après)
menu_remove_part = (retirer ce terme)
menu_remove_condition = (retirer cette condition)
button_add_line = + Une ligne
button_if = + si
button_and = + et
name_add_line = Ajouter une ligne
name_add_condition = { $button } : ajouter une condition à la ligne { $line }
name_remove_line = Retirer la ligne { $line }
name_answer = Ligne { $line } : que dire
name_condition = Ligne { $line }, condition { $number }
name_other_side = { $name }, autre membre
name_keep = { $name } : garder ou retirer
name_subject = { $name } : que regarder
name_test = { $name } : test
name_term = { $name } : terme { $number }
name_sign = { $name } : signe du terme { $number }

compare_title = L’énigme des chapeaux : plans comparés pour { prisoner_count }
compare_caption = Chaque graphique montre combien de { -prisoners } un plan libère. Plus il est haut au-dessus d’un nombre, plus ce nombre est fréquent. Le drapeau marque le nombre garanti, et ▲ la moyenne.
random_lines =
    { $lines ->
        [one] { $lines } file au hasard
       *[other] { $lines } files au hasard
    }
compare_running = Déjà { random_lines }. En doré, leurs résultats ; en contour, les prévisions.
compare_done = En doré, { random_lines } ; en contour, les prévisions. Minimum de libérés : { $fewest }.
plan_and_count = { $plan } { $count }
try_many = Tester { $lines } fois
stop_trying = Arrêter
trying = Test…
table_freed = { CAPITAL(-prisoners) } libérés
table_usual = Au moins 9 fois sur 10
table_fewest = Minimum obtenu
chart = Graphique des { -prisoners } libérés : { $summary }. Au moins neuf fois sur dix, le plan en libère { $usual }.
named_chart = { $plan }. { $chart }
percent = { $number } %

too_many_hats = Utilise au plus { $most } chapeaux.
wrong_number_of_hats = La liste en distribue { $hats }, mais prisoners="{ $prisoners }". Donne un chapeau par prisonnier, ou retire prisoners.
not_a_position = { $typed } n’est pas une position. Donne des positions de 1 à { $most }, ou des intervalles comme 1-{ $most } ; virgules et espaces servent toujours à séparer.
invent_needs_two_colors = Pour inventer une règle, il faut deux couleurs. Prends-en deux, ou change de mode.
invent_too_long = Pour inventer une règle, il faut au plus { $most } prisonniers. Raccourcis la file, ou change de mode.
rule_too_long = Une règle accepte au plus { $most } prisonniers. Raccourcis la file, ou remplace la règle par un plan.
rule_and_plan = Une règle remplace un plan. Retire soit plan, soit rule.
rule_needs_two_colors = Une règle demande deux couleurs, pas { $colors }. Prends-en deux, ou remplace la règle par un plan.
plan_needs_two_colors = Ce plan demande deux couleurs, pas { $colors }. Utilise guess, pairs ou parity, ou seulement deux couleurs.
not_with_rule = Cette option va avec la parité à deux couleurs, pas avec une règle. Retire-la, ou choisis ce plan.
not_with_colors = Cette option va avec la parité à deux couleurs, pas avec { $colors } couleurs. Retire-la, ou choisis ce plan.
not_with_plan = Cette option va avec la parité à deux couleurs, pas avec plan="{ $plan }". Retire-la, ou choisis la parité.

rule_empty = La règle est vide. Commence par { $words }.
rule_bad_start = Une règle ne peut pas commencer par { $typed }. Utilise { $words }.
rule_cut_short = La règle s’arrête trop tôt, après { $previous }. Ajoute { $words }.
rule_bad_word = À la ligne { $line }, { $typed } ne peut pas suivre { $previous }. Mets plutôt { $words }.
rule_ends_with_if = La dernière ligne contient un « if » : certains prisonniers pourraient n’avoir rien à dire. Termine par une ligne qui n’en a pas, comme « say { $word } ».
expected_line = une nouvelle ligne
expected_comparison = une comparaison
expected_number = un nombre entier de 0 à 1 000
tip_condition_first = Une condition se place avant son « say ».
tip_or = Pour dire « ou », écris une ligne par cas.
tip_plus = Dans un lien, un « + » devient une espace : écris donc « plus ».
tip_negative = Pour −1, écris « 0 - 1 ».

plan_guess = Hasard
plan_majority = Majorité
plan_pairs = Duos
plan_count = Comptage
plan_parity = Parité

touch_tip = Touche un chapeau pour le changer, ou un { -prisoner } pour le faire gaffer.
touch_hat = Chapeau du { who }
touch_hat_state = le { who } porte un chapeau { $color }
touch_call = Annonce du { who }
touch_call_state = { $slips ->
        [yes] le { who } gaffe
       *[no] le { who } ne gaffe pas
    }
sheet_setup = La file compte { prisoner_count }, et chaque chapeau est { $colors }.
sheet_shortened = Une fiche montre tous les chapeaux : elle ne garde donc que les { $most } premiers de cette file.
sheet_rule_words = Ici, « me » est ton numéro, « seen » compte les chapeaux devant toi et « heard » les annonces déjà faites. « First » et « last » sont la première et la dernière annonce, et « next » est le chapeau juste devant. S’il n’y en a pas, on compte « { $color } ».
sheet_tick = Chaque { -prisoner } a répondu au hasard, dans sa case. Coche les bonnes réponses.
sheet_ticks =
    { $count ->
        [one] Il y a { $count } case cochée.
       *[other] Il y a { $count } cases cochées.
    }
sheet_write_calls = Suis le plan, et écris l’annonce de chaque { -prisoner } dans sa case.
sheet_call = le { who } dit « { $color } »
sheet_calls = { CAPITAL($calls) }.
sheet_hats_ahead = Le reste de la file est représenté par de petits chapeaux : { $amounts }.
sheet_slips =
    { $count ->
        [one] Le { $who } gaffe, et annonce la couleur contraire.
       *[other] Les { $who } gaffent, et chacun annonce la couleur contraire.
    }
sheet_slips_in_order =
    { $count ->
        [one] Le { $who } gaffe, et annonce la couleur suivante dans cet ordre : { $colors }.
       *[other] Les { $who } gaffent, et chacun annonce la couleur suivante dans cet ordre : { $colors }.
    }
sheet_who_is_wrong = Sur l’image, quelqu’un se trompe-t-il ? Si oui, qui ? Combien sont libérés ?
sheet_freed =
    { $free ->
        [one] { $free } libéré sur { $prisoners }
       *[other] { $free } libérés sur { $prisoners }
    }
sheet_wrong =
    { $count ->
        [0] Personne, donc { sheet_freed }.
        [one] Le { $who }, donc { sheet_freed }.
       *[other] Les { $who }, donc { sheet_freed }.
    }
sheet_turn = Voici une autre file, où tous suivent le plan. L’image montre tout ce que sait le { who }. Trouve la couleur de son chapeau, et explique comment.
sheet_how_many = Si personne ne se trompe, combien de { -prisoners } ce plan libère-t-il à coup sûr, quels que soient les chapeaux ? Pourquoi ?
sheet_sure = Il en libère { $count } à coup sûr.
sheet_why_alone = Un { -prisoner } seul n’a aucun indice.
sheet_why_guess = Chaque réponse au hasard peut être fausse.
sheet_why_majority = Devant le n° 1, au moins la moitié des chapeaux ont la couleur qu’il annonce.
sheet_why_pairs = Le second de chaque duo apprend la couleur de son chapeau. Les autres peuvent tous manquer de chance.
sheet_why_count = Les premiers à parler transmettent le nombre, et peuvent manquer de chance. Tous les autres en déduisent la couleur de leur chapeau.
sheet_why_parity = Après le n° 1, chacun connaît tous les chapeaux qu’a vus le n° 1, sauf le sien. Une seule couleur de chapeau s’accorde avec l’annonce du n° 1.
sheet_why_rule = C’est le nombre de libérés avec les pires chapeaux pour cette règle.
sheet_why_not_all = Explique pourquoi aucun plan ne peut libérer tout le monde à coup sûr.
sheet_not_all = Le n° 1 ne voit pas son chapeau, et n’entend rien avant de parler. Si seul ce chapeau change de couleur, son annonce reste la même : elle est donc parfois fausse.
spot_wears = Le { who } porte un chapeau { $hat }.
spot_called = Le { who } a dit « { $call } ».
spot_wears_and_called = Le { who } porte un chapeau { $hat } et a dit « { $call } ».
spot_asked = Le { who } ne voit pas son chapeau.
spot_rest = Chapeaux du reste de la file : { $colors }.

discover_too_few = Cette fiche demande au moins { prisoner_count }. Change les réglages, ou choisis « Appliquer le plan ».
discover_two = Commence avec deux { -prisoners } seulement. Chaque chapeau est { $other } ou { $color }. Le n° 1, à l’arrière, parle le premier. De quoi peuvent-ils convenir pour que le n° 2 soit libéré à coup sûr ?
discover_two_answer = Le n° 1 annonce la couleur du chapeau du n° 2, et le n° 2 la répète.
discover_cards = Passe à trois { -prisoners }. Les cartes montrent tout ce que le n° 1 peut voir. Complète ses autres annonces, pour que le n° 2 et le n° 3 puissent toujours déduire leur chapeau. Conseil : deux cartes qui ne diffèrent que par un chapeau peuvent-elles avoir la même annonce ?
discover_cards_answer = Dans l’ordre, les annonces sont { $calls }. Deux cartes qui ne diffèrent que par un chapeau doivent avoir des annonces différentes.
discover_pattern = Compte les chapeaux { FORM($color, "p") } sur chaque carte. Qu’est-ce que chaque annonce apprend aux autres sur ce nombre ?
discover_pattern_answer = « { CAPITAL($color) } » veut dire qu’il est pair (0 ou 2), et « { $other } » qu’il est impair (1).
discover_line = Ici, le n° 1 a utilisé la même idée, et depuis, personne ne s’est trompé. Trouve le chapeau du { who }, et explique comment.
discover_plan = Écris un plan pour { prisoner_count }. Combien en libère-t-il à coup sûr ?
discover_colors = Utilise les { $colors } couleurs. Conseil : donne un nombre à chacune.

fold_hats = Qui porte quoi, et qui gaffe
fold_signal = Le signal, ou ta propre règle
field_fewer = Un { -prisoner } de moins
field_more = Un { -prisoner } de plus
field_prisoners = { CAPITAL(-prisoners) }
field_colors = Couleurs
field_colors_hint = Choisis-en de 2 à 10.
plan_guess_hint = Chacun répond au hasard.
plan_majority_hint = Le premier annonce la couleur de chapeau la plus fréquente, et tous la répètent.
plan_pairs_hint = Dans chaque duo, celui de derrière annonce le chapeau suivant.
plan_count_hint = Les premiers codent un nombre en binaire.
plan_parity_hint = La première annonce résume tous les chapeaux de devant.
field_hats = Les chapeaux
unset_hats = tirés au hasard
field_hats_hint = Depuis l’arrière de la file : noms, initiales anglaises ou numéros de couleur.
field_counted = Couleur à compter
field_even = Annonce pour « pair »
field_slips = Qui gaffe
unset_slips = personne
field_slips_hint = Les numéros de ceux qui disent le mauvais mot, comme 3, 7.
field_listeners = Après une annonce fausse, les autres
listeners_careful = Corrigent avec soin
listeners_unaware = N’en savent rien
listeners_naive = Corrigent toujours
field_rule = Ta propre règle
field_rule_hint = À la place d’un plan. Par exemple : if me is odd say next; say last
field_telling = L’histoire parle de
telling_prisoners = Prisonniers
telling_gnomes = Lutins
