name = Sombreros
vignette = Alguien que no ve su propio sombrero

version_classic = El clásico: 100 sombreros rojos y azules
version_short = Una fila corta, de 5
version_black_and_white = 10 sombreros blancos y negros
version_gnomes = 10 gnomos y un trol
version_red_and_black = 100 sombreros rojos y negros
version_three_colors = 12 sombreros de tres colores
version_ten_colors = 100 sombreros de diez colores
version_slip = Alguien se despista
version_unnoticed_slip = Un despiste que nadie nota
version_first_slips = Se despista el primero en hablar
version_long = Una fila de 10 000

slider = Sombreros { FORM($color, "p") }
slider_value =
    { $hats ->
        [one] { $count } de { $hats } sombrero
       *[other] { $count } de { $hats } sombreros
    }
