settings = Réglages
versions = Versions connues
own_version = Ta propre version
put_back_version = Rétablir ta version
show_spoilers = Afficher les réglages qui dévoilent la réponse
set_aside =
    { $count ->
        [one] Le réglage { $fields } n’allait plus avec ce choix. Tu peux le rétablir.
       *[other] Les réglages { $fields } n’allaient plus avec ce choix. Tu peux les rétablir.
    }
put_back = Rétablir { $value }
step_showing = Étape affichée : { $step } sur { $last }
show_earlier = Afficher l’étape précédente
show_later = Afficher l’étape suivante
two_ways = Ce nombre peut se lire de deux façons. Tape { $whole } ou { $decimal }.

typed_and = et
typed_or = ou
typed_none = aucun, aucune, personne
typed_any = quelconque
typed_plenty = à volonté, a volonté, a volonte, illimité, illimite, beaucoup
typed_lighter = plus légère, plus léger, plus légères, plus legere, plus leger, légère, léger, legere, leger, de moins
typed_heavier = plus lourde, plus lourd, plus lourdes, lourde, lourd, de plus
typed_end = fin

typed_red = rouge, rouges
typed_blue = bleu, bleue, bleus, bleues
typed_green = vert, verte, verts, vertes
typed_yellow = jaune, jaunes
typed_purple = violet, violette, violets, violettes
typed_orange = orange, oranges
typed_pink = rose, roses
typed_brown = marron, marrons, brun, brune, bruns, brunes
typed_black = noir, noire, noirs, noires
typed_white = blanc, blanche, blancs, blanches
typed_grey = gris, grise, grises
