### The silence's session in the unit for teachers. It prints on one page, so keep it about as short as the English.
### Words between *stars* are bold. Keep every number as it is.

aim = Pupils can list every case, and rule cases out by asking what someone else would have known in each.
clue = An answer is one of 3: red, blue or “I don’t know”. So even not knowing rules some cases out.

start_do = Pose the three wise men. Take a vote: red, blue, or no way to tell.
away_do = In threes, a dealer shows 2 red notes and 1 blue, sticks one on each player’s forehead, and hides the last. Players answer in turn, and may not guess. Swap roles. Can No. 2 always know?
two_do = Match the three cards to the games just played.
line_do = Before each tap, a pupil says “On this card, No. 1 would see…”. Then play the third wise man, and vote again.
wall_do = Pairs decide first, and give a reason that starts with “If”.
together_do = Vote in every round. Ask what has changed, when everyone only said “I don’t know”.
needs = Two red sticky notes and one blue, for each three pupils.

mistake_nothing = *“Not knowing tells us nothing.”* Is there a card on which they would have known? Then it is out.
mistake_likely = *“I see two red hats, so mine is probably blue.”* Likely is not sure. Is a card with the other colour left?
mistake_cards = *“I can see that this card is wrong, so why keep it?”* You can, but someone else may not. Their answer depends on it.

exit = The box has 3 red hats and 2 blue. No. 1 sees both other hats, and says “My hat is red”. What do the others learn?
exit_answer = Both of their hats are blue. On any other card, No. 1 could not have known.
homework = Of 10 children, 4 are muddy. They are told that at least one is, and all answer at once. In which round do the muddy ones know? And the rest?
homework_answer = Round 4: each sees 3 muddy faces, and those did not know in round 3. The rest know in round 5.

## The mathematics

induction = The muddy children are a proof by induction. One muddy child knows in round 1. If k muddy children would know in round k, then a child who sees k, and hears nobody know in that round, must be muddy too.
common_knowledge = A fact is common knowledge if everyone knows it, everyone knows that everyone knows it, and so on without end. The cards that are left are just what is common knowledge. That is why saying aloud what everyone can see may change things.
assumes = Everyone reasons perfectly, answers truthfully and never guesses, and all of this is common knowledge.
