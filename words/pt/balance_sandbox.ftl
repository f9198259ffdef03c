name = Balança
vignette = Moedas nos dois pratos de uma balança

version_classic = O clássico: doze moedas
version_nine = Nove moedas, uma mais leve
version_balls = Oito bolas, uma mais pesada
version_balls_note = Cada bola é desenhada como uma moeda.
version_twenty_seven = 27 moedas, uma mais pesada
version_thirteen = Treze moedas
version_coin_only = Treze moedas, e basta saber qual é
version_spare = Treze moedas e uma extra
version_thirty_nine = 39 moedas
version_hundred_and_twenty = 120 moedas
typed_against = contra
typed_if = se, senão
