title = { $count ->
    [one] Un bit cruza un cable con ruido
   *[other] { $count } bits cruzan un cable con ruido
  }
pose = Un bit es un 0 o un 1. { $count ->
    [one] Un mensaje de un bit debe cruzar un cable con ruido.
   *[other] Un mensaje de { $count } bits debe cruzar un cable con ruido.
  } { $erases ->
    [yes] Si se borra un bit, ¿puede deducirlo el receptor?
   *[no] Si un bit cambia, ¿puede el receptor hallarlo y corregirlo?
  }
arrival = Estos { $count } bits han cruzado un cable con ruido. Son un mensaje y sus controles. { $erases ->
    [yes] Uno se borró. ¿Cuánto valía?
   *[no] ¿Ha cambiado alguno?
  }
from_the_right = El bit 1 está a la derecha.

plan_parity_told = El emisor añade al final un bit de control, para que el número de unos sea par. Si se pierde un bit, el receptor elige el valor con el que vuelve a ser par. Si un bit cambia, el número de unos es impar, pero nada indica qué bit fue.
plan_hamming_told = Los bits de control van en las posiciones { $positions }. Cada uno vigila un grupo de bits, llamado control. Cada bit está en los controles cuyos números, sumados, dan su posición: el bit 3 está en los controles 1 y 2. En la báscula, un 1 pesa uno y un 0 no pesa nada. El emisor hace que el peso de cada control sea par. Si un bit cambia, solo sus controles dan impar, y sus números suman la posición de ese bit.
plan_grid_told = El mensaje llena un cuadrado. El emisor añade un bit de control a cada fila y a cada columna, para que su número de unos sea par. Si un bit cambia, solo su fila y su columna dan impar. Está donde se cruzan.

adds_checks = El emisor añade { $count } bits de control.
set_hamming = El bit { $position } debe dejar un número par de unos en la báscula.
ones_are_hats = Cada 1 es un sombrero azul.
set_parity = Un bit de control debe dejar un número par de unos.
set_count = { $ones ->
    [0] Aún no hay ninguno.
    [one] Ya hay uno.
   *[other] Ya hay { $ones }.
  }
so_it_is = Así que es { $bit }.
set_question = { set_count } ¿Cuánto debe valer el bit?
set_brief = El emisor pone un { $bit } en el bit de control { $position }.
label_ones = unos
label_check_bit = bit de control
label_lost_bit = bit perdido
label_even = total par

sending = Los { $count } bits cruzan el cable.
noise = { $erases ->
    [yes] El ruido borra uno.
   *[no] { $count ->
        [0] Esta vez el ruido no cambia nada. Pero el receptor no lo sabe.
        [one] El ruido cambia uno. El receptor no ve cuál.
       *[other] El ruido cambia { $count }. El receptor no ve cuáles.
      }
  }

fill_facts = El bit { $position } se perdió por el camino.
fill_question = Se envió un número par de unos. ¿Cuánto valía ese bit?
fill_inference = { $ones ->
    [0] En el resto no hay unos, y el total era par.
    [one] En el resto hay un solo 1, y el total era par.
   *[other] En el resto hay { $ones } unos, y el total era par.
  }
fill_brief = El receptor completa el bit { $position } con un { $bit }.
pair_facts = Se envió un número par de unos: deberían ir de dos en dos.
pair_question = ¿Revelan un cambio?
pair_inference = { $fails ->
    [yes] Sobra uno, así que un bit ha cambiado.
   *[no] No sobra ninguno.
  }
pair_outcome = { $fails ->
    [yes] Pero nada indica cuál.
   *[no] Así que el mensaje parece correcto.
  }
pair_brief = { $fails ->
    [yes] El receptor detecta un error.
   *[no] El receptor no halla ningún error.
  }

weighs_again = Ahora le toca pesar al receptor.
weigh_facts = Los bits del control { $position } van a la báscula.
weigh_question = Pesan { $ones }. ¿Revela eso un cambio?
weigh_count = Pesan { $ones }, que es { reading }.
weigh_outcome = { $fails ->
    [yes] Así que ahí hay un cambio.
   *[no] Así que parecen correctos.
  }
weigh_brief = El control { $position } da { reading }.
odd_checks = { $count ->
    [0] Todos los controles dan par.
    [one] Solo el control { $checks } da impar.
   *[other] Los controles { $checks } dan impar.
  }
repair_question = ¿Qué bit señala eso?
bit = Bit { $position }
no_bit = Ninguno
names_bit = { $count ->
    [one] Así que el bit { $position } parece erróneo: no está en ningún otro control.
   *[other] Sus números suman { $position }, así que el bit { $position } parece erróneo.
  }
names_none = Así que ningún bit parece erróneo.
names_too_far = Sus números suman { $position }, pero ese bit no existe.
flips_it = El receptor lo cambia.
flips_bit = El receptor cambia el bit { $position }.
changes_nothing = El receptor no cambia nada.
grid_set = { $rows ->
    [yes] Un bit de control deja un número par de unos por fila. Mira la primera.
   *[no] Una última fila deja un número par de unos por columna. Mira la primera.
  }
grid_set_brief = { $rows ->
    [yes] El emisor añade un bit a cada fila.
   *[no] El emisor añade un bit a cada columna.
  }
grid_counts = { $rows ->
    [yes] El receptor cuenta los unos de cada fila.
   *[no] El receptor cuenta los unos de cada columna.
  }
odd_rows = { $count ->
    [0] Todas las filas dan par.
    [one] Solo la fila { $lines } da impar.
   *[other] Las filas { $lines } dan impar.
  }
odd_columns = { $count ->
    [0] Todas las columnas dan par.
    [one] Solo la columna { $lines } da impar.
   *[other] Las columnas { $lines } dan impar.
  }
grid_names_bit = Se cruzan en el bit { $position }, que parece erróneo.
grid_names_none = Un solo cambio no hace eso.

truth_erased = El bit { $position } se perdió y se recuperó.
truth_flips = { $count ->
    [0] No cambió ningún bit.
    [one] Cambió el bit { $positions }.
   *[other] Cambiaron los bits { $positions }.
  }
truth_many = Cambiaron { $count } bits.
moral_untouched = El mensaje llegó tal como se envió.
moral_filled = Un bit de control basta para deducir un bit perdido, sea cual sea.
moral_repaired = Se halló y se corrigió. No hay dos bits que estén justo en los mismos controles, y los que dan impar señalan cuál cambió.
moral_detected = { $parity ->
    [yes] Un bit de control solo puede detectar el error, así que hay que reenviar el mensaje.
   *[no] Los controles no señalan ninguna posición. Solo detectan el error, así que hay que reenviar el mensaje.
  }
moral_misrepaired = Juntos parecían un solo cambio en el bit { $position }, así que se corrigió mal. Este código solo puede corregir un cambio.
moral_unnoticed = Los cambios se compensan, así que un mensaje erróneo pasa por correcto.
moral_crossed = Se halló y se corrigió. Ningún otro bit está a la vez en su fila y en su columna.
message_read = Sin sus controles, el mensaje es { $message }.
moral_if_one = Eso es lo que se envió, salvo que cambiara más de un bit.

counter_sender = El emisor
counter_wire = El cable
counter_receiver = El receptor

reading = { $odd ->
    [yes] impar
   *[no] par
  }
display = { $ones }: { reading }
card = control { $position }
legend_sums = en qué controles está cada bit
sender_starts = ¡Ahí va mi mensaje!
sender_evens = ¡Que sea par!
sender_sent = Envié { $message }.
receiver_weighs = { $fails ->
    [yes] ¡Hay un cambio!
   *[no] Parecen estar bien.
  }
receiver_names = ¡El bit { $position }!
receiver_content = ¡Todo par!
receiver_puzzled = ¡Ese no existe!
receiver_cannot_tell = ¡No sé cuál!
receiver_looks_away = ¡No miro!
receiver_points = ¡Ahí!
receiver_read = Leo { $message }.
receiver_has_it = ¡Lo tengo!
receiver_asks_again = ¡Reenvíalo, por favor!
thought_rule = Los unos, de dos en dos.
thought_own = { $fails ->
    [yes] Un 1 queda suelto: soy 1.
   *[no] No sobra ninguno: soy 0.
  }
thought_count = { $fails ->
    [yes] ¡Sobra uno! ¿Quién cambió?
   *[no] No sobra ninguno.
  }
me = yo

picture_message = Una nube de tormenta flota sobre un cable que lleva el mensaje { $word }.
picture_unsent = El emisor tiene { $word }.
picture_storm = Los bits están en el cable, bajo una nube de tormenta.
picture_received = Al receptor le llega { $word }.
picture_hats = Los bits están en fila: cada 1, con sombrero azul, y cada 0, con sombrero rojo.
picture_scale = Los bits { $positions } están en la báscula.
picture_result = El emisor envió { $sent }. El receptor acaba con { $repaired }.
picture_ending = El receptor acaba con { $repaired }.
picture_grid = Los bits son cartas que forman un cuadrado, fila a fila.

game_strike = { $erases ->
    [yes] Eres el ruido. Toca un bit para borrarlo y envía el mensaje. ¿Podrá deducirlo el receptor?
   *[no] Eres el ruido. Toca bits para cambiarlos y envía el mensaje. ¿Cuántos cambios, como mínimo, engañan al receptor?
  }
game_foiled = ¡El receptor te ganó!
game_noticed = ¡El receptor lo notó!
game_fooled = ¡Engañaste al receptor!
game_receive = Ahora eres el receptor, y el mensaje llega otra vez.
game_arrived = Eres el receptor.
game_seek = ¿Ha cambiado algún bit? Pesa los controles para saberlo.
game_weigh_on = Pesa el siguiente.
game_pick = Era el último. Toca el bit que señalan los controles, si lo hay.
grid_seek = ¿Ha cambiado algún bit? Cuenta los unos para saberlo.
grid_pick = Toca el bit que hay que corregir, si lo hay.
game_not_mended = En un mensaje corregido, todos los controles dan par.
game_filled_wrongly = Con un { $bit } ahí, el número de unos es impar. Pero el emisor lo dejó par.
hint_even = El emisor dejó un número par de unos. Cuéntalos ahora.
hint_pairs = Agrupa los unos de dos en dos. ¿Sobra alguno?
hint_odd_holds = Si solo cambió un bit, está en todos los controles que dan impar, y en ninguno que dé par.
hint_ticks = Al pesar, los demás bits reciben un ✓.
hint_fades = Al pesar, los demás bits se ven más pálidos.
hint_add_up = Suma los números de los controles que dan impar. Si solo cambió un bit, el total es su posición.
hint_lines = Cada fila y cada columna se envió con un número par de unos. ¿Cuáles dan impar ahora?
hint_cross = Si solo cambió un bit, está en el cruce de la fila y la columna que dan impar.
send = Enviar
retry = Reintentar
be_receiver = Ser el receptor
weigh = Pesar control { $position }
grid_count = { $rows ->
    [yes] Revisar filas
   *[no] Revisar columnas
  }
repair = Corregir bit { $position }
repair_none = No corregir
the_bits = Los bits
earlier_bits = Bits anteriores
later_bits = Bits siguientes

use_message = Usa un mensaje de 1 a { $most } bits, como 1011.
not_a_bit = { $character } no es un bit. Escribe el mensaje con ceros y unos, { $most } como máximo, por ejemplo 1011.
not_a_position = { $item } no es una posición. Con sus bits de control, el mensaje tiene { $length } bits, así que usa posiciones de 1 a { $length }, o none.
flipped_twice = Tiene { $position } dos veces. Da cada posición una sola vez.
erased_several = Un bit de control solo puede llenar un hueco. Da una sola posición.
erased_and_flips = La opción erased sustituye a flips. Quita una de las dos.
erased_needs_parity = Solo va con plan="parity". Añádelo, o usa flips.
use_square = Una cuadrícula necesita 4, 9, 16 o 25 bits, para llenar un cuadrado. Este mensaje tiene { $count }.
grid_is_even = Una cuadrícula siempre es par. Quita esto, o elige otro plan.
grid_has_order = Una cuadrícula siempre se lee desde la izquierda, fila a fila. Quita esto, o elige otro plan.
two_parities = El plan indica la otra paridad. Quita una de las dos.
not_a_received_bit = { $character } no es un bit. Escribe lo que llegó con ceros y unos, por ejemplo 1100010.
received_and_other = Indica lo que llegó, en lugar de { $option }. Quita una de las dos opciones.
never_sent = Su longitud es { $count }, y este plan nunca envía esa longitud. La más cercana que envía es { $nearest }.
received_gaps = Un bit de control solo puede llenar un hueco. Escribe un solo «?».
received_gap_needs_parity = Un bit perdido, que se escribe «?», solo va con plan="parity".

touch_tip = Toca un bit para cambiarlo, en el mensaje o por el camino.
touch_message = el mensaje es { $message }
touch_noise = { $strikes ->
        [yes] el ruido alcanza el bit { $position }
       *[no] el ruido no alcanza el bit { $position }
    }
touch_received = el bit { $position } llega como { $bit }
field_bits = Mensaje
field_bits_hint = De 1 a 26 bits, cada uno un 0 o un 1.
plan_parity = Paridad
plan_hamming = Hamming
plan_grid = Cuadrícula
plan_parity_hint = Un bit de control hace par el número de unos.
plan_hamming_hint = Unos pocos bits de control, que juntos señalan el bit cambiado.
plan_grid_hint = Un bit de control por fila y por columna. Admite 4, 9, 16 o 25 bits.
fold_noise = Qué hace el ruido
field_flips = Bits que cambian
unset_flips = uno, al azar
field_flips_hint = Posiciones como 3, 5, contando los bits de control. O «ninguno».
field_erased = Bit que se pierde
field_erased_hint = Una posición, o «cualquiera».
fold_book = Como en tu libro
field_received = Bits que llegaron
field_received_hint = Empieza en el receptor, con estos bits, incluidos los de control.
field_parity = Número de unos en cada control
parity_even = Par
parity_odd = Impar
field_order = Dónde está el bit 1
order_left = A la izquierda
order_right = A la derecha
