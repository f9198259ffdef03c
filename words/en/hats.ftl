### The prisoners and their hats. The reader is about twelve.
###
### No. 1 stands at the back, sees every other hat and calls first. $position is a prisoner's number, and a
### prisoner has no gender. $color, $hat, $call and the like are one of the colours in figure.ftl. Take great care with
### "even" and "odd": a swap makes the puzzle false. The space in "No. 1" is a no-break space.
###
### A colour belongs to a hat, never to a person: “my hat is black”, not “I’m black” or “your colour”. Every sentence
### that shows a colour names the hat, unless the colour is a call.

## Nouns, which another telling replaces

-prisoner = prisoner
-prisoners = prisoners
-guard = guard

## Parts of sentences

who = No. { $position }
prisoner_count =
    { $prisoners ->
        [one] { $prisoners } { -prisoner }
       *[other] { $prisoners } { -prisoners }
    }
# "15 blue", of hats or of calls. If that could mean fifteen people, write "15× blue".
amount = { $count } { $color }
parity =
    { $even ->
        [yes] even
       *[no] odd
    }
# What happens to one who calls wrongly.
penalty =
    { $gentle ->
        [yes] stays behind
       *[no] is shot
    }
fate =
    { $right ->
        [yes] goes free
       *[no] { penalty }
    }
first_calls =
    { $calls ->
        [one] first call
       *[other] first { $calls } calls
    }

## The first step

title = The hat puzzle, with { prisoner_count }
# $colors is "red or blue", or the next message.
opening =
    { $prisoners ->
        [1] One { -prisoner } wears a hat that is { $colors }, but cannot see it, and must call its colour. A { -prisoner } who is wrong { penalty }. Can this one be sure to go free?
       *[other] { prisoner_count } each wear a hat, { $colors }, and see only the hats ahead. From the back, each calls their hat’s colour. Whoever is wrong { penalty }. { hearing } How many can a plan always save?
    }
one_of_many_colors = one of { $count } colours
hearing =
    { $hears_verdicts ->
        [yes] All hear each call, and whether it is right.
       *[no] All hear each call, but not whether it is right.
    }

## Each plan in one sentence. It follows "The plan:", or stands alone with a capital.

the_plan = The plan: { $gist }
gist_guess = just guess.
gist_majority = No. 1 calls the more common colour of the hats ahead, and everyone repeats it.
gist_pairs = in each pair, the one behind calls the colour of their partner’s hat.
gist_count = use the { first_calls } to say, in binary, how many of the other hats are { $color }.
gist_clock = each colour is a number, and No. 1 adds up the hats ahead on a clock of { $hours } hours.
gist_parity = No. 1 calls “{ $if_even }” for an even number of { $color } hats, and “{ $if_odd }” for odd.
gist_rule = everyone follows the same rule.

## The rest of each plan

detail_guess = Nobody’s call tells the others anything.
detail_majority = On a tie the call is “{ $color }”. At least half of the hats ahead have the colour that is called.
detail_pairs = The partner repeats it. Anyone left without a partner calls “{ $color }”.
detail_count = This is the signal. “{ CAPITAL($one) }” is a 1 and “{ $zero }” a 0, lowest digit first. If you come later, count the “{ $one }” calls after the signal and the { $one } hats that you see. If your count is less than the signal, your hat is { $one }.
# $key is a list of the next message.
detail_clock = The hats’ numbers are { $key }. No. 1 calls the hour reached, and that is the signal. If you come later, add the calls after the signal to the hats that you see. The hours still needed to reach the signal are your hat’s number.
color_number = { $color } { $number }
detail_parity = That call is the signal. If you come later, count the “{ $color }” calls after it and the { $color } hats that you see. You have now counted what No. 1 did, except your own hat. If both counts are even, or both odd, your hat is { $other }. If not, your hat is { $color }.
detail_careful = After the signal, a wrong call is counted as the other colour, unless the call just before it was corrected too.
detail_unaware = Nobody hears whether a call is right, so each call is counted just as it was said.
detail_naive = After the signal, every wrong call is counted as the other colour.
# The rule's lines follow.
detail_rule = The first line that applies decides.

## The huddle's speech bubble: two short lines for each plan

huddle = Before the hats go on
whispering = Psst, psst…
motto_guess_1 = No ideas?
motto_guess_2 = Then we all guess.
motto_majority_1 = No. 1 names the most common hat.
motto_majority_2 = We all repeat it.
motto_pairs_1 = One names the hat ahead.
motto_pairs_2 = The next repeats it.
motto_count_1 = The { first_calls } will tell
motto_count_2 = how many other hats are { $color }.
motto_clock_1 = Colours are numbers.
motto_clock_2 = No. 1 calls their sum.
motto_parity_1 = No. 1 counts the { $color } hats.
motto_parity_2 = Even: “{ $if_even }”. Odd: “{ $if_odd }”.
motto_rule_1 = We have a rule.
motto_rule_2 = Everyone follows it.

## One prisoner's step. A fact, a thought and an outcome make a caption of at most 25 words.
## A clue is what the reader is told when asked for the thought.

fact_guess = { who } has no clue.
thought_guess = I’ll guess { $color }.
# $first and $second are amounts.
fact_majority = { who } counts the hats ahead: { $first } and { $second }.
thought_tie = A tie, so I call { $color }.
thought_majority = Most hats are { $color }, so I call { $color }.
# $caller is another prisoner's number.
fact_heard = { who } heard No. { $caller } call { $color }.
thought_repeat = So I call { $color } too.
fact_next = { who } sees that the next hat is { $color }.
thought_next = I call { $color }, to tell my partner.
fact_alone = { who } has no partner.
thought_alone = I’ll try { $color }.
thought_told = My partner can see my hat, so it must be { $color }.
fact_digit = { who } sends digit { $place } from the right.
thought_digit = My digit is { $digit }, so I call { $color }.
fact_count =
    { $count ->
        [one] { who } counts { $count } { $color } hat.
       *[other] { who } counts { $count } { $color } hats.
    }
clue_count = The signal said { $total }.
thought_count_same = The signal said { $total } too, so my hat is { $color }.
thought_count_short = The signal said { $total }, so my hat is { $color }.
thought_count_wrong = That can’t make { $total }! I’ll try { $color }.
fact_sees =
    { $count ->
        [one] { who } sees { $count } { $color } hat.
       *[other] { who } sees { $count } { $color } hats.
    }
thought_signal = That is { parity }, so I call { $color }.
# The sum itself stands in the row above the caption.
fact_parity =
    { $corrections ->
        [0] { who } counts an { parity } number of { $color } hats.
        [one] With { $corrections } call corrected, { who }’s count is { parity }.
       *[other] With { $corrections } calls corrected, { who }’s count is { parity }.
    }
clue_parity = The signal meant { parity }.
thought_parity_same = No. 1 saw an { parity } number too, so my hat is { $color }.
thought_parity_other = No. 1 saw an { parity } number, so my hat is { $color }.
fact_sum = { who } sees hats that add up to { $sum }.
# The clock has an hour for each colour, from 0.
thought_sum = Counting round the clock, I reach { $hour }, so I call { $color }.
fact_lands = { who } counts round the clock to { $hour }.
clue_lands = The signal was { $hour }.
thought_lands = The signal was { $hour }. I need { $own } more, so my hat is { $color }.
fact_rule = { who } reads the rule.
# $text is in the rule language, which stays English.
thought_rule = Line { $line } fits: { $text }.
ask_hat = What is { who }’s hat?
ask_call = What should { who } call?

brief = { who } calls “{ $call }” and { fate }.
outcome = { who } { fate }.
outcome_slip = But { who } slips up, calls { $call } and { fate }.
outcome_lucky = By luck, { who } goes free.
outcome_unlucky = No luck: { who } { penalty }.
outcome_misled = Misled by a slip, { who } { penalty }.
mistakes_cancel = The mistakes have cancelled out.
call_corrected = The others count that as { $color }.
call_counted = The others count the call as spoken.
call_stands = They have just corrected one call, so they let this one stand.

## Small labels over the numbers of a sum

label_hats = { $color } hats
label_binary = in binary
label_calls = calls behind
label_ahead = hats ahead
label_total = in all

## In the picture, where room is tight

wondering = What colour is my hat?
guard_asks = Your hat?
shout = { CAPITAL($color) }!
ruling_right = Right. Go free!
ruling_wrong =
    { $gentle ->
        [yes] Wrong. You stay.
       *[no] Wrong!
    }
# Nobody else may hear it.
ruling_whispered =
    { $right ->
        [yes] (psst: right)
       *[no] (psst: wrong)
    }
# On the sign of one whose call was not about their own hat.
signal = signal
thanks = Thank you, No. 1!
# A thought bubble in which the counted hats pair off. "me" stands beside the thinker's own hat.
me = ← me
pairs_ask = Odd or even?
pairs_signal = { CAPITAL(parity) }, so I call { $color }.
pairs_heard = No. 1’s count was { parity }.
pairs_conclusion =
    { $agrees ->
        [yes] Already { parity }: my hat is { $color }.
       *[no] To make it { parity }, my hat is { $color }.
    }
# Any other thought bubble has one of these, over one of the last two.
bubble_guess = No idea.
bubble_majority = { $more } to { $fewer }.
bubble_repeat = Same as No. 1.
bubble_next = The next hat is { $color }.
bubble_alone = No partner.
bubble_told = My partner told me.
bubble_digit = My digit is { $digit }.
bubble_count = I count { $count }, and heard { $total }.
bubble_sum = { $sum } on the clock is { $hour }.
bubble_lands = { $own } more to reach { $hour }.
bubble_rule = Line { $line } applies.
bubble_mine = My hat is { $color }.
bubble_call = I’ll say { $color }.

## The last step

# Also a banner, so it has no full stop.
tally =
    { $free ->
        [0] Nobody goes free
        [one] { $free } of { $prisoners } goes free
       *[other] { $free } of { $prisoners } go free
    }
tally_all =
    { $prisoners ->
        [1] The { -prisoner } goes free
       *[other] All { $prisoners } go free
    }
result = { $tally }.
# $position is the first of them.
slipped =
    { $prisoners ->
        [1] { who } slipped up.
       *[other] { prisoner_count } slipped up.
    }
misled =
    { $count ->
        [1] That misled { who }.
       *[other] That misled { $count } others.
    }
left_to_chance =
    { $count ->
        [1] The plan left { who } to chance.
       *[other] The plan left { $count } more to chance, and they were wrong.
    }
promise_none = This plan is not sure to free anyone.
promise =
    { $slips ->
        [0] Whatever the hats, this plan frees at least { $count }.
       *[other] Without slips, whatever the hats, this plan frees at least { $count }.
    }
first_gambles = No plan can be sure to free No. 1, whose hat nobody sees.
first_saved_by_slip = This time a slip saved No. 1.
first_lost_by_slip = Without the slip, No. 1 would have been right.
first_lost_anyway = No. 1 would have been wrong even without the slip.
first_lucky = This time No. 1 was lucky.
first_unlucky = This time No. 1 was unlucky.

## The picture, for those who cannot see it

picture_line =
    { $prisoners ->
        [1] A { -prisoner } in a hat faces a forest.
       *[other] A line of { prisoner_count } in hats faces a forest.
    }
picture_turn =
    { $ahead ->
        [0] The { -guard } stands beside { who }, who sees no hats.
        [one] The { -guard } stands beside { who }, who sees { $ahead } hat ahead.
       *[other] The { -guard } stands beside { who }, who sees { $ahead } hats ahead.
    }
picture_end = At the forest. { $tally }.

## mode=try, in which the reader is one prisoner after another

try_title = The hat puzzle: be a { -prisoner } in a line of { $prisoners }
your_call = Your call
# A button, when colours are numbers.
numbered_choice = { CAPITAL($color) } ({ $number })
be_next = Be { who }
your_score = Your score
you_are = You are { who } of { $prisoners }.
now_you_are = Now you are { who }.
line_moves_on = The line moves on, with { $right } of { $passed } right.
new_hats = You saw these hats, so you and anyone ahead get new ones.
your_aim = Name your own hat’s colour to go free.
no_plan = There is no plan.
what_do_you_call = What do you call?

# What the reader knows. Each label stands over a list of colours or amounts.
outlook = You are { who } of { $prisoners }, and cannot see your own hat.
outlook_item = { CAPITAL($label) }: { $value }.
outlook_nothing_ahead = No hats are ahead.
known_signal = the signal
known_calls = calls heard
known_calls_since = calls since
known_signallers = signallers’ hats
known_beyond = hats beyond them
known_first_call = first call
known_last_call = last call
known_next_hat = hat just ahead
known_wrong = { who } wrongly called
known_worth = { $count }, worth { $sum } in all

pointer_guess = does anything that you see or hear depend on your own hat?
pointer_guess_answer = it does not. With no plan, you can only guess.
pointer_majority = count the hats of each colour ahead.
pointer_repeat = only No. 1’s call matters.
pointer_next = you call first in your pair. Look at the hat just ahead, if there is one.
pointer_told = your partner, just behind, could see your hat. What was that call?
pointer_digit = count the { $color } hats on those who do not signal, and write that in binary. You call digit { $place } from the right, with “{ $color }” for a 1.
pointer_count = the signal’s calls are worth 1, 2, 4 and so on. Add up those that were “{ $color }”. Then count the “{ $color }” calls after the signal and the { $color } hats ahead.
pointer_signal = count the { $color } hats ahead. Is that even or odd?
pointer_parity = count the { $color } hats ahead and the “{ $color }” calls behind. Leave out No. 1’s call, which is the signal.
pointer_corrections = The plan says how to count a wrong call.
pointer_sum = add up the numbers of the hats ahead, going round the clock.
pointer_lands = add up the hats ahead and the calls after No. 1’s. How many more hours round the clock is No. 1’s signal?
pointer_rule = go down the plan’s lines, and stop at the first that applies to you.

you_go_free = Your hat is { $hat }, so you go free.
you_are_wrong =
    { $gentle ->
        [yes] Your hat is { $hat }, so you stay behind.
       *[no] Your hat is { $hat }, so you are shot.
    }
you_guessed =
    { $right ->
        [yes] Lucky!
       *[no] Unlucky.
    }
nothing_told = Nothing that you could see or hear from here would have told you.
you_slipped = “{ CAPITAL($call) }” is a slip: the plan says “{ $meant }”.
followed = You followed the plan.
followed_and_knew = You followed the plan, and it told you your hat’s colour.
followed_but_misled = You followed the plan, but a slip behind you misled you.
followed_and_lucky = You followed the plan, and it worked for you too.
followed_but_unlucky = You followed the plan, which does not promise to save you.

label_followed = followed the plan
label_right = right about the hat
score =
    { $turns ->
        [one] You named your own hat in { $right } of { $turns } turn.
       *[other] You named your own hat in { $right } of { $turns } turns.
    }
score_no_plan = With no plan, a { -prisoner } can only be lucky. Could one { -prisoner }’s call help the next?
score_slips =
    { $slips ->
        [0] You followed the plan every time.
        [one] You made { $slips } slip.
       *[other] You made { $slips } slips.
    }

## mode=invent, in which the reader writes a rule. Rules are typed in English in every language.

invent_title = The hat puzzle: invent a plan for { prisoner_count }
your_rule = Your rule
rule_brief = Every { -prisoner } follows it. The first line that applies decides the call.
type_it = Or type it
rule_words = Words: { $words }
watch_worst = Watch its worst case
revert = Go back to the last rule that worked
too_long_for_menus = This rule is too long for the menus, but you can go on typing it.
rule_faulty = The rule needs mending before it can be tested.
rule_testing = Testing the rule on every line of hats…
rule_quoted = Your rule: “{ $rule }”.
sure_to_free = Sure to free { $count } of { $prisoners }
chart_average = { $average } on average (▲). The peak is most likely.
rule_frees =
    { $count ->
        [0] This rule frees nobody at worst and { $average } on average.
       *[other] This rule frees { $count } at worst and { $average } on average.
    }
rule_guesses = Nobody looks or listens, so every call is a guess.
rule_never_listens = The rule looks at the hats, but nobody listens to the calls, so they help no one.
rule_never_looks = The rule listens, but nobody looks at the hats, so the calls can’t help.
rule_first_wrong = In its worst case, the first wrong call after No. 1’s comes from { who }.

goals = Goals
goal_half = Half
goal_half_and_luck = Half, plus luck
goal_all_but_one = All but one
demand = { $count } for sure
demand_with_average = { $count } for sure, { $average } on average
goal_reached = Goal reached!
first_goal = First goal: free { $demand }.
next_goal = Next goal: free { $demand }.
best_possible = No plan can promise more, since nobody sees No. 1’s hat.
hint_half_1 = No. 1 sees every other hat, and everyone hears that call. Could it help them?
hint_half_2 = At least half of the hats that No. 1 sees are always the same colour.
hint_half_3 = Add a line just for position 1, which calls the more common hat colour. All the rest repeat that call.
hint_luck_1 = Make sure that half of them go free, and give each of the others a 50–50 chance.
hint_luck_2 = Anyone can save the { -prisoner } just ahead. What if they work in pairs?
hint_luck_3 = Those in odd positions call the colour of the hat just ahead. What should those in even positions do?
hint_all_1 = No. 1 can say only one word. Find a yes-or-no question about all the hats whose answer changes if any one hat changes.
hint_all_2 = Let No. 1 tell whether the number of { $color } hats is even or odd. What can No. 2 work out?
hint_all_3 = Add the { $color } calls that you heard to the { $color } hats that you see. Is that even?
hint_rule = Try “{ $rule }”.

## The rule's menus, which read as a sentence: "If | blue hats I see | is even | I say | red".

menu_if = If
menu_and = and
menu_say = I say
menu_otherwise = Otherwise I say
menu_position = my position
menu_seen = { $color } hats I see
menu_heard = “{ $color }” calls I heard
menu_first = No. 1’s call
menu_last = the last call
menu_next = the hat just ahead
# $source is one of the three before.
menu_opposite = the opposite of { $source }
menu_is = is { $color }
menu_even = is even
menu_odd = is odd
menu_equals = equals
menu_less = is less than
menu_more = is more than
menu_plus = plus
menu_minus = minus
menu_goes_on = { $sign }…
menu_add_part = (add a part after this)
menu_remove_part = (remove this part)
menu_remove_condition = (remove this condition)
button_add_line = + Add a line
button_if = + if
button_and = + and
# Names for screen readers. $name is that of the condition.
name_add_line = Add a line
name_add_condition = { $button }: add a condition to line { $line }
name_remove_line = Remove line { $line }
name_answer = Line { $line }: what to say
name_condition = Line { $line }, condition { $number }
name_other_side = { $name }, other side
name_keep = { $name }: keep or remove
name_subject = { $name }: look at
name_test = { $name }: test
name_term = { $name }: term { $number }
name_sign = { $name }: sign of term { $number }

## mode=compare

compare_title = The hat puzzle: plans for { prisoner_count }, compared
compare_caption = Each chart shows how many { -prisoners } a plan frees. The higher it rises over a number, the more often that happens. The flag marks how many are sure to go free, and ▲ the average.
random_lines =
    { $lines ->
        [one] { $lines } random line
       *[other] { $lines } random lines
    }
compare_running = { random_lines } so far. Gold shows their results, and the outlines show what to expect.
# $fewest is a list of the next message.
compare_done = Gold shows { random_lines }, and the outlines show what to expect. The fewest freed: { $fewest }.
plan_and_count = { $plan } { $count }
try_many = Try { $lines } times
stop_trying = Stop trying
trying = Trying…
table_freed = { CAPITAL(-prisoners) } freed
table_usual = At least 9 times in 10
table_fewest = Fewest freed
# $summary is "50 at worst, 75 on average", and $usual a number or a range.
chart = Chart of { -prisoners } freed: { $summary }. At least nine times in ten it frees { $usual }.
named_chart = { $plan }. { $chart }
percent = { $number }%

## Why an option is refused. Options' names and values, colours included, are typed in English.

too_many_hats = Use up to { $most } hats.
wrong_number_of_hats = It deals { $hats }, but prisoners="{ $prisoners }". Give one hat for each prisoner, or remove prisoners.
not_a_position = { $typed } is not a position. List positions from 1 to { $most }, or ranges such as 1-{ $most }; commas and spaces always separate.
invent_needs_two_colors = Inventing a rule needs two colours. Use two, or another mode.
invent_too_long = Inventing a rule allows up to { $most } prisoners. Use a shorter line, or another mode.
rule_too_long = A rule allows up to { $most } prisoners. Use a shorter line, or a plan in place of the rule.
rule_and_plan = A rule takes the place of a plan. Remove either plan or rule.
rule_needs_two_colors = A rule needs two colours, not { $colors }. Use two, or a plan in place of the rule.
plan_needs_two_colors = It needs two colours, not { $colors }. Use guess, pairs or parity, or just two colours.
not_with_rule = It goes with two-colour parity, not with a rule. Remove it, or use that plan.
not_with_colors = It goes with two-colour parity, not with { $colors } colours. Remove it, or use that plan.
not_with_plan = It goes with two-colour parity, not with plan="{ $plan }". Remove it, or use that plan.

## Why a rule cannot be read. $words lists what could stand there.

rule_empty = The rule is empty. Start with { $words }.
rule_bad_start = A rule cannot start with { $typed }. Use { $words }.
rule_cut_short = The rule stops too soon, after { $previous }. Add { $words }.
rule_bad_word = In line { $line }, { $typed } cannot follow { $previous }. Use { $words } there.
rule_ends_with_if = The last line has an “if”, so some prisoners might have nothing to say. End with one that has none, such as “say { $word }”.
expected_line = a new line
expected_comparison = a comparison
expected_number = a whole number from 0 to 1,000
tip_condition_first = A condition comes before its “say”.
tip_or = For “or”, write a line for each case.
tip_plus = A “+” typed into a link becomes a space, so write “plus”.
tip_negative = For −1, write “0 - 1”.

## The plans’ names

plan_guess = Guess
plan_majority = Majority
plan_pairs = Pairs
plan_count = Count
plan_parity = Parity

## Touching the picture. The tip has two lines on a phone. A state follows "Changed:".

touch_tip = Tap a hat to change it, or a { -prisoner } to cause a slip.
touch_hat = { who }’s hat
touch_hat_state = { who }’s hat is { $color }
touch_call = { who }’s call
touch_call_state = { $slips ->
        [yes] { who } slips up
       *[no] { who } does not slip up
    }

## Only the site’s own pages say the rest of this file.

## The worksheet

# Above the answer key. $colors is "red or blue".
sheet_setup = The line has { prisoner_count }, and each hat is { $colors }.
sheet_shortened = A sheet shows every hat, so it has only the first { $most } of this line.
sheet_rule_words = Here “me” is your position, “seen” counts hats ahead and “heard” counts earlier calls. “First” and “last” are the first and latest calls, and “next” is the hat just ahead. Where there is none, it counts as { $color }.
sheet_tick = Each { -prisoner }’s guess is in the box. Tick those that are right.
sheet_ticks =
    { $count ->
        [one] There is { $count } tick.
       *[other] There are { $count } ticks.
    }
sheet_write_calls = Follow the plan, and write each { -prisoner }’s call in the box.
sheet_call = { who } calls “{ $color }”
sheet_calls = { $calls }.
# $amounts is such as "40 red and 50 blue".
sheet_hats_ahead = The rest of the line is drawn as small hats: { $amounts }.
# $who lists $count prisoners.
sheet_slips =
    { $count ->
        [one] { $who } slips, and calls the opposite colour.
       *[other] { $who } slip, and each calls the opposite colour.
    }
sheet_slips_in_order =
    { $count ->
        [one] { $who } slips, and calls the next colour in this order: { $colors }.
       *[other] { $who } slip, and each calls the next colour in this order: { $colors }.
    }
sheet_who_is_wrong = Who in the picture calls wrongly, if anyone? How many of them go free?
sheet_wrong =
    { $count ->
        [0] Nobody, so { $free } of { $prisoners } { $free ->
            [one] goes
           *[other] go
        } free.
       *[other] { $who }, so { $free } of { $prisoners } { $free ->
            [one] goes
           *[other] go
        } free.
    }
sheet_turn = Here is another line, where everyone follows the plan. The picture shows all that { who } knows. Work out the colour of that { -prisoner }’s hat, and show how.
sheet_how_many = If nobody makes a mistake, how many is this plan sure to free, whatever the hats? Why?
sheet_sure = It is sure to free { $count }.
sheet_why_alone = A lone { -prisoner } has nothing to go on.
sheet_why_guess = Every guess could be wrong.
sheet_why_majority = At least half of the hats ahead have the colour that No. 1 calls.
sheet_why_pairs = The second of each pair is told the colour of their hat. The others could all be unlucky.
sheet_why_count = Those who call first spell out the count, and could be unlucky. Everyone else can work out the colour of their hat from that count.
sheet_why_parity = Everyone after No. 1 knows all the hats that No. 1 saw, except their own. Only one colour of hat fits No. 1’s call.
sheet_why_rule = That is how many go free with the hats that are worst for this rule.
sheet_why_not_all = Explain why no plan can be sure to free everyone.
sheet_not_all = No. 1 cannot see their own hat, and hears nothing before calling. If only that hat changes colour, the call stays the same, so it is sometimes wrong.
# A picture on the sheet, for those who cannot see it.
spot_wears = { who }’s hat is { $hat }.
spot_called = { who } called “{ $call }”.
spot_wears_and_called = { who }’s hat is { $hat }, and { who } called “{ $call }”.
spot_asked = { who } cannot see their own hat.
# $colors is a list.
spot_rest = The other hats in the line are { $colors }.

## The worksheet for discovering the plan. Its questions must not give the plan away.

discover_too_few = This sheet needs at least { prisoner_count }. Change the setup, or practise the plan instead.
discover_two = Start with just two { -prisoners }, whose hats are { $other } or { $color }. No. 1, at the back, calls first. What could they agree, so that No. 2 is sure to go free?
discover_two_answer = No. 1 calls the colour of No. 2’s hat, and No. 2 repeats it.
discover_cards = Now try three. The cards show all that No. 1 might see. Fill in No. 1’s other calls, so that No. 2 and No. 3 can always work out their own hats. Tip: could two cards that differ in just one hat have the same call?
# $calls is a list of four colours.
discover_cards_answer = The calls, in order, are { $calls }. Cards that differ in just one hat need different calls.
discover_pattern = Count the { $color } hats on each card. What does each call tell the others about that number?
discover_pattern_answer = “{ CAPITAL($color) }” means that it is even (0 or 2), and “{ $other }” that it is odd (1).
discover_line = Here No. 1 has used the same idea, and everyone since has been right. Work out { who }’s hat, and show how.
discover_plan = Write a plan for { prisoner_count }. How many is it sure to free?
discover_colors = Use all { $colors } colours. Tip: give each one a number.

## Fields in the sandbox

fold_hats = Who wears what, and who slips
fold_signal = The signal, or a rule of your own
field_fewer = One { -prisoner } fewer
field_more = One { -prisoner } more
field_prisoners = { CAPITAL(-prisoners) }
field_colors = Hat colours
field_colors_hint = Pick from 2 to 10.
plan_guess_hint = Everyone calls at random.
plan_majority_hint = The first calls the more common hat colour, and all repeat it.
plan_pairs_hint = In each pair, the one behind names the hat just ahead.
plan_count_hint = The first few spell out a count in binary.
plan_parity_hint = The first call sums up all the hats ahead.
field_hats = The hats
unset_hats = chosen at random
field_hats_hint = From the back of the line: names, initials or colour numbers.
field_counted = Colour to count
field_even = Call that means even
field_slips = Who slips
unset_slips = nobody
field_slips_hint = Positions that call the wrong word, such as 3, 7.
field_listeners = After a wrong call, the others
listeners_careful = Correct it with care
listeners_unaware = Never know
listeners_naive = Always correct it
field_rule = Your own rule
field_rule_hint = In place of a plan. For example: if me is odd say next; say last
field_telling = The story is about
telling_prisoners = Prisoners
telling_gnomes = Gnomes
