title = El montón falso
page_title = El montón falso · Hats & Coins
description = Uno de varios montones de monedas es falso, y tienes una báscula digital. ¿Cuántas pesadas necesitas, como mínimo, para hallarlo? Descúbrelo en diez minutos.
teaser = Diez montones, uno falso. ¿Cuál es el mínimo de pesadas para hallarlo?

start = Hay diez montones de diez monedas, y *en uno todas son falsas.* Una moneda buena pesa 10 g, y una falsa, 11 g. Puedes poner las monedas que quieras en una báscula digital, que marca su peso exacto.
start_question = ¿Cuántas pesadas necesitas?
start_hint = La báscula no solo dice «sobra peso». Y nadie ha dicho que debas sacar una sola moneda de cada montón.
given_one_fake = En un montón todas las monedas son falsas, y en los demás son buenas.
given_weights = Una moneda buena pesa 10 g, y una falsa, 11 g. La báscula marca el peso exacto.
given_real = Una moneda buena pesa 10 g.
given_rising = Sacas 1 moneda del montón 1, 2 del montón 2, y así sucesivamente.

part_find = Halla el falso

first_game = Pesa monedas hasta no tener dudas. *Luego acusa al montón falso.*
first_game_moral = El número de la báscula es su *lectura.* Compárala con el peso sin falsas. *La pista es el peso de más.*

part_patient = Con paciencia

one_by_one = Pesa una moneda de cada montón, en orden, hasta saber cuál es el falso. *Con la peor suerte,* ¿cuántas pesadas necesitas?
one_by_one_five = 5
one_by_one_five_reply = Tras 5 pesadas, el falso aún puede ser cualquiera de cinco montones.
one_by_one_nine = 9
one_by_one_nine_reply = Si 9 montones son buenos, el último es el falso. *Pesar una moneda buena solo descarta un montón.*
one_by_one_ten = 10
one_by_one_ten_reply = Mira: el último montón se descubrió sin pesarlo.

halving = Elige *la mitad de los montones que pueden ser el falso* y pesa a la vez una moneda de cada uno. Repite. Con la peor suerte, ¿cuántas pesadas necesitas?
halving_two = 2
halving_two_reply = Tras 2 pesadas, el falso aún puede ser cualquiera de tres montones.
halving_three = 3
halving_three_reply = Tras 3 pesadas, el falso aún puede ser cualquiera de dos montones.
halving_four = 4
halving_four_reply = Primero hay 10 montones posibles; luego 5, 3, 2 y 1. *Pero una báscula puede decir más que sí o no.*

part_listen = Escucha a la báscula

reading = Un ayudante descuidado saca 2, 5 y 3 monedas de estos montones. Si fueran buenas pesarían 100 g, pero la báscula marca 105 g. *¿Qué montón es falso?*
reading_first = Montón 1
reading_first_reply = Si el falso fuera el montón 1, la báscula marcaría 102 g, como ves aquí. Pero marcó 105 g.
reading_second = Montón 2
reading_second_reply = Cada falsa añade 1 g, así que *5 g de más son 5 falsas.* El ayudante sacó 5 monedas del montón 2.
reading_third = Montón 3
reading_third_reply = Si el falso fuera el montón 3, la báscula marcaría 103 g, como ves aquí. Pero marcó 105 g.

part_on_purpose = Un descuido a propósito

one_weighing = *Elige cuántas monedas sacar de cada montón,* para que una pesada halle siempre el falso.
one_weighing_moral = Basta una pesada *si sacas una cantidad distinta de monedas de cada montón.*

plan = Sacas 1 moneda del montón 1, 2 del montón 2, etc. Si fueran buenas pesarían 550 g, pero la báscula marca 557 g. *¿Qué montón es falso?*
plan_seven = Montón 7
plan_seven_reply = 7 g de más son 7 falsas, y sacaste 7 monedas del montón 7. *Los gramos de más señalan el montón.*
plan_five = Montón 5
plan_five_reply = Si el falso fuera el montón 5, la báscula marcaría 555 g, como ves aquí.
plan_ten = Montón 10
plan_ten_reply = Si el falso fuera el montón 10, la báscula marcaría 560 g, como ves aquí.

end = Basta una pesada. *Ahora envía el acertijo a un amigo,* sin la respuesta.

part_heavier = Falsas que pesan más

heavier = Esta vez una falsa pesa 12 g. Sin falsas, el peso sería 550 g, pero la báscula marca 556 g. *¿Qué montón es falso?*
heavier_two = Montón 2
heavier_two_reply = Si el falso fuera el montón 2, sus 2 monedas añadirían 2 g cada una, y la báscula marcaría 554 g.
heavier_three = Montón 3
heavier_three_reply = Ahora cada falsa añade 2 g, así que *6 g de más son 3 falsas.*
heavier_six = Montón 6
heavier_six_reply = Si el falso fuera el montón 6, sus 6 monedas añadirían 2 g cada una, y la báscula marcaría 562 g.

part_eleven = Once montones

eleven = Ahora hay once montones de diez monedas. De los diez primeros sacas de 1 a 10 monedas. *¿Cuántas debes sacar del montón 11?*
eleven_ten = Las diez
eleven_ten_reply = Entonces la lectura es la misma si el falso es el montón 10 o el 11.
eleven_one = Una
eleven_one_reply = Entonces la lectura es la misma si el falso es el montón 1 o el 11.
eleven_none = Ninguna
eleven_none_reply = Si la báscula marca 550 g justos, el falso es el montón que dejaste fuera. *Que no sobre peso también es una pista.*

part_twelve = Doce montones

twelve = Ahora hay doce montones de diez monedas. ¿Aún se puede hallar siempre el falso con *una sola pesada*?
twelve_out = Dejar dos fuera
twelve_out_reply = Si no sobra peso, no puedes saber cuál de esos dos es el falso.
twelve_again = Volver a empezar en 1
twelve_again_reply = Entonces la lectura es la misma si el falso es el montón 2 o el 12.
twelve_never = No hay forma
twelve_never_reply = De un montón puedes sacar de 0 a 10 monedas. *Son solo 11 opciones,* y doce montones necesitan 12 distintas.

two_weighings = Con doce montones, deja fuera el 11 y el 12. Si no sobra peso, *una segunda pesada dice cuál de ellos es el falso.*
two_weighings_moral = Haz 11 grupos de 11 montones. Una pesada halla el grupo, y la siguiente, el montón. *Así que dos pesadas bastan para 121 montones.*

part_any_fakes = ¿Cuántos son falsos?

any_fakes = *No sabes cuántos* de estos montones son falsos, y una falsa pesa 11 g. Sacas 1, 2, 3 y 4 monedas, y sobran 3 g. ¿Cuáles son falsos?
any_fakes_third = Montón 3
any_fakes_third_reply = Podría ser. ¿De qué otra forma habría 3 falsas en la báscula?
any_fakes_first_two = Montones 1 y 2
any_fakes_first_two_reply = Podría ser. ¿De qué otra forma habría 3 falsas en la báscula?
any_fakes_either = No se sabe
any_fakes_either_reply = Las dos cosas son posibles: 1 + 2 = 3. *Grupos distintos de montones falsos nunca deben dar la misma lectura.*

doubling = Cada montón tiene 16 monedas, y no sabes cuántos son falsos. Sacas 1, 2, 4 y 8 de los cuatro primeros. *¿Cuántas debes sacar del montón 5?*
doubling_thirteen = 13
doubling_thirteen_reply = 1 + 4 + 8 = 13. Así que los montones 1, 3 y 4 juntos dan la misma lectura que el montón 5.
doubling_fifteen = 15
doubling_fifteen_reply = 1 + 2 + 4 + 8 = 15. Así que los cuatro primeros juntos dan la misma lectura que el montón 5.
doubling_sixteen = 16
doubling_sixteen_reply = Duplica cada vez. Aquí 21 g de más solo pueden ser 1 + 4 + 16: *son falsos los montones 1, 3 y 5.*

part_invent = Diseña tu pesada

invent = Ahora hay un montón falso, *o ninguno.* Diseña una sola pesada que siempre lo aclare.
invent_moral = Saca monedas de todos los montones. *Así, si no sobra peso, es que ninguno es falso.*

compare = Cada árbol es un plan. *Cuantos más niveles tiene, más pesadas puede necesitar ese plan.*
