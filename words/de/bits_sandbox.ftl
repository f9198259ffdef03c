name = Bits
vignette = Ein Blitz trifft eins der Bits in einer Leitung

version_hamming = Hamming-Code: 4 Bits als 7 gesendet
version_grid = Der Kartentrick
version_received = Sieben Bits kommen an: Welches ist falsch?
version_lost_bit = Ein verlorenes Bit, gefunden wie ein Hut
version_one_flip = Ein Paritätsbit und ein Fehler
version_two_flips = Ein Paritätsbit und zwei Fehler
version_letter = Der Buchstabe H mit Paritätsbit
version_letter_note = In ASCII ist H 1001000.
version_hamming_two_flips = Hamming-Code und zwei Fehler
version_one_bit = Ein Bit, dreimal gesendet
version_eleven_bits = 11 Bits als 15 gesendet
version_longest = 26 Bits als 31 gesendet
