name = Chapéus
vignette = Alguém que não vê o próprio chapéu

version_classic = O clássico: 100 chapéus vermelhos e azuis
version_short = Uma fila curta, de 5
version_black_and_white = 10 chapéus pretos e brancos
version_gnomes = 10 gnomos e um troll
version_red_and_black = 100 chapéus vermelhos e pretos
version_three_colors = 12 chapéus de três cores
version_ten_colors = 100 chapéus de dez cores
version_slip = Alguém se engana
version_unnoticed_slip = Um engano que ninguém nota
version_first_slips = O primeiro a falar se engana
version_long = Uma fila de 10.000

slider = Chapéus { FORM($color, "p") }
slider_value =
    { $hats ->
        [1] { $count } de { $hats } chapéu
       *[other] { $count } de { $hats } chapéus
    }
