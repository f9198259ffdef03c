name = Balanza
vignette = Monedas en los dos platillos de una balanza

version_classic = El clásico: doce monedas
version_nine = Nueve monedas, una pesa menos
version_balls = Ocho canicas, una pesa más
version_balls_note = Cada canica se dibuja como una moneda.
version_twenty_seven = 27 monedas, una pesa más
version_thirteen = Trece monedas
version_coin_only = Trece monedas, y solo importa cuál es
version_spare = Trece monedas y una de repuesto
version_thirty_nine = 39 monedas
version_hundred_and_twenty = 120 monedas
typed_against = contra, frente a
typed_if = si
