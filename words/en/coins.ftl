### The stacks of coins. The reader is about twelve.
###
### A fake stack holds only fake coins. The scale shows an exact weight: it is not a balance. A "possible answer"
### is one way in which the stacks could be fake. $reading, $real, $gap and the like are weights with their unit.

## Nouns, which another telling replaces

-stack = stack
-stacks = stacks
-coin = coin
-coins = coins
-an_assayer = an assayer

## Parts of sentences

weight = { $number } { $unit }
which_stack = { -stack } { $stack }
stack_count =
    { $stacks ->
        [one] { $stacks } { -stack }
       *[other] { $stacks } { -stacks }
    }
coin_count =
    { $coins ->
        [0] no { -coins }
        [one] { $coins } { -coin }
       *[other] { $coins } { -coins }
    }
plenty = plenty of { -coins }
fake_count =
    { $fakes ->
        [one] { $fakes } fake
       *[other] { $fakes } fakes
    }
weighing_count =
    { $weighings ->
        [one] { $weighings } weighing
       *[other] { $weighings } weighings
    }
suspect_count =
    { $suspects ->
        [one] { $suspects } suspect
       *[other] { $suspects } suspects
    }
answer_count =
    { $answers ->
        [one] { $answers } possible answer
       *[other] { $answers } possible answers
    }

# $names lists $count stacks: "2, 5 and 7".
stack_names =
    { $count ->
        [one] { -stack } { $names }
       *[other] { -stacks } { $names }
    }
# Items of that list.
name_with_weight = { $stack } ({ $weight })
names_left_out = { $count } more
# Likewise, after names that have their weights.
weights_left_out = { names_left_out }
# A claim is a clause, which other messages take as $claim.
claim =
    { $count ->
        [0] no { -stack } is fake
        [one] { stack_names } is fake
       *[other] { stack_names } are fake
    }
# Likewise, when each of the $names has its weight.
claim_with_weights = { claim }
claim_all_but =
    { $count ->
        [0] every { -stack } is fake
       *[other] every { -stack } but { stack_names } is fake
    }
claim_stated = { CAPITAL($claim) }.

# What goes on the pan, which other messages take as $take. $counts is a list, perhaps with dots.
span =
    { $stacks ->
        [2] { -stacks } { $first } and { $last }
       *[other] { -stacks } { $first } to { $last }
    }
take_first_part = { coin_count } from { which_stack }
take_later_part = { $coins } from { which_stack }
take_equal = { coin_count } each from { $span }
take_listed = { $counts } { -coins } from { $span }
take_total = { coin_count } in all from { $span }

## The first step

title = The { -coin } puzzle, with { stack_count }
# $size is "10 coins" or "plenty of coins".
rules_stacks =
    { $stacks ->
        [1] One { -stack } holds { $size }.
       *[other] { stack_count } hold { $size } each.
    }
rules_none = No { -stack } is fake.
rules_single_maybe = It is either all fakes or all real.
rules_single = It is all fakes.
rules_all = Every { -stack } is all fakes.
rules_any = Any number of { -stacks } may be all fakes, or none.
rules_exactly =
    { $stacks ->
        [1] One { -stack } is all fakes.
       *[other] Exactly { stack_count } are all fakes.
    }
rules_up_to =
    { $stacks ->
        [1] One { -stack } may be all fakes, or none.
       *[other] Up to { stack_count } are all fakes, or none.
    }
rules_either = Either { $least } or { stack_count } are all fakes.
rules_range = From { $least } to { stack_count } are all fakes.
rules_weights = A real { -coin } weighs { $real } and a fake { $fake }.
rules_weights_alike = A real { -coin } weighs { $real } and a fake { $fake }. A { -stack }’s fakes weigh the same.
scale_is_exact = The scale shows exact weights.
ask_one = How many weighings do you need to find the fake { -stack }?
ask_one_and_weight = How many weighings do you need to find the fake { -stack }, and what a fake weighs?
ask_several = How many weighings do you need to tell which { -stacks } are fake?
ask_several_and_weights = How many weighings will find the fakes and their weights?
ask_weights = How many weighings do you need to tell what the fakes weigh?

## Each plan's idea. With the list of coins to take, it makes a caption of at most 25 words.

idea_none = The rules leave only one possible answer, so nothing need be weighed.
idea_one_by_one = The plan: weigh one { -coin } from each { -stack } in turn.
idea_halving = The plan: weigh about half of the suspects at a time.
idea_single = With only one { -stack }, it is enough to weigh one { -coin }.
idea_numbered = The plan: take a different number of { -coins } from each { -stack }.
idea_numbered_with_zero = With only { coin_count } each, take none from { which_stack }: zero is a different number too.
idea_last_left_out = With only { coin_count } each, we leave { which_stack } out. It may need another weighing.
idea_digits = With only { coin_count } each, we must repeat some numbers, and may need another weighing.
idea_labels = The plan: take a different pattern of numbers from each { -stack }, one number per weighing.
idea_binary = Keep doubling, so that each number is more than all those before it put together.
idea_ternary = Keep tripling the number, so that light and heavy fakes can never cancel out.
idea_distinct = With these numbers, each possible answer gives a different reading.
idea_blocks = The plan: weigh { stack_count } at a time, taking numbers that tell them apart.
idea_sieve = The plan: take a mix of numbers, so that the reading rules out some answers.
idea_overlapping = The plan: weigh groups of { -stacks } that overlap.
idea_adaptive = A computer found this plan. Each reading decides what to weigh next.
idea_own = This plan is home-made. Can it tell every answer apart?

## The rest of each plan

plan_digits = Write each { -stack }’s number in base { $base }. Each weighing uses one digit, starting from the right: take that many { -coins }.
plan_digits_with_zero = Write each { -stack }’s number in base { $base }, but write 0 for the last { -stack }. Each weighing uses one digit, starting from the right: take that many { -coins }.
plan_compare = Compare each reading with what real { -coins } would weigh.
decode_one_by_one = If a { -coin } has the wrong weight, its { -stack } is fake.
decode_halving = Take one { -coin } from each. If the reading is off, the fake is among them; if not, it is among the rest.
decode_numbered = Work out how many fakes are on the pan. The fake { -stack } is the one that you took that many from.
decode_digits = The number of fakes on the pan is that digit of the fake { -stack }’s number.
decode_binary = Work out how many fakes are on the pan, and make that by adding some of 1, 2, 4 and so on. Each number that you use points to a fake { -stack }.
decode_ternary = Make the difference by adding and subtracting the numbers that you took. A number that you add points to a heavy { -stack }, and one that you subtract to a light one.
decode_other = Cross out every possible answer that would have given a different reading.
plan_stop = Stop as soon as one possible answer is left.

## A weighing's three steps: take, read and reason

weighing = Weighing { $number }
take = Take { $take }.
weigh_again = With { suspect_count } left, weigh again.
weights_in_doubt = What the fakes weigh is still in doubt.
reads = The scale reads { $reading }.
read_before = The scale read { $reading }.
reads_right = That is what real { -coins } would weigh.
reads_off =
    { $light ->
        [yes] That is { $gap } too light.
       *[no] That is { $gap } too heavy.
    }

no_fakes = No fake is on the pan.
pan_holds = The pan holds { fake_count }.
each_fake_differs =
    { $light ->
        [yes] A fake is { $gap } lighter, so the pan holds { fake_count }.
       *[no] A fake is { $gap } heavier, so the pan holds { fake_count }.
    }
fakes_of_weight = { fake_count } of { $weight }
# $fakes is one of the last message, or several joined by "or".
pan_could_hold = That could be { $fakes }.
pan_must_hold = That can only be { $fakes }.
only_one_gave =
    { $coins ->
        [0] We left out only { which_stack }.
       *[other] Only { which_stack }’s pile has { coin_count }.
    }
only_one_suspect_gave =
    { $coins ->
        [0] The only suspect left out was { which_stack }.
       *[other] Among suspects, only { which_stack }’s pile has { coin_count }.
    }
fake_gave = We took { coin_count } from the fake { -stack }.
real_gave = If a { -stack } is real, we took { coin_count } from it.
cleared =
    { $stacks ->
        [1] { CAPITAL(which_stack) } is real.
       *[other] Every { -stack } that we took from is real.
    }
# $sum is such as "2 + 16", or one count alone.
only_sum = Only { $sum } makes that.
only_one_sum = The numbers taken make that in just one way.
rest_settled = That settles the rest.
so = So { $claim }.
in_all = In all, { $claim }.
# $left is a number of suspects, or of possible answers.
leaves = That leaves { $left }.
so_and_leaves = So { $claim }. That leaves { $left }.

ask_stack = Which { -stack } is fake?
ask_fakes = How many fakes are on the pan?
ask_comparison = How does that compare with real { -coins }?
too_light = Too light
just_right = Just right
too_heavy = Too heavy

## Small labels over the numbers of a sum

label_coins = { -coins }
label_real = real { -coin }
label_fake = fake { -coin }
label_no_fakes = with no fakes
label_missing = missing
label_extra = extra
label_reads = scale reads
label_on_pan = on the pan
label_weighed = { -coins } weighed
label_at_worst = at worst
label_settled = answers it can find

## The last step

# $first and $second are claims.
doubt = The plan leaves a doubt: “{ $first }” and “{ $second }” give the same readings.
doubt_moral = A plan works only if no two possible answers give the same readings.
it_took = It took { weighing_count } to be sure.
lucky = That was luck: this plan cannot tell “{ $first }” from “{ $second }”.
one_is_enough = One is always enough: each possible answer gives a different reading. With no weighing, you could only guess.
at_worst = At worst it takes { $weighings }.
# $weighings is one fewer than the plan needs.
proof_counting =
    { $weighings ->
        [1] No plan can promise fewer: one weighing has at most { $reach } readings, too few for { $answers } possible answers.
       *[other] No plan can promise fewer. With { $readings } readings each, { weighing_count } can end in at most { $reach } ways, too few for { $answers } possible answers.
    }
proof_every_stack = No plan can promise fewer. For each fake weight, { weighing_count } can end in at most { $reach } ways. One way shows no fake, so it cannot tell the weight. Too few are left for { stack_count }.
proof_search =
    { $weighings ->
        [1] No plan can promise fewer: a computer has ruled out every plan with just one weighing.
       *[other] No plan can promise fewer: a computer has ruled out every plan with { weighing_count }.
    }
needless_last =
    { $stacks ->
        [10] Many people say { $stacks }, but the last { -stack } need not be weighed: if the first { $cleared } are real, it must be the fake.
       *[other] The last { -stack } need not be weighed: if all the others are real, it must be the fake.
    }
one_with_huge_counts = One weighing would do, but its numbers are too large to work out here.
one_with_more_coins = With more { -coins }, one weighing would do.

## In the picture, where room is tight

# The sign over a stack.
fake = fake
unseen_coins = + { coin_count } from other { -stacks }
legend_would_read = what the scale reads if that { -stack } is the fake
legend_would_differ = how far off the scale is if that { -stack } is the fake
legend_line = each possible reading ({ $unit }), over its fake { -stack }
legend_blocks = each reading ({ $unit }) and the fake { -stacks } on the pan
# In place of the fake stacks' numbers.
no_stacks = none
# What the assayer says.
remark_where = Where are the fakes?
remark_if_real = If real: { $weight }
remark_right = No sign of fakes.
remark_off =
    { $light ->
        [yes] Too light!
       *[no] Too heavy!
    }
remark_off_by =
    { $light ->
        [yes] { $gap } too light!
       *[no] { $gap } too heavy!
    }
remark_how_heavy = How heavy, though?
remark_left = { suspect_count } left
remark_found =
    { $count ->
        [0] All real!
        [one] { CAPITAL(-stack) } { $names }!
       *[other] { CAPITAL(-stacks) } { $names }!
    }
remark_many = { $count } fake { -stacks }!
remark_baffled = I can’t tell…
remark_works = It works!
remark_proven = Proven!
remark_unsure = Are you sure?
remark_impossible = That can’t be.

## The picture, for those who cannot see it

picture = { CAPITAL(-an_assayer) } has { stack_count } of { -coins } and a digital scale, with { coin_count } on it.
picture_reads = It reads { $reading }.

## Both games

how_to_load = Tap or drag { -coins } onto the scale, or type how many.
find_weight_too = Also find what the fakes weigh.
pan_is_empty = The pan is empty. Tap a { -stack } to take a { -coin } from it, or type how many.
empty_pan = Empty pan
continue_pattern = Continue the pattern
go_to_stack = Go to { -stack }
# On the rim of a very small field.
tag = { -stack } { $stack }
short_tag = #{ $stack }
# Names for screen readers.
counts = { CAPITAL(-coins) } to take from each { -stack }
count_of = { CAPITAL(-coins) } from { -stack } { $stack }
earlier_stacks = Earlier { -stacks }
later_stacks = Later { -stacks }
gives = You take { coin_count } from { which_stack }.
faulty_count = You cannot take that from { which_stack }. Type a whole number of { -coins } from 0 to { $most }.
faulty_count_of_plenty = You cannot take that from { which_stack }. Type a whole number of { -coins }, of up to six digits.
hint_scale = This scale says more than yes or no. How far its reading is off depends on how many fakes are on the pan.
hint_enough = It can be done in { weighing_count }. If you take the same number from two { -stacks }, that weighing cannot tell them apart.
hint_start = Start with { $take }.
# The fewest weighings, whether or not that is proven.
record =
    { $proven ->
        [yes] best possible
       *[no] best known
    }

## mode=try, in which the reader weighs and accuses

try_title = Try the { -coin } puzzle, with { stack_count }
try_aim = Use as few weighings as you can.
weigh = Weigh
start_accusing = Accuse…
weigh_more = Weigh more
watch_plan = Watch the plan
suspects = { CAPITAL(-stacks) } to accuse
loaded = The pan holds { coin_count }. Tap a pile on it to put a { -coin } back.
would_read = With no fake it would read { $real }.
still_fit =
    { $answers ->
        [1] Only one answer fits now. Can you name it?
       *[other] Now { answer_count } still fit.
    }
already_weighed = You have just weighed these { -coins }. Change them, or accuse.
undone = Weighing { $number } is undone, and its { -coins } are on the pan.
pick_one = Pick the fake { -stack }. Your readings must prove it: a lucky guess does not count.
pick_all = Pick every fake { -stack }. Your readings must prove it.
pick_all_or_none = Pick every fake { -stack }, or none if all are real. Your readings must prove it.
pick_exactly = Pick exactly { stack_count }.
pick_from = Pick from { $least } to { stack_count }.
pick_weight = What does each { -coin } in { which_stack } weigh? Pick a weight.
# A button. $stack is the first of those picked.
accuse =
    { $stacks ->
        [0] Accuse
        [1] Accuse { -stack } { $stack }
       *[other] Accuse { stack_count }
    }
all_are_real = All are real
not_proven =
    { $weighings ->
        [0] Not proven. Perhaps { $claim }, but perhaps { $other }: you have weighed nothing yet.
       *[other] Not proven. Perhaps { $claim }, but perhaps { $other }: the readings would be just the same.
    }
contradicted = No. If { $claim }, weighing { $number } reads { $would }, but it read { $reading }.
proven =
    { $accusations ->
        [1] Proven: { $claim }. You used { weighing_count }.
       *[other] Proven: { $claim }. You used { weighing_count } and { $accusations } accusations.
    }
could_be_fewer = It can be done in { $fewest }. Can you find how?
equals_record = That equals the { record }.
was_lucky = That went well, but to be sure every time, the { record } is { $fewest }.
one_that_fits = { answer_count } still fit. In one of them, { $claim }.
hint_decode_1 = You have weighed enough. How far is each reading from what real { -coins } would weigh?
hint_decode_2 = How much heavier or lighter is one fake than a real { -coin }? Divide by that, to count the fakes on the pan.
hint_decode_3 = Look at how many you took from each { -stack }. Which could explain the readings?

## mode=invent, in which the reader designs the weighings

invent_title = Invent a plan for the { -coin } puzzle, with { stack_count }
invent_aim = Take { -coins } so that the reading always shows which { -stacks } are fake.
goals = Goals
goal_1 = 10 { -stacks }
goal_2 = 11 { -stacks }
goal_3 = 10 { -stacks } using 45 { -coins }
goal_4 = Maybe no fake
goal_5 = Any of 4 { -stacks } fake
goal = Goal { $number }: { $name }
reached_goal = { goal }, reached
goal_within = { goal }, in { weighing_count }
own_goal = Goal: always find the fakes in { weighing_count }
check = Check my plan
watch_mine = Watch my plan
next_goal = Next goal
weighing_to_edit = Weighing to edit
weighing_of = Weighing { $number } of { $weighings }
add_weighing = Add a weighing
remove_weighing = Remove this weighing
go_back_to_weighing = Go back to weighing { $number }.
mend_count = Fix the number to see what the scale could read
add_coins = Add { -coins } to see what the scale could read
crowded =
    { $readings ->
        [one] { answer_count } give { $readings } reading
       *[other] { answer_count } give { $readings } readings
    }
too_crowded = { answer_count }: too many to draw
goal_beaten = Goal beaten! The { record } was { $fewest }.
goal_reached = Goal reached! No two answers give the same readings, so your plan always works. It equals the { record }.
goal_missed = Your plan always works, but can take { weighing_count }. The goal is { $fewest }.
also_thrifty = With only 45 { -coins }, it reaches goal 3 too.
still_open = That was the last goal, but goal { $number } is still open.
all_reached = That is all five goals. Nobody will slip a fake past you!
# $readings is one weight, or several joined by the next message.
clash = A clash: if { $first }, the scale reads { $readings }. If { $second }, it reads just the same.
and_then = { $before }, then { $reading }
long_clash = A clash: “{ $first }” and “{ $second }” give the same reading in every weighing.

## mode=compare

compare_title = The { -coin } puzzle: plans for { stack_count }, compared
compare_caption = Each plan was tried on { stack_count }, with { answer_count }.
yours_is_better = Yours beats the best that the computer found!
none_fewer = No plan can promise fewer than { weighing_count }.
compare_dots = The last chart has a dot at this number of { -stacks }.
plan_own = Your weighings
plan_beaten = Computer’s best
fails_on = fails on { $count } of { $answers }
chart = { $plan }. Chart of weighings: { $summary }.
none_better = No plan has a better worst case.
legend_tree = forks are weighings; tips are answers
legend_tree_with_weights = each fork is a weighing; tips show { -stack }:weight
legend_path = possible answers left in its worst case
after =
    { $weighings ->
        [0] at first
       *[other] after { $weighings }
    }
growth = Weighings for more { -stacks }
growth_terms = one fake of known weight; { $size } a { -stack }
# $plans is a list of the next message.
growth_chart = Chart of weighings at worst against { -stacks } ({ growth_terms }). For { stack_count }, { $plans }
plan_and_count = { $plan }: { $count }
table_weighings = Weighings
table_works = Always works
table_growth = At worst, with one fake

## Why an option is refused. Options' names and values are typed in English.

or_plenty = For no limit, use plenty.
use_weight = Use a number above 0 and up to 1,000,000, with up to 6 decimal places, such as 10.5. A fake may have alternatives, such as 9 or 11, or a difference, such as 1 g lighter.
not_a_unit = { $typed } is not a unit.
unit_needs_space = { $typed } is not a digit or a known unit. If it is a unit, put a space before it.
unit_too_long = Use a unit of up to { $most } characters.
other_unit = The unit is already { $unit }, and units are not converted. Use { $unit } throughout.
# $before and $after are the digits on each side of a comma.
comma_thousands = Its comma could mark thousands or decimals. Use { $before }{ $after } or { $before }.{ $after }.
comma_and_space = Use { $before }.{ $after } for one weight. A fake may have two: { $before } or { $after }.
comma_in_list = Its comma could mark decimals or part two weights. Use { $before }.{ $after }, or else { $before } or { $after }.
one_genuine_weight = Genuine coins all weigh the same. Use one weight, such as 10.
too_many_weights = Use up to { $most } weights, joined by “or”.
say_which_way = Say which way each one differs, as in 1 g lighter or 2 g lighter.
difference_too_large = A genuine coin weighs only { $weight }. Use a smaller difference.
same_weight = The weight { $weight } comes twice, and a scale cannot tell equal weights apart. Make each fake-weight differ from genuine-weight and from the others.
too_many_possibilities = With { $stacks } stacks that makes more than { $most } possibilities. Use fewer stacks, a smaller fake-count or fewer fake weights.
use_stacks = Use stack numbers from 1 to { $most }, ranges such as 1-{ $most }, or none.
use_weight_of_stack = After “{ $stack }:” put one of the fake weights, in { $unit }.
stack_twice = Stack { $stack } is named twice. Name each stack once.
not_a_fake_weight = Stack { $stack } must have a weight from fake-weight. Use { $weights }.
wrong_number_named = It names { $count } of the stacks, but fake-count is { $allowed }. Name that many, or set fake-count to { $wider }.
use_count = Use a number from 0 to { $most }, a rising range such as 0-1, or any.
count_skips = The count cannot skip numbers. Use one number, or the whole range { $range }.
take_and_plan = The take option is a plan too. Remove one of them.
halving_needs_one = Halving needs exactly one fake stack. Set fake-count to 1, or use one-by-one or fewest.
use_counts = Give one count for each stack, { $stacks } in all, with 0 to leave a stack out and ; between weighings.
# Which count is at fault. The next four messages take it as $place.
faulty_place =
    { $weighings ->
        [1] Stack { $stack }
       *[other] In weighing { $number }, stack { $stack }
    }
count_too_many = { $place } has a count, but there is no such stack.
count_missing = { $place } has no count.
count_too_large = { $place } is asked for more coins than it holds. Take 0 to { $most }, or raise the coins option.
count_unreadable = { $place } needs a whole number of coins, from 0 to { $most }.
plan_too_long = A plan can have at most { $most } weighings. Use fewer, or remove take and set plan to one-by-one.
plan_too_long_for_so_many = A plan can have at most { $most } weighings with { $answers } possibilities. Use fewer, or remove take and set plan to one-by-one.

## The plans’ names

plan_one_by_one = One by one
plan_halving = Halving
plan_fewest = Fewest

## Touching the picture. The tip has two lines on a phone. A state follows "Changed:".

touch_tip = Tap a { -stack } to make it fake.

## Only the site’s own pages say the rest of this file.

## The worksheet

sheet_exact = The scale shows the exact weight, which is called its reading.
# On the screen, above the sheets.
sheet_other_fakes = Version 1 does not use the same fakes as the sandbox. It uses those that make this plan need the most weighings. To choose the fakes yourself, change the setup.
sheet_unprintable = This plan’s weighings follow no pattern and are too many for a page, which holds { $weighings } weighings of { $stacks } stacks. Use fewer stacks, or the plan one-by-one.
sheet_none_yet = The first { $weighings ->
        [one] weighing
       *[other] { $weighings } weighings
    } found no fake.
sheet_found_so_far = The first { $weighings ->
        [one] weighing
       *[other] { $weighings } weighings
    } found that { $claim }.
sheet_pictured = The picture shows weighing { $number }.
sheet_complete = Complete the table.
column_weighing = Weighing
column_take = On the scale
column_reading = Reading
column_real = If all were real
column_difference = Difference
sheet_take_with_total = { $take }: { coin_count } in all
sheet_row = Weighing { $number }: { $real } if all were real, a difference of { $gap }.
sheet_which_one = Which { -stack } is fake? Explain how you know.
sheet_which = Which { -stacks } are fake, if any? Explain how you know.
sheet_two_answers = Give two different answers that both fit these readings.
# $working is one or more whole sentences.
sheet_from_last = From the last weighing: { $working }
sheet_suppose = Suppose instead that { $claim }. What would the reading be in weighing { $number }?
sheet_reading = { $reading }.
sheet_one_from_each = A friend puts one { -coin } from every { -stack } on the scale, all at once. Why can’t the reading show where the fakes are?
sheet_all_alike = The friend takes the same number of { -coins } from every { -stack }. So a fake changes the reading by the same amount, whichever { -stack } it comes from.
sheet_always = Does this plan always find the answer? If so, how many weighings does it need at most?
sheet_not_always = No. These two possibilities give the same readings: “{ $first }” and “{ $second }”.
sheet_yes = Yes.

## The worksheet for discovering the plan. Its questions must not give the plan away.

discover_unsuited = This sheet needs { $least } to { $most } { -stacks }, one fake of a known weight, and enough { -coins } to find it in one weighing. Change the setup, or practise the plan instead.
discover_lucky = Another friend weighs { $take }. What would the scale read if all were real? How many fakes are on it? Which { -stack } is fake?
discover_lucky_answer = It would read { $real }, but it reads { $reading }. So it holds { fake_count }, and { which_stack } is fake.
discover_design = That friend was lucky. Plan one weighing that finds the fake { -stack }, whichever it is.
# The headings of a table's rows. Pupils fill in the last two.
discover_row_stack = { CAPITAL(-stack) }
discover_row_count = { CAPITAL(-coins) } to take
discover_row_reading = Reading if it is fake
# $counts and $readings are lists.
discover_design_answer = Any numbers will do if they are all different, such as { $counts }. Those give the readings { $readings }.
discover_why = What must be true of the numbers in your plan? Why?
discover_why_answer = They must all be different. If you take the same number of { -coins } from two { -stacks }, the reading is the same whichever of the two is fake.
discover_most = Each { -stack } holds { coin_count }. How many { -stacks } could there be at most, if one weighing must find the fake? Why?
discover_most_answer = { stack_count }: one for each number of { -coins } that you can take, from 0 to { $most }. If there is no fake on the scale, the fake { -stack } is the one that you took nothing from.

## Fields in the sandbox

fold_fakes = The fakes, or weighings of your own
field_stacks_fewer = One { -stack } fewer
field_stacks_more = One { -stack } more
field_stacks = { CAPITAL(-stacks) }
field_coins_fewer = One { -coin } fewer
field_coins_more = One { -coin } more
field_coins = { CAPITAL(-coins) } in each
field_coins_hint = A number, or plenty.
field_genuine_weight = Real { -coin } weighs
field_fake_weight = Fake weighs
field_fake_weight_hint = Or “9 or 11”, or “1 g lighter”.
plan_one_by_one_hint = Weigh a { -coin } from each { -stack } in turn.
plan_halving_hint = Weigh half of the suspects at a time.
plan_fewest_hint = The fewest weighings that the computer can find.
field_fake_count = How many are fake
field_fake_count_hint = A number, a range such as 0-1, or any.
field_fake_stacks = Which are fake
unset_fake_stacks = chosen at random
field_fake_stacks_hint = { CAPITAL(-stack) } numbers, or none. 3:9 fixes a weight too.
field_take = Your own weighings
field_take_hint = In place of a plan. A count for each { -stack }, with ; between weighings.
field_unit = Unit
field_telling = The story is about
telling_stacks = Stacks of coins
telling_bags = Bags of coins
telling_pills = Bottles of pills
