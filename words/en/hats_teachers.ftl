### The hats' part of the unit for teachers. Take great care with "even" and "odd".

## The session. It must print on one page, so keep it about as short as the English. Words between *stars* are bold.

opening_do = Read it out. Check that pupils know who sees what.
game_do = Play once. Ask who can see the hat that the player cannot.
pairs_do = Vote before the answer. Then set the target: be sure to free more than half.
three_do = In twos, pupils choose a call for each card. Ask what the cards with the same call have in common.
plan_do = Step through the plan. Each pupil works out No. 3’s hat, and then the class votes.
away_do = In groups of six, five line up, and the guard sticks a note on each back. They call by the plan, and the guard checks each call. Change places, and play again.
hundred_do = Ask how many will go free, then watch.
limit_do = Ask who can never be safe, and why.
aim = Pupils can explain how one call makes 99 of 100 prisoners sure to go free, and why no plan is sure to free them all.
clue = A call is one of 2 colours. So one call can tell odd from even, which is all that the others need.
needs = Red and blue sticky notes, to stand in for hats.
mistake_due = *“I see lots of red hats, so mine must be blue.”* The other hats alone say nothing about your own.
mistake_average = *“Guessing frees 50.”* That is an average. On the worst day, guessing frees nobody.
mistake_signal = *“No. 1 called blue, so that is one blue hat.”* The signal means even or odd. Count only the calls after it.
exit = The signal says that No. 1 sees an odd number of blue hats. Since then, 2 prisoners have rightly called “blue”. You see 4 blue hats. What colour is your hat?
exit_answer = Blue. You know of 6 blue hats. That is even, so yours must make it odd.
homework = The hats now come in 3 colours. Find a plan that is still sure to free 99 of 100. Hint: number the colours 0, 1 and 2.
homework_answer = No. 1 adds up the hats ahead, divides by 3, and calls the remainder’s colour. For each of the others, only one hat gives that remainder.

## The mathematics

table = How many of 100 prisoners go free
sure = For sure
plan_guess = Everyone guesses
plan_majority = All repeat the commoner colour
plan_pairs = Pairs
plan_count = The first few spell a count in binary
plan_parity = Odd or even
# Keep the letters k and s.
proof = Number the k colours from 0. No. 1 calls s, the sum modulo k of the hats ahead. Each later prisoner has heard the hats in between and sees the rest, so their own is s − heard − seen, modulo k. By induction, all those calls are right. With two colours, either call may stand for “even”.

assumes_calls = Everyone hears every call. A call is a colour and nothing more: no pauses or tones of voice.
assumes_sure = “For sure” holds for any hats, even if the guard knows the plan, so long as nobody makes a mistake.
assumes_average = An average counts every line of hats as equally likely. It is worked out exactly.
