### The solution of the hat puzzle. The reader is about twelve.
###
### No. 1 stands at the back and calls first. Take great care with "even" and "odd", and with "red" and "blue":
### a swap makes the answer false. The space in "No. 1" is a no-break space.

# Use the name that people search for in your language, and the word "solution".
title = 100 prisoners and hats riddle: the solution
description = 100 prisoners in a line must each name the colour of their own hat. Get a hint, or see the answer animated, with a proof and code.
statement = A guard lines up 100 prisoners and puts a red or a blue hat on each. They see all the hats ahead, but not their own or those behind. Starting with No. 1 at the back, each calls “red” or “blue”, and everyone hears. Whoever calls the colour of their own hat goes free.
question = They may agree on a plan first. How many can be sure to go free?
hint = No. 1 sees all the other hats, but may say only one word. Look for a yes-or-no question about those hats. Its answer must change whenever one hat changes colour.

answer_1 = No. 1 counts the blue hats ahead. If that number is even (0, 2, 4 and so on), No. 1 calls “blue”. If it is odd, No. 1 calls “red”. This first call is the signal: it tells everyone “even” or “odd”.
answer_2 = Each of the others counts the blue hats ahead, and adds one for every “blue” called after the signal. If this total and No. 1’s number are both even, or both odd, their own hat is red. If one is even and the other is odd, their own hat is blue.
answer_3 = So 99 are sure to go free. No. 1 needs luck: if the hats are chosen at random, the chance is 50%.

works_1 = Start with No. 2, who sees the same hats as No. 1, except for one: No. 2’s own. If that hat is red, they both count the same number of blue hats. If it is blue, No. 1 counts one more, and one more turns even into odd, or odd into even. So No. 2 can tell from the signal which colour that hat is, and calls it.
works_2 = No. 3 hears that call, and knows that it is right. So No. 3 knows the colour of No. 2’s hat, and can see all the hats ahead. Of the hats that No. 1 saw, only No. 3’s own is still unknown. The signal shows its colour in just the same way.
works_3 = This goes on all along the line. Each right call tells everyone the colour of one more hat. So when your turn comes, you know every hat that No. 1 saw except your own, and only one colour fits the signal. That is why everyone after No. 1 is right, whatever the hats are.

proof = Nobody sees No. 1’s hat, and nobody calls before No. 1. Imagine two lines that are the same, except for the colour of that hat. No. 1 sees the same hats in both, and so makes the same call. In one of the two lines, that call is wrong. So no plan can be sure to free more than 99.

about_code = The program uses a shorter rule, which leads to the same calls and works for No. 1 too. Count the blue hats that you see, and add one for every “blue” that you have heard, including the signal. Call “blue” if the total is even, and “red” if it is odd.

## Follow-up questions

usual_question = How is the puzzle usually told?
usual_answer = In the usual story, a prisoner who calls the wrong colour is shot. In our gentler story, that prisoner only stays behind. The plan and the answer are the same in both.
# A link.
usual_link = Watch the usual story
size_question = What if there are 10 prisoners, or 1,000?
size_answer = The plan is the same, and only No. 1 takes a chance. It is sure to free 9 of 10, or 999 of 1,000.
memory_question = What if they can’t remember every call?
memory_answer = They need to remember only one word, “even” or “odd”. They start with the word that the signal stands for, and swap it each time someone else calls “blue”. That word always says whether the number of blue hats left in the line is even or odd.
colors_question = What if there are more colours?
colors_answer = With 3 colours, give each colour a number: 0, 1 or 2. No. 1 adds up the numbers of the hats ahead, divides by 3, and calls the colour whose number is the remainder. Each of the others knows all those hats but their own, and only one colour of hat would give that remainder. So again everyone but No. 1 is sure to go free.
slip_question = What if someone makes a mistake?
slip_answer = Suppose No. 4 calls the wrong colour. If the others are told that it was wrong, they know the real colour of that hat, and they still go free. If they are not told, No. 5 counts the wrong colour, and is wrong too. Those two mistakes cancel out, so everyone after them goes free.
pairs_question = What if each just calls the colour of the hat ahead?
pairs_answer = To go free, the prisoner ahead must repeat that colour, and so cannot help anyone else. They end up in pairs, where one helps the other. That is sure to free only 50 of 100. If the hats are chosen at random, about half of the helpers are lucky too, so 75 go free on average.
wise_men_question = Is this the riddle in which someone says “I don’t know”?
wise_men_answer = No, that is a different puzzle, told of three wise men, four prisoners and a wall, or muddy children. They have no plan, and learn their hats from what the others do not know.
wise_men_link = The three wise men, and the solution
