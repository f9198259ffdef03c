lead = Jusqu’à { $most } versions différentes à imprimer, une par page. Le corrigé a ses propres pages.
none = Cette énigme n’a pas de fiche.
kind = But
practice = Appliquer le plan
discover = Découvrir le plan
versions = Versions
too_few_deals =
    { $deals ->
        [one] Ces réglages n’ont donné que { $deals } version : les autres la répètent.
       *[other] Ces réglages n’ont donné que { $deals } versions différentes : les autres les répètent.
    }
include = Inclure
both = Tout
sheets = Fiches
key_only = Corrigé
print = Imprimer
change_setup = Changer les réglages
other_puzzle = Passer à « { $puzzle } »

name = Nom
version = Version { $number }
key = Corrigé
key_version = { version } : { $title }
watch = Voir la solution
