name = Monedas
vignette = Monedas junto a una báscula digital
vignette_pills = Pastillas junto a una báscula digital

version_classic = El clásico: diez montones de diez
version_eleven = Once montones
version_twelve = Doce montones
version_pills = 20 frascos de pastillas, 1 g o 1.1 g
version_bags = Diez sacos, uno con monedas más ligeras
version_lighter = Las falsas pesan menos
version_either_way = Pesan más o pesan menos: no se sabe
version_perhaps_none = Quizá ninguno sea falso
version_two_fakes = Dos montones son falsos
version_any_fakes = Cualquier número de sacos falsos
version_thousand = Mil montones
typed_bags = sacos, saco, bolsas, bolsa
typed_bottles = frascos, frasco, botellas, botes
typed_pills = pastillas, pastilla, píldoras
