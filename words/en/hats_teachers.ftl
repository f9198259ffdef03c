### The hats' part of the page for teachers. Take great care with "even" and "odd".

## Each part of the class: its name, and what the teacher does

opening = The puzzle
opening_do = Read it out. Check that pupils know who sees what.
game = No plan
game_do = Line up five pupils, each with a red or blue note on their back, and play once. Listen for “blue is due”.
pairs = Pairs
pairs_do = Vote before the answer. Ask how many of 100 are sure to go free in pairs, and listen for an average offered as a promise. Set the target: be sure of more than half.
three = Three prisoners
three_do = In twos, pupils choose a call for each card. Ask what the cards with the same call have in common.
plan = The plan
plan_do = Play with the five pupils again, using the plan. The class checks each call.
hundred = All 100
hundred_do = Ask how many will go free, then watch.
limit = The limit
limit_do = Ask who can never be safe, and why.
bit = A lost bit
bit_do = Ask how the lost bit is like a prisoner’s own hat.
colors = More colours
colors_do = Ask what could take the place of odd and even.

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
