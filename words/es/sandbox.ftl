settings = Ajustes
versions = Versiones conocidas
own_version = Tu propia versión
put_back_version = Recuperar tu propia versión
show_spoilers = Mostrar los ajustes que revelan la solución
set_aside =
    { $count ->
        [one] { $fields } no encajaba con esto, y se puede recuperar.
       *[other] { $fields } no encajaban con esto, y se pueden recuperar.
    }
put_back = Recuperar { $value }
step_showing = Se ve el paso { $step } de { $last }
show_earlier = Ver el paso de antes
show_later = Ver el paso de después
two_ways = Ese número se puede leer de dos maneras. Escribe { $whole } o { $decimal }.

typed_and = y
typed_or = o, u, ó
typed_none = ninguno, ninguna, nadie, nada
typed_any = cualquiera, cualquier número, cualquier numero, cualquier cantidad
typed_plenty = de sobra, sin límite, sin limite, ilimitadas, muchas
typed_lighter = más ligera, mas ligera, más ligero, mas ligero, más liviana, mas liviana, más liviano, mas liviano, ligera, liviana, pesa menos, de menos, menos
typed_heavier = más pesada, mas pesada, más pesado, mas pesado, pesada, pesa más, pesa mas, de más, de mas, más, mas
typed_end = final, fin

typed_red = rojo, roja, rojos, rojas
typed_blue = azul, azules
typed_green = verde, verdes
typed_yellow = amarillo, amarilla, amarillos, amarillas
typed_purple = morado, morada, morados, moradas, violeta, violetas, púrpura, purpura
typed_orange = naranja, naranjas, anaranjado, anaranjada, anaranjados, anaranjadas
typed_pink = rosa, rosas, rosado, rosada, rosados, rosadas
typed_brown = marrón, marron, marrones, café, cafe, cafés, cafes
typed_black = negro, negra, negros, negras
typed_white = blanco, blanca, blancos, blancas
typed_grey = gris, grises
