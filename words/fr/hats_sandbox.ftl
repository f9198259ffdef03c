name = Chapeaux
vignette = Quelqu’un qui ne voit pas son propre chapeau

version_classic = Le classique : 100 chapeaux rouges et bleus
version_short = Une petite file de 5
version_black_and_white = 10 chapeaux noirs et blancs
version_gnomes = 10 lutins et un troll
version_red_and_black = 100 chapeaux rouges et noirs
version_three_colors = 12 chapeaux de trois couleurs
version_ten_colors = 100 chapeaux de dix couleurs
version_slip = Quelqu’un fait une gaffe
version_unnoticed_slip = Une gaffe qui passe inaperçue
version_first_slips = Le n° 1 fait une gaffe
version_long = Une file de 10 000

slider = Chapeaux { FORM($color, "p") }
slider_value =
    { $hats ->
        [one] { $count } sur { $hats } chapeau
       *[other] { $count } sur { $hats } chapeaux
    }
