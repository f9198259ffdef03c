### The solution of the puzzle of the stacks of coins. The reader is about twelve.
###
### The scale shows an exact weight: it is not a balance. "g" is grams, after a no-break space.

# Use the name that people search for in your language, and the word "solution".
title = 10 stacks of coins puzzle: the solution
description = One of 10 stacks of coins is fake, and you have a digital scale. Get a hint, or see the answer animated, with a proof and code.
statement = You have 10 stacks of 10 coins. In one stack every coin is fake, and all the other coins are real. They look the same, but a real coin weighs 10 g and a fake weighs 11 g. Your scale shows the exact weight of whatever you put on it.
question = What is the smallest number of weighings that is sure to find the fake stack?
hint = The scale says more than “too heavy”. It says by how much. You need not take the same number of coins from each stack.

answer_1 = One weighing is enough: take 1 coin from stack 1, 2 coins from stack 2, and so on up to 10, and weigh them all together.
answer_2 = Those 55 coins would weigh 550 g if all were real, and each fake adds 1 g.
answer_3 = So count the extra grams. If the scale shows 557 g, there are 7 fakes on it. You took 7 coins from stack 7, so that is the fake stack.

works = The weight that the scale shows is called its reading. You took a different number of coins from each stack, so the reading is different for each stack that could be fake. If you took the same number from two stacks, you would get the same reading whichever of the two was fake, and you could not tell which it was.
proof = The stacks all look the same, so without weighing you could only guess. You need at least one weighing, and this plan uses just one.

about_code = The first function does the job of the scale. The second is told only the reading, and works out which stack is fake.

## Follow-up questions

lighter_question = What if the fakes are lighter?
lighter_answer = Count the missing grams instead. If a fake weighs 9 g, then a reading of 543 g means that stack 7 is fake. You need not even know whether the fakes are 1 g heavier or 1 g lighter, since the reading shows that too.
eleven_question = What if there are 11 stacks of 10 coins?
eleven_answer = One weighing is still enough. Take coins from the first 10 stacks as before, and none from stack 11. If the reading is exactly 550 g, there is no fake on the scale, so stack 11 is the fake one.
twelve_question = What if there are 12 stacks of 10 coins?
twelve_answer = You can take from 0 to 10 coins from a stack, which is only 11 different numbers. So you must take the same number from two of the stacks. If one of those two is fake, you need a second weighing to tell which. Two weighings are enough for up to 121 stacks.
any_question = What if any number of stacks may be fake?
any_answer = Take 1, 2, 4, 8 coins and so on, doubling for each new stack. Each number is bigger than all those before it put together, so each total can be made in only one way. For example, 5 extra grams can only be 1 + 4, so stacks 1 and 3 are fake. With 10 stacks, you would need 512 coins from the last one.
bags_question = Each of 5 big bags holds coins of one weight: 9 g, 10 g or 11 g. Can one weighing tell you the weight in every bag?
bags_answer = Yes. Take 1, 3, 9, 27 and 81 coins, three times as many from each new bag. They would weigh 1,210 g if every coin weighed 10 g. A heavy bag adds its number of coins to that, in grams, and a light bag takes its number away. Each number is more than twice all those before it put together, so each reading can be made in only one way.
bags_example = For example, 1,215 g is 5 g extra, which can only be 9 − 3 − 1. So bag 3 is heavy, bags 1 and 2 are light, and the others hold coins of 10 g.
poison_question = One of 1,000 bottles is poisoned. A test shows whether a mix of drops has any poison in it. You must start all your tests at once. How many do you need?
poison_answer = 10 tests are enough. Call them 1, 2, 4, 8 and so on, doubling up to 512. Each bottle’s number is a sum of some of those, in only one way. Put a drop from the bottle into just the tests in its sum. If tests 1, 4 and 16 find poison, add them up: it is in bottle 21.
poison_limit = A test says only yes or no, so 9 tests can tell only 512 bottles apart. Our scale also says only yes or no, if each bottle holds just one pill. So the same plan works here, with a weighing for each test.
