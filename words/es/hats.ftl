# Las frases piden que estos nombres sean masculinos.
-prisoner = prisionero
-prisoners = prisioneros
-guard = guardia

who = n.º { $position }
prisoner_count =
    { $prisoners ->
        [one] { $prisoners } { -prisoner }
       *[other] { $prisoners } { -prisoners }
    }
color_plural = { FORM($color, "p") }
amount = { $count }× { $color }
hat_count =
    { $count ->
        [one] { $count } sombrero { $color }
       *[other] { $count } sombreros { color_plural }
    }
parity =
    { $even ->
        [yes] par
       *[no] impar
    }
penalty =
    { $gentle ->
        [yes] se queda
       *[no] recibe un disparo
    }
fate =
    { $right ->
        [yes] sale libre
       *[no] { penalty }
    }
first_calls =
    { $calls ->
        [one] la primera respuesta
       *[other] las { $calls } primeras respuestas
    }

title = El acertijo de los sombreros, con { prisoner_count }
opening =
    { $prisoners ->
        [1] Un { -prisoner } lleva un sombrero { $colors }. No lo ve, pero debe decir de qué color es. Si falla, { penalty }. ¿Puede salir libre con certeza?
       *[other] { prisoner_count } llevan un sombrero { $colors }, y solo ven los de delante. Desde atrás, cada uno dice el color de su sombrero. Quien falla { penalty }. { hearing } ¿A cuántos puede salvar siempre un plan?
    }
one_of_many_colors = de uno de { $count } colores
hearing =
    { $hears_verdicts ->
        [yes] Todos oyen cada respuesta, y si es correcta.
       *[no] Todos oyen cada respuesta, pero no si es correcta.
    }

the_plan = El plan: { $gist }
gist_guess = adivinar, sin más.
gist_majority = el n.º 1 dice el color de sombrero que más ve, y todos lo repiten.
gist_pairs = van de dos en dos, y el de atrás dice el color del sombrero de su compañero.
gist_count = usar { first_calls } para decir, en binario, cuántos de los demás sombreros son { color_plural }.
gist_clock = cada color es un número, y el n.º 1 suma los sombreros que ve usando un reloj de { $hours } horas.
gist_parity = el n.º 1 dice «{ $if_even }» si ve un número par de sombreros { color_plural }, y «{ $if_odd }» si es impar.
gist_rule = todos siguen la misma regla.

detail_guess = Ninguna respuesta les dice nada a los demás.
detail_majority = Si hay empate, dice «{ $color }». Al menos la mitad de los sombreros de delante son del color que dice.
detail_pairs = El compañero lo repite. Quien se queda sin compañero dice «{ $color }».
detail_count = Esa es la señal. «{ CAPITAL($one) }» es 1 y «{ $zero }» es 0, empezando por la cifra de menor valor. Si hablas después, cuenta las respuestas «{ $one }» tras la señal y los sombreros { FORM($one, "p") } que ves. Si te sale menos que la señal, tu sombrero es { $one }.
detail_clock = Los sombreros valen: { $key }. El n.º 1 dice a qué hora llega, y esa es la señal. Si hablas después, suma las respuestas tras la señal y los sombreros que ves. Tu sombrero vale tantas horas como falten para llegar a la señal.
color_number = { $color } { $number }
detail_parity = Esa es la señal. Si hablas después, cuenta las respuestas «{ $color }» tras ella y los sombreros { color_plural } que ves. Así cuentas lo mismo que el n.º 1, salvo tu sombrero. Si las dos cuentas son pares, o las dos impares, tu sombrero es { $other }. Si no, tu sombrero es { $color }.
detail_careful = Tras la señal, una respuesta equivocada se cuenta como el otro color, salvo que también se haya corregido la anterior.
detail_unaware = Nadie oye si una respuesta es correcta, así que todas se cuentan tal cual.
detail_naive = Tras la señal, toda respuesta equivocada se cuenta como el otro color.
detail_rule = La primera línea que se cumple decide.

huddle = Antes de los sombreros
whispering = Pss, pss…
motto_guess_1 = ¿No hay ideas?
motto_guess_2 = Pues a adivinar.
motto_majority_1 = El n.º 1 dice qué sombrero ve más.
motto_majority_2 = Todos lo repetimos.
motto_pairs_1 = Uno dice el sombrero de delante.
motto_pairs_2 = El siguiente lo repite.
motto_count_1 =
    { $calls ->
        [one] El primero dirá
       *[other] Los { $calls } primeros dirán
    }
motto_count_2 = cuántos sombreros { color_plural } quedan.
motto_clock_1 = Cada color es un número.
motto_clock_2 = El n.º 1 dice la suma.
motto_parity_1 = El n.º 1 cuenta sombreros { color_plural }.
motto_parity_2 = Par: «{ $if_even }». Impar: «{ $if_odd }».
motto_rule_1 = Tenemos una regla.
motto_rule_2 = Todos la seguimos.

fact_guess = El { who } no tiene pistas.
thought_guess = Probaré con { $color }.
fact_majority = El { who } cuenta los sombreros que ve: { $first } y { $second }.
thought_tie = Hay empate, así que digo { $color }.
thought_majority = Hay más sombreros { color_plural }, así que digo { $color }.
fact_heard = El { who } oyó al n.º { $caller } decir «{ $color }».
thought_repeat = Pues yo también digo { $color }.
fact_next = El { who } ve que el sombrero siguiente es { $color }.
thought_next = Digo { $color }, para avisar a mi compañero.
fact_alone = El { who } no tiene compañero.
thought_alone = Probaré con { $color }.
thought_told = Mi compañero ve mi sombrero, así que es { $color }.
fact_digit = El { who } envía la { $place }.ª cifra por la derecha.
thought_digit = Mi cifra es { $digit }, así que digo { $color }.
fact_count = El { who } cuenta { hat_count }.
clue_count = La señal decía { $total }.
thought_count_same = La señal también decía { $total }, así que mi sombrero es { $color }.
thought_count_short = La señal decía { $total }, así que mi sombrero es { $color }.
thought_count_wrong = ¡Eso no puede dar { $total }! Probaré con { $color }.
fact_sees = El { who } ve { hat_count }.
thought_signal = Es { parity }, así que digo { $color }.
fact_parity =
    { $corrections ->
        [0] El { who } cuenta un número { parity } de sombreros { color_plural }.
        [one] Con { $corrections } respuesta corregida, el { who } cuenta un número { parity }.
       *[other] Con { $corrections } respuestas corregidas, el { who } cuenta un número { parity }.
    }
clue_parity = La señal significaba «{ parity }».
thought_parity_same = El n.º 1 también vio un número { parity }: mi sombrero es { $color }.
thought_parity_other = El n.º 1 vio un número { parity }, así que mi sombrero es { $color }.
fact_sum = Los sombreros que ve el { who } suman { $sum }.
thought_sum = Contando en el reloj llego al { $hour }, así que digo { $color }.
fact_lands = Contando en el reloj, el { who } llega al { $hour }.
clue_lands = La señal fue { $hour }.
thought_lands = La señal fue { $hour }. Debo avanzar { $own }, así que mi sombrero es { $color }.
fact_rule = El { who } lee la regla.
thought_rule = Se cumple la línea { $line }: { $text }.
ask_hat = ¿De qué color es el sombrero del { who }?
ask_call = ¿Qué debe decir el { who }?

brief = El { who } dice «{ $call }» y { fate }.
outcome = El { who } { fate }.
outcome_slip = Pero el { who } se despista, dice «{ $call }» y { fate }.
outcome_lucky = Por pura suerte, el { who } sale libre.
outcome_unlucky = Mala suerte: el { who } { penalty }.
outcome_misled = Por un despiste ajeno, el { who } { penalty }.
mistakes_cancel = Los errores se han compensado.
call_corrected = Los demás lo cuentan como { $color }.
call_counted = Los demás cuentan la respuesta tal cual.
call_stands = Acaban de corregir una respuesta, así que esta la dejan igual.

label_hats = sombreros { color_plural }
label_binary = en binario
label_calls = respuestas
label_ahead = sombreros vistos
label_total = en total

wondering = ¿Qué sombrero llevo?
guard_asks = ¿Tu sombrero?
shout = ¡{ CAPITAL($color) }!
ruling_right = Bien. ¡Libre!
ruling_wrong =
    { $gentle ->
        [yes] Mal. Te quedas.
       *[no] ¡Mal!
    }
ruling_whispered =
    { $right ->
        [yes] (pss: bien)
       *[no] (pss: mal)
    }
signal = señal
thanks = ¡Gracias, n.º 1!
me = ← yo
pairs_ask = ¿Par o impar?
pairs_signal = { CAPITAL(parity) }: digo { $color }.
pairs_heard = Al n.º 1 le salió { parity }.
pairs_conclusion =
    { $agrees ->
        [yes] Ya es { parity }: sombrero { $color }.
       *[no] Para dar { parity }: sombrero { $color }.
    }
bubble_guess = Ni idea.
bubble_majority = { $more } contra { $fewer }.
bubble_repeat = Como el n.º 1.
bubble_next = Delante, sombrero { $color }.
bubble_alone = Sin compañero.
bubble_told = Lo dijo mi compañero.
bubble_digit = Mi cifra es { $digit }.
bubble_count = Cuento { $count } y oí { $total }.
bubble_sum = En el reloj, { $sum } es { $hour }.
bubble_lands = Con { $own } más llego al { $hour }.
bubble_rule = Sigo la línea { $line }.
bubble_mine = Mi sombrero es { $color }.
bubble_call = Diré { $color }.

tally =
    { $free ->
        [0] Nadie sale libre
        [one] Sale libre { $free } de { $prisoners }
       *[other] Salen libres { $free } de { $prisoners }
    }
tally_all =
    { $prisoners ->
        [1] El { -prisoner } sale libre
       *[other] Salen libres los { $prisoners }
    }
result = { $tally }.
slipped =
    { $prisoners ->
        [1] El { who } se despistó.
       *[other] { prisoner_count } se despistaron.
    }
misled =
    { $count ->
        [1] Eso confundió al { who }.
       *[other] Eso confundió a otros { $count }.
    }
left_to_chance =
    { $count ->
        [1] El plan dejó al { who } en manos del azar.
       *[other] El plan dejó a otros { $count } en manos del azar, y fallaron.
    }
promise_none = Este plan no garantiza liberar a nadie.
promise =
    { $slips ->
        [0] Con cualquier reparto, este plan libera al menos a { $count }.
       *[other] Sin despistes, con cualquier reparto, este plan libera al menos a { $count }.
    }
first_gambles = Ningún plan garantiza salvar al n.º 1: nadie ve su sombrero.
first_saved_by_slip = Esta vez, un despiste salvó al n.º 1.
first_lost_by_slip = Sin el despiste, el n.º 1 habría acertado.
first_lost_anyway = El n.º 1 habría fallado incluso sin el despiste.
first_lucky = Esta vez, el n.º 1 tuvo suerte.
first_unlucky = Esta vez, el n.º 1 no tuvo suerte.

picture_line =
    { $prisoners ->
        [1] Un { -prisoner } con sombrero mira hacia un bosque.
       *[other] Una fila de { prisoner_count } con sombrero mira hacia un bosque.
    }
picture_turn =
    { $ahead ->
        [0] El { -guard } está junto al { who }, que no ve ningún sombrero.
        [one] El { -guard } está junto al { who }, que ve { $ahead } sombrero delante.
       *[other] El { -guard } está junto al { who }, que ve { $ahead } sombreros delante.
    }
picture_end = En el bosque. { $tally }.

try_title = El acertijo de los sombreros: haz de { -prisoner } en una fila de { $prisoners }
your_call = Tu respuesta
numbered_choice = { CAPITAL($color) } ({ $number })
be_next = Ser el { who }
your_score = Tu resultado
you_are = Eres el { who } de { $prisoners }.
now_you_are = Ahora eres el { who }.
line_moves_on =
    { $right ->
        [one] La fila avanza, con { $right } acierto de { $passed }.
       *[other] La fila avanza, con { $right } aciertos de { $passed }.
    }
new_hats = Ya viste estos sombreros: el tuyo y los de delante son nuevos.
your_aim = Acierta el color de tu sombrero para salir libre.
no_plan = No hay plan.
what_do_you_call = ¿Qué dices?

outlook = Eres el { who } de { $prisoners } y no ves tu propio sombrero.
outlook_item = { CAPITAL($label) }: { $value }.
outlook_nothing_ahead = No hay sombreros delante.
known_signal = la señal
known_calls = oíste
known_calls_since = luego oíste
known_signallers = sombreros de los mensajeros
known_beyond = los demás sombreros
known_first_call = primera respuesta
known_last_call = última respuesta
known_next_hat = sombrero siguiente
known_wrong = el { who } falló al decir
known_worth = { $count }, que suman { $sum }

pointer_guess = ¿algo de lo que ves u oyes depende de tu propio sombrero?
pointer_guess_answer = no, nada. Sin un plan, solo puedes adivinar.
pointer_majority = cuenta los sombreros de cada color que tienes delante.
pointer_repeat = solo importa lo que dijo el n.º 1.
pointer_next = hablas antes que tu compañero. Mira el sombrero de justo delante, si lo hay.
pointer_told = tu compañero, justo detrás, veía tu sombrero. ¿Qué dijo?
pointer_digit = cuenta los sombreros { color_plural } de quienes no dan la señal, y escríbelo en binario. Te toca la { $place }.ª cifra por la derecha; «{ $color }» es 1.
pointer_count = las respuestas de la señal valen 1, 2, 4, etc. Suma las que fueron «{ $color }». Luego cuenta las respuestas «{ $color }» tras la señal y los sombreros { color_plural } de delante.
pointer_signal = cuenta los sombreros { color_plural } de delante. ¿Sale par o impar?
pointer_parity = cuenta los sombreros { color_plural } de delante y las respuestas «{ $color }» de detrás. No cuentes la del n.º 1, que es la señal.
pointer_corrections = El plan dice cómo contar una respuesta equivocada.
pointer_sum = suma los números de los sombreros de delante, dando vueltas al reloj.
pointer_lands = suma los sombreros de delante y las respuestas oídas después del n.º 1. ¿Cuántas horas faltan hasta su señal?
pointer_rule = lee el plan línea por línea, y detente en la primera que se cumpla en tu caso.

you_go_free = Tu sombrero es { $hat }, así que sales libre.
you_are_wrong =
    { $gentle ->
        [yes] Tu sombrero es { $hat }, así que te quedas.
       *[no] Tu sombrero es { $hat }, así que recibes un disparo.
    }
you_guessed =
    { $right ->
        [yes] ¡Qué suerte!
       *[no] Mala suerte.
    }
nothing_told = Nada de lo que veías u oías desde aquí te lo habría dicho.
you_slipped = «{ CAPITAL($call) }» es un despiste: el plan dice «{ $meant }».
followed = Seguiste el plan.
followed_and_knew = Seguiste el plan, y te reveló el color de tu sombrero.
followed_but_misled = Seguiste el plan, pero te confundió un despiste de atrás.
followed_and_lucky = Seguiste el plan, y también te sirvió a ti.
followed_but_unlucky = Seguiste el plan, que no promete salvarte.

label_followed = seguiste el plan
label_right = sombrero acertado
score =
    { $turns ->
        [one] Acertaste tu sombrero en { $right } de { $turns } turno.
       *[other] Acertaste tu sombrero en { $right } de { $turns } turnos.
    }
score_no_plan = Sin plan, un { -prisoner } depende de la suerte. ¿Podría su respuesta ayudar al siguiente?
score_slips =
    { $slips ->
        [0] Seguiste el plan todas las veces.
        [one] Tuviste { $slips } despiste.
       *[other] Tuviste { $slips } despistes.
    }

invent_title = El acertijo de los sombreros: inventa un plan para { prisoner_count }
your_rule = Tu regla
rule_brief = Todos los { -prisoners } la siguen. La primera línea que se cumple decide.
type_it = O escríbela en inglés
rule_words = Palabras: { $words }
watch_worst = Ver su peor caso
revert = Volver a la última regla válida
too_long_for_menus = Esta regla es demasiado larga para los menús, pero puedes seguir escribiéndola.
rule_faulty = Hay que arreglar la regla antes de probarla.
rule_testing = Probando la regla con todas las filas posibles…
rule_quoted = Tu regla: «{ $rule }».
sure_to_free = Libera como mínimo a { $count } de { $prisoners }
chart_average = Promedio: { $average } (▲). El pico es lo más probable.
rule_frees =
    { $count ->
        [0] Esta regla no libera a nadie en el peor caso, y libera a { $average } en promedio.
       *[other] Esta regla libera a { $count } en el peor caso y a { $average } en promedio.
    }
rule_guesses = Nadie mira ni escucha, así que todos responden a ciegas.
rule_never_listens = La regla mira los sombreros, pero nadie escucha las respuestas, así que no ayudan a nadie.
rule_never_looks = La regla escucha, pero nadie mira los sombreros, así que las respuestas no informan de nada.
rule_first_wrong = Sin contar al n.º 1, el primero que falla en su peor caso es el { who }.

goals = Metas
goal_half = La mitad
goal_half_and_luck = Mitad y suerte
goal_all_but_one = Todos menos uno
demand = { $count } como mínimo
demand_with_average = { $count } como mínimo, { $average } en promedio
goal_reached = ¡Meta lograda!
first_goal = Primera meta: liberar a { $demand }.
next_goal = Siguiente meta: liberar a { $demand }.
best_possible = Ningún plan puede garantizar más, porque nadie ve el sombrero del n.º 1.
hint_half_1 = El n.º 1 ve los demás sombreros, y todos oyen su respuesta. ¿Podría ayudarlos?
hint_half_2 = Al menos la mitad de los sombreros que ve el n.º 1 son siempre del mismo color.
hint_half_3 = Añade una línea solo para la posición 1, que diga el color de sombrero que más ve. Los demás repiten esa respuesta.
hint_luck_1 = Intenta salvar con certeza a la mitad, y dejar a los demás un 50 % de probabilidad.
hint_luck_2 = Cualquiera puede salvar al { -prisoner } de justo delante. ¿Y si van de dos en dos?
hint_luck_3 = Quienes están en posición impar dicen el color del sombrero siguiente. ¿Qué deben hacer los de posición par?
hint_all_1 = El n.º 1 solo puede decir una palabra. Busca una pregunta de sí o no sobre todos los sombreros cuya respuesta cambie si cambia uno cualquiera.
hint_all_2 = Que el n.º 1 diga si el número de sombreros { color_plural } es par o impar. ¿Qué puede deducir el n.º 2?
hint_all_3 = Suma las veces que oíste «{ $color }» y los sombreros { color_plural } que ves. ¿Sale par?
hint_rule = Prueba con «{ $rule }».

menu_if = Si
menu_and = y
menu_say = digo
menu_otherwise = Si no, digo
menu_position = mi posición
menu_seen = sombreros { color_plural } que veo
menu_heard = veces que oí «{ $color }»
menu_first = lo que dijo el n.º 1
menu_last = lo último que oí
menu_next = lo que veo justo delante
menu_opposite = lo contrario de { $source }
menu_is = es { $color }
menu_even = es par
menu_odd = es impar
menu_equals = es igual a
menu_less = es menor que
menu_more = es mayor que
menu_plus = más
menu_minus = menos
menu_goes_on = { $sign }…
menu_add_part = (añadir una parte después)
menu_remove_part = (quitar esta parte)
menu_remove_condition = (quitar esta condición)
button_add_line = + Otra línea
button_if = + si
button_and = + y
name_add_line = Añadir otra línea
name_add_condition = { $button }: añadir una condición a la línea { $line }
name_remove_line = Quitar la línea { $line }
name_answer = Línea { $line }: qué decir
name_condition = Línea { $line }, condición { $number }
name_other_side = { $name }, el otro lado
name_keep = { $name }: conservar o quitar
name_subject = { $name }: qué mirar
name_test = { $name }: qué comprobar
name_term = { $name }: término { $number }
name_sign = { $name }: signo del término { $number }

compare_title = El acertijo de los sombreros: comparación de planes para { prisoner_count }
compare_caption = Cada gráfico muestra a cuántos { -prisoners } libera un plan. Cuanto más alto es en un número, más veces sale ese número. La bandera marca el mínimo garantizado, y ▲, el promedio.
random_lines =
    { $lines ->
        [one] { $lines } fila al azar
       *[other] { $lines } filas al azar
    }
compare_running = { random_lines } hasta ahora. En dorado, sus resultados; los contornos marcan lo esperado.
compare_done = En dorado, { random_lines }; los contornos marcan lo esperado. Mínimo de liberados: { $fewest }.
plan_and_count = { $plan } { $count }
try_many = Probar { $lines } veces
stop_trying = Parar
trying = Probando…
table_freed = { CAPITAL(-prisoners) } liberados
table_usual = Al menos 9 de cada 10 veces
table_fewest = Mínimo
chart = Gráfico de { -prisoners } liberados: { $summary }. Al menos nueve de cada diez veces libera a { $usual }.
named_chart = { $plan }. { $chart }
percent = { $number } %

too_many_hats = Usa { $most } sombreros como máximo.
wrong_number_of_hats = Reparte { $hats }, pero prisoners="{ $prisoners }". Da un sombrero a cada prisionero, o quita prisoners.
not_a_position = { $typed } no es una posición. Escribe posiciones de 1 a { $most }, o intervalos como 1-{ $most }; las comas y los espacios siempre separan.
invent_needs_two_colors = Para inventar una regla hacen falta dos colores. Usa dos, o cambia de modo.
invent_too_long = Para inventar una regla puede haber hasta { $most } prisioneros. Usa una fila más corta, o cambia de modo.
rule_too_long = Una regla admite hasta { $most } prisioneros. Usa una fila más corta, o un plan en vez de la regla.
rule_and_plan = Una regla sustituye al plan. Quita plan o rule.
rule_needs_two_colors = Una regla necesita dos colores, no { $colors }. Usa dos, o un plan en vez de la regla.
plan_needs_two_colors = Necesita dos colores, no { $colors }. Usa guess, pairs o parity, o solo dos colores.
not_with_rule = Va con el plan parity de dos colores, no con una regla. Quita la opción, o usa ese plan.
not_with_colors = Va con el plan parity de dos colores, no con { $colors } colores. Quita la opción, o usa ese plan.
not_with_plan = Va con el plan parity de dos colores, no con plan="{ $plan }". Quita la opción, o usa ese plan.

rule_empty = La regla está vacía. Empieza con { $words }.
rule_bad_start = Una regla no puede empezar con { $typed }. Usa { $words }.
rule_cut_short = La regla se corta después de { $previous }. Añade { $words }.
rule_bad_word = En la línea { $line }, { $typed } no puede ir después de { $previous }. Usa ahí { $words }.
rule_ends_with_if = La última línea tiene un «if», así que algún prisionero podría no tener nada que decir. Termina con una que no lo tenga, como «say { $word }».
expected_line = una línea nueva
expected_comparison = una comparación
expected_number = un número entero de 0 a 1000
tip_condition_first = La condición va antes de su «say».
tip_or = En vez de «or», escribe una línea para cada caso.
tip_plus = En un enlace, «+» se convierte en un espacio, así que escribe «plus».
tip_negative = Para −1, escribe «0 - 1».

plan_guess = Adivinar
plan_majority = Mayoría
plan_pairs = Parejas
plan_count = Conteo
plan_parity = Paridad

touch_tip = Toca un sombrero para cambiarlo, o a un { -prisoner } para que se despiste.
touch_hat = Sombrero del { who }
touch_hat_state = el { who } lleva un sombrero { $color }
touch_call = Respuesta del { who }
touch_call_state = { $slips ->
        [yes] el { who } se despista
       *[no] el { who } no se despista
    }
sheet_setup = La fila tiene { prisoner_count }, y cada sombrero es { $colors }.
sheet_shortened = Una ficha muestra todos los sombreros, así que solo tiene a los { $most } primeros de esta fila.
sheet_rule_words = La regla está en inglés. «Me» es tu posición, «seen» cuenta los sombreros de delante y «heard», las respuestas anteriores. «First» y «last» son la primera respuesta y la más reciente, y «next» es el sombrero de justo delante. Si no hay, cuenta como { $color }.
sheet_tick = En cada casilla está lo que dijo ese { -prisoner }. Marca los aciertos.
sheet_ticks =
    { $count ->
        [one] Hay { $count } acierto.
       *[other] Hay { $count } aciertos.
    }
sheet_write_calls = Sigue el plan y escribe en la casilla lo que dice cada { -prisoner }.
sheet_call = N.º { $position } dice «{ $color }»
sheet_calls = { $calls }.
sheet_hats_ahead = El resto de la fila está dibujado con sombreros pequeños: { $amounts }.
sheet_slips =
    { $count ->
        [one] El { $who } se despista y dice el color contrario.
       *[other] Los { -prisoners } { $who } se despistan, y cada uno dice el color contrario.
    }
sheet_slips_in_order =
    { $count ->
        [one] El { $who } se despista y dice el color siguiente en este orden: { $colors }.
       *[other] Los { -prisoners } { $who } se despistan, y cada uno dice el color siguiente en este orden: { $colors }.
    }
sheet_who_is_wrong = En el dibujo, ¿falla alguien? ¿Quién? ¿Cuántos salen libres?
free_of =
    { $free ->
        [one] sale libre { $free } de { $prisoners }
       *[other] salen libres { $free } de { $prisoners }
    }
sheet_wrong =
    { $count ->
        [0] Nadie, así que { free_of }.
        [one] El { $who }, así que { free_of }.
       *[other] Los { -prisoners } { $who }, así que { free_of }.
    }
sheet_turn = Esta es otra fila, en la que todos siguen el plan. El dibujo muestra todo lo que sabe el { who }. Deduce el color de su sombrero y explica cómo.
sheet_how_many = Si nadie se equivoca, ¿a cuántos libera este plan con certeza, sean como sean los sombreros? ¿Por qué?
sheet_sure = Libera con certeza a { $count }.
sheet_why_alone = Un único { -prisoner } no tiene ninguna pista.
sheet_why_guess = Todos podrían fallar al adivinar.
sheet_why_majority = Al menos la mitad de los sombreros de delante son del color que dice el n.º 1.
sheet_why_pairs = Al segundo de cada dos le dicen el color de su sombrero. Todos los demás pueden tener mala suerte.
sheet_why_count = Los primeros en hablar comunican el conteo, y pueden tener mala suerte. Con ese conteo, todos los demás deducen el color de su sombrero.
sheet_why_parity = Después del n.º 1, cada uno conoce todos los sombreros que vio el n.º 1, menos el suyo. Solo un color de sombrero encaja con lo que dijo el n.º 1.
sheet_why_rule = Esos son los que salen libres con los peores sombreros para esta regla.
sheet_why_not_all = Explica por qué ningún plan puede garantizar que todos salgan libres.
sheet_not_all = El n.º 1 no ve su sombrero, y no oye nada antes de hablar. Si solo cambia el color de ese sombrero, su respuesta es la misma, así que a veces falla.
spot_wears = El { who } lleva un sombrero { $hat }.
spot_called = El { who } dijo «{ $call }».
spot_wears_and_called = El { who } lleva un sombrero { $hat } y dijo «{ $call }».
spot_asked = El { who } no ve su propio sombrero.
spot_rest = Los demás sombreros de la fila son de color { $colors }.

discover_too_few = Esta ficha necesita al menos { prisoner_count }. Cambia los ajustes, o elige «Practicar el plan».
discover_two = Empieza con solo dos { -prisoners }, cada uno con un sombrero { $other } o { $color }. El n.º 1, que está detrás, habla primero. ¿Qué podrían acordar para que el n.º 2 salga libre con certeza?
discover_two_answer = El n.º 1 dice el color del sombrero del n.º 2, y el n.º 2 lo repite.
discover_cards = Ahora son tres { -prisoners }. Las tarjetas muestran todo lo que podría ver el n.º 1. Completa sus otras respuestas para que el n.º 2 y el n.º 3 siempre puedan deducir el color de su sombrero. Pista: si dos tarjetas solo difieren en un sombrero, ¿sirve la misma respuesta?
discover_cards_answer = Las respuestas, en orden, son { $calls }. Las tarjetas que solo se diferencian en un sombrero necesitan respuestas distintas.
discover_pattern = Cuenta los sombreros { color_plural } de cada tarjeta. ¿Qué les dice cada respuesta a los demás sobre ese número?
discover_pattern_answer = «{ CAPITAL($color) }» significa que es par (0 o 2), y «{ $other }», que es impar (1).
discover_line = Aquí el n.º 1 usó la misma idea, y después todos han acertado. Deduce el color del sombrero del { who } y explica cómo.
discover_plan = Escribe un plan para { prisoner_count }. ¿A cuántos libera con certeza?
discover_colors = Usa los { $colors } colores. Pista: dale un número a cada uno.

fold_hats = Qué lleva cada uno y quién se despista
fold_signal = La señal, o tu propia regla
field_fewer = Un { -prisoner } menos
field_more = Un { -prisoner } más
field_prisoners = { CAPITAL(-prisoners) }
field_colors = Colores
field_colors_hint = Elige de 2 a 10.
plan_guess_hint = Todos responden al azar.
plan_majority_hint = El primero dice el color de sombrero que más ve, y todos lo repiten.
plan_pairs_hint = De dos en dos: el de atrás dice el color del sombrero siguiente.
plan_count_hint = Los primeros dictan una cantidad en binario.
plan_parity_hint = La primera respuesta resume todos los sombreros de delante.
field_hats = Los sombreros
unset_hats = al azar
field_hats_hint = Desde atrás: nombres de colores, sus números o sus iniciales en inglés.
field_counted = Color que se cuenta
field_even = Color que significa par
field_slips = Quién se despista
unset_slips = nadie
field_slips_hint = Posiciones de quienes se equivocan, como 3, 7.
field_listeners = Tras un fallo, los demás
listeners_careful = Corrigen con cuidado
listeners_unaware = No se enteran
listeners_naive = Corrigen siempre
field_rule = Tu propia regla
field_rule_hint = En vez de un plan, y en inglés. Por ejemplo: if me is odd say next; say last
field_telling = La historia trata de
telling_prisoners = Prisioneros
telling_gnomes = Gnomos
