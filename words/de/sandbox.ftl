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
