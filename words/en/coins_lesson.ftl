### The coins lesson. Each group of messages is one screen on a phone, so keep them as short as the English.
### A screen has a prompt, and then either a moral, which replaces it, or answers with a reply to each.
### Answers are three buttons side by side. Words between *stars* are bold. Keep every number as it is.

title = The stack of fake coins
# For a browser’s tab and search results.
page_title = The stack of fake coins · Hats & Coins
description = One stack of coins is fake, and you have a digital scale. How few weighings can find it? Work it out in ten minutes.
# On the home page. It must give nothing away.
teaser = Ten stacks, one fake. How few weighings can find it?

start = Ten stacks hold ten coins each, and *one stack is all fakes.* A real coin weighs 10 g, and a fake weighs 11 g. You may put any coins you like on a digital scale, which shows their exact weight.
start_question = How few weighings are always enough?
start_hint = The scale says more than “too heavy”. And nobody said that you must take only one coin from a stack.

## Find the fake

part_find = Find the fake

first_game = Weigh coins until you are sure. *Then name the fake stack.*
first_game_moral = Compare each reading with what real coins would weigh. *The clue is the extra weight.*

## The patient ways

part_patient = The patient ways

one_by_one = Weigh one coin from each stack in turn, until you are sure. *With the worst of luck,* how many weighings is that?
one_by_one_five = 5
one_by_one_five_reply = After 5 weighings, five stacks are still suspects.
one_by_one_nine = 9
one_by_one_nine_reply = Once 9 stacks are cleared, the last must be fake. *A miss clears only one.*
one_by_one_ten = 10
one_by_one_ten_reply = Look: the last stack was found without being weighed.

halving = Now take one coin from *each of half the suspects,* and weigh them together. Repeat. With the worst of luck, how many weighings?
halving_two = 2
halving_two_reply = After 2 weighings, three stacks are still suspects.
halving_three = 3
halving_three_reply = After 3 weighings, two stacks are still suspects.
halving_four = 4
halving_four_reply = The suspects go from 10 to 5, 3, 2 and 1. *But a scale can say more than yes or no.*

## Listen to the scale

part_listen = Listen to the scale

reading = A careless helper takes 2, 5 and 3 coins. They should weigh 100 g, but the scale reads 105 g. *Which stack is fake?*
reading_first = Stack 1
reading_first_reply = If it were, the scale would read 102 g, as it does here. But it read 105 g.
reading_second = Stack 2
reading_second_reply = Each fake adds 1 g, so there are 5 on the pan. *The scale counts the fakes.*
reading_third = Stack 3
reading_third_reply = If it were, the scale would read 103 g, as it does here. But it read 105 g.

## Be careless on purpose

part_on_purpose = Be careless on purpose

one_weighing = Try five stacks. *Choose the handfuls,* so that one weighing always finds the fake.
one_weighing_moral = One weighing is enough, *if every stack gives a different number of coins.*

plan = Ten stacks again. Stack 1 gives 1 coin, stack 2 gives 2, and so on. That should make 550 g, but reads 557 g. *Which is fake?*
plan_seven = Stack 7
plan_seven_reply = 550 + 7 = 557. *The extra grams name the stack,* in a single weighing.
plan_five = Stack 5
plan_five_reply = If it were, its 5 fakes would make 555 g, as they do here.
plan_ten = Stack 10
plan_ten_reply = If it were, its 10 fakes would make 560 g, as they do here.

## The trick in your pocket

part_bits = The trick in your pocket

parity_bit = Computers send *bits:* 0s and 1s. They add the square ones so that three groups, called *checks,* each have an even number of 1s.
parity_bit_moral = Each flipped bit turns its own checks odd, *just as each stack left its own reading.*

repair = Your turn. In this message, checks 2 and 4 came out odd. *Which bit was flipped?*
repair_two = Bit 2
repair_two_reply = If it were, only check 2 would be odd, as it is here.
repair_four = Bit 4
repair_four_reply = If it were, only check 4 would be odd, as it is here.
repair_six = Bit 6
repair_six_reply = Only bit 6 is in just those checks: 2 + 4 = 6. *You have mended the message* with a Hamming code.

## The end of the core path

end = One weighing is enough. *Now stump a friend:* the challenge gives nothing away.

## Heavier fakes

part_heavier = Heavier fakes

heavier = A clumsier forger makes fakes of 12 g. The same handfuls read 556 g, where real coins make 550 g. *Which stack is fake?*
heavier_two = Stack 2
heavier_two_reply = If it were, its 2 fakes would add 2 g each and make 554 g, as here.
heavier_three = Stack 3
heavier_three_reply = Each fake now adds 2 g, and *6 ÷ 2 = 3.*
heavier_six = Stack 6
heavier_six_reply = If it were, its 6 fakes would add 2 g each and make 562 g, as here.

## Eleven stacks

part_eleven = Eleven stacks

eleven = Now there are eleven stacks of ten coins, so the new stack has no 11 to give. *What should you take from it?*
eleven_ten = All ten
eleven_ten_reply = Then two stacks give ten coins each, and they read alike.
eleven_one = One coin
eleven_one_reply = Then two stacks give one coin each, and they read alike.
eleven_none = Nothing
eleven_none_reply = At exactly 550 g, it is the stack that you never touched. *No extra weight is a clue too.*

## Twelve stacks

part_twelve = Twelve stacks

twelve = With twelve stacks of ten coins, is there still a way to do it in *one weighing?*
twelve_out = Leave two stacks out
twelve_out_reply = With no extra weight, which of those two is it?
twelve_again = Start again from 1
twelve_again_reply = Stacks that give the same number of coins read alike.
twelve_never = There is no way
twelve_never_reply = A stack can give 0 to 10 coins. *That is only 11 counts,* so two stacks must share one.

two_weighings = So leave stacks 11 and 12 out. If the fake is one of them, *a second weighing says which.*
two_weighings_moral = One weighing can pick from 11 groups, and the next from 11 stacks in that group. *So two can sort out 121 stacks.*

## Any number of fakes

part_any_fakes = Any number of fakes

any_fakes = Now *any number* of four stacks may be fake. You take 1, 2, 3 and 4 coins, and they are 3 g too heavy. What is fake?
any_fakes_third = Stack 3
any_fakes_third_reply = It could be. What else would put 3 fakes on the pan?
any_fakes_first_two = Stacks 1 and 2
any_fakes_first_two_reply = They could be. What else would put 3 fakes on the pan?
any_fakes_either = I can’t tell
any_fakes_either_reply = Both fit, as 1 + 2 = 3. *Every group of stacks needs a total of its own.*

doubling = These stacks are taller. With 1, 2, 4 and 8 coins, every group of stacks has its own total. *What should a fifth give?*
doubling_thirteen = 13
doubling_thirteen_reply = 1 + 4 + 8 = 13, so those stacks together read just like the fifth.
doubling_fifteen = 15
doubling_fifteen_reply = 1 + 2 + 4 + 8 = 15, so all the others together read just like the fifth.
doubling_sixteen = 16
doubling_sixteen_reply = Double each time. Here the extra 21 g can only be 1 + 4 + 16, *so it names all the fakes.*

## Design your own

part_invent = Design your own

invent = Ten stacks again, but *perhaps none of them is fake.* Design a weighing that always tells.
invent_moral = Every stack must go on the scale, *so that no extra weight means no fake.*

compare = Here is a chart for each plan. *The deeper its tree, the more weighings it may need.*
