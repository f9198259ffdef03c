### The hats lesson. Each group of messages is one screen on a phone, so keep them about as short as the English.
### A screen has a prompt, and then either a moral, which replaces it, or answers with a reply to each.
### Answers are three buttons side by side. Words between *stars* are bold. Keep every number as it is.
### A colour belongs to a hat and never to a person: say “your hat is red”, and never “you are red”.

title = The prisoners and their hats
# For a browser’s tab and search results.
page_title = The prisoners and their hats · Hats & Coins
description = 100 prisoners see only the hats ahead, and each must name the colour of their own hat. How many can a plan save? Work it out in ten minutes.
# On the home page. It must give nothing away.
teaser = 100 prisoners, one word each. How many can you save?

start = 100 prisoners stand in line, in red and blue hats. Each sees only the hats ahead. From the back, each calls out one colour, and everyone hears. Only those who call their own hat’s colour go free. *They may agree on a plan first.*
start_question = How many can be sure to go free?
start_hint = A call can be a message as well as a guess. Try it with only three prisoners.

## What a screen that is handed out alone says first, in place of the screens before it

given_rules = Each prisoner sees only the hats ahead. From the back, each calls out one colour, and everyone hears. Only those who call their own hat’s colour go free.
given_plan = The plan: No. 1 calls “blue” on seeing an even number of blue hats, and “red” on seeing an odd number.

## Trust to luck

part_luck = Trust to luck

first_game = Start with only three prisoners. You are in the middle. *Guess the colour of your own hat.*
first_game_moral = You could only guess. *But the prisoner behind you can see your hat.*

## Help a friend

part_friend = Help a friend

pairs = Everyone hears each call, so a call can be a *message*. No. 1 can see No. 2’s hat. What should No. 1 call, to save No. 2?
pairs_guess = A guess
pairs_guess_reply = A guess tells No. 2 nothing, so No. 2 must guess as well.
pairs_color = The colour of No. 2’s hat
pairs_color_reply = No. 2 repeats it and goes free. Working in pairs like this saves 50 of the 100. *Can they do better?*
pairs_red = Always “red”
pairs_red_reply = No. 2 knew that was coming, and learns nothing from it.

## Crack it with three

part_three = Crack it with three

three = Can one call save two friends? Each card shows what No. 1 might see. *Tap a card to change No. 1’s call,* until neither friend is stuck.
three_moral = It works! One call means *“your hats match”.* No. 2 sees No. 3’s hat, and so knows what to call. No. 3 hears that, and knows too.

even = Here No. 1 calls “blue” when the two hats match. A long line needs a *rule.* What else do the two “blue” cards have in common?
even_second = The same hat on No. 2
even_second_reply = No. 2’s hat is red on one of them, and blue on the other.
even_many = More blue hats than red
even_many_reply = One of them has no blue hat at all.
even_count = An even number of blue hats
even_count_reply = They have 0 and 2 blue hats, and 0 is an even number too. *So “blue” means even, and “red” means odd.*

## Take your place in the line

part_your_place = Take your place in the line

plan = This is the plan: No. 1 counts the blue hats, and calls a *signal* that means even or odd. Press Next to see how that helps No. 2.
plan_moral = Count the blue hats that you see, and the “blue” calls after No. 1’s. *If you get even and No. 1 got odd, or the reverse, your hat is blue.*

be_a_prisoner = You are No. 3, and the signal means “No. 1 sees an *even* number of blue hats”. Then No. 2 called “blue”, and was right. *What colour is your hat?*
be_a_prisoner_red = Red
be_a_prisoner_red_reply = You heard one blue hat and you see one. *Two is already even,* so your hat cannot be blue too.
be_a_prisoner_blue = Blue
be_a_prisoner_blue_reply = Then No. 1 would see three blue hats: No. 2’s, yours and No. 4’s. But three is odd. Try again.

## The whole line

part_whole_line = The whole line

hundred = Now watch all 100 use *the very same plan.*
hundred_moral = After one signal from No. 1, *99 are sure to go free,* whatever hats they wear.

## The one at the back

part_limit = The one at the back

limit = Could a cleverer plan save No. 1 too? *You are No. 1,* in one of these two lines. What do you call?
limit_red = Red
limit_reply = Both lines look the same to you, so either call is wrong in one. *No plan is sure to free all 100.*
limit_blue = Blue

## The end of the main path

end = One call saves 99. *Now send the puzzle to a friend,* without its answer.

## Sure, or just lucky?

part_sure = Sure, or just lucky?

guessing = These four have no plan, so they guess. How many are *sure* to go free?
guessing_two = Two
guessing_two_reply = Two is the average. On this unlucky day, every guess is wrong.
guessing_one = At least one
guessing_one_reply = Which one? Any guess can be wrong, and today they all are.
guessing_nobody = Nobody
guessing_nobody_reply = Every guess can be wrong. *Judge a plan by its worst case,* which is its unluckiest day.

pairs_guarantee = These four work in pairs. No. 1 calls the colour of No. 2’s hat, and No. 3 does the same for No. 4. How many are *sure* to go free?
pairs_guarantee_two = Two
pairs_guarantee_two_reply = One in each pair. That makes 50 of 100, but *the prisoners can do far better.*
pairs_guarantee_three = Three
pairs_guarantee_three_reply = That happens only if both hats in a pair are the same colour. Today they are not.
pairs_guarantee_four = All four
pairs_guarantee_four_reply = No. 1 and No. 3 use their only call for a friend’s hat, so they need luck themselves.

one_word = No. 1 sees all the other hats, but may call only “red” or “blue”. What can *that one call* tell the whole line?
one_word_count = How many hats are blue
one_word_count_reply = Two words are not enough for every number. Here it takes three calls, and all three may be wrong.
one_word_colors = The colour of every hat
one_word_colors_reply = One call names only one colour. If everyone repeats it, those in the other hats are wrong.
one_word_bit = A yes or a no
one_word_bit_reply = Here “blue” means “Yes, most hats are blue”. *One call can answer one yes-or-no question.*

## Someone slips

part_slips = Someone slips

slips = No. 3 panics and calls the wrong colour. Everyone hears the guard say “Wrong”. What happens to the three prisoners ahead?
slips_wrong = All are wrong
slips_wrong_reply = They heard “Wrong”, so they know that No. 3’s hat is the other colour.
slips_guess = They must guess
slips_guess_reply = If one colour was wrong, the hat is the other. Nothing is lost.
slips_free = All go free
slips_free_reply = They know that No. 3’s hat is the other colour, *so they can still count it.*

unnoticed = No. 3 calls the wrong colour, but this time the guard does not say so aloud. Nobody notices the mistake. *Who else is wrong?*
unnoticed_nobody = Nobody
unnoticed_nobody_reply = No. 4 believes No. 3, and so gets the number of blue hats wrong.
unnoticed_next = Only No. 4
unnoticed_next_reply = No. 4’s wrong call makes up for No. 3’s. *The two mistakes cancel each other.*
unnoticed_all = Everyone ahead
unnoticed_all_reply = No. 4 is fooled. But after two wrong calls, an even count is still even, and an odd one still odd.

## Three colours

part_colors = Three colours

colours = Hats are now red (0), blue (1) or yellow (2). No. 1 adds them on *a clock marked 0, 1, 2,* and calls the colour it stops at.
colours_moral = Add up the same hats as No. 1, but without your own. *Count the steps from there to No. 1’s signal. That is your hat’s number.*

clock = Now the hats come in *ten* colours, so there are ten words to call. How many of the 100 can be sure to go free?
clock_tenth = 10
clock_tenth_reply = That is what guessing frees on average. Look how much better they do.
clock_all_but_one = 99
clock_all_but_one_reply = No. 1 adds up the hats on a clock with ten numbers. *One signal is still enough.*
clock_most = 91
clock_most_reply = They need only one signal, because No. 1 has ten words to choose from.

## Write your own plan

part_invent = Write your own plan

invent = Write a plan as a *rule* that every prisoner follows. *How many can you be sure to free?*
invent_moral = The computer tests a rule on *every* possible line of hats, so it always finds the worst case.

compare = Each chart is one plan. *The further right its flag, the more prisoners are sure to go free.*

## The cards of the line of three

codebook = No. 1’s code
# Over the colour that is called.
codebook_calls = No. 1 calls
# A colour as it is called out.
called = “{ $color }”
# For screen readers. Each variable is a colour.
codebook_sight = No. 2’s hat is { $second } and No. 3’s hat is { $third }.
codebook_changed = For that card, No. 1 now calls “{ $color }”.
# One card of the pupil’s own plan, in a list of all four.
codebook_entry = for { $second } and { $third } hats, call “{ $color }”
# A small flag on two cards that a prisoner cannot tell apart.
codebook_mixed_up = same clues
codebook_second_stuck = *No. 2 is stuck.* On both marked cards, No. 1 calls “{ $signal }” and No. 3’s hat is { $other }.
codebook_third_stuck = *No. 3 is stuck.* On both marked cards, No. 1 calls “{ $signal }” and No. 2 calls “{ $other }”.
# Small flags on the cards.
codebook_second_wears = No. 2’s hat: { $color }
codebook_blue_hats =
    { $count ->
        [one] { $count } blue hat
       *[other] { $count } blue hats
    }

## The two lines, for screen readers. `$ahead` is a list of colours.

twins_line = The hats that No. 1 sees are { $ahead }.
twins_right = No. 1’s hat is { $color }, so the call is right.
twins_wrong = No. 1’s hat is { $color }, so the call is wrong.
