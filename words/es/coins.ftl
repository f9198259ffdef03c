# Las frases piden que -stack sea masculino y -coin, femenino.
-stack = montón
-stacks = montones
-coin = moneda
-coins = monedas
-an_assayer = una tasadora

weight = { $number } { $unit }
which_stack = { -stack } { $stack }
stack_count =
    { $stacks ->
        [one] { $stacks } { -stack }
       *[other] { $stacks } { -stacks }
    }
coin_count =
    { $coins ->
        [0] 0 { -coins }
        [one] { $coins } { -coin }
       *[other] { $coins } { -coins }
    }
plenty = { -coins } de sobra
fake_count =
    { $fakes ->
        [one] { $fakes } falsa
       *[other] { $fakes } falsas
    }
weighing_count =
    { $weighings ->
        [one] { $weighings } pesada
       *[other] { $weighings } pesadas
    }
suspect_count =
    { $suspects ->
        [one] { $suspects } sospechoso
       *[other] { $suspects } sospechosos
    }
answer_count =
    { $answers ->
        [one] { $answers } respuesta posible
       *[other] { $answers } respuestas posibles
    }

stack_names =
    { $count ->
        [one] el { -stack } { $names }
       *[other] los { -stacks } { $names }
    }
name_with_weight = { $stack } ({ $weight })
names_left_out = { $count } más
weights_left_out = { names_left_out }
claim =
    { $count ->
        [0] ningún { -stack } es falso
        [one] { stack_names } es falso
       *[other] { stack_names } son falsos
    }
claim_with_weights = { claim }
claim_all_but =
    { $count ->
        [0] todos los { -stacks } son falsos
       *[other] todos son falsos salvo { stack_names }
    }
claim_stated = { CAPITAL($claim) }.

span =
    { $stacks ->
        [2] los { -stacks } { $first } y { $last }
       *[other] los { -stacks } { $first } a { $last }
    }
take_first_part = { coin_count } del { which_stack }
take_later_part = { $coins } del { which_stack }
take_equal = { coin_count } de cada uno de { $span }
take_listed = { $counts } { -coins } de { $span }
take_total = { coin_count } en total de { $span }

title = El acertijo de las { -coins }, con { stack_count }
rules_stacks =
    { $stacks ->
        [1] Hay un { -stack } con { $size }.
       *[other] Hay { stack_count }, cada uno con { $size }.
    }
rules_none = Ningún { -stack } es falso.
rules_single_maybe = O todas son falsas o todas son buenas.
rules_single = Todas son falsas.
rules_all = En cada { -stack }, todas son falsas.
rules_any = Puede haber cualquier número de { -stacks } falsos, o ninguno.
rules_exactly =
    { $stacks ->
        [1] En uno, todas son falsas.
       *[other] En exactamente { $stacks }, todas son falsas.
    }
rules_up_to =
    { $stacks ->
        [1] Puede haber un { -stack } falso, o ninguno.
       *[other] Hay hasta { stack_count } falsos, o ninguno.
    }
rules_either = Hay { $least } o { stack_count } falsos.
rules_range = Hay entre { $least } y { stack_count } falsos.
rules_weights = Una { -coin } buena pesa { $real }, y una falsa, { $fake }.
rules_weights_alike = Una { -coin } buena pesa { $real }, y una falsa, { $fake }; las de un mismo { -stack } pesan igual.
scale_is_exact = La báscula marca el peso exacto.
ask_one = ¿Cuántas pesadas necesitas para hallar el { -stack } falso?
ask_one_and_weight = ¿Cuántas pesadas necesitas para hallar el { -stack } falso y lo que pesa una falsa?
ask_several = ¿Cuántas pesadas necesitas para saber qué { -stacks } son falsos?
ask_several_and_weights = ¿Cuántas pesadas necesitas para hallar las falsas y su peso?
ask_weights = ¿Cuántas pesadas necesitas para saber cuánto pesan las falsas?

idea_none = Las reglas solo dejan una respuesta posible, así que no hay que pesar nada.
idea_one_by_one = El plan: pesar una { -coin } de cada { -stack }, en orden.
idea_halving = El plan: pesar cerca de la mitad de los sospechosos cada vez.
idea_single = Con un solo { -stack }, basta pesar una { -coin }.
idea_numbered = El plan: sacar una cantidad distinta de { -coins } de cada { -stack }.
idea_numbered_with_zero = Con solo { coin_count } por { -stack }, no saques ninguna del { which_stack }: cero también es una cantidad distinta.
idea_last_left_out = Con solo { coin_count } por { -stack }, dejamos fuera el { which_stack }. Quizá necesite otra pesada.
idea_digits = Con solo { coin_count } por { -stack }, hay que repetir cantidades, y quizá haga falta otra pesada.
idea_labels = El plan: sacar de cada { -stack } una serie distinta de cantidades, una por pesada.
idea_binary = Duplica cada vez: así cada cantidad supera a todas las anteriores juntas.
idea_ternary = Triplica la cantidad cada vez: así las falsas de más y de menos peso nunca se compensan.
idea_distinct = Con estas cantidades, cada respuesta posible da una lectura distinta.
idea_blocks = El plan: pesar { stack_count } cada vez, con cantidades que los distingan.
idea_sieve = El plan: sacar cantidades variadas, para que la lectura descarte algunas respuestas.
idea_overlapping = El plan: pesar grupos que tengan { -stacks } en común.
idea_adaptive = Un programa encontró este plan. Cada lectura decide qué pesar después.
idea_own = Es un plan propio. ¿Distinguirá todas las respuestas?

plan_digits = Escribe el número de cada { -stack } en base { $base }. Cada pesada usa una cifra, empezando por la derecha: saca esa cantidad de { -coins }.
plan_digits_with_zero = Escribe el número de cada { -stack } en base { $base }, pero pon 0 al último. Cada pesada usa una cifra, empezando por la derecha: saca esa cantidad de { -coins }.
plan_compare = Compara cada lectura con lo que pesarían las { -coins } si fueran buenas.
decode_one_by_one = Si una { -coin } no pesa lo que debe, su { -stack } es falso.
decode_halving = Saca una { -coin } de cada uno. Si la lectura no cuadra, el falso está entre ellos; si cuadra, está entre los demás.
decode_numbered = Calcula cuántas falsas hay en el plato. El { -stack } falso es aquel del que sacaste esa cantidad.
decode_digits = El número de falsas en el plato es esa cifra del número del { -stack } falso.
decode_binary = Calcula cuántas falsas hay en el plato, y forma ese total sumando algunos de los números 1, 2, 4, etc. Cada número que uses señala un { -stack } falso.
decode_ternary = Forma la diferencia sumando y restando las cantidades que sacaste. Las que sumas señalan un { -stack } que pesa más, y las que restas, uno que pesa menos.
decode_other = Tacha cada respuesta posible que habría dado otra lectura.
plan_stop = Detente en cuanto quede una sola respuesta posible.

weighing = Pesada { $number }
take = Saca { $take }.
weigh_again = Aún hay { suspect_count }: pesa otra vez.
weights_in_doubt = Aún no se sabe cuánto pesan las falsas.
reads = La báscula marca { $reading }.
read_before = La báscula marcó { $reading }.
reads_right = Es lo que pesarían si fueran buenas.
reads_off =
    { $light ->
        [yes] Hay { $gap } de menos.
       *[no] Hay { $gap } de más.
    }

no_fakes = No hay ninguna falsa en el plato.
pan_holds = En el plato hay { fake_count }.
each_fake_differs =
    { $light ->
        [yes] Cada falsa pesa { $gap } menos: en el plato hay { fake_count }.
       *[no] Cada falsa pesa { $gap } más: en el plato hay { fake_count }.
    }
fakes_of_weight = { fake_count } de { $weight }
pan_could_hold = Podría haber { $fakes }.
pan_must_hold = Tiene que haber { $fakes }.
only_one_gave =
    { $coins ->
        [0] Solo dejamos fuera el { which_stack }.
       *[other] Solo del { which_stack } sacamos { coin_count }.
    }
only_one_suspect_gave =
    { $coins ->
        [0] De los sospechosos, solo dejamos fuera el { which_stack }.
       *[other] De los sospechosos, solo del { which_stack } sacamos { coin_count }.
    }
fake_gave = Del { -stack } falso sacamos { coin_count }.
real_gave = Si hay un { -stack } bueno, de él sacamos { coin_count }.
cleared =
    { $stacks ->
        [1] El { which_stack } es bueno.
       *[other] Todos los { -stacks } de los que sacamos son buenos.
    }
only_sum = Solo se consigue con { $sum }.
only_one_sum = Con esas cantidades, solo hay una forma de obtenerlo.
rest_settled = El resto se deduce.
so = Así que { $claim }.
in_all = En resumen, { $claim }.
leaves = Aún hay { $left }.
so_and_leaves = Así que { $claim }. Aún hay { $left }.

ask_stack = ¿Qué { -stack } es falso?
ask_fakes = ¿Cuántas falsas hay en el plato?
ask_comparison = ¿Cuánto pesa, comparado con { -coins } buenas?
too_light = Menos
just_right = Lo mismo
too_heavy = Más

label_coins = { -coins }
label_real = una buena
label_fake = una falsa
label_no_fakes = sin falsas
label_missing = de menos
label_extra = de más
label_reads = lectura
label_on_pan = en el plato
label_weighed = { -coins } sacadas
label_at_worst = peor caso
label_settled = respuestas que halla

doubt = El plan deja una duda: «{ $first }» y «{ $second }» dan las mismas lecturas.
doubt_moral = Un plan solo funciona si cada respuesta posible da lecturas distintas.
it_took = Se supo con certeza tras { weighing_count }.
lucky = Fue suerte: este plan no distingue «{ $first }» de «{ $second }».
one_is_enough = Siempre basta una: cada respuesta posible da una lectura distinta. Sin pesar, solo podrías adivinar.
at_worst = El peor caso requiere { $weighings }.
proof_counting =
    { $weighings ->
        [1] Ningún plan garantiza menos: una pesada da como máximo { $reach } lecturas distintas, y no bastan para { $answers } respuestas posibles.
       *[other] Ningún plan garantiza menos. Con { $readings } lecturas posibles cada una, { weighing_count } acaban de { $reach } maneras como máximo, y no bastan para { $answers } respuestas posibles.
    }
proof_every_stack = Ningún plan garantiza menos. Para cada peso de falsa, con { weighing_count } hay como máximo { $reach } resultados. Uno no muestra ninguna falsa, así que no revela su peso. Los demás no bastan para { stack_count }.
proof_search = Ningún plan garantiza menos: una computadora ha descartado todos los planes de { weighing_count }.
needless_last =
    { $stacks ->
        [10] Mucha gente dice { $stacks }, pero no hace falta pesar el último { -stack }: si los { $cleared } primeros son buenos, tiene que ser el falso.
       *[other] No hace falta pesar el último { -stack }: si los demás son buenos, tiene que ser el falso.
    }
one_with_huge_counts = Bastaría una pesada, pero sus cantidades son demasiado grandes para calcularlas aquí.
one_with_more_coins = Con más { -coins }, bastaría una pesada.

fake = falso
unseen_coins = + { coin_count } de otros { -stacks }
legend_would_read = lo que marca si ese { -stack } es el falso
legend_would_differ = cuánto se desvía si ese { -stack } es el falso
legend_line = cada lectura posible ({ $unit }) y su { -stack } falso
legend_blocks = cada lectura ({ $unit }) y los { -stacks } falsos del plato
no_stacks = nada
remark_where = ¿Y las falsas?
remark_if_real = Sin falsas: { $weight }
remark_right = No noto falsas.
remark_off =
    { $light ->
        [yes] ¡Falta peso!
       *[no] ¡Sobra peso!
    }
remark_off_by =
    { $light ->
        [yes] ¡{ $gap } de menos!
       *[no] ¡{ $gap } de más!
    }
remark_how_heavy = ¿Y cuánto pesan?
remark_left = Aún { suspect_count }
remark_found =
    { $count ->
        [0] ¡Todas buenas!
        [one] ¡{ CAPITAL(-stack) } { $names }!
       *[other] ¡{ CAPITAL(-stacks) } { $names }!
    }
remark_many = ¡{ $count } { -stacks } falsos!
remark_baffled = No lo sé…
remark_works = ¡Funciona!
remark_proven = ¡Demostrado!
remark_unsure = ¿Seguro?
remark_impossible = No puede ser.

picture = { CAPITAL(-an_assayer) } tiene { stack_count } de { -coins } y una báscula digital, con { coin_count } encima.
picture_reads = Marca { $reading }.

how_to_load = Toca o arrastra { -coins } a la báscula, o escribe cuántas.
find_weight_too = Averigua también cuánto pesan las falsas.
pan_is_empty = El plato está vacío. Toca un { -stack } para sacar una { -coin }, o escribe cuántas.
empty_pan = Vaciar plato
continue_pattern = Seguir el patrón
go_to_stack = Ir al { -stack }
tag = { -stack } { $stack }
short_tag = #{ $stack }
counts = { CAPITAL(-coins) } que sacas de cada { -stack }
count_of = { CAPITAL(-coins) } del { -stack } { $stack }
earlier_stacks = { CAPITAL(-stacks) } anteriores
later_stacks = { CAPITAL(-stacks) } siguientes
gives = Sacas { coin_count } del { which_stack }.
faulty_count = No puedes sacar eso del { which_stack }. Escribe un número entero de { -coins }, de 0 a { $most }.
faulty_count_of_plenty = No puedes sacar eso del { which_stack }. Escribe un número entero de { -coins }, de hasta seis cifras.
hint_scale = Esta báscula dice más que sí o no. Cuánto se desvía su lectura depende de cuántas falsas hay en el plato.
hint_enough = Se puede lograr con { weighing_count }. Si sacas la misma cantidad de dos { -stacks }, esa pesada no los distingue.
hint_start = Empieza con { $take }.
record =
    { $proven ->
        [yes] mínimo posible
       *[no] mínimo conocido
    }

try_title = Resuelve el acertijo de las { -coins }, con { stack_count }
try_aim = Pesa el menor número de veces posible.
weigh = Pesar
start_accusing = Acusar…
weigh_more = Otra pesada
watch_plan = Ver el plan
suspects = { CAPITAL(-stacks) } para acusar
loaded = En el plato hay { coin_count }. Toca una de sus pilas para devolver una { -coin }.
would_read = Sin falsas marcaría { $real }.
still_fit =
    { $answers ->
        [1] Ya solo encaja una respuesta. ¿Sabes cuál?
       *[other] Aún encajan { answer_count }.
    }
already_weighed = Acabas de pesar estas { -coins }. Cámbialas, o acusa.
undone = Se deshizo la pesada { $number }, y sus { -coins } están en el plato.
pick_one = Elige el { -stack } falso. Tus lecturas deben demostrarlo: no vale acertar de casualidad.
pick_all = Elige todos los { -stacks } falsos. Tus lecturas deben demostrarlo.
pick_all_or_none = Elige todos los { -stacks } falsos, o ninguno si todos son buenos. Tus lecturas deben demostrarlo.
pick_exactly = Elige exactamente { stack_count }.
pick_from = Elige de { $least } a { stack_count }.
pick_weight = ¿Cuánto pesa cada { -coin } del { which_stack }? Elige un peso.
accuse =
    { $stacks ->
        [0] Acusar
        [1] Acusar al { $stack }
       *[other] Acusar { stack_count }
    }
all_are_real = Todos buenos
not_proven =
    { $weighings ->
        [0] Sin demostrar. A lo mejor { $claim }, pero a lo mejor { $other }: aún no has pesado nada.
       *[other] Sin demostrar. A lo mejor { $claim }, pero a lo mejor { $other }: las lecturas serían las mismas.
    }
contradicted = No. Si { $claim }, la pesada { $number } debe marcar { $would }, pero marcó { $reading }.
proven =
    { $accusations ->
        [1] Demostrado: { $claim }. Usaste { weighing_count }.
       *[other] Demostrado: { $claim }. Usaste { weighing_count } y { $accusations } acusaciones.
    }
could_be_fewer = Se puede lograr con { $fewest }. ¿Descubres cómo?
equals_record = Es el { record }.
was_lucky = Salió bien, pero para acertar siempre, el { record } es { $fewest }.
one_that_fits = Aún encajan { answer_count }. En una de ellas, { $claim }.
hint_decode_1 = Ya has pesado bastante. ¿Cuánto se aleja cada lectura de lo que pesarían las { -coins } buenas?
hint_decode_2 = ¿Qué diferencia de peso hay entre una falsa y una { -coin } buena? Divide entre ella para contar las falsas del plato.
hint_decode_3 = Mira cuántas sacaste de cada { -stack }. ¿Cuáles explicarían las lecturas?

invent_title = Inventa un plan para el acertijo de las { -coins }, con { stack_count }
invent_aim = Saca { -coins } de modo que la lectura siempre revele qué { -stacks } son falsos.
goals = Metas
goal_1 = 10 { -stacks }
goal_2 = 11 { -stacks }
goal_3 = 10 { -stacks } con 45 { -coins }
goal_4 = Quizá ninguno falso
goal_5 = 4 { -stacks }, de 0 a 4 falsos
goal = Meta { $number }: { $name }
reached_goal = { goal }, lograda
goal_within = { goal }, en { weighing_count }
own_goal = Meta: hallar siempre las falsas en { weighing_count }
check = Comprobar
watch_mine = Ver mi plan
next_goal = Meta siguiente
weighing_to_edit = Pesada que se edita
weighing_of = Pesada { $number } de { $weighings }
add_weighing = Añadir pesada
remove_weighing = Quitar esta pesada
go_back_to_weighing = Vuelve a la pesada { $number }.
mend_count = Corrige la cantidad para ver qué podría marcar
add_coins = Añade { -coins } para ver qué podría marcar
crowded =
    { $answers ->
        [one] { answer_count } da
       *[other] { answer_count } dan
    } { $readings ->
        [one] { $readings } lectura
       *[other] { $readings } lecturas
    }
too_crowded = { answer_count }: no caben aquí
goal_beaten = ¡Meta superada! El { record } era { $fewest }.
goal_reached = ¡Meta lograda! No hay dos respuestas que den las mismas lecturas, así que tu plan siempre funciona. Es el { record }.
goal_missed = Tu plan siempre funciona, pero puede necesitar { weighing_count }. La meta es { $fewest }.
also_thrifty = Con solo 45 { -coins }, también logra la meta 3.
still_open = Era la última meta, pero aún te falta la { $number }.
all_reached = Ya tienes las cinco metas. ¡No se te escapa ni una { -coin }!
clash = Un problema: si { $first }, la báscula marca { $readings }. Si { $second }, marca justo lo mismo.
and_then = { $before }, luego { $reading }
long_clash = Un problema: «{ $first }» y «{ $second }» dan la misma lectura en todas las pesadas.

compare_title = El acertijo de las { -coins }: comparación de planes para { stack_count }
compare_caption = Cada plan se probó con { stack_count } y { answer_count }.
yours_is_better = ¡El tuyo supera al mejor que halló la computadora!
none_fewer = Ningún plan garantiza menos de { weighing_count }.
compare_dots = En el último gráfico, los puntos marcan ese número de { -stacks }.
plan_own = Tus pesadas
plan_beaten = El de la computadora
fails_on = falla en { $count } de { $answers }
chart = { $plan }. Gráfico de pesadas: { $summary }.
none_better = Ningún plan lo mejora en el peor caso.
legend_tree = los nodos son pesadas; las hojas, respuestas
legend_tree_with_weights = los nodos son pesadas; las hojas, { -stack }:peso
legend_path = respuestas que quedan en su peor caso
after =
    { $weighings ->
        [0] al inicio
       *[other] tras { $weighings }
    }
growth = Pesadas con más { -stacks }
growth_terms = uno falso, de peso conocido; { $size } por { -stack }
growth_chart = Gráfico de pesadas en el peor caso según el número de { -stacks } ({ growth_terms }). Para { stack_count }, { $plans }
plan_and_count = { $plan }: { $count }
table_weighings = Pesadas
table_works = Siempre funciona
table_growth = Peor caso, con uno falso

or_plenty = Si no quieres límite, usa plenty.
use_weight = Usa un número mayor que 0 y de hasta 1 000 000, con 6 decimales como máximo, como 10.5. Una falsa puede tener alternativas, como «9 or 11», o una diferencia, como «1 g lighter».
not_a_unit = { $typed } no es una unidad.
unit_needs_space = { $typed } no es una cifra ni una unidad conocida. Si es una unidad, pon un espacio delante.
unit_too_long = Usa una unidad de { $most } caracteres como máximo.
other_unit = La unidad ya es { $unit }, y las unidades no se convierten. Usa siempre { $unit }.
comma_thousands = Su coma podría separar miles o decimales. Usa { $before }{ $after } o { $before }.{ $after }.
comma_and_space = Usa { $before }.{ $after } para un solo peso. Una falsa puede tener dos: «{ $before } or { $after }».
comma_in_list = Su coma podría separar decimales o dos pesos. Usa { $before }.{ $after }, o bien «{ $before } or { $after }».
one_genuine_weight = Todas las monedas buenas pesan lo mismo. Usa un solo peso, como 10.
too_many_weights = Usa { $most } pesos como máximo, unidos por «or».
say_which_way = Di si cada uno es de más o de menos, como en «1 g lighter or 2 g lighter».
difference_too_large = Una moneda buena solo pesa { $weight }. Usa una diferencia menor.
same_weight = El peso { $weight } aparece dos veces, y una báscula no distingue pesos iguales. Haz que cada fake-weight sea distinto de genuine-weight y de los demás.
too_many_possibilities = Con { $stacks } montones salen más de { $most } posibilidades. Usa menos montones, un fake-count menor o menos pesos en fake-weight.
use_stacks = Usa números de montón de 1 a { $most }, intervalos como 1-{ $most }, o none.
use_weight_of_stack = Después de «{ $stack }:» pon uno de los pesos de las falsas, en { $unit }.
stack_twice = El montón { $stack } aparece dos veces. Nombra cada montón una sola vez.
not_a_fake_weight = El montón { $stack } debe tener un peso de fake-weight. Usa { $weights }.
wrong_number_named = Nombra { $count } de los montones, pero fake-count es { $allowed }. Nombra esa cantidad, o cambia fake-count a { $wider }.
use_count = Usa un número de 0 a { $most }, un intervalo creciente como 0-1, o any.
count_skips = La cantidad no puede saltarse números. Usa un solo número, o todo el intervalo { $range }.
take_and_plan = La opción take también es un plan. Quita uno de los dos.
halving_needs_one = El plan halving necesita exactamente un montón falso. Cambia fake-count a 1, o usa one-by-one o fewest.
use_counts = Da una cantidad por montón, { $stacks } en total, con 0 para dejar uno fuera y ; entre pesadas.
faulty_place =
    { $weighings ->
        [1] El montón { $stack }
       *[other] En la pesada { $number }, el montón { $stack }
    }
count_too_many = { $place } tiene una cantidad, pero ese montón no existe.
count_missing = { $place } no tiene cantidad.
count_too_large = { $place } tendría que dar más monedas de las que tiene. Saca de 0 a { $most }, o aumenta la opción coins.
count_unreadable = { $place } necesita un número entero de monedas, de 0 a { $most }.
plan_too_long = Un plan puede tener { $most } pesadas como máximo. Usa menos, o quita take y cambia plan a one-by-one.
plan_too_long_for_so_many = Con { $answers } posibilidades, un plan puede tener { $most } pesadas como máximo. Usa menos, o quita take y cambia plan a one-by-one.

plan_one_by_one = Uno a uno
plan_halving = Mitades
plan_fewest = Mínimo

touch_tip = Toca un { -stack } para que sea el falso.
sheet_exact = La báscula marca el peso exacto, que se llama lectura.
sheet_other_fakes = La versión 1 no usa las mismas falsas que el taller. Usa las que obligan a este plan a pesar más veces. Para elegir tú las falsas, cambia los ajustes.
sheet_unprintable = Las pesadas de este plan no siguen un patrón y no caben en una página, que admite { $weighings } pesadas de { $stacks } montones. Usa menos montones, o el plan «Uno a uno».
sheet_none_yet =
    { $weighings ->
        [one] La primera pesada no halló ninguna falsa.
       *[other] Las { weighing_count } iniciales no hallaron ninguna falsa.
    }
sheet_found_so_far =
    { $weighings ->
        [one] La primera pesada mostró que { $claim }.
       *[other] Las { weighing_count } iniciales mostraron que { $claim }.
    }
sheet_pictured = El dibujo muestra la pesada { $number }.
sheet_complete = Completa la tabla.
column_weighing = Pesada
column_take = En la báscula
column_reading = Lectura
column_real = Sin falsas sería
column_difference = Diferencia
sheet_take_with_total = { $take }: { coin_count } en total
sheet_row = Pesada { $number }: { $real } si todas fueran buenas; la diferencia es de { $gap }.
sheet_which_one = ¿Qué { -stack } es falso? Explica cómo lo sabes.
sheet_which = ¿Qué { -stacks } son falsos, si hay alguno? Explica cómo lo sabes.
sheet_two_answers = Da dos respuestas distintas que encajen con estas lecturas.
sheet_from_last = Según la última pesada: { $working }
sheet_suppose = Supón ahora que { $claim }. ¿Cuál sería la lectura en la pesada { $number }?
sheet_reading = { $reading }.
sheet_one_from_each = Un amigo pone en la báscula una { -coin } de cada { -stack }, todas a la vez. ¿Por qué la lectura no le dice dónde están las falsas?
sheet_all_alike = El amigo saca la misma cantidad de { -coins } de cada { -stack }. Así que la lectura cambia igual, sea cual sea el { -stack } falso.
sheet_always = ¿Este plan siempre halla la respuesta? Si es así, ¿cuántas pesadas necesita como máximo?
sheet_not_always = No. Estas dos posibilidades dan las mismas lecturas: «{ $first }» y «{ $second }».
sheet_yes = Sí.

discover_unsuited = Esta ficha necesita de { $least } a { $most } { -stacks }, uno solo falso y de peso conocido, y { -coins } suficientes para hallarlo en una pesada. Cambia los ajustes, o elige «Practicar el plan».
discover_lucky = Una amiga pesa { $take }. ¿Qué marcaría la báscula si todas fueran buenas? ¿Cuántas falsas hay en ella? ¿Qué { -stack } es falso?
discover_lucky_answer = Marcaría { $real }, pero marca { $reading }. Así que hay { fake_count }, y el { which_stack } es falso.
discover_design = Esa amiga tuvo suerte. Planea una sola pesada que halle el { -stack } falso, sea cual sea.
discover_row_stack = { CAPITAL(-stack) }
discover_row_count = { CAPITAL(-coins) } que sacas
discover_row_reading = Lectura si es falso
discover_design_answer = Basta con que todas las cantidades sean distintas, como { $counts }. Esas dan las lecturas { $readings }.
discover_why = ¿Qué deben cumplir los números de tu plan? ¿Por qué?
discover_why_answer = Deben ser todos distintos. Si sacas la misma cantidad de { -coins } de dos { -stacks }, la lectura es la misma sea cual sea el falso de los dos.
discover_most = Cada { -stack } tiene { coin_count }. ¿Para cuántos { -stacks }, como máximo, basta una pesada? ¿Por qué?
discover_most_answer = { stack_count }: uno por cada cantidad de { -coins } que puedes sacar, de 0 a { $most }. Si no hay ninguna falsa en la báscula, el falso es el { -stack } del que no sacaste nada.

fold_fakes = Las falsas, o tus propias pesadas
field_stacks_fewer = Un { -stack } menos
field_stacks_more = Un { -stack } más
field_stacks = { CAPITAL(-stacks) }
field_coins_fewer = Una { -coin } menos
field_coins_more = Una { -coin } más
field_coins = { CAPITAL(-coins) } por { -stack }
field_coins_hint = Un número, o «de sobra».
field_genuine_weight = Una buena pesa
field_fake_weight = Una falsa pesa
field_fake_weight_hint = O «9 u 11», o «1 g más ligera».
plan_one_by_one_hint = Pesa una { -coin } de cada { -stack }, en orden.
plan_halving_hint = Pesa cada vez la mitad de los sospechosos.
plan_fewest_hint = El mínimo de pesadas que la computadora puede hallar.
field_fake_count = Cuántos son falsos
field_fake_count_hint = Un número, un intervalo como 0-1, o «cualquiera».
field_fake_stacks = Cuáles son falsos
unset_fake_stacks = al azar
field_fake_stacks_hint = Números de { -stack }, o «ninguno». 3:9 fija también un peso.
field_take = Tus propias pesadas
field_take_hint = En vez de un plan. Una cantidad por { -stack }, con ; entre pesadas.
field_unit = Unidad
field_telling = La historia trata de
telling_stacks = Montones de monedas
telling_bags = Sacos de monedas
telling_pills = Frascos de pastillas
