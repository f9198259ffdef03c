who = n° { $position }
amount =
    { $count ->
        [one] { $count } chapeau { $color }
       *[other] { $count } chapeaux { FORM($color, "p") }
    }
title = Qui trouvera son chapeau ? Une énigme à { $people } personnes
rules_circle = Chacune des { $people } personnes voit tous les chapeaux, sauf le sien.
rules_line = { $people } personnes en file ne voient que les chapeaux devant elles.
rules_wall = Un mur cache le { who }.
told_box = Tous savent que les chapeaux viennent d’une boîte de { $counted }.
told_at_least = On annonce à tous qu’il y a parmi eux au moins { $counted }.
told_nothing = On leur dit seulement que chaque chapeau est { $first } ou { $second }.
rules_turns =
    { $together ->
        [yes] Tous ensemble, ils disent la couleur de leur chapeau, ou « Je ne sais pas ».
       *[no] Tour à tour, ils disent la couleur de leur chapeau, ou « Je ne sais pas ».
    }
who_can = Qui peut être sûr ?
method = Chaque carte est une façon de répartir les chapeaux. Après chaque réponse, barre les cartes où elle aurait été différente. Tu connais ton chapeau quand il a la même couleur sur toutes les cartes restantes qui correspondent à ce que tu vois.
asked_again = On leur repose la question.
sees = Le { $who } voit { $counted }.
sees_nothing = Le { $who } ne voit aucun chapeau.
ask_answer = Que dit le { $who } ?
one_color_fits = Sur chaque carte restante qui convient, le { $who } a un chapeau { $color }.
both_colors_fit = Sur les cartes qui conviennent, le chapeau du { $who } peut avoir l’une ou l’autre couleur.
says_dont_know = Le { $who } dit « Je ne sais pas ».
all_say_dont_know = Tous ceux qui répondent disent « Je ne sais pas ».
say_color =
    { $count ->
        [one] Le { $who } dit « Mon chapeau est { $color } ».
       *[other] Les { $who } disent « Mon chapeau est { $color } ».
    }
ask_count = Combien de cartes cela permet-il de barrer ?
on_cards =
    { $count ->
        [one] Sur { $count } carte
       *[other] Sur { $count } cartes
    }
would_know = { on_cards }, le { $who } aurait su.
someone_would_know = { on_cards }, quelqu’un aurait su.
would_differ = { on_cards }, on aurait entendu autre chose.
crossing =
    { $count ->
        [0] C’est le cas sur toutes les cartes restantes : on n’apprend rien.
        [one] On la barre donc.
       *[other] On les barre donc.
    }
knew_first =
    { $count ->
        [one] Le { $who } a su le premier.
       *[other] Les { $who } ont su les premiers.
    }
all_know = Chacun a trouvé son chapeau.
nobody_knows = Personne ne pourra jamais savoir.
never_know =
    { $count ->
        [one] Le { $who } ne pourra jamais savoir.
       *[other] Les { $who } ne pourront jamais savoir.
    }
why_stuck = Les deux couleurs de chapeau restent possibles, et reposer la question n’éliminerait plus aucune carte.
dont_know = Je ne sais pas
you = Toi
round = Tour { $round }
sign_only = Max. { $count }
sign_at_least = Au moins { $count }
heading_ways =
    { $count ->
        [one] { $count } façon de répartir les chapeaux
       *[other] { $count } façons de répartir les chapeaux
    }
heading_answer = Que dirait le { $who } ?
heading_sight = Ce que le { $who } pourrait voir
heading_yours = Triées selon ce que tu vois
cards_left = Cartes restantes : { $count }
pile_size = { $count } cartes
key_not_said = pas dit
key_knows = sait
picture = Les chapeaux, à partir du n° 1 : { $hats }.
hidden = caché
game_you = Tu es le { who }.
keys = Regarde avec les yeux de quelqu’un, ou barre une carte
and_alike = et { $count } du même genre
game_heard = Personne n’a su jusqu’ici.
game_ask = Quel est ton chapeau ? Touche des cartes pour les barrer.
game_one_color_fits = Sur chaque carte restante qui correspond à ce que tu vois, ton chapeau est { $color }.
game_both_colors_fit = Sur les cartes qui correspondent à ce que tu vois, ton chapeau peut encore avoir l’une ou l’autre couleur.
game_guessed = Tu as répondu au hasard.
game_could_know = Tu pouvais savoir.
retry = Réessayer
next_round = Tour suivant
hint_supply = Personne n’a encore parlé. Sers-toi de ce que tu vois et de ce qu’on a dit à tous.
hint_fitting = Les cartes sur fond jaune correspondent à ce que tu vois. Ton chapeau est-il le même sur toutes celles qui sont possibles ?
hint_others = Touche un personnage pour voir avec ses yeux. Sur quelles cartes aurait-il su ?
hint_crossed = Les réponses éliminent les cartes maintenant barrées. Regarde ton chapeau sur celles qui conviennent.
use_two_colors = Choisis-en deux parmi { $words }.
use_hat_count = Indique de { $least } à { $most } chapeaux.
wrong_number_of_hats = Indique un chapeau par personne, avec people="{ $people }", ou retire people.
not_supplied = Avec supply="{ $supply }", ces chapeaux sont impossibles. Change hats ou supply.
use_supply = Utilise une boîte, comme « 3 { $first }, 2 { $second } », une annonce, comme « at least 1 { $second } », ou any.
supply_too_large = Utilise au plus { $most } chapeaux de chaque couleur.
supply_does_not_fit = Cela ne permet pas de donner un chapeau à chacune des { $people } personnes. Change supply ou people.
field_people = Personnes
field_fewer = Une personne de moins
field_more = Une personne de plus
field_sight = Leur disposition
sight_circle = Cercle
sight_line = File
sight_wall = Mur
field_turns = Ils répondent
turns_in_order = Tour à tour
turns_together = Ensemble
field_supply = Ce qu’on dit à tous
field_supply_hint = Une boîte, comme « 3 rouges, 2 bleus ». Une annonce, comme « au moins 1 bleu ». Ou « quelconque ».
fold_hats = Les chapeaux
field_colors = Deux couleurs
field_hats = Qui porte quoi
unset_hats = le plus difficile, ou selon le tirage
field_hats_hint = À partir du n° 1 : noms, initiales anglaises ou numéros de couleur.
touch_tip = Touche un personnage pour changer son chapeau, ou une carte pour la choisir.
touch_hat = Chapeau du { who }
touch_card = Carte : { $hats }
touch_state = les chapeaux sont { $hats }
