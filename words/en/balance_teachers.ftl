### The balance's session in the unit for teachers. It prints on one page, so keep it about as short as the English.
### Words between *stars* are bold. Keep every number as it is.

aim = Pupils can choose a weighing by counting what each of its three results would leave, and explain why no plan is shorter.
clue = A weighing has 3 results. So 3 weighings can tell 27 cases apart, and twelve coins that may be heavy or light make 24.

start_do = Pose the twelve coins, and note the class’s guesses. Then solve three coins together.
away_do = In pairs, one pupil secretly picks the heavy card and acts as the balance, with arms for pans. The other must be sure of it in as few weighings as possible. Swap, then compare first weighings.
nine_do = Test the class’s plans against a balance that gives no luck. Then trace each branch of the tree.
sizes_do = Pupils play both levels. Ask them to say the sizes of their three groups before they weigh.
either_do = Vote on the question. In both levels, have pupils count marks, not coins.
twelve_do = Let pairs try. If they are stuck, start with 4 against 4, and ask how to split the 8 marks into 3, 3 and 2. End with the 14 coins.
needs = Nine cards, numbered 1 to 9, for each pair.

mistake_halves = *“Always weigh half against half.”* With every coin on the pans, the beam cannot stay level. That wastes one of its three results.
mistake_luck = *“I found it in one weighing!”* Would that work for every fake? A plan is judged by its worst luck.
mistake_sinks = *“The fake is on the pan that sinks.”* Only if it is heavy. A light fake on the other pan looks the same.

exit = One of 20 coins is heavy. What do you weigh first, and how many weighings do you need?
exit_answer = 7 against 7, or 6, 8 or 9 on each pan, so that at most 9 are left. You need 3, as 2 can go only 9 ways.
homework = One of 80 coins is light. Write a plan that always finds it in 4 weighings. Could 4 be enough for 82 coins?
homework_answer = Weigh 27 against 27, and go on making three groups, as equal as you can. For 82, no: 4 weighings can go only 81 ways.

## The mathematics

table = The most coins among which the fake, and its way, can always be found
weighings = Weighings
known = Known to be heavy
either = Heavy or light
with_spare = Either, with a spare real coin
bound = With w weighings there are 3ʷ series of results, and each possibility needs its own. That gives 3ʷ coins if the fake is known to be heavier, or lighter, and (3ʷ − 1)/2 if not. Reaching the second bound takes a first weighing with an odd number of suspects on the pans. Without a spare coin that cannot be done, and one coin is lost.
assumes_pans = Both pans always hold the same number of coins, and the fake differs too little to make up for a whole coin.
assumes_game = The balance in the games never lies. Of the results that still fit, it gives the one that leaves the most to do.
