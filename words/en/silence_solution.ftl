### The solution of the three wise men. The reader is about twelve.
### A colour belongs to a hat and never to a person. “I don’t know” must be the same words as in silence.ftl.

# Use the name that people search for in your language, and the word "solution".
title = Three wise men hat puzzle: the solution
description = Two wise men do not know their hats, and then the third does. Get a hint or the answer, with four prisoners and a wall, and the muddy children.
statement = Three wise men get hats from a box that they know holds 3 red and 2 blue. Each sees the other two hats, but not his own. Asked which hat he wears, No. 1 says “I don’t know”. So does No. 2. Then No. 3 does know.
question = Which hat is No. 3 wearing, and how can he tell?
hint = What would No. 1 have to see, to know at once? He did not see that, and No. 2 has worked out as much.

answer_1 = No. 3’s hat is red.
answer_2 = If No. 1 saw both blue hats, he would know that his own was red. He does not know, so No. 2 and No. 3 have at least one red hat between them.
answer_3 = So if No. 2 saw a blue hat on No. 3, he would know that his own was red. He does not know either, so No. 3’s hat is not blue.

works_heading = How the cards show it
works_1 = There are 7 ways to wear the hats, and each has a card. Cards that look the same to the speaker share a tray. If his hat has the same colour on every card left in a tray, he would know it there.
works_2 = So “I don’t know” crosses out those trays. No. 1’s answer crosses out 1 card, and No. 2’s crosses out 2 more. On all 4 that are left, No. 3’s hat is red.
proof_heading = Why the other two never know
proof = No. 3 would say “red” on each of those 4 cards, so his answer crosses out nothing. And they hold every mix of hats for No. 1 and No. 2. Whatever those two see, either colour still fits, however often they are asked.

code_heading = The reasoning in Python
about_code = This program lists the cards. After each answer, it keeps only those on which the answer would have been the same. It writes “?” for “I don’t know”.

## Follow-up questions

two_question = Two people get hats from a box of 2 red and 1 blue. No. 1 does not know. Does No. 2?
two_answer = Yes, that hat is red. If it were blue, No. 1 would have seen the only blue hat, and known.
line_question = What if the three stand in a line, and see only the hats ahead?
line_answer = No. 3 still knows that his hat is red, though he sees nothing. The reasoning uses only that No. 1 sees the other two hats, and that No. 2 sees No. 3’s.
wall_question = Four prisoners wear 2 red and 2 blue hats. Three stand in a line, and one is behind a wall. Who knows first?
wall_answer = If the two hats ahead match, No. 1 at the back knows, and names the other colour. If No. 1 does not know, they must differ. Then No. 2 knows, and names the colour that No. 3’s hat is not.
together_question = What if all three wise men wear red hats, and answer at the same time, round after round?
together_answer = All know in round 3. With 2 blue hats, someone would have known in round 1. With 1 blue hat, the other two would have known in round 2. Nobody did, so there is no blue hat.
muddy_question = Of 5 children, 3 have muddy faces. They are told that at least one has, and all answer at once. When do they know?
muddy_answer = In round 3. A child who was the only muddy one would see no mud, and know in round 1. If nobody does, there are at least 2, and so on. Each round rules out one more number. Here a brown hat stands for mud.
untold_question = Each of those children can already see mud. What if they are told nothing?
untold_answer = Then nobody ever knows. Each child knew that there was mud. But a muddy one did not know that everyone knew that everyone knew it. Saying it aloud crosses out the card with no mud for all to see, and the rounds need that start.
prisoners_question = Is this the puzzle of the prisoners who call out hat colours?
prisoners_answer = No. Those prisoners agree on a plan first, and a call may be a signal. Here there is no plan, and everyone says only what they know.
prisoners_link = The prisoners’ hat puzzle, and its solution
