### The coins' part of the unit for teachers. The scale shows an exact weight: it is not a balance.

## The session. It must print on one page, so keep it about as short as the English. Words between *stars* are bold.

opening_do = Read it out. Stress that the scale shows a number.
game_do = Let the class choose what to weigh, and note how many weighings it took.
slow_do = Ask for the worst case of each plan, not the lucky one.
reading_do = Ask how many fakes are on the scale, and how pupils know.
away_do = In twos, one pupil is the scale, and secretly picks the fake pile. The other takes counters from the piles, and is told only their total weight: 10 g for each real one, and 11 g for each fake. Swap roles. Who can always win in one weighing?
design_do = Pupils test their plans on the screen. Ask why two equal counts fail.
eleven_do = Vote before the answer. Ask what a reading with no extra weight would mean.
aim = Pupils can design one weighing that finds the fake stack, and explain why it takes a different number of coins from each.
clue = With 0 to 10 fakes on the scale, a weighing has 11 possible readings. So one weighing can tell 11 stacks apart, and two can tell 121.
needs = For every two pupils, 5 piles of 5 counters, with a different colour for each pile.
mistake_pans = *“Put half on each side.”* This scale has no sides. It shows how much too heavy the coins are.
mistake_one_each = *“Take one coin from every stack.”* Then the scale reads 101 g, whichever stack is fake.
mistake_every = *“Every stack must be weighed.”* If there is no extra weight, the fake is the stack that was left out.
exit = One of 6 stacks is fake. A real coin weighs 10 g, and a fake 11 g. You take 1 coin from stack 1, 2 from stack 2, and so on. The scale reads 214 g. Which stack is fake?
exit_answer = Stack 4. The 21 coins would weigh 210 g if all were real, so 4 of them are fake.
homework = Now there are 4 stacks, and any number of them may be fake. How many coins should you take from each, so that one weighing finds all the fakes?
homework_answer = For example 1, 2, 4 and 8. Each of the 16 possibilities then gives a different reading.

## The mathematics

table = Weighings for 10 stacks
worst = At worst
plan_one_by_one = One stack at a time
plan_halving = Half of the suspects at a time
plan_fewest = A different count from each stack
proof = Divide the extra weight by what one fake adds, and you have the number of fakes on the scale. So one weighing works exactly when the counts all differ.
# Keep the letters c and w, and the raised ʷ.
bound = A stack of c coins offers c + 1 counts, so w weighings can tell at most (c + 1)ʷ stacks apart. To reach that bound, write each stack’s number in base c + 1 and weigh one digit at a time.

assumes_scale = The scale is exact. Both weights are known, and a fake stack is fake throughout.
assumes_weighing = Coins go back to their stacks after each weighing. An average counts every stack as equally likely to be the fake.
assumes_game = In the game, the scale is honest but keeps you in doubt for as long as it can. So luck never wins.
