### The solution of the hat puzzle. The reader is about twelve.
###
### No. 1 stands at the back and calls first. Take great care with "even" and "odd", and with "red" and "blue":
### a swap makes the answer false. The space in "No. 1" is a no-break space.

# Use the name that people search for in your language, and the word "solution".
title = 100 prisoners and hats riddle: the solution
description = 100 prisoners in a line must each name the colour of their own hat. Get a hint, or see the answer animated, with a proof and code.
statement = A guard lines up 100 prisoners and puts a red or a blue hat on each. They see all the hats ahead, but not their own or those behind. Starting with No. 1 at the back, each calls “red” or “blue”, and everyone hears. Whoever names their own hat goes free.
question = They may agree on a plan first. How many can be sure to go free?
hint = No. 1 sees every other hat, but has only one word. What fact about all those hats changes if any one of them changes?

answer_1 = No. 1 counts the blue hats ahead, and calls “blue” if that number is even and “red” if it is odd.
answer_2 = Everyone else adds the blue hats that they see to the blue calls since No. 1’s: if that total is even or odd just as No. 1 said, their own hat is red, and if not, it is blue.
answer_3 = So 99 are sure to go free, and No. 1 has a 50% chance.

proof = Nobody sees No. 1’s hat, and nobody speaks before No. 1. Change only that hat, and No. 1 still makes the same call. That call cannot be right both times, so no plan can promise more than 99.

about_code = One rule serves everyone, even No. 1. Count every blue that you have heard or can see, and call “blue” if the count is even.

## Follow-up questions

size_question = What if there are 10 prisoners, or 1,000?
size_answer = The plan is the same, and only No. 1 takes a chance. It is sure to free 9 of 10, or 999 of 1,000.
memory_question = What if they can’t remember every call?
memory_answer = They need to remember only one word, “even” or “odd”. They start with what No. 1 said, and swap it each time someone else calls “blue”.
colors_question = What if there are more colours?
colors_answer = With 3 colours, number them 0, 1 and 2. No. 1 adds up the hats ahead, divides by 3 and calls the remainder’s colour. For each of the others, only one colour fits that remainder. So again all but No. 1 are sure to go free.
slip_question = What if someone makes a mistake?
slip_answer = Suppose No. 4 calls the wrong colour. If the others are told, they count it as the other colour and lose nothing. If they are not told, No. 5 is wrong too. Then the two mistakes cancel, and all the rest go free.
pairs_question = What if each just names the hat ahead?
pairs_answer = Then the one ahead must repeat it, and cannot help anyone else. Working in pairs like this is sure to free only 50 of 100, and frees 75 on average.
