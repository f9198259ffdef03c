### The coins' part of the page for teachers. The scale shows an exact weight: it is not a balance.

## Each part of the class: its name, and what the teacher does

opening = The puzzle
opening_do = Stress that the scale shows a number. Many pupils will picture a balance.
game = A first try
game_do = Let the class choose what to weigh, and note how many weighings it took.
slow = Slow plans
slow_do = Ask for the worst case of each plan, not the lucky one.
reading = What a reading says
reading_do = Ask how many fakes are on the scale, and how pupils know.
design = One weighing
design_do = In twos, pupils choose how many coins to take from each stack. Ask why two equal counts fail.
eleven = An extra stack
eleven_do = Listen for “every stack must be weighed”.
bit = A flipped bit
bit_do = Step through the checks, then vote on which bit was flipped. Ask what the two puzzles have in common.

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
