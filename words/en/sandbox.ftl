### The sandbox: the page where a reader changes a puzzle's rules. Each field's words are in its puzzle's file.

settings = Settings
# The label of a menu, and its entry for settings that match none of the others.
versions = Well-known versions
own_version = Your own version
put_back_version = Put back your own version
show_spoilers = Show settings that give the answer away
# A change has cleared $count other fields. $fields lists their labels, each in quotation marks.
set_aside =
    { $count ->
       *[other] { $fields } did not fit with this, and can be put back.
    }
# A button. $value is what the field held, in quotation marks.
put_back = Put back { $value }
# Under the field for captions, between the next two buttons, which show only an arrow.
step_showing = Showing step { $step } of { $last }
show_earlier = Show the step before
show_later = Show the step after
# A refusal of a number whose mark could stand for thousands or for decimals. The variables are its two meanings.
two_ways = That number could be read two ways. Type { $whole } or { $decimal }.

## Every way that a reader might type each word in a field, with commas between. The first is the one that a field
## shows, so use it in the fields' hints. English works too. Keep the order of the examples.

# "red and blue", "9 or 11".
typed_and = and
typed_or = or
# Of the stacks that are fake, or the bits that flip.
typed_none = none
# Any number of fake stacks.
typed_any = any
# As many coins as are needed.
typed_plenty = plenty
# "1 g lighter", of a weight, and "7 lighter", of coin 7.
typed_lighter = lighter
typed_heavier = heavier
# The last step.
typed_end = end

## Every way that a reader might type each colour, with commas between: "rojo, roja, rojos, rojas". The first is
## the one that a field shows. English words and initials work too.

typed_red = red
typed_blue = blue
typed_green = green
typed_yellow = yellow
typed_purple = purple
typed_orange = orange
typed_pink = pink
typed_brown = brown
typed_black = black
typed_white = white
typed_grey = grey
