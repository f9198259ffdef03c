### The solution of the puzzle of the twelve coins. The reader is about twelve.
###
### A balance has two pans, and shows only which is heavier. A "possibility" is one coin being fake in one way.

# Use the name that people search for in your language, and the word "solution".
title = 12 coins balance puzzle: the solution
description = One of 12 coins is fake, and may be heavier or lighter. Get a hint, or see every case of the answer, with a proof and code.
statement = You have 12 coins that look alike. One is fake, and is a little heavier or a little lighter than the rest. You have a balance, which shows only which of its pans is heavier.
question = What is the smallest number of weighings that is sure to find the fake, and whether it is heavy or light?
hint = A balance can do three things: tip left, tip right or stay level. Staying level tells you something too, so leave some coins off. Try to make all three results equally useful.

answer_1 = 3 weighings are enough. Start with coins 1–4 on the left pan, and coins 5–8 on the right.
answer_2 = Any of the 12 coins could be the fake, and it could be heavy or light. That makes 24 possibilities. Whatever the balance does, only 8 of them still fit.
answer_3 = The tables below show what to weigh next. After the second weighing, at most 3 possibilities are left. The third weighing shows which of them is true.

## The tables of every case. Four columns share a phone's width, so keep their words short.

tables = In every weighing, the coins named first go on the left pan.
# Each table's title gives the second weighing. $left and $right list the coins on each pan.
after_left = If the left pan sinks, weigh { $left } against { $right }.
after_level = If the balance stays level, weigh { $left } against { $right }.
after_right = If the right pan sinks, weigh { $left } against { $right }.
# Heads a column of results of the second weighing, each with the weighing that follows it.
second_and_third = Then the third weighing
left_sinks = Left sinks
level = Level
right_sinks = Right sinks
# $result is one of the three before.
result_and_weighing = { $result }: weigh { $left } against { $right }
# The fake that has been found. $coin is its number.
found =
    { $heavy ->
        [yes] { $coin } is heavy
       *[no] { $coin } is light
    }

works = Each of the 24 possibilities has a place of its own in the tables. So whichever coin is fake, and whether it is heavy or light, the results of your 3 weighings lead you to it and to no other.
proof = A weighing has 3 possible results. So 2 weighings have only 3 × 3 = 9 possible pairs of results. But there are 24 possibilities, so some of them must give the same pair of results, and you could not tell those apart. That is why 2 weighings are too few.

about_code = This program uses another plan, which chooses all 3 weighings before it starts. No two possibilities give the same three results. So the program tries each possibility until it finds the one that fits.

## Follow-up questions

known_question = What if you know that the fake is lighter?
known_answer = Split the coins into three equal groups, and weigh two of them. The fake is on the pan that rises, or in the third group if neither does. So 2 weighings are enough for 9 coins, and 3 for 27.
eight_question = What if one of 8 balls is heavier?
eight_answer = Halving takes 3 weighings, but 2 are enough. Weigh 3 balls against 3, and leave 2 off. Then weigh one against one from the group that has the heavy ball.
thirteen_question = What if there are 13 coins?
thirteen_answer = You may need 4 weighings. But 3 are enough if you need not say whether the fake is heavy or light, or if you can borrow a coin that you know is real, like coin 0 here.
advance_question = What if you must choose every weighing in advance?
advance_answer = 3 are still enough. Give each coin its own pattern of left, right and off, so that no pattern is another with left and right swapped. The results then spell out the fake’s pattern if it is heavy, or the swapped pattern if it is light.
more_question = What if you have more weighings?
more_answer = Each one lets you handle about three times as many coins. With 4 weighings you can handle 39 coins, and with 5 you can handle 120.
