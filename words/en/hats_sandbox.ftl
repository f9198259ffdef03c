### The hats in the sandbox. The fields are in hats.ftl.

# The puzzle's tab. All the tabs share one row on a phone.
name = Hats
# A small picture of the puzzle, for those who cannot see it.
vignette = Someone who cannot see their own hat

## A menu of well-known versions. None may give an answer away.

version_classic = The classic: 100 hats, red and blue
version_short = A short line of 5
version_black_and_white = 10 hats, black and white
version_gnomes = 10 gnomes and a troll
version_red_and_black = 100 hats, red and black
version_three_colors = 12 hats in three colours
version_ten_colors = 100 hats in ten colours
version_slip = Somebody slips
version_unnoticed_slip = A slip that nobody notices
version_first_slips = The first to speak slips
version_long = A line of 10,000

## A slider for how many wear one colour

slider = { CAPITAL($color) } hats
slider_value =
    { $hats ->
        [one] { $count } of { $hats } hat
       *[other] { $count } of { $hats } hats
    }
