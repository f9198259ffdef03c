plan_parity_told = El emisor añade al final un bit de control, para que el número de unos sea impar. Si se pierde un bit, el receptor elige el valor con el que vuelve a ser impar. Si un bit cambia, el número de unos es par, pero nada indica qué bit fue.
plan_hamming_told = Los bits de control van en las posiciones { $positions }. Cada uno vigila un grupo de bits, llamado control. Cada bit está en los controles cuyos números, sumados, dan su posición: el bit 3 está en los controles 1 y 2. En la báscula, un 1 pesa uno y un 0 no pesa nada. El emisor hace que el peso de cada control sea impar. Si un bit cambia, solo sus controles dan par, y sus números suman la posición de ese bit.
set_hamming = El bit { $position } debe dejar un número impar de unos en la báscula.
set_parity = Un bit de control debe dejar un número impar de unos.
label_even = total impar
fill_question = Se envió un número impar de unos. ¿Cuánto valía ese bit?
fill_inference = { $ones ->
    [0] En el resto no hay unos, y el total era impar.
    [one] En el resto hay un solo 1, y el total era impar.
   *[other] En el resto hay { $ones } unos, y el total era impar.
  }
odd_checks = { $count ->
    [0] Todos los controles dan impar.
    [one] Solo el control { $checks } da par.
   *[other] Los controles { $checks } dan par.
  }
moral_repaired = Se halló y se corrigió. No hay dos bits que estén justo en los mismos controles, y los que dan par señalan cuál cambió.
sender_evens = ¡Que sea impar!
receiver_content = ¡Todo impar!
game_not_mended = En un mensaje corregido, todos los controles dan impar.
game_filled_wrongly = Con un { $bit } ahí, el número de unos es par. Pero el emisor lo dejó impar.
hint_even = El emisor dejó un número impar de unos. Cuéntalos ahora.
hint_odd_holds = Si solo cambió un bit, está en todos los controles que dan par, y en ninguno que dé impar.
hint_add_up = Suma los números de los controles que dan par. Si solo cambió un bit, el total es su posición.
plan_parity_hint = Un bit de control hace impar el número de unos.

pair_facts = Se envió un número impar de unos: debería quedar uno suelto.
pair_inference = { $fails ->
    [yes] No sobra ninguno, así que un bit ha cambiado.
   *[no] Sobra uno.
  }
thought_rule = Debe sobrar un 1.
thought_own = { $fails ->
    [yes] No sobra ninguno: soy 1.
   *[no] Ya sobra uno: soy 0.
  }
thought_count = { $fails ->
    [yes] ¡No sobra ninguno! ¿Quién cambió?
   *[no] Sobra uno.
  }
