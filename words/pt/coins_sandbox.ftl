name = Moedas
vignette = Moedas ao lado de uma balança digital
vignette_pills = Pílulas ao lado de uma balança digital

version_classic = O clássico: dez pilhas de dez
version_eleven = Onze pilhas
version_twelve = Doze pilhas
version_pills = 20 frascos de pílulas, 1 g contra 1,1 g
version_bags = Dez sacolas, uma com moedas mais leves
version_lighter = As falsas são mais leves
version_either_way = Mais leves ou mais pesadas, não se sabe
version_perhaps_none = Talvez não haja falsas
version_two_fakes = Duas pilhas são falsas
version_any_fakes = Qualquer número de sacolas falsas
version_thousand = Mil pilhas
typed_bags = sacolas, sacola, sacos
typed_bottles = frascos, frasco, garrafas
typed_pills = pílulas, pílula, comprimidos
