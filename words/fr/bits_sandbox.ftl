name = Bits
vignette = La foudre frappe l’un des bits sur un fil

version_hamming = Code de Hamming : 4 bits envoyés en 7
version_grid = Le tour de cartes
version_received = Sept bits arrivent : lequel est faux ?
version_lost_bit = Un bit perdu, déduit comme un chapeau
version_one_flip = Un bit de parité, une inversion
version_two_flips = Un bit de parité, deux inversions
version_letter = La lettre H, avec un bit de parité
version_letter_note = En ASCII, H s’écrit 1001000.
version_hamming_two_flips = Code de Hamming, deux inversions
version_one_bit = Un bit, envoyé trois fois
version_eleven_bits = 11 bits envoyés en 15
version_longest = 26 bits envoyés en 31
