title = El montón de monedas falsas
page_title = El montón de monedas falsas · Hats & Coins
description = Uno de varios montones de monedas es falso, y tienes una báscula digital. ¿Cuántas pesadas necesitas, como mínimo, para hallarlo? Descúbrelo en diez minutos.
teaser = Diez montones, uno falso. ¿Cuál es el mínimo de pesadas para hallarlo?

start = Hay diez montones de diez monedas, y *en uno todas son falsas.* Una moneda buena pesa 10 g, y una falsa, 11 g. Puedes poner las monedas que quieras en una báscula digital, que marca su peso exacto.
start_question = ¿Cuántas pesadas, como mínimo, bastan siempre?
start_hint = La báscula no solo dice «sobra peso». Y nadie ha dicho que debas tomar una sola moneda de cada montón.

part_find = Halla el falso

first_game = Pesa monedas hasta no tener dudas. *Luego acusa al montón falso.*
first_game_moral = Compara cada lectura con lo que pesarían monedas buenas. *La pista es el peso de más.*

part_patient = Con paciencia

one_by_one = Pesa una moneda de cada montón, por turno, hasta no tener dudas. *Con la peor suerte,* ¿cuántas pesadas son?
one_by_one_five = 5
one_by_one_five_reply = Tras 5 pesadas, aún hay cinco montones sospechosos.
one_by_one_nine = 9
one_by_one_nine_reply = Descartados 9 montones, el último tiene que ser el falso. *Cada fallo solo descarta uno.*
one_by_one_ten = 10
one_by_one_ten_reply = Mira: el último montón se descubrió sin pesarlo.

halving = Ahora elige *la mitad de los sospechosos,* toma una moneda de cada uno y pésalas juntas. Repite. Con la peor suerte, ¿cuántas pesadas son?
halving_two = 2
halving_two_reply = Tras 2 pesadas, aún hay tres montones sospechosos.
halving_three = 3
halving_three_reply = Tras 3 pesadas, aún hay dos montones sospechosos.
halving_four = 4
halving_four_reply = Los sospechosos pasan de 10 a 5, 3, 2 y 1. *Pero una báscula puede decir más que sí o no.*

part_listen = Escucha a la báscula

reading = Un ayudante descuidado toma 2, 5 y 3 monedas. Deberían pesar 100 g, pero la báscula marca 105 g. *¿Qué montón es falso?*
reading_first = Montón 1
reading_first_reply = Si lo fuera, la báscula marcaría 102 g, como aquí. Pero marcó 105 g.
reading_second = Montón 2
reading_second_reply = Cada falsa añade 1 g, así que hay 5 en el plato. *La báscula cuenta las falsas.*
reading_third = Montón 3
reading_third_reply = Si lo fuera, la báscula marcaría 103 g, como aquí. Pero marcó 105 g.

part_on_purpose = Un descuido a propósito

one_weighing = Prueba con cinco montones. *Elige los puñados* para que una sola pesada halle siempre el falso.
one_weighing_moral = Basta una pesada *si cada montón da una cantidad distinta de monedas.*

plan = Otra vez diez montones. El 1 da 1 moneda; el 2 da 2, y así sucesivamente. Deberían pesar 550 g, pero pesan 557 g. *¿Cuál es el falso?*
plan_seven = Montón 7
plan_seven_reply = 550 + 7 = 557. *Los gramos de más señalan el montón,* con una sola pesada.
plan_five = Montón 5
plan_five_reply = Si lo fuera, con sus 5 falsas serían 555 g, como aquí.
plan_ten = Montón 10
plan_ten_reply = Si lo fuera, con sus 10 falsas serían 560 g, como aquí.

part_bits = El truco en tu bolsillo

parity_bit = Las computadoras envían *bits:* ceros y unos. Añaden los bits cuadrados para que haya un número par de unos en cada uno de tres grupos, los *controles.*
parity_bit_moral = Cada bit que cambia vuelve impares sus controles, *igual que cada montón dejaba su propia lectura.*

repair = Te toca. En este mensaje, los controles 2 y 4 dieron impar. *¿Qué bit cambió?*
repair_two = Bit 2
repair_two_reply = Si fuera ese, solo daría impar el control 2, como aquí.
repair_four = Bit 4
repair_four_reply = Si fuera ese, solo daría impar el control 4, como aquí.
repair_six = Bit 6
repair_six_reply = Solo el bit 6 está justo en esos controles: 2 + 4 = 6. *Has corregido el mensaje* con un código de Hamming.

end = Basta una pesada. *Ahora reta a un amigo:* el reto no revela nada.

part_heavier = Falsas que pesan más

heavier = Un falsificador más torpe hace falsas de 12 g. Los mismos puñados pesan 556 g, y con monedas buenas serían 550 g. *¿Qué montón es falso?*
heavier_two = Montón 2
heavier_two_reply = Si lo fuera, sus 2 falsas añadirían 2 g cada una y serían 554 g, como aquí.
heavier_three = Montón 3
heavier_three_reply = Ahora cada falsa añade 2 g, y *6 ÷ 2 = 3.*
heavier_six = Montón 6
heavier_six_reply = Si lo fuera, sus 6 falsas añadirían 2 g cada una y serían 562 g, como aquí.

part_eleven = Once montones

eleven = Ahora hay once montones de diez monedas, así que el nuevo no puede dar 11. *¿Qué debes tomar de él?*
eleven_ten = Las diez
eleven_ten_reply = Entonces dos montones dan diez monedas cada uno, y marcan igual.
eleven_one = Una
eleven_one_reply = Entonces dos montones dan una moneda cada uno, y marcan igual.
eleven_none = Nada
eleven_none_reply = Si marca 550 g justos, es el montón que no tocaste. *Que no sobre peso también es una pista.*

part_twelve = Doce montones

twelve = Con doce montones de diez monedas, ¿aún hay forma de lograrlo con *una sola pesada*?
twelve_out = Dejar dos fuera
twelve_out_reply = Si no sobra peso, ¿cuál de esos dos es?
twelve_again = Volver a empezar en 1
twelve_again_reply = Los montones que dan la misma cantidad de monedas marcan igual.
twelve_never = No hay forma
twelve_never_reply = Un montón puede dar de 0 a 10 monedas. *Son solo 11 cantidades,* así que dos montones darán la misma.

two_weighings = Pues deja fuera los montones 11 y 12. Si el falso es uno de ellos, *una segunda pesada dice cuál.*
two_weighings_moral = Una pesada puede elegir entre 11 grupos, y la siguiente, entre 11 montones de ese grupo. *Así que dos resuelven 121 montones.*

part_any_fakes = Cualquier número de falsos

any_fakes = Ahora hay cuatro montones, y *no sabes cuántos* son falsos. Tomas 1, 2, 3 y 4 monedas, y sobran 3 g. ¿Dónde están las falsas?
any_fakes_third = Montón 3
any_fakes_third_reply = Podría ser. ¿De qué otra forma habría 3 falsas en el plato?
any_fakes_first_two = Montones 1 y 2
any_fakes_first_two_reply = Podría ser. ¿De qué otra forma habría 3 falsas en el plato?
any_fakes_either = No se sabe
any_fakes_either_reply = Encajan las dos opciones: 1 + 2 = 3. *Cada grupo de montones necesita su propio total.*

doubling = Estos montones son más altos. Con 1, 2, 4 y 8 monedas, cada grupo de montones tiene su propio total. *¿Cuántas debe dar el quinto?*
doubling_thirteen = 13
doubling_thirteen_reply = 1 + 4 + 8 = 13, así que esos montones juntos marcan igual que el quinto.
doubling_fifteen = 15
doubling_fifteen_reply = 1 + 2 + 4 + 8 = 15, así que todos los demás juntos marcan igual que el quinto.
doubling_sixteen = 16
doubling_sixteen_reply = Duplica cada vez. Aquí los 21 g de más solo pueden ser 1 + 4 + 16, *y eso señala todos los falsos.*

part_invent = Diseña tu pesada

invent = Otra vez diez montones, pero *quizá ninguno sea falso.* Diseña una pesada que siempre lo resuelva.
invent_moral = Todos los montones deben ir a la báscula: *así, si no sobra peso, no hay ninguno falso.*

compare = Cada plan tiene su gráfico. *Cuanto más profundo es su árbol, más pesadas puede necesitar.*
