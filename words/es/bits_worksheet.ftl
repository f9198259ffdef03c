wire = Un bit es un 0 o un 1. Los mensajes de bits cruzan un cable con ruido, que puede cambiar un bit por su contrario. Por eso el emisor añade bits de control.
hamming = Los bits de control van en las posiciones 1, 2, 4, etc. Cada uno vigila un grupo de bits, llamado control, que abajo se indica con puntos. { $odd ->
    [yes] El emisor deja en cada control un número impar de unos. Si cambia un bit, suma los números de los controles que dan par: es su posición.
   *[no] El emisor deja en cada control un número par de unos. Si cambia un bit, suma los números de los controles que dan impar: es su posición.
  }
send = Eres el emisor. Completa todas las casillas vacías.
receive = Ha llegado esto. Rodea el bit que señalan los controles, si lo hay. ¿Cuál era el mensaje, sin los bits de control?
receive_parity = Ha llegado esto. ¿Revela un cambio? ¿Cómo lo sabes?
receive_gap = Ha llegado esto, con un bit perdido. Complétalo. ¿Cómo lo sabes?
two_flips = Supón que cambian dos bits. ¿Lo nota el receptor? ¿Puede corregirlos?
position = posición
value = bit

crossing = El cambio está donde se cruzan.
two_flips_parity = Ni lo uno ni lo otro. Los dos cambios se compensan, así que el control no falla.
two_flips_hamming = Siempre falla algún control. Pero señalan un tercer bit, o ninguno, así que no se pueden corregir.
two_flips_grid = Siempre hay una fila o columna que da impar, así que se nota. Pero otros dos cambios darían lo mismo, así que no se puede corregir.

trick = Cada carta tiene un 0 en una cara y un 1 en la otra. Un mago las coloca y deja de mirar. Tú volteas una, y el mago la encuentra sin usar la memoria. ¿Cómo?
pattern = Estas son las cartas antes y después de voltear una. Cuenta los unos de cada fila y columna. ¿Qué observas?
pattern_answer = Antes, todas las cuentas son pares. { $after }
find = El mago colocó estas otras cartas, y luego se volteó una. Rodéala. ¿Cómo lo sabes?
lay = Ahora haces tú la magia. Completa la última fila y la última columna para que el truco funcione.
cheat = Un tramposo voltea dos cartas. ¿Lo notas? ¿Puedes encontrarlas?
only_the_trick = Esta ficha siempre trata del truco con una sola carta volteada, así que no usa tus ajustes.
