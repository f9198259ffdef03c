name = Bits
vignette = Um raio atinge um dos bits num fio

version_hamming = Código de Hamming: 4 bits em 7
version_grid = O truque das cartas
version_received = Chegam sete bits: qual está errado?
version_lost_bit = Bit perdido, achado como um chapéu
version_one_flip = Bit de paridade e uma inversão
version_two_flips = Bit de paridade e duas inversões
version_letter = A letra H, com bit de paridade
version_letter_note = Em ASCII, H é 1001000.
version_hamming_two_flips = Código de Hamming e duas inversões
version_one_bit = Um bit, enviado três vezes
version_eleven_bits = 11 bits enviados como 15
version_longest = 26 bits enviados como 31
