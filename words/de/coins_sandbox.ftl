name = Münzen
vignette = Münzen neben einer Digitalwaage
vignette_pills = Pillen neben einer Digitalwaage

version_classic = Der Klassiker: zehnmal zehn Münzen
version_eleven = Elf Stapel
version_twelve = Zwölf Stapel
version_pills = 20 Pillenbehälter, 1 g oder 1,1 g
version_bags = Zehn Beutel, einer mit leichteren Münzen
version_lighter = Die Fälschungen sind leichter
version_either_way = Leichter oder schwerer, wer weiß?
version_perhaps_none = Vielleicht sind alle echt
version_two_fakes = Zwei Stapel sind gefälscht
version_any_fakes = Beliebig viele gefälschte Beutel
version_thousand = Tausend Stapel
typed_bags = Beutel, Säcke
typed_bottles = Behälter, Flaschen
typed_pills = Pillen, Pille, Tabletten
