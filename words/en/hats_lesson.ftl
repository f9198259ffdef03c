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

first_game = Start with three prisoners and no plan. *Make each one’s call.* How many can you free?
first_game_moral = The hats ahead tell you nothing about your own. *Help must come from behind.*

guessing = These four have no plan, so they guess. How many are *certain* to go free?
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

pairs_guarantee = Four prisoners pair up like that: No. 1 helps No. 2, and No. 3 helps No. 4. How many are *certain* to go free?
pairs_guarantee_two = Two
pairs_guarantee_two_reply = One in each pair. That makes 50 of 100, but *the prisoners can do far better.*
pairs_guarantee_three = Three
pairs_guarantee_three_reply = That needs one helper’s hat to match their friend’s. Today neither does.
pairs_guarantee_four = All four
pairs_guarantee_four_reply = Helpers spend their only word on a friend’s hat, not on their own.

## Crack it with three

part_three = Crack it with three

one_word = No. 1 sees all the other hats, but may say only “red” or “blue”. What can *that one choice* tell the whole line?
one_word_count = How many hats are blue
one_word_count_reply = Two words cannot name every number. Here it takes three callers, and all three gamble.
one_word_colors = Everyone’s colour
one_word_colors_reply = If they all repeat one word, those in the other colour are wrong.
one_word_bit = A yes or a no
one_word_bit_reply = Here “blue” means “Yes, most hats are blue”. *Now find a better question.*

three = No. 1 sees two friends, as on one of these cards. *Tap a card to change No. 1’s call,* until both friends can always be sure.
three_moral = It works! One word means *“your hats match”.* So No. 2 looks ahead and knows, and then No. 3 does too.

even = Either word can mean “match”, so let us use “blue”. A long line needs a *rule:* what do the “blue” cards have in common?
even_second = The same hat on No. 2
even_second_reply = It is red on one card, and blue on the other.
even_many = More blue hats than red
even_many_reply = One of them has no blue hat at all.
even_count = An even number of blue
even_count_reply = They have 0 and 2, and the others have 1. *So the question is: even or odd?*

## Take your place in the line

part_your_place = Take your place in the line

plan = You have found the plan! No. 1’s call is a *signal* that means even or odd. Step through it.
plan_moral = You can count every hat that No. 1 did, except yours. *If your count does not fit the signal, the missing blue hat is yours.*

be_a_prisoner = Your turn. Count the other blue hats, but not No. 1’s. *If that fits the signal, you are red.* If not, blue.
be_a_prisoner_moral = You cannot see the hats behind you, but *you have heard them.*

## The whole line

part_whole_line = The whole line

hundred = Now watch all 100 use *the very same plan.*
hundred_moral = One word from the back, and *99 are certain to go free,* whatever the hats.

## The one at the back

part_limit = The one at the back

limit = Could a cleverer plan save No. 1 too? *You are No. 1,* in one of these two lines. Make your call.
limit_red = Red
limit_reply = You saw the same in both, so any call is wrong in one. *No plan can be sure of more than 99.*
limit_blue = Blue

## The trick in your pocket

part_bits = The trick in your pocket

parity_bit = Computers send *bits:* 0s and 1s. They add the square one to make *the number of 1s even.* Bit 3 got lost. What was it?
parity_bit_zero = 0
parity_bit_zero_reply = With a 0 there, the 1s do not pair up: there are three. So that is not what was sent.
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

colours = The guard adds green hats. Red is 0, blue 1 and green 2. No. 1 adds them up on *a clock with three hours.*
colours_moral = Your hat is whatever the sum still lacks. *Even and odd were a clock with two hours.*

clock = Now there are *ten* colours, and so ten words to call. How many of the 100 can be sure?
clock_tenth = 10
clock_tenth_reply = That is what guessing frees on average. Look how much better they do.
clock_all_but_one = 99
clock_all_but_one_reply = A clock with ten hours needs *only one signal,* just as before.
clock_most = 91
clock_most_reply = They need no extra signals, as No. 1 has a word for each hour.

## Write your own plan

part_invent = Write your own plan

invent = Can you put a plan so exactly that a computer can follow it? *Change the rule, and check it.*
invent_moral = A rule is checked on *every* way to hand out the hats, so its worst day is certain.

compare = Here is a chart for each plan. *The further right its flag, the more it is sure to free.*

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
codebook_mixed_up = same clues
codebook_second_stuck = *No. 2 is stuck.* No. 1 calls “{ $signal }”, and the hat ahead is { $other }. Both marked cards fit that.
codebook_third_stuck = *No. 3 is stuck.* No. 1 calls “{ $signal }”, and No. 2 calls “{ $other }”. Both marked cards fit that.
# Small flags on the cards.
codebook_second_wears = No. 2: { $color }
codebook_blue_hats =
    { $count ->
        [one] { $count } blue hat
       *[other] { $count } blue hats
    }

## The two lines, for screen readers. `$ahead` is a list of colours.

twins_line = No. 1 sees { $ahead }.
twins_right = No. 1 wears { $color }, so the call is right.
twins_wrong = No. 1 wears { $color }, so the call is wrong.
