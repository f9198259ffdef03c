### The bits' part of the unit for teachers. Take great care with "even" and "odd".

## The session. It must print on one page, so keep it about as short as the English. Words between *stars* are bold.

aim = Pupils can perform the card trick, and explain how a few added bits let a computer find and mend a flipped bit.
clue = A check has 2 results: even or odd. So 3 checks can tell 8 cases apart: any of 7 flipped bits, or none.
trick_do = A pupil flips a card, and the magician finds it. Play twice, and collect guesses at the method.
secret_do = Count the 1s in each row together. Before the flip, ask which counts will change.
lay_do = Pupils call out each added card. Then all search in silence for the flipped one, and vote.
away_do = In twos, one lays a square of coins, with heads for 1. The other adds a row and a column, looks away, and finds the flip. Swap roles.
wire_do = Add the circles one at a time. Before each flip, ask how many suspects it will leave.
encode_do = Set the check bits as a class. Then mend a few messages.
needs = 25 coins or two-coloured counters for each pair.
mistake_memory = *“The magician remembers the cards.”* Let a pupil who never saw them find the flip.
mistake_zero = *“A row with no 1s is neither even nor odd.”* Zero is even: nothing is left over.
mistake_check = *“It fails if an added card flips.”* That card has a row and a column too. Try it.
exit = A message arrives in Hamming’s three circles. A and B are odd, and C is even. Which bit flipped, and how do you know?
exit_answer = The one inside A and B but outside C. A flip changes its own circles, and no others.
homework = Perform the trick at home. Then find how few cards can be flipped so that the magician notices nothing.
homework_answer = 4, at the corners of a rectangle. Every row and column must have an even number of flips.

## The mathematics

table = How many check bits mend one flip
message = Bits in the message
# Keep the letters m and r.
proof = With m message bits and r check bits, the receiver must tell m + r + 1 cases apart: a flip at each position, or none. So 2ʳ ≥ m + r + 1. Hamming’s code needs no more than this, since each check covers the positions that have a 1 in one binary place. The failed checks then spell the flipped position in binary.
assumes_one = At most one bit flips. It may be a check bit.
