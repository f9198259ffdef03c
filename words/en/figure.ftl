### The words that every figure shares. The reader is about twelve.
###
### Some spaces here are no-break spaces. CAPITAL() gives its text a capital first letter.

## Grammar

# rtl for a language that is written from right to left.
direction = ltr
# The marks in 1,234.5. Digits are 0 to 9 in every language. Write a narrow space as { "\u202F" }.
thousands_mark = { "," }
decimal_mark = { "." }
# The sign of multiplication that your schools use.
times = ×
capital = { CAPITAL($text) }
# Between the items of a list, but not before the last.
list_separator = { ", " }
# $most is all the items but the last.
list_and = { $most } and { $last }
list_or = { $most } or { $last }
quoted = “{ $text }”
range = { $from } to { $to }
# "37 of 100".
place = { $index } of { $count }

## The colours of hats

red = red
blue = blue
green = green
yellow = yellow
purple = purple
orange = orange
pink = pink
brown = brown
black = black
white = white
grey = grey

## The player's controls. Keep them short: they share one row on a phone.

play = Play
pause = Pause
next = Next
hint = Hint
play_again = Play again
# Leaves a story, for the game that it was opened from.
back = Back
# These name buttons that show only an icon.
previous_step = Previous step
next_step = Next step
go_to_start = Go to start
go_to_end = Go to end
more = More
# The name of the slider.
step = Step
# Where the slider stands, at the first and last steps.
the_puzzle = The puzzle
the_result = The result

## Behind "More"

options = Options
plan = Plan
transcript = Transcript
earlier_steps = Earlier steps
later_steps = Later steps
# Poses the same puzzle with other hats, or another fake.
shuffle = Shuffle
# Undoes a shuffle, and any touches on the picture.
put_back = Put back
# Under a picture that has been touched. $state is such as "stack 3 is fake".
touch_effect = Changed: { $state }.
touch_other_deal = You have changed the puzzle.
# For a keyboard: the name of a menu of the things that can be touched, and the button beside it.
touch_place = What to change
touch_change = Change
speed = Speed
view = Picture
view_speaker = What they know
view_all = Everything
reasoning = Reasoning
reasoning_shown = Shown
reasoning_ask = Ask me
reasoning_hidden = Hidden

## Questions and hints

your_answer = Your answer
right = Yes!
wrong = Not quite.
numbered_hint = Hint { $stage } of { $stages }: { $text }

## Games

undo = Undo
give_up = Show me
# Names the button that shows the boxes to type in, on a phone.
keyboard = Keyboard
# The author has chosen the fake, so playing again does not change it.
fixed_fake = In this game the fake is always the same.
log = Your weighings
# Read out after a goal.
reached = Reached

## In pictures

thinking = Hmm…
# Signs to what lies beyond the picture's edge. Keep ← first and → last, even in a right-to-left language.
more_on_the_left = ← { $count } more
more_on_the_right = { $count } more →

## Plans side by side

as_a_table = As a table
worst_case = Worst case
worst_case_of = Worst case: { $plan }
at_worst = At worst
average = Average
worst_and_average = { $worst } at worst, { $average } on average
yes = Yes
no = No

## While there is no figure

untitled = Puzzle
working = Working it out…
cannot_draw = This figure can’t be drawn yet

## Why an option is refused. Options' names and values, such as "end", are typed in English in every language.

# $setting is such as stacks="many".
refusal = { $setting } won’t work. { $advice }
# $words is a list, such as "try or watch".
use_one_of = Use { $words }.
use_whole_number = Use a whole number from { $least } to { $most }.
use_fewer_characters = Use up to { $most } characters.
use_step = Use a step number from 0, or end.
use_speed = Use a number from 0.25 to 16, with up to two decimal places.
use_captions = { $line } does not start with its steps. Use a number from 0, a rising range such as 2-5, or end.
from_after_to = It comes after to="{ $to }". Use a step from 0 to { $to }.
use_colors = Name 2 to 10 of { $words }, or say how many, from 2 to 10.
no_such_color = There is no colour { $typed }.
color_twice = It has { $word } twice.
use_hats = Use { $words }, by name or as a colour number from 0 to { $most }.
other_color = { $typed } is not one of this puzzle’s colours.
no_such_number = There is no colour number { $number }.
unclear_initial = { $typed } could be { $words }.
no_hats = It names no colour.
mixed_hats = It mixes numbers with names or initials.
other_puzzle = It belongs to another puzzle, and this one is { $puzzle }. Remove it.
left_out = This script leaves that out. Use the full script.
no_such_option = There is no such option. Use { $words }.
# $refusal is why the value would not suit $option either.
no_such_option_and_faulty = There is no such option. If it means { $option }, then { $refusal }

## Only the site’s own pages say the rest of this file.

## The shared options' fields in the sandbox

field_puzzle = Puzzle
field_mode = Mode
mode_watch = Watch
mode_try = Try
mode_invent = Invent
mode_compare = Compare
field_seed = Seed
field_seed_hint = Each number gives its own shuffle.
field_label = Title
field_captions = Your own captions
field_captions_hint = One a line, as in “0: Ten gnomes…”, “2-5: …” or “end: …”.
field_hide = Leave out
layer_scenery = Scenery
layer_bubbles = Bubbles
layer_overview = Overview
layer_working = Working
layer_caption = Caption
layer_frame = Frame
unset_none = none
field_view = The picture shows
field_theme = Theme
theme_auto = Match the page
theme_light = Light
theme_dark = Dark
field_tone = Wording
tone_classic = Classic
tone_gentle = Gentle
field_language = Language
field_controls = Controls
controls_full = All
controls_steps = Steps only
controls_none = None
field_autoplay = Play at once
field_loop = Repeat at the end
field_editable = Readers can change it
field_from = First step
field_to = Last step
field_speed = Playing speed
field_speed_hint = From 0.25 to 16.
field_step = Open at step
unset_step = the first
# Headings that fold fields away.
fold_telling = How it is told
fold_playing = How it plays

## In a long story that is drawn ahead

# $count is at least 2.
steps_left_out = { $count } steps left out
