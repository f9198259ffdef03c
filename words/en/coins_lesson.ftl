### The coins lesson. Each group of messages is one screen on a phone, so keep them about as short as the English.
### A screen has a prompt, and then either a moral, which replaces it, or answers with a reply to each.
### Answers are three buttons side by side. Words between *stars* are bold. Keep every number as it is.
### We take coins from a stack, which never “gives” them. A “reading” is the number that the scale shows.

title = The stack of fake coins
# For a browser’s tab and search results.
page_title = The stack of fake coins · Hats & Coins
description = One stack of coins is fake, and you have a digital scale. How few weighings can find it? Work it out in ten minutes.
# On the home page. It must give nothing away.
teaser = Ten stacks, one fake. How few weighings can find it?

start = Ten stacks hold ten coins each, and *one stack is all fakes.* A real coin weighs 10 g, and a fake weighs 11 g. You may put any coins you like on a digital scale, which shows their exact weight.
start_question = How many weighings do you need?
start_hint = The scale says more than “too heavy”. And nobody said that you must take only one coin from a stack.

## What a screen that is handed out alone says first, in place of the screens before it

given_one_fake = One stack is all fakes, and the others are real.
given_weights = A real coin weighs 10 g, and a fake weighs 11 g. The scale shows the exact weight.
given_real = A real coin weighs 10 g.
given_rising = You take 1 coin from stack 1, 2 from stack 2, and so on.

## Find the fake

part_find = Find the fake

first_game = Weigh coins until you are sure. *Then name the fake stack.*
first_game_moral = The scale’s number is its *reading.* Compare it with what real coins weigh. *The extra weight is the clue.*

## The patient ways

part_patient = The patient ways

one_by_one = Weigh one coin from each stack in turn, until you know which is fake. *With the worst luck,* how many weighings do you need?
one_by_one_five = 5
one_by_one_five_reply = After 5 weighings, five stacks could still be the fake.
one_by_one_nine = 9
one_by_one_nine_reply = If 9 stacks are real, the last must be fake. *Weighing a real coin rules out only one stack.*
one_by_one_ten = 10
one_by_one_ten_reply = Look: the last stack was found without being weighed.

halving = Pick *half of the stacks that could be fake,* and weigh one coin from each, all together. Repeat. With the worst luck, how many weighings do you need?
halving_two = 2
halving_two_reply = After 2 weighings, three stacks could still be the fake.
halving_three = 3
halving_three_reply = After 3 weighings, two stacks could still be the fake.
halving_four = 4
halving_four_reply = First 10 stacks could be fake, then 5, 3, 2 and 1. *But a scale can say more than yes or no.*

## Listen to the scale

part_listen = Listen to the scale

reading = A careless helper takes 2, 5 and 3 coins from these stacks. Real coins would weigh 100 g, but the scale reads 105 g. *Which stack is fake?*
reading_first = Stack 1
reading_first_reply = If stack 1 were fake, the scale would read 102 g, as you see here. But it read 105 g.
reading_second = Stack 2
reading_second_reply = Each fake adds 1 g, so *5 g extra means 5 fakes.* The helper took 5 coins from stack 2.
reading_third = Stack 3
reading_third_reply = If stack 3 were fake, the scale would read 103 g, as you see here. But it read 105 g.

## Be careless on purpose

part_on_purpose = Be careless on purpose

one_weighing = *Choose how many coins to take from each stack,* so that one weighing always finds the fake.
one_weighing_moral = One weighing is enough, *if you take a different number of coins from each stack.*

plan = You take 1 coin from stack 1, 2 from stack 2, and so on. Real coins would weigh 550 g, but the scale reads 557 g. *Which stack is fake?*
plan_seven = Stack 7
plan_seven_reply = 7 g extra means 7 fakes, and you took 7 coins from stack 7. *The extra grams name the stack.*
plan_five = Stack 5
plan_five_reply = If stack 5 were fake, the scale would read 555 g, as you see here.
plan_ten = Stack 10
plan_ten_reply = If stack 10 were fake, the scale would read 560 g, as you see here.

## Eleven stacks

part_eleven = Eleven stacks

eleven = Now there are eleven stacks of ten coins. You take 1 to 10 coins from the first ten stacks. *How many should you take from stack 11?*
eleven_ten = All ten
eleven_ten_reply = Then a fake stack 10 and a fake stack 11 give the same reading.
eleven_one = One coin
eleven_one_reply = Then a fake stack 1 and a fake stack 11 give the same reading.
eleven_none = None
eleven_none_reply = If the scale reads exactly 550 g, the fake is the stack that you left out. *No extra weight is a clue too.*

## The end of the main path

end = One weighing is enough. *Now send the puzzle to a friend,* without its answer.

## Heavier fakes

part_heavier = Heavier fakes

heavier = This time a fake weighs 12 g. Real coins would weigh 550 g, but the scale reads 556 g. *Which stack is fake?*
heavier_two = Stack 2
heavier_two_reply = If stack 2 were fake, its 2 coins would add 2 g each, and the scale would read 554 g.
heavier_three = Stack 3
heavier_three_reply = Each fake now adds 2 g, so *6 g extra means 3 fakes.*
heavier_six = Stack 6
heavier_six_reply = If stack 6 were fake, its 6 coins would add 2 g each, and the scale would read 562 g.

## Twelve stacks

part_twelve = Twelve stacks

twelve = Now there are twelve stacks of ten coins. Can *one weighing* still always find the fake?
twelve_out = Leave two stacks out
twelve_out_reply = If there is no extra weight, you cannot tell which of those two is fake.
twelve_again = Start again from 1
twelve_again_reply = Then a fake stack 2 and a fake stack 12 give the same reading.
twelve_never = There is no way
twelve_never_reply = You can take 0 to 10 coins from a stack. *That is only 11 choices,* and twelve stacks need 12 different ones.

two_weighings = With twelve stacks, leave out stacks 11 and 12. If there is no extra weight, *a second weighing shows which of them is fake.*
two_weighings_moral = Make 11 groups of 11 stacks. One weighing finds the group, and the next finds the stack. *So two weighings are enough for 121 stacks.*

## Any number of fakes

part_any_fakes = Any number of fakes

any_fakes = *Any number* of these stacks may be fake, and a fake weighs 11 g. You take 1, 2, 3 and 4 coins, and get 3 g extra. Which are fake?
any_fakes_third = Stack 3
any_fakes_third_reply = It could be. What else would put 3 fakes on the scale?
any_fakes_first_two = Stacks 1 and 2
any_fakes_first_two_reply = They could be. What else would put 3 fakes on the scale?
any_fakes_either = I can’t tell
any_fakes_either_reply = Both are possible, as 1 + 2 = 3. *Different groups of fake stacks must never give the same reading.*

doubling = These stacks hold 16 coins each. Any may be fake. You take 1, 2, 4 and 8 from the first four. *How many from stack 5?*
doubling_thirteen = 13
doubling_thirteen_reply = 1 + 4 + 8 = 13. So stacks 1, 3 and 4 together give the same reading as stack 5.
doubling_fifteen = 15
doubling_fifteen_reply = 1 + 2 + 4 + 8 = 15. So the first four together give the same reading as stack 5.
doubling_sixteen = 16
doubling_sixteen_reply = Double each time. Here 21 g extra can only be 1 + 4 + 16: *stacks 1, 3 and 5 are fake.*

## Design your own

part_invent = Design your own

invent = Now either one stack is fake, *or none is.* Design one weighing that always tells you which.
invent_moral = Take coins from every stack. *Then, if nothing is extra, all the stacks are real.*

compare = Each tree is one plan. *The more levels a tree has, the more weighings its plan may need.*
