who = n.º { $position }
amount =
    { $count ->
        [one] { $count } sombrero { $color }
       *[other] { $count } sombreros { FORM($color, "p") }
    }
title = ¿Quién sabe qué sombrero lleva? Un acertijo para { $people }
rules_circle = Hay { $people } personas. Cada una ve todos los sombreros menos el suyo.
rules_line = { $people } personas están en fila y solo ven los sombreros de delante.
rules_wall = Un muro oculta al { who }.
told_box = Todos saben que los sombreros salieron de una caja con { $counted }.
told_at_least = A todos se les dice que entre ellos hay al menos { $counted }.
told_nothing = Solo se les dice que cada sombrero es { $first } o { $second }.
rules_turns =
    { $together ->
        [yes] Todos a la vez, dicen qué sombrero llevan o «No lo sé».
       *[no] Por turnos, dicen qué sombrero llevan o «No lo sé».
    }
who_can = ¿Quién puede estar seguro?
method = Cada tarjeta es una forma de repartir los sombreros. Tras cada respuesta, tacha las tarjetas en las que habría sido distinta. Sabes qué sombrero llevas cuando es del mismo color en todas las tarjetas que quedan y encajan con lo que ves.
asked_again = Se les pregunta otra vez.
sees = El { $who } ve { $counted }.
sees_nothing = El { $who } no ve ningún sombrero.
ask_answer = ¿Qué dice el { $who }?
one_color_fits = En cada tarjeta que aún encaja, el { $who } lleva un sombrero { $color }.
both_colors_fit = En las tarjetas que encajan, el sombrero del { $who } puede ser de cualquiera de los dos colores.
says_dont_know = El { $who } dice «No lo sé».
all_say_dont_know = Todos los que responden dicen «No lo sé».
say_color =
    { $count ->
        [one] El { $who } dice «Mi sombrero es { $color }».
       *[other] Los { $who } dicen «Mi sombrero es { $color }».
    }
ask_count = ¿Cuántas tarjetas se tachan con eso?
on_cards =
    { $count ->
        [one] En { $count } tarjeta
       *[other] En { $count } tarjetas
    }
would_know = { on_cards }, el { $who } lo habría sabido.
someone_would_know = { on_cards }, alguien lo habría sabido.
would_differ = { on_cards }, habríamos oído otra cosa.
crossing =
    { $count ->
        [0] Eso pasa en todas las tarjetas que quedan, así que no nos dice nada nuevo.
        [one] Así que la tachamos.
       *[other] Así que las tachamos.
    }
knew_first =
    { $count ->
        [one] El { $who } fue el primero en saberlo.
       *[other] Los { $who } fueron los primeros en saberlo.
    }
all_know = Todos han deducido qué sombrero llevan.
nobody_knows = Nadie podrá saberlo nunca.
never_know =
    { $count ->
        [one] El { $who } nunca podrá saberlo.
       *[other] Los { $who } nunca podrán saberlo.
    }
why_stuck = Para ellos siguen siendo posibles los dos colores de sombrero, y volver a preguntar no tacharía más tarjetas.
dont_know = No lo sé
you = Tú
round = Ronda { $round }
sign_only = Solo { $count }
sign_at_least = Al menos { $count }
heading_ways =
    { $count ->
        [one] { $count } forma de repartir los sombreros
       *[other] { $count } formas de repartir los sombreros
    }
heading_answer = ¿Qué diría el { $who }?
heading_sight = Lo que podría ver el { $who }
heading_yours = Agrupadas por lo que ves
cards_left = Tarjetas que quedan: { $count }
pile_size = { $count } tarjetas
key_not_said = no lo dijo
key_knows = lo sabe
picture = Los sombreros, desde el n.º 1: { $hats }.
hidden = oculto
game_you = Eres el { who }.
keys = Mira con los ojos de alguien o tacha una tarjeta
and_alike = y { $count } más del mismo tipo
game_heard = Hasta ahora nadie lo ha sabido.
game_ask = ¿Qué sombrero llevas? Toca tarjetas para tacharlas.
game_one_color_fits = En cada tarjeta que aún encaja con lo que ves, tu sombrero es { $color }.
game_both_colors_fit = En las tarjetas que encajan con lo que ves, tu sombrero aún puede ser de cualquiera de los dos colores.
game_guessed = No podías saberlo.
game_could_know = Podías saberlo.
retry = Reintentar
next_round = Siguiente ronda
hint_supply = Nadie ha hablado aún. Usa lo que ves y lo que se les dijo a todos.
hint_fitting = Las tarjetas sobre amarillo encajan con lo que ves. ¿Es igual tu sombrero en todas las posibles?
hint_others = Toca a alguien para mirar con sus ojos. ¿En qué tarjetas lo habría sabido?
hint_crossed = Se han tachado las tarjetas que las respuestas descartan. Mira tu sombrero en las que encajan.
use_two_colors = Nombra dos de estos: { $words }.
use_hat_count = Indica de { $least } a { $most } sombreros.
wrong_number_of_hats = Indica un sombrero por persona, con people="{ $people }", o quita people.
not_supplied = Con supply="{ $supply }" no son posibles estos sombreros. Cambia hats o supply.
use_supply = Usa una caja, como «3 { $first }, 2 { $second }», una promesa, como «at least 1 { $second }», o any.
supply_too_large = Usa hasta { $most } sombreros de cada color.
supply_does_not_fit = Así no se puede dar un sombrero a cada una de { $people } personas. Cambia supply o people.
field_people = Personas
field_fewer = Una persona menos
field_more = Una persona más
field_sight = Cómo se colocan
sight_circle = Círculo
sight_line = Fila
sight_wall = Muro
field_turns = Responden
turns_in_order = Por turnos
turns_together = A la vez
field_supply = Lo que todos saben
field_supply_hint = Una caja, como «3 rojos, 2 azules». Una promesa, como «al menos 1 azul». O «cualquiera».
fold_hats = Los sombreros
field_colors = Dos colores
field_hats = Qué lleva cada uno
unset_hats = los más difíciles, o según la semilla
field_hats_hint = Desde el n.º 1: nombres de colores, sus números o sus iniciales en inglés.
touch_tip = Toca a alguien para cambiar su sombrero, o una tarjeta para usarla.
touch_hat = Sombrero del { who }
touch_card = Tarjeta: { $hats }
touch_state = los sombreros son { $hats }
