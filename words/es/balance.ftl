title = La falsa entre { $coins } monedas
rules_either_way = Una de { $coins } monedas es falsa: pesa un poco más o un poco menos que las demás.
rules_known_way = Una de { $coins } monedas es falsa: pesa un poco { more_or_less } que las demás.
rules_spare = La moneda 0 es buena.
rules_question = { $asks_way ->
        [yes] ¿Cuál es? ¿Pesa más o pesa menos?
       *[no] ¿Cuál es?
    }
best_plan = La balanza puede hacer tres cosas: inclinarse a la izquierda, quedar en equilibrio o inclinarse a la derecha. Por eso cada pesada reparte las posibilidades en tres grupos, uno por resultado, lo más iguales posible. Así, pase lo que pase, solo queda cerca de un tercio.
numbered = { $weighing }. { $text }
weighing = Pesada { $weighing }
the_plan = El plan
more_or_less = { $heavy ->
        [yes] más
       *[no] menos
    }
coin_is = la moneda { $coin } pesa { more_or_less }

weigh_these = { $each ->
        [one] Compara la moneda { $left } con la { $right }.
       *[other] Compara las monedas { $left } con las monedas { $right }.
    }
weigh_so_many = Compara { $each } monedas con otras { $each }.
at_most_left = { $most ->
        [one] Pase lo que pase, solo quedará una posibilidad.
       *[other] Pase lo que pase, quedarán { $most } posibilidades como máximo.
    }
tells_nothing = Esto no puede decirnos nada nuevo.
beam_freed = Se quitan los topes de la balanza.
pans_balance = La balanza queda en equilibrio.
pan_sinks = Baja el platillo { $left ->
        [yes] izquierdo
       *[no] derecho
    }.
so_all_are_real = Así que todas las de los platillos son buenas. La falsa está entre las demás.
so_heavy_or_light = { $left ->
        [yes] Así que la falsa pesa más y está a la izquierda, o pesa menos y está a la derecha.
       *[no] Así que la falsa pesa más y está a la derecha, o pesa menos y está a la izquierda.
    }
so_heavy_pan = Una falsa que pesa más baja su platillo, así que está a la { $left ->
        [yes] izquierda
       *[no] derecha
    }.
so_light_pan = Una falsa que pesa menos deja subir su platillo, así que está a la { $left ->
        [yes] derecha
       *[no] izquierda
    }.
so_heavy = { $left ->
        [yes] Ninguna de la derecha puede pesar menos, así que la falsa pesa más y está a la izquierda.
       *[no] Ninguna de la izquierda puede pesar menos, así que la falsa pesa más y está a la derecha.
    }
so_light = { $left ->
        [yes] Ninguna de la izquierda puede pesar más, así que la falsa pesa menos y está a la derecha.
       *[no] Ninguna de la derecha puede pesar más, así que la falsa pesa menos y está a la izquierda.
    }
only_coin_fits = Solo encaja la moneda { $coin }.
what_about_coin = ¿Qué dice eso del peso de la moneda { $coin }?
answer_heavy = Quizá más
answer_light = Quizá menos
answer_real = Es buena
answer_either = No se sabe

verdict = La moneda { $coin } es la falsa, y pesa { more_or_less }.
verdict_without_way = La moneda { $coin } es la falsa. Nunca se pesó, así que puede pesar más o pesar menos.
that_took = { $weighings ->
        [one] Hizo falta una pesada.
       *[other] Hicieron falta { $weighings } pesadas.
    }
still_in_doubt = Al plan no le quedan pesadas. A lo mejor { $one }, o a lo mejor { $other }.
every_way = Esto es todo lo que puede pasar.
does_it_always_work = ¿Y si la falsa es otra?
plan_can_fail = Este plan puede fallar.
clash = Quizá { $one }, o quizá { $other }. El plan no lo distingue: los dos casos dan el mismo resultado en cada pesada.
works_but_longer = Este plan siempre funciona, pero puede necesitar { $worst_case } pesadas. El mejor nunca necesita más de { $fewest }.
always_enough = { $fewest ->
        [one] Siempre basta una pesada.
       *[other] Siempre bastan { $fewest } pesadas.
    }
proof_one = Ningún plan lo logra sin pesar nada.
not_enough = { $weighings ->
        [one] Una no basta: solo tiene { $endings } resultados
       *[other] { $weighings } no bastan: solo tienen { $endings } resultados
    }
proof_possibilities = { not_enough }, insuficientes para distinguir { $count } posibilidades.
proof_coins = { not_enough }, insuficientes para distinguir { $coins } monedas.
proof_two_endings_each = { not_enough }. Cada moneda que se pesa necesita dos: uno por si pesa más y otro por si pesa menos. Solo una puede quedar sin pesar, así que hacen falta { $needed }.
proof_first_weighing = { $weighings } no bastan. Tras la primera pesada, las demás solo distinguen { $third } posibilidades. Pero quedan más si { $each } contra { $each } se equilibran, o si { $more } contra { $more } se inclinan. Otros comienzos son peores.

chip_coins = monedas
chip_ways = más o menos peso
chip_possibilities = posibilidades
chip_left_sinks = baja izq.
chip_level = equilibrio
chip_right_sinks = baja der.
chip_in_all = en total
chip_ruled_out = descartadas
chip_still_possible = aún posibles
chip_weighings = pesadas

remark_which = ¿Cuál es la falsa?
remark_down_to = { $count ->
        [one] ¡Queda { $count }!
       *[other] ¡Quedan { $count }!
    }
remark_found = ¡La { $coin }!
remark_won = ¡Nunca falla!
coins_on_pan = { $count ->
        [one] 1 moneda
       *[other] { $count } monedas
    }
flag_fake = falsa
key_may_be = quizá pese { $heavy ->
        [yes] más
       *[no] menos
    }
key_missed = oculta si pesa { $heavy ->
        [yes] más
       *[no] menos
    }
key_tick =
    { $misses ->
        [yes] hallada
       *[no] buena
    }
tree_weighings = { $weighings ->
        [one] 1 pesada
       *[other] { $weighings } pesadas
    }
tree_endings = { $endings } resultados

scene = La tasadora tiene { $coins } monedas y una balanza.
pans_hold = Platillo izquierdo: { $left }. Platillo derecho: { $right }.
nothing = nada
marked_coins = { CAPITAL($mark) }: { $list }.
tree_description = Un árbol con todo lo que puede pasar con el plan. Cada pesada divide cada rama en tres.

how_to_load = Toca o arrastra monedas a los platillos.
how_to_type = Escribe las monedas de cada platillo, como 1-9.
left_pan = izquierda
right_pan = derecha
empty = Vaciar
goal = Meta: hallar la falsa en { $fewest ->
        [one] una pesada
       *[other] { $fewest } pesadas
    }.

try_title = Encuentra la falsa entre { $coins } monedas
weigh = Pesar
begin_accusing = Acusar…
accuse = Acusar
weigh_more = Otra pesada
watch_best = Ver el mejor
against = { $left } contra { $right }
fake_coin = la falsa
heavy_button = Pesa más
light_button = Pesa menos
loaded = { $left } contra { $right }. { $is_even ->
        [yes] Añade más monedas, o pulsa «Pesar».
       *[no] Pon igual cantidad en cada platillo.
    }
now_accuse = Ya puedes acusar.
undone = Se deshizo la pesada { $weighing }. Sus monedas vuelven a los platillos.
pick_a_coin = ¿Qué moneda es la falsa? Tócala, o escribe un número de 1 a { $coins }.
tap_a_coin = ¿Cuál es la moneda falsa? Tócala.
pick_a_way = ¿Pesa más o pesa menos?
ready_to_accuse = Si ninguna otra respuesta encaja con tus pesadas, pulsa «Acusar».
refuted = No puede ser: la pesada { $weighing } habría salido de otra manera.
unproven = Encaja, pero no lo has demostrado. A lo mejor es que { $rival }.
you_took = { $weighings ->
        [one] Usaste una pesada.
       *[other] Usaste { $weighings } pesadas.
    }
score_best = { you_took } Ningún plan garantiza menos.
score_longer = { you_took } ¿Puedes lograrlo con { $fewest }?
score_lucky = { you_took } Tuviste suerte: ningún plan garantiza menos de { $fewest }.
gave_up = Esta vez, { $fake }. El mejor plan halla cualquier falsa en { $fewest ->
        [one] una pesada
       *[other] { $fewest } pesadas
    }.
hint_three_results = Cada marca es una posibilidad. La balanza puede inclinarse a un lado, al otro o a ninguno. Intenta que cada resultado deje cerca de un tercio de las marcas.
hint_weighings_left = { $weighings ->
        [one] Basta una pesada más, si cada resultado señala una sola moneda.
       *[other] Se puede lograr con { $weighings } pesadas más. Intenta dejar { $most } posibilidades como máximo, pase lo que pase.
    }
hint_how_many = { $each ->
        [one] Pon una moneda en cada platillo.
       *[other] Pon { $each } monedas en cada platillo.
    }
hint_use_real = Te ayudará una moneda que ya sepas que es buena.
hint_settled = Ya has pesado bastante. Busca la única moneda sin ✓.

invent_title = Planea las pesadas para { $coins } monedas
invent_aim = { $fewest ->
        [one] Planea una pesada que halle siempre la falsa.
       *[other] Planea de antemano { $fewest } pesadas que hallen siempre la falsa.
    }
your_weighings = Tus pesadas
add_weighing = Añadir pesada
remove_weighing = Quitar esta pesada
check = Comprobar
watch_mine = Ver mi plan
caught_so_far =
    { $caught ->
        [0] Sigue: tu plan debe distinguir { $all } posibilidades. Cada marca desaparece cuando el plan puede hallar esa falsa.
       *[other] Por ahora, tu plan halla la falsa en { $caught } de las { $all } posibilidades. Las marcas muestran las demás.
    }
plan_wins = Tu plan siempre halla la falsa en { $fewest ->
        [one] una pesada
       *[other] { $fewest } pesadas
    }. ¡Ningún plan lo mejora!
hint_patterns = Cada moneda tiene un patrón: en cada pesada está a la izquierda, a la derecha o fuera.
hint_same_patterns = Dos monedas con el mismo patrón no se distinguen. Dale a cada una el suyo.
hint_mirror_patterns = Si una moneda pesa menos, actúa como otra que pese más en el platillo opuesto. Ningún patrón debe ser otro con los lados cambiados.
hint_opposite_patterns = Si dos monedas van siempre en platillos opuestos, añaden la misma cantidad a cada uno.
hint_thirds = { $each ->
        [one] Prueba con una moneda en cada platillo, cada vez.
       *[other] Pon unas { $each } monedas en cada platillo, cada vez.
    }

in_weighing = Pesada { $weighing }: { $advice }
unequal_pans = Los platillos necesitan el mismo número de monedas. El izquierdo tiene { $left } y el derecho, { $right }.
empty_pans = Primero pon monedas en los platillos.
repeated_coin = La moneda { $coin } { $same_pan ->
        [yes] aparece dos veces
       *[no] no puede estar en los dos platillos
    }. Quita una.
no_such_coin = { $item } no está entre las monedas. Usa números de 1 a { $coins }, o intervalos como 1-3.
no_spare = La moneda 0 es la de repuesto, y este acertijo no la tiene.
use_versus = Pon v entre los dos platillos, como en 1,2 v 3,4.
too_many_weighings = Usa { $most } pesadas como máximo.
use_fake_coin = Usa una moneda de 1 a { $coins } y, si quieres, di si pesa más o pesa menos, como en 3, 3 heavier o 3 lighter.
fake_goes_other_way = Contradice a fake="{ $fake }". Usa solo { $coin }, o cambia fake.

touch_tip = { $either_way ->
        [yes] Toca una moneda para que sea la falsa. Con otro toque, pesa más o pesa menos.
       *[no] Toca una moneda para que sea la falsa.
    }
touch_coin = Moneda { $coin }
field_coins = Monedas
one_coin_fewer = Una moneda menos
one_coin_more = Una moneda más
field_fake = La falsa
fake_either = No se sabe
field_goal = Hallar
goal_which_way = Cuál, y si pesa de más o de menos
goal_coin = Solo cuál es
field_spare = Una buena de repuesto
fold_fake_and_plan = La falsa, o tus propias pesadas
field_fake_coin = Cuál es la falsa
unset_fake_coin = al azar
field_fake_coin_hint = Como «7» o «7 más ligera».
field_weigh = Tus propias pesadas
field_weigh_hint = Como 1,2 contra 3,4; 1 contra 3.
no_such_letter = { $item } no está entre las monedas. Usa letras de la A a la { $last }, o números.
unclear_dash = Este plan tiene listas como 1-2-3, así que 1-3 podría ser dos monedas o tres. Separa las monedas con comas.
no_conditions = Tu plan se fija de antemano, así que no puede llevar un «si». Escribe solo las pesadas que se hacen siempre.
two_coins = Con dos monedas, la balanza no distingue si una pesa de más o la otra de menos. Usa más monedas, indica si la falsa pesa más o pesa menos, o añade una de repuesto.
remark_spent = ¡No quedan pesadas!
left_too_many = La pesada { $weighing } dejó { $count } posibilidades, { $weighings ->
        [0] y era la última
        [one] pero una pesada más solo distingue { $endings }
       *[other] pero { $weighings } pesadas más solo distinguen { $endings }
    }.
retry = Reintentar
retried = Prueba la pesada { $weighing } de otra forma.
hint_undo = Usa Deshacer para anular esa pesada.
field_strict = Permitir solo el mínimo de pesadas
