title = Los prisioneros y sus sombreros
page_title = Los prisioneros y sus sombreros · Hats & Coins
description = 100 prisioneros solo ven los sombreros de delante, y cada uno debe acertar el suyo. ¿A cuántos puede salvar un plan? Descúbrelo en diez minutos.
teaser = 100 prisioneros, una palabra cada uno. ¿A cuántos puedes salvar?

start = Hay 100 prisioneros en fila, con sombreros rojos y azules. Cada uno solo ve los de delante. Desde atrás, cada uno dice un color, y todos lo oyen. Solo sale libre quien acierta su sombrero. *Antes pueden acordar un plan.*
start_question = ¿Cuántos pueden salir libres con certeza?
start_hint = Una respuesta puede ser un mensaje, además de un intento de acertar. Prueba con solo tres prisioneros.

part_luck = Confía en la suerte

first_game = Empieza con tres prisioneros y sin plan. *Responde por cada uno.* ¿A cuántos puedes liberar?
first_game_moral = Los sombreros de delante no dicen nada del tuyo. *La ayuda debe venir de atrás.*

guessing = Estos cuatro no tienen plan, y responden al azar. ¿Cuántos salen libres *con certeza*?
guessing_two = Dos
guessing_two_reply = Dos es el promedio. Hoy tienen mala suerte, y fallan todos.
guessing_one = Al menos uno
guessing_one_reply = ¿Cuál? Cualquiera puede fallar, y hoy fallan todos.
guessing_nobody = Ninguno
guessing_nobody_reply = Pueden fallar todos. *Juzga un plan por su peor día.*

part_friend = Ayuda a un amigo

pairs = Todos oyen cada respuesta, así que puede ser un *mensaje*. El n.º 1 quiere salvar al n.º 2. ¿Qué debe decir?
pairs_guess = Algo al azar
pairs_guess_reply = Eso no le dice nada al n.º 2, que también tendrá que adivinar.
pairs_color = El color del n.º 2
pairs_color_reply = El n.º 2 lo repite y sale libre. Solo se arriesga el n.º 1.
pairs_red = Siempre «rojo»
pairs_red_reply = El n.º 2 ya sabía que lo diría, y no averigua nada.

pairs_guarantee = Cuatro prisioneros forman parejas así: el n.º 1 ayuda al n.º 2, y el n.º 3, al n.º 4. ¿Cuántos salen libres *con certeza*?
pairs_guarantee_two = Dos
pairs_guarantee_two_reply = Uno por pareja. Serían 50 de 100, pero *pueden hacerlo mucho mejor.*
pairs_guarantee_three = Tres
pairs_guarantee_three_reply = Para eso, algún ayudante debe llevar el color de su amigo. Hoy ninguno lo lleva.
pairs_guarantee_four = Los cuatro
pairs_guarantee_four_reply = Quien ayuda gasta su única palabra en el sombrero de su amigo, no en el suyo.

part_three = Resuélvelo con tres

one_word = El n.º 1 ve los demás sombreros, pero solo puede decir «rojo» o «azul». ¿Qué puede comunicar *esa sola elección* a toda la fila?
one_word_count = Cuántos azules hay
one_word_count_reply = Dos palabras no alcanzan para todos los números. Aquí deben hablar tres, y los tres se arriesgan.
one_word_colors = El color de cada uno
one_word_colors_reply = Si todos repiten una palabra, fallan los del otro color.
one_word_bit = Un sí o un no
one_word_bit_reply = Aquí «azul» significa «Sí, la mayoría son azules». *Ahora busca una pregunta mejor.*

three = El n.º 1 ve a dos amigos, como en una de estas tarjetas. *Toca una para cambiar qué dice el n.º 1,* hasta que ambos sepan siempre su color.
three_moral = ¡Funciona! Una palabra significa *«sombreros iguales».* Así, el n.º 2 mira delante y sabe su color, y luego también el n.º 3.

even = Las dos palabras sirven para decir «iguales»: usemos «azul». Una fila larga necesita una *regla:* ¿qué tienen en común las tarjetas de «azul»?
even_second = El sombrero del n.º 2
even_second_reply = Es rojo en una tarjeta y azul en la otra.
even_many = Más azules que rojos
even_many_reply = Una de ellas no tiene ningún azul.
even_count = Un número par de azules
even_count_reply = Tienen 0 y 2, y las otras tienen 1. *Así que la pregunta es: ¿par o impar?*

part_your_place = Ponte en la fila

plan = ¡Encontraste el plan! El n.º 1 da una *señal* que significa par o impar. Míralo paso a paso.
plan_moral = Puedes contar los mismos sombreros que el n.º 1, menos el tuyo. *Si tu cuenta no encaja con la señal, el azul que falta es el tuyo.*

be_a_prisoner = Te toca. Cuenta los demás sombreros azules, sin el del n.º 1. *Si encaja con la señal, llevas rojo.* Si no, azul.
be_a_prisoner_moral = No ves los sombreros de detrás, pero *los has oído.*

part_whole_line = Toda la fila

hundred = Ahora mira cómo los 100 usan *ese mismo plan.*
hundred_moral = Una palabra desde atrás, y *99 salen libres con certeza,* lleven lo que lleven.

part_limit = El de atrás

limit = ¿Podría un plan mejor salvar también al n.º 1? *Eres el n.º 1,* en una de estas dos filas. ¿Qué dices?
limit_red = Rojo
limit_reply = Veías lo mismo en las dos: digas lo que digas, fallas en una. *Ningún plan asegura más de 99.*
limit_blue = Azul

part_bits = El truco en tu bolsillo

parity_bit = Las computadoras envían *bits:* ceros y unos. Añaden el bit cuadrado para que *el número de unos sea par.* Se perdió el bit 3. ¿Cuánto valía?
parity_bit_zero = 0
parity_bit_zero_reply = Con un 0 ahí, los unos no forman parejas: hay tres. Así que no se envió eso.
parity_bit_one = 1
parity_bit_one_reply = Así hay cuatro unos. *Este «bit de paridad» recupera un bit perdido,* como la señal reveló tu sombrero.

end = Una palabra salva a 99. *Ahora reta a un amigo:* el reto no revela nada.

part_slips = Alguien se despista

slips = El n.º 3 se pone nervioso y dice el color equivocado. Todos oyen que falló. ¿Qué les pasa a los tres de delante?
slips_wrong = Fallan todos
slips_wrong_reply = Oyeron el veredicto, así que cuentan esa respuesta como el otro color.
slips_guess = Deben adivinar
slips_guess_reply = Si falló con un color, es que lleva el otro. No se pierde nada.
slips_free = Todos libres
slips_free_reply = Cuentan esa respuesta como el otro color, *y el plan sigue.*

unnoticed = Ahora los veredictos del guardia son secretos, y nadie nota el despiste del n.º 3. ¿Quién más falla?
unnoticed_nobody = Nadie
unnoticed_nobody_reply = El n.º 4 confía en la respuesta errónea, y su cuenta falla por uno.
unnoticed_next = Solo el n.º 4
unnoticed_next_reply = Su fallo vuelve a arreglar la cuenta. *Los dos errores se compensan.*
unnoticed_all = Todos los de delante
unnoticed_all_reply = El n.º 4 se confunde. Pero dos fallos dejan el «par o impar» como estaba.

part_colors = Tres colores

colours = El guardia añade sombreros verdes. Rojo es 0; azul, 1, y verde, 2. El n.º 1 los suma en *un reloj de tres horas.*
colours_moral = Tu sombrero es lo que le falta a la suma. *Par e impar eran un reloj de dos horas.*

clock = Ahora hay *diez* colores, es decir, diez palabras. ¿Cuántos de los 100 pueden acertar con certeza?
clock_tenth = 10
clock_tenth_reply = Ese es el promedio si responden al azar. Mira cuánto mejor lo hacen.
clock_all_but_one = 99
clock_all_but_one_reply = Un reloj de diez horas necesita *una sola señal,* igual que antes.
clock_most = 91
clock_most_reply = No necesitan más señales, porque el n.º 1 tiene una palabra para cada hora.

part_invent = Escribe tu propio plan

invent = ¿Sabrías escribir un plan tan exacto que lo siga una computadora? *Cambia la regla y compruébala.*
invent_moral = Una regla se comprueba con *todos* los repartos de sombreros, así que su peor día se sabe con certeza.

compare = Cada plan tiene su gráfico. *Cuanto más a la derecha está su bandera, a más prisioneros libera con certeza.*

codebook = El código del n.º 1
codebook_calls = El n.º 1 dice
called = «{ $color }»
codebook_sight = El n.º 2 lleva { $second } y el n.º 3 lleva { $third }.
codebook_changed = Para esa tarjeta, el n.º 1 ahora dice «{ $color }».
codebook_mixed_up = confusión
codebook_second_stuck = *El n.º 2 se atasca.* El n.º 1 dice «{ $signal }», y el sombrero de delante es { $other }. Encajan las dos tarjetas marcadas.
codebook_third_stuck = *El n.º 3 se atasca.* El n.º 1 dice «{ $signal }», y el n.º 2 dice «{ $other }». Encajan las dos tarjetas marcadas.
codebook_second_wears = N.º 2: { $color }
codebook_blue_hats =
    { $count ->
        [one] { $count } azul
       *[other] { $count } azules
    }

twins_line = El n.º 1 ve { $ahead }.
twins_right = El n.º 1 lleva { $color }, así que acierta.
twins_wrong = El n.º 1 lleva { $color }, así que falla.
