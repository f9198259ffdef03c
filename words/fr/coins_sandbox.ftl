name = Pièces
vignette = Des pièces près d’une balance électronique
vignette_pills = Des pilules près d’une balance électronique

version_classic = Le classique : dix piles de dix
version_eleven = Onze piles
version_twelve = Douze piles
version_pills = 20 fioles de pilules, 1 g contre 1,1 g
version_bags = Dix sacoches, une aux pièces plus légères
version_lighter = Les fausses sont plus légères
version_either_way = Plus légères ou plus lourdes, qui sait ?
version_perhaps_none = Peut-être aucune fausse
version_two_fakes = Deux piles sont fausses
version_any_fakes = Fausses sacoches en nombre inconnu
version_thousand = Mille piles
typed_bags = sacoches, sacoche, sacs, sac
typed_bottles = fioles, fiole, flacons, flacon
typed_pills = pilules, pilule
