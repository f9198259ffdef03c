name = Bits
vignette = Un rayo cae sobre uno de los bits de un cable

version_hamming = Código de Hamming: 4 bits enviados como 7
version_grid = El truco de las cartas
version_received = Llegan siete bits: ¿cuál está mal?
version_lost_bit = Un bit perdido, hallado como un sombrero
version_one_flip = Un bit de paridad y un cambio
version_two_flips = Un bit de paridad y dos cambios
version_letter = La letra H, con un bit de paridad
version_letter_note = En ASCII, la H es 1001000.
version_hamming_two_flips = Código de Hamming y dos cambios
version_one_bit = Un bit, enviado tres veces
version_eleven_bits = 11 bits enviados como 15
version_longest = 26 bits enviados como 31
