### The solution of the puzzle of the stacks of coins. The reader is about twelve.
###
### The scale shows an exact weight: it is not a balance. "g" is grams, after a no-break space.

# Use the name that people search for in your language, and the word "solution".
title = 10 stacks of coins puzzle: the solution
description = One of 10 stacks of coins is fake, and you have a digital scale. Get a hint, or see the answer animated, with a proof and code.
statement = You have 10 stacks of 10 coins. One stack is all fakes, and the rest are real. They look alike, but a real coin weighs 10 g and a fake weighs 11 g. Your scale shows the exact weight of whatever you put on it.
question = How few weighings are sure to find the fake stack?
hint = The scale says more than “too heavy”. It says by how much. You need not take the same number of coins from each stack.

answer_1 = One weighing is enough: take 1 coin from stack 1, 2 coins from stack 2, and so on up to 10, and weigh them all together.
answer_2 = Those 55 coins would weigh 550 g if all were real, and each fake adds 1 g.
answer_3 = So the number of extra grams is the number of the fake stack: 557 g means stack 7.

proof = The stacks look alike, so with no weighing you could only guess. One weighing works because every stack gives a different number of coins. If two gave the same number, the scale would read the same whichever of them was fake.

about_code = The first function plays the scale. The second sees only the reading, and names the stack.

## Follow-up questions

lighter_question = What if the fakes are lighter?
lighter_answer = Count the missing grams instead. If a fake weighs 9 g, then 543 g means stack 7. You need not even know whether the fakes are 1 g heavier or 1 g lighter, since the reading shows that too.
eleven_question = What if there are 11 stacks of 10 coins?
eleven_answer = One weighing is still enough. Take nothing from stack 11. If the scale reads exactly 550 g, that stack is the fake.
twelve_question = What if there are 12 stacks of 10 coins?
twelve_answer = A stack can give from 0 to 10 coins, which is only 11 choices. So two stacks must give the same number, and you may need a second weighing. Two weighings are enough for up to 121 stacks.
any_question = What if any number of stacks may be fake?
any_answer = Double the count each time: 1, 2, 4, 8 and so on. Each total can then be made in only one way. For example, 5 extra grams can only be 1 + 4, so stacks 1 and 3 are fake. With 10 stacks, the last would give 512 coins.
