title = Los prisioneros y sus sombreros
page_title = Los prisioneros y sus sombreros · Hats & Coins
description = 100 prisioneros solo ven los sombreros de delante, y cada uno debe acertar el color de su sombrero. ¿A cuántos puede salvar un plan? Descúbrelo en diez minutos.
teaser = 100 prisioneros, una palabra cada uno. ¿A cuántos puedes salvar?

start = Hay 100 prisioneros en fila, con sombreros rojos y azules. Cada uno solo ve los de delante. Desde atrás, cada uno dice un color, y todos lo oyen. Solo sale libre quien acierta el color de su sombrero. *Antes pueden acordar un plan.*
start_question = ¿Cuántos pueden salir libres con certeza?
start_hint = Una respuesta puede ser un mensaje, además de un intento de acertar. Prueba con solo tres prisioneros.
given_rules = Cada prisionero solo ve los sombreros de delante. Desde atrás, cada uno dice un color, y todos lo oyen. Solo sale libre quien acierta el color de su sombrero.
given_plan = El plan: el n.º 1 dice «azul» si ve un número par de sombreros azules, y «rojo» si es impar.

part_luck = Confía en la suerte

first_game = Empieza con solo tres prisioneros. Tú estás en medio. *Adivina el color de tu sombrero.*
first_game_moral = Solo podías adivinar. *Pero quien está detrás de ti ve tu sombrero.*

guessing = Estos cuatro no tienen plan, y responden al azar. ¿Cuántos salen libres *con certeza*?
guessing_two = Dos
guessing_two_reply = Dos es el promedio. Hoy tienen mala suerte, y fallan todos.
guessing_one = Al menos uno
guessing_one_reply = ¿Cuál? Cualquiera puede fallar, y hoy fallan todos.
guessing_nobody = Ninguno
guessing_nobody_reply = Pueden fallar todos. *Juzga un plan por su peor caso:* el día con menos suerte.

part_friend = Ayuda a un amigo

pairs = Todos oyen cada respuesta, así que sirve de *mensaje*. El n.º 1 ve el sombrero del n.º 2. ¿Qué debe decir para salvarlo?
pairs_guess = Algo al azar
pairs_guess_reply = Eso no le dice nada al n.º 2, que también tendrá que adivinar.
pairs_color = El color del sombrero del n.º 2
pairs_color_reply = El n.º 2 lo repite y sale libre. Así, de dos en dos, se salvan 50 de los 100. *¿Se puede mejorar?*
pairs_red = Siempre «rojo»
pairs_red_reply = El n.º 2 ya sabía que lo diría, y no averigua nada.

pairs_guarantee = Estos cuatro van de dos en dos. El n.º 1 dice el color del sombrero del n.º 2, y el n.º 3, el del n.º 4. ¿Cuántos salen libres *con certeza*?
pairs_guarantee_two = Dos
pairs_guarantee_two_reply = Uno de cada dos. Serían 50 de 100, pero *pueden hacerlo mucho mejor.*
pairs_guarantee_three = Tres
pairs_guarantee_three_reply = Solo pasa si dos compañeros llevan sombreros del mismo color. Hoy no es así.
pairs_guarantee_four = Los cuatro
pairs_guarantee_four_reply = El n.º 1 y el n.º 3 gastan su única respuesta en el sombrero de un amigo, y necesitan suerte.

part_three = Solo tres prisioneros

one_word = El n.º 1 ve los demás sombreros, pero solo puede decir «rojo» o «azul». ¿Qué puede comunicar *esa única respuesta* a toda la fila?
one_word_count = Cuántos sombreros azules hay
one_word_count_reply = Dos palabras no alcanzan para todos los números. Aquí deben hablar tres, y los tres pueden fallar.
one_word_colors = El color de cada sombrero
one_word_colors_reply = Una respuesta solo dice un color. Si todos lo repiten, fallan los que llevan el otro sombrero.
one_word_bit = Un sí o un no
one_word_bit_reply = Aquí «azul» significa «Sí, hay más sombreros azules que rojos». *Una palabra responde a una pregunta de sí o no.*

three = ¿Puede una palabra salvar a dos amigos? Cada tarjeta es algo que el n.º 1 podría ver. *Toca una para cambiar lo que dice,* hasta que ninguno dude.
three_moral = ¡Funciona! Una palabra significa *«sombreros iguales».* El n.º 2 ve el sombrero del n.º 3 y sabe qué decir. El n.º 3 lo oye, y también lo sabe.

even = Aquí el n.º 1 dice «azul» si los dos sombreros son iguales. Una fila larga necesita una *regla.* ¿Qué más tienen en común las tarjetas de «azul»?
even_second = El sombrero del n.º 2
even_second_reply = El sombrero del n.º 2 es rojo en una y azul en la otra.
even_many = Más sombreros azules que rojos
even_many_reply = Una de ellas no tiene ningún sombrero azul.
even_count = Un número par de sombreros azules
even_count_reply = Tienen 0 y 2 sombreros azules, y el 0 también es par. *Así que «azul» significa par, y «rojo», impar.*

part_your_place = Ponte en la fila

plan = Este es el plan: el n.º 1 cuenta los sombreros azules y da una *señal* que significa par o impar. Pulsa Seguir y mira cómo ayuda al n.º 2.
plan_moral = Cuenta los sombreros azules que ves y cada «azul» dicho tras la señal. *Si a ti te da par y al n.º 1 impar, o al revés, tu sombrero es azul.*

be_a_prisoner = Eres el n.º 3. La señal del n.º 1 significa «veo un número *par* de sombreros azules». Luego el n.º 2 dijo «azul» y acertó. *¿De qué color es tu sombrero?*
be_a_prisoner_red = Rojo
be_a_prisoner_red_reply = Sabes de un sombrero azul detrás y ves otro. *Dos ya es par,* así que el tuyo no puede ser azul.
be_a_prisoner_blue = Azul
be_a_prisoner_blue_reply = Entonces el n.º 1 vería tres sombreros azules: el del n.º 2, el tuyo y el del n.º 4. Pero tres es impar. Prueba otra vez.

part_whole_line = Toda la fila

hundred = Ahora mira cómo los 100 usan *ese mismo plan.*
hundred_moral = Tras una sola señal del n.º 1, *99 salen libres con certeza,* lleven el sombrero que lleven.

part_limit = El de atrás

limit = ¿Podría un plan mejor salvar también al n.º 1? *Eres el n.º 1,* en una de estas dos filas. ¿Qué dices?
limit_red = Rojo
limit_reply = Ves lo mismo en las dos filas: digas lo que digas, fallas en una. *Ningún plan garantiza salvar a los 100.*
limit_blue = Azul

end = Una palabra salva a 99. *Ahora envía el acertijo a un amigo,* sin la respuesta.
part_sure = ¿Certeza o suerte?

part_slips = Alguien se despista

slips = El n.º 3 se pone nervioso y dice el color equivocado. Todos oyen al guardia decir que falló. ¿Qué les pasa a los tres de delante?
slips_wrong = Fallan todos
slips_wrong_reply = Oyeron que falló, así que saben que el sombrero del n.º 3 es del otro color.
slips_guess = Deben adivinar
slips_guess_reply = Si falló con un color, su sombrero es del otro. No se pierde nada.
slips_free = Todos libres
slips_free_reply = Saben que el sombrero del n.º 3 es del otro color, *así que aún pueden contarlo.*

unnoticed = El n.º 3 dice el color equivocado, pero esta vez el guardia no lo dice en voz alta. Nadie nota el error. *¿Quién más falla?*
unnoticed_nobody = Nadie
unnoticed_nobody_reply = El n.º 4 se fía del n.º 3, y cuenta mal los sombreros azules.
unnoticed_next = Solo el n.º 4
unnoticed_next_reply = El fallo del n.º 4 arregla el del n.º 3. *Los dos errores se compensan.*
unnoticed_all = Todos los de delante
unnoticed_all_reply = El n.º 4 se confunde. Pero tras dos fallos, lo par sigue siendo par, y lo impar, impar.

part_colors = Tres colores

colours = Ahora hay sombreros rojos (0), azules (1) y amarillos (2). El n.º 1 los suma en *un reloj con las horas 0, 1 y 2,* y dice el color al que llega.
colours_moral = Suma los mismos sombreros que el n.º 1, pero sin el tuyo. *Los pasos que faltan para llegar a su señal son el número de tu sombrero.*

clock = Ahora hay sombreros de *diez* colores, es decir, diez palabras. ¿Cuántos de los 100 pueden salir libres con certeza?
clock_tenth = 10
clock_tenth_reply = Ese es el promedio si responden al azar. Mira: lo hacen mucho mejor.
clock_all_but_one = 99
clock_all_but_one_reply = El n.º 1 suma los sombreros en un reloj con diez números. *Sigue bastando una señal.*
clock_most = 91
clock_most_reply = Solo necesitan una señal, porque el n.º 1 puede elegir entre diez palabras.

part_invent = Escribe tu propio plan

invent = Escribe un plan como una *regla* que siguen todos. *¿A cuántos liberas con certeza?*
invent_moral = La computadora prueba la regla con *todas* las filas de sombreros posibles, y así halla el peor caso.

compare = Cada gráfico es un plan. *Cuanto más a la derecha está su bandera, más salen libres con certeza.*

codebook = El código del n.º 1
codebook_calls = El n.º 1 dice
called = «{ $color }»
codebook_sight = El sombrero del n.º 2 es { $second } y el del n.º 3 es { $third }.
codebook_changed = Para esa tarjeta, el n.º 1 ahora dice «{ $color }».
codebook_entry = con sombreros { $second } y { $third }, decir «{ $color }»
codebook_mixed_up = mismas pistas
codebook_second_stuck = *El n.º 2 duda.* En las dos tarjetas marcadas, el n.º 1 dice «{ $signal }» y el sombrero del n.º 3 es { $other }.
codebook_third_stuck = *El n.º 3 duda.* En las dos tarjetas marcadas, el n.º 1 dice «{ $signal }» y el n.º 2 dice «{ $other }».
codebook_second_wears = N.º 2: sombrero { $color }
codebook_blue_hats =
    { $count ->
        [one] { $count } sombrero azul
       *[other] { $count } sombreros azules
    }

twins_line = Los sombreros que ve el n.º 1: { $ahead }.
twins_right = El sombrero del n.º 1 es { $color }, así que acierta.
twins_wrong = El sombrero del n.º 1 es { $color }, así que falla.
