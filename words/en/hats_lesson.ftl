### The hats lesson. Each group of messages is one screen on a phone, so keep them as short as the English.
### A screen has a prompt, and then either a moral, which replaces it, or answers with a reply to each.
### Answers are three buttons side by side. Words between *stars* are bold. Keep every number as it is.

title = The prisoners and their hats
# For a browser’s tab and search results.
page_title = The prisoners and their hats · Hats & Coins
description = 100 prisoners see only the hats ahead, and each must name their own. How many can a plan save? Work it out in ten minutes.
# On the home page. It must give nothing away.
teaser = 100 prisoners, one word each. How many can you save?

start = 100 prisoners stand in line, in red and blue hats. Each sees only the hats ahead. From the back, each calls one colour, and everyone hears. Only those who name their own hat go free. *They may agree on a plan first.*
start_question = How many can be sure to go free?
start_hint = A call can be a message as well as a guess. Try it with only three prisoners.

## Trust to luck

part_luck = Trust to luck

first_game = Start with five prisoners and no plan. *Make each one’s call.* How many can you free?
first_game_moral = The hats ahead tell you nothing about your own. *Help must come from behind.*

guessing = These four shut their eyes and guess. How many are *certain* to go free?
guessing_two = Two
guessing_two_reply = Two is the average. On this unlucky day, every guess is wrong.
guessing_one = At least one
guessing_one_reply = Which one? Any guess can be wrong, and today they all are.
guessing_nobody = Nobody
guessing_nobody_reply = Every guess can be wrong. *Judge a plan by its worst day.*

## Help a friend

part_friend = Help a friend

pairs = Everyone hears a call, so a call can be a *message*. No. 1 wants to save No. 2. What should No. 1 call?
pairs_guess = A guess
pairs_guess_reply = A guess tells No. 2 nothing, so No. 2 must guess as well.
pairs_color = No. 2’s colour
pairs_color_reply = No. 2 repeats it and goes free. Only No. 1 has to gamble.
pairs_red = Always “red”
pairs_red_reply = No. 2 knew that was coming, and learns nothing from it.

pairs_guarantee = Six prisoners pair up like that. How many are *certain* to go free?
pairs_guarantee_three = Three
pairs_guarantee_three_reply = One in each pair. That makes 50 of 100, but *the prisoners can do far better.*
pairs_guarantee_four = Four
pairs_guarantee_four_reply = That needs one helper’s hat to match their friend’s. Today none does.
pairs_guarantee_six = All six
pairs_guarantee_six_reply = Helpers spend their only word on a friend’s hat, not on their own.

## Crack it with three

part_three = Crack it with three

one_word = No. 1 sees all the other hats, and the whole line is listening. What can *one word* tell them all?
one_word_count = How many hats are blue
one_word_count_reply = One word is too short for a number. Here it takes three callers, and all three gamble.
one_word_colors = Everyone’s colour
one_word_colors_reply = If they all repeat one word, those in the other colour are wrong.
one_word_bit = One yes or no
one_word_bit_reply = Here it answers “Are most hats blue?” *Now find a better question.*

three = In a line of three, No. 1 can see only four things. *Tap a card to change the call,* until both friends can be sure.
three_moral = It works! One word means *“your hats match”,* and the other means *“they differ”.*

even = This code works, but a long line needs a *rule*. What do the two cards that call “blue” have in common?
even_second = No. 2’s hat
even_second_reply = It is red on one card, and blue on the other.
even_many = Many blue hats
even_many_reply = One of them has no blue hat at all.
even_count = An even number of blue hats
even_count_reply = They have 0 and 2, and the others have 1. *So the question is: even or odd?*

## Take your place in the line

part_your_place = Take your place in the line

plan = You have found the plan! *Step through it* in a line of five.
plan_moral = Of all the hats that No. 1 counted, only your own is unknown. *The signal settles it.*

be_a_prisoner = Your turn. Count the blue hats behind and ahead, but not No. 1’s. *If that fits the signal, you are red.* If not, blue.
be_a_prisoner_moral = You cannot see the hats behind you, but *you have heard them.*

## The whole line

part_whole_line = The whole line

hundred = Now all 100, with the very same plan. *Can anyone after No. 1 go wrong?*
hundred_moral = One word from the back, and *99 are certain to go free,* whatever the hats.

## The one at the back

part_limit = The one at the back

limit = Could a cleverer plan save No. 1 too? *You are No. 1,* in one of these lines. They look the same to you. Make your call.
limit_red = Red
limit_red_reply = “Red” is wrong in one line, and so is “blue”. *No plan can beat 99.*
limit_blue = Blue
limit_blue_reply = “Blue” is wrong in one line, and so is “red”. *No plan can beat 99.*

## The trick in your pocket

part_bits = The trick in your pocket

parity_bit = Computers use your plan. The square bit was added to make *the number of 1s even.* Then lightning erased bit 3. What was it?
parity_bit_zero = 0
parity_bit_zero_reply = That leaves three 1s, which is odd. It cannot be what was sent.
parity_bit_one = 1
parity_bit_one_reply = That makes four 1s. *This “parity bit” brings back a lost bit,* as the signal named your hat.

## The end of the core path

end = One word saves 99. *Now stump a friend:* the challenge gives nothing away.

## Someone slips

part_slips = Someone slips

slips = No. 3 panics and calls the wrong colour. Everyone hears that it was wrong. What becomes of the three ahead?
slips_wrong = All are wrong
slips_wrong_reply = They heard the verdict, so they count that call as the other colour.
slips_guess = They must guess
slips_guess_reply = If one colour was wrong, the hat is the other. Nothing is lost.
slips_free = All go free
slips_free_reply = They count that call as the other colour, *and the plan goes on.*

unnoticed = Now the guard keeps the verdicts secret, so nobody notices No. 3’s slip. Who else is wrong?
unnoticed_nobody = Nobody
unnoticed_nobody_reply = No. 4 trusts the bad call, and so is out by one.
unnoticed_next = Only No. 4
unnoticed_next_reply = That wrong call puts the count right again. *The two mistakes cancel.*
unnoticed_all = Everyone ahead
unnoticed_all_reply = No. 4 is fooled. But two wrong calls leave “even or odd” as it was.

## Three colours

part_colors = Three colours

colours = The guard sends for green hats too, so “even or odd” is not enough. How many of the 100 can be sure now?
colours_half = 50
colours_half_reply = Pairs still save 50, but look: the prisoners can do much better.
colours_two_signals = 98
colours_two_signals_reply = They do not need two signals, as No. 1 now has three words to choose from.
colours_one_signal = 99
colours_one_signal_reply = There are three colours to tell apart, *and No. 1 has three words.*

clock = Red is 0, blue 1 and green 2. No. 1 adds up the hats on *a clock with three hours,* and calls where it stops.
clock_moral = Even and odd were a clock with two hours. *With ten colours, 99 are still safe.*

## Write your own plan

part_invent = Write your own plan

invent = Can you put a plan so exactly that a computer can follow it? *Change the rule, and check it.*
invent_moral = A rule like this can be checked on *every* way to hand out the hats.

compare = Here are the plans side by side. *Which has the best worst day?*

## The cards of the line of three

codebook = No. 1’s code
# Over the colour that is called.
codebook_calls = No. 1 calls
# A colour as it is called out.
called = “{ $color }”
# For screen readers. Each variable is a colour.
codebook_sight = No. 2 wears { $second } and No. 3 wears { $third }.
codebook_changed = For that card, No. 1 now calls “{ $color }”.
# A small flag on two cards that a prisoner cannot tell apart.
codebook_mixed_up = mixed up
codebook_second_stuck = *No. 2 is stuck.* After “{ $signal }”, with { $other } ahead, two cards fit.
codebook_third_stuck = *No. 3 is stuck.* After “{ $signal }” and then “{ $other }”, two cards fit.
# Small flags on the cards.
codebook_second_wears = No. 2: { $color }
codebook_blue_hats =
    { $count ->
        [one] { $count } blue hat
       *[other] { $count } blue hats
    }

## The two lines, for screen readers. `$ahead` is a list of colours.

twins_line = No. 1 wears { $own } and sees { $ahead }.
twins_right = The call “{ $color }” is right.
twins_wrong = The call “{ $color }” is wrong.
