### The coins in the sandbox. The fields are in coins.ftl.

# The puzzle's tab. All the tabs share one row on a phone.
name = Coins
# A small picture of the puzzle, for those who cannot see it.
vignette = Coins beside a digital scale
vignette_pills = Pills beside a digital scale

## A menu of well-known versions. None may give an answer away.

version_classic = The classic: ten stacks of ten
version_eleven = Eleven stacks
version_twelve = Twelve stacks
version_pills = 20 bottles of pills, 1 g against 1.1 g
version_bags = Ten bags, one with lighter coins
version_lighter = The fakes are lighter
version_either_way = Lighter or heavier, nobody knows
version_perhaps_none = Perhaps there is no fake
version_two_fakes = Two stacks are fake
version_any_fakes = Any number of bad bags
version_thousand = A thousand stacks

## Every way that a reader might type each noun after a number, with commas between. The first is the one that a
## field shows.

typed_bags = bags
typed_bottles = bottles
typed_pills = pills
