title = La carta volteada
page_title = La carta volteada · Hats & Coins
description = Voltea una carta en secreto, y el mago la encuentra. Aprende el truco en diez minutos y mira cómo lo usan las computadoras para corregir sus errores.
teaser = Voltea una carta en secreto. ¿Cómo la halla el mago?

start = Cada carta tiene un 0 en una cara y un 1 en la otra. El mago las coloca y se venda los ojos. Se voltea una. *El mago siempre la encuentra,* sin memorizar nada.
start_question = ¿Cómo lo hace?
start_hint = Las cartas solo parecen puestas al azar. Cuenta los unos de cada fila.

given_cards = Cada carta tiene un 0 en una cara y un 1 en la otra.
given_lines = Las cartas se colocan con un número par de unos en cada fila y columna.
given_bits = Un bit es un 0 o un 1. Los redondos son el mensaje; los cuadrados, los añadidos.
given_circles = Un bit es un 0 o un 1. Cada círculo empieza con un número par de unos.
given_checks = Los bits son ceros y unos. Un control es un grupo de bits que se envió con un número par de unos. Bajo cada bit se indica en qué controles está.
given_sum = Un control es un grupo de bits. Los controles que dan impar suman la posición del bit que cambió.

part_trick = Pon a prueba al mago

trick = El mago no ve nada. *Toca una carta para voltearla* y pulsa Listo.
trick_moral = ¡La encontró! Prueba cuantas veces quieras. *El secreto está en cómo se colocan.*

part_secret = Descubre el secreto

secret = Así colocó el mago las cartas, antes de voltear ninguna. *¿Qué tienen todas las filas y columnas?*
secret_same = Igual número de unos
secret_same_reply = Los números pequeños cuentan los unos. No son todos iguales. ¿Qué tienen en común?
secret_even = Un número par de unos
secret_even_reply = Tienen 0, 2 o 4, y el 0 también es par. *El mago las coloca así a propósito.*
secret_more = Más unos que ceros
secret_more_reply = Los números pequeños cuentan los unos. Hay filas con más ceros. ¿Qué tienen en común los números?

cross = Los números pequeños cuentan los unos, y todos son pares. *Voltea una carta* y obsérvalos.
cross_moral = Ahora una fila y una columna dan impar. *La carta volteada está donde se cruzan.*

part_practise = Practica el truco

lay = Un amigo puso estas 16 cartas. *Añade el resto, para que cada fila y columna dé par.* Toca para poner una, y otra vez para voltearla.
lay_moral = Todo par, ponga lo que ponga tu amigo. *De eso se encarga la última carta de cada fila y columna.*

find = Estas cartas son nuevas. Se colocaron como las tuyas, y luego se volteó una. *Cuenta los unos y tócala.*
find_moral = *¡Ya sabes hacer el truco!* Practica hasta que te salga rápido.

part_perform = Asombra a alguien

perform = Ahora haces tú la magia. *Pásale esto a alguien y no mires.* Si no hay nadie, haz los dos papeles.
perform_moral = También sale con *monedas:* la cara es el 1. Que alguien forme un cuadrado. Luego añade tu fila y tu columna, «para hacerlo más difícil».

part_fewer = En las computadoras

wire = Las computadoras envían *bits:* ceros y unos. El ruido puede cambiar uno. Por eso el emisor añade *bits de control,* como tú añadiste cartas.
wire_moral = El receptor corrige el mensaje. Pero sus 4 bits necesitaron 5 de control. *¿Bastarían menos?*

one_check = Los 4 bits redondos son el mensaje. Con el de control (cuadrado), el círculo A da par, como una fila de cartas. *Cambia un bit del círculo.*
one_check_moral = Ahora el círculo da impar, así que el receptor sabe que cambió un bit. *Pero no cuál.*

two_checks = Añadimos el círculo B, con su bit de control. *Cambia un bit para que los dos círculos den impar.*
two_checks_moral = Tiene que estar en la zona común, igual que una fila cruza una columna. *Un círculo más lo resolverá.*

three_checks = Añadimos el círculo C, con su bit de control. *Cambia un bit para que A y C den impar, pero B no.*
three_checks_moral = No hay dos bits justo en los mismos círculos. *Así, 3 bits de control señalan cualquier cambio.*

part_code = Envía y corrige

encode = Eres el emisor, con un mensaje nuevo. *Toca los cuadrados de control* hasta que cada círculo dé par.
encode_moral = Estos 7 bits ya se pueden enviar. Es el *código de Hamming,* que Richard Hamming publicó en 1950.

mend = Eres el receptor de otro mensaje. Al enviarlo, cada círculo daba par, pero un bit cambió. *Tócalo para corregirlo.*
mend_moral = *Corregiste un mensaje que nunca habías visto,* sin que el emisor lo repitiera.

end = Códigos así corrigen bits en la memoria de las grandes computadoras. Con otro más potente, un QR resiste los rayones. *Ahora reta a alguien.*

part_two_flips = ¿Y si se voltean dos?

two_flips = Un tramposo voltea *dos* cartas, marcadas aquí. ¿Qué puede saber el mago?
two_flips_both = Cuáles son
two_flips_both_reply = Las filas y columnas que dan impar se cruzan en cuatro cartas. Las otras dos darían las mismas cuentas.
two_flips_nothing = Nada de nada
two_flips_nothing_reply = Hay filas y columnas que dan impar, así que algo ha cambiado.
two_flips_change = Solo que hubo cambios
two_flips_change_reply = Los otros dos cruces darían las mismas cuentas. *Dos cambios se notan, pero no se pueden corregir.*

part_lost = Un bit perdido

lost_bit = Este mensaje tiene un solo bit de control, al final. Hace que *el número de unos sea par.* Se perdió el bit 3. ¿Cuánto valía?
lost_bit_zero = 0
lost_bit_zero_reply = Con un 0 ahí, el mensaje tiene tres unos, aquí con sombrero azul. Es impar, así que no se envió eso.
lost_bit_one = 1
lost_bit_one_reply = Así hay cuatro unos, que es par. Aquí llevan sombrero azul, porque *este truco resuelve el acertijo de los sombreros.*

part_numbers = Numera los controles

numbers = Los círculos de antes son ahora los *controles 1, 2 y 4,* como ves bajo sus bits. Una báscula cuenta sus unos. Pulsa Seguir.
numbers_moral = Los controles de cada bit suman su posición. *Los que dan impar suman la posición del que cambió.*

repair = Ha cambiado un bit de este mensaje. Ahora los controles 2 y 4 tienen un número impar de unos. *¿Qué bit cambió?*
repair_two = Bit 2
repair_two_reply = Si hubiera cambiado el bit 2, solo daría impar el control 2, como ves aquí.
repair_four = Bit 4
repair_four_reply = Si hubiera cambiado el bit 4, solo daría impar el control 4, como ves aquí.
repair_six = Bit 6
repair_six_reply = Esos controles señalan el bit 6: 2 + 4 = 6. *Has corregido el mensaje* con un código de Hamming.

part_longer = Un mensaje más largo

longer = Si se añade el *control 8,* el mismo código protege 15 bits. *Halla el que cambió.*
longer_moral = *Cada control nuevo duplica, más o menos, los bits protegidos.* Solo 10 controles protegen 1023 bits.

ready = Listo
again = Otra vez
found = El mago señala la fila { $row }, columna { $column }.
found_none = No volteaste ninguna, y el mago lo nota.
now_odd = La fila { $row } y la columna { $column } ahora dan impar.
line_is_odd = Lo marcado da impar. Voltea una carta que hayas puesto ahí.
both_odd = Su fila y su columna dan impar.
not_that_card = { $rows ->
    [yes] Esa no: su fila da par.
   *[no] Esa no: su columna da par.
  }
turn_friend = *Público:* voltea una carta y pulsa Listo.
turn_magician = *Mago:* ya puedes mirar. Toca la carta volteada.
suspects = { $count ->
    [one] Solo el bit rodeado pudo causar eso.
    [2] Pudo ser cualquiera de los dos bits rodeados.
   *[other] Pudo ser cualquiera de los { $count } bits rodeados.
  }
unwatched = Ese bit está fuera del círculo, así que nadie lo nota.
circle_is_odd = Un círculo da impar. Toca otra vez su bit de control.
all_even = Todos vuelven a dar par.
not_that_bit = { $odd ->
    [yes] Ese no. El círculo { $circle } da impar, así que el cambio está dentro.
   *[no] Ese no. El círculo { $circle } da par, así que el cambio está fuera.
  }

no_flip = ¡Ninguna!
circle_reads = { $circle }: { $reading }

the_cards = Las cartas
card = Fila { $row }, columna { $column }: { $bit }
check_bit_in = Bit de control de { $circles }: { $bit }
bit_in = { $count ->
    [0] Bit fuera del círculo: { $bit }
   *[other] Bit en { $circles }: { $bit }
  }
