name = Hüte
vignette = Jemand, der den eigenen Hut nicht sieht

version_classic = Der Klassiker: 100 rote und blaue Hüte
version_short = Eine kurze Reihe mit 5
version_black_and_white = 10 schwarze und weiße Hüte
version_gnomes = 10 Zwerge und ein Troll
version_red_and_black = 100 rote und schwarze Hüte
version_three_colors = 12 Hüte in drei Farben
version_ten_colors = 100 Hüte in zehn Farben
version_slip = Jemand patzt
version_unnoticed_slip = Ein Patzer, den niemand bemerkt
version_first_slips = Gleich der Erste patzt
version_long = Eine Reihe mit 10.000

slider = { CAPITAL(FORM($color, "e")) } Hüte
slider_value =
    { $hats ->
        [one] { $count } von { $hats } Hut
       *[other] { $count } von { $hats } Hüten
    }
