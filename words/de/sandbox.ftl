settings = Einstellungen
versions = Bekannte Varianten
own_version = Eigene Variante
put_back_version = Zurück zur eigenen Variante
show_spoilers = Einstellungen zeigen, die die Lösung verraten
set_aside =
    { $count ->
        [one] { $fields } passte nicht dazu und lässt sich zurückholen.
       *[other] { $fields } passten nicht dazu und lassen sich zurückholen.
    }
put_back = { $value } zurückholen
step_showing = Du siehst Schritt { $step } von { $last }
show_earlier = Den Schritt davor zeigen
show_later = Den Schritt danach zeigen
two_ways = Diese Zahl lässt sich auf zwei Arten lesen. Schreib { $whole } oder { $decimal }.

typed_and = und
typed_or = oder
typed_none = keine, keiner, keins, keines, kein, niemand
typed_any = beliebig, beliebig viele, egal
typed_plenty = reichlich, viele, genug, unbegrenzt
typed_lighter = leichter, leicht
typed_heavier = schwerer, schwer
typed_end = Ende

typed_red = rot, rote, roter, roten
typed_blue = blau, blaue, blauer, blauen
typed_green = grün, grüne, grüner, grünen, gruen
typed_yellow = gelb, gelbe, gelber, gelben
typed_purple = lila, violett, violette
typed_orange = orange, oranger, orangen
typed_pink = rosa, pinke
typed_brown = braun, braune, brauner, braunen
typed_black = schwarz, schwarze, schwarzer, schwarzen
typed_white = weiß, weiße, weißer, weißen, weiss, weisse
typed_grey = grau, graue, grauer, grauen
