name = Balance
vignette = Des pièces sur les deux plateaux d’une balance

version_classic = Le classique : douze pièces
version_nine = Neuf pièces, une plus légère
version_balls = Huit billes, une plus lourde
version_balls_note = Chaque bille est dessinée comme une pièce.
version_twenty_seven = 27 pièces, une plus lourde
version_thirteen = Treize pièces
version_coin_only = Treize pièces, dire juste laquelle
version_spare = Treize pièces et une pièce témoin
version_thirty_nine = 39 pièces
version_hundred_and_twenty = 120 pièces
typed_against = contre
typed_if = si, sinon
