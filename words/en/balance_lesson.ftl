### The balance's lesson. Each group of messages is one screen on a phone, so keep them about as short as the English.
### A screen has a prompt, and then either a moral, which replaces it, or answers with a reply to each.
### Answers are three buttons side by side. Words between *stars* are bold. Keep every number as it is.
### Use the words of balance.ftl for a possibility, a mark, and the “ways” that some weighings can go (tree_endings).

title = The fake among twelve coins
# For a browser’s tab and search results.
page_title = The fake among twelve coins · Hats & Coins
description = One of twelve coins is fake, and you have a balance. How few weighings can find it? Play your way up from a handful of coins.
# On the home page. It must give nothing away.
teaser = Twelve coins, one fake, and only a balance.

start = Twelve coins look alike, but *one is fake:* a little heavier or lighter than the rest. A balance shows only which pan is heavier. Find the fake, and whether it is heavy or light.
start_question = How many weighings do you need?
start_hint = A beam that stays level tells you something too. Try it with three coins first.

## What a screen that is handed out alone says first, in place of the screens before it

given_balance = The balance shows only which pan is heavier.
given_either = Find the one fake, and whether it is heavy or light. Each mark on a coin is one possibility.
given_nine = Two weighings can find the one heavy coin among nine.

## Three coins

part_three = Three coins

three = One of these coins is fake, and *heavier.* It could be any, so there are three possibilities. Find it in *one weighing.*
three_moral = You need not weigh every coin. *If the beam stays level, the fake is off the pans.*

## Nine coins

part_nine = Nine coins

nine = One of nine coins is heavier. Find it in *two weighings.* Beware: this balance always gives you the worst luck.
nine_moral = *Make three groups:* left pan, right pan and off the pans. The beam tells you which has the fake.

tree = The beam tips left, stays level or tips right. Here is every way that your two weighings could go. *Could they manage ten coins?*
tree_three = Yes: start 3 against 3
tree_three_reply = A level beam leaves 4 coins. After one more weighing, 2 could still be the fake.
tree_four = Yes: start 4 against 4
tree_four_reply = A pan that sinks leaves 4 coins. After one more weighing, 2 could still be the fake.
tree_no = No
tree_no_reply = Two weighings can go only 3 × 3 = 9 ways, and *each coin needs a way of its own.*

## Fewer coins, and more

part_sizes = Eight coins, then 27

eight = This time the fake is *lighter,* and there are eight coins. Find it in *two weighings.*
eight_moral = Halves would leave 4 coins. *Three groups are better, even if they are not equal:* 3, 3 and 2.

twenty_seven = One of 27 coins is heavier. Find it in *three weighings.*
twenty_seven_moral = From 27 to 9, to 3, to 1. *With each extra weighing, you can manage three times as many coins.*

## Heavy or light?

part_either = Heavy or light?

which_way = From now on, the fake may be *heavier or lighter.* Here the left pan sinks. *Which coin could be the fake?*
which_way_first = Only coin 1
which_way_first_reply = If coin 2 is light, the left pan sinks too, as you see here.
which_way_either = Coin 1 or 2
which_way_either_reply = Coin 1 may be heavy, or coin 2 may be light. *Each mark on a coin is one possibility.*
which_way_any = Any of them
which_way_any_reply = If coin 3 were the fake, the beam would stay level, as you see here.

three_either = Three coins have six possibilities. In *two weighings,* find the fake, and whether it is heavy or light.
three_either_moral = *A coin that you know is real is a tool.* Weigh another coin against it to test that one.

four = One of four coins is heavy or light. You may borrow coin 0, which is real. You have *two weighings.*
four_moral = *Count marks, not coins,* and split those into three groups. The last weighing can tell only 3 apart.

## The twelve coins

part_twelve = The twelve coins

twelve = Now the real puzzle: twelve coins, one heavy or light, and *three weighings.* Before each, count the marks that each result would leave.
twelve_moral = *That is the famous puzzle solved.* Its 24 possibilities go down to 8, then to 3 at most, then to 1.

limit = With 14 coins, three weighings cannot always find the fake and whether it is heavy or light. *Why not?*
limit_split = 14 won’t split in three
limit_split_reply = Nor will 11, but three weighings are enough for 11 coins, as you see here.
limit_ways = Too many possibilities
limit_ways_reply = Three weighings can go only 27 ways. *Here are 28 possibilities, and each needs a way of its own.*
limit_clever = Nobody has found how
limit_clever_reply = Nobody ever will. Every start can leave 10 marks or more, and two weighings can tell only 9 apart.

## The end of the main path

end = Three weighings are enough for twelve coins. *Now send the puzzle to a friend,* without its answer.

## Thirteen coins

part_thirteen = Thirteen coins

thirteen = 13 coins have only 26 possibilities. The last two weighings can tell 9 apart. *Which first weighing always leaves 9 or fewer?*
thirteen_four = 4 against 4
thirteen_four_reply = If the beam stays level, 5 coins are left, with 2 marks each. That is 10 possibilities.
thirteen_five = 5 against 5
thirteen_five_reply = If a pan sinks, each coin on the pans keeps a mark. That is 10 possibilities.
thirteen_none = None does
thirteen_none_reply = 4 against 4 can leave 10, and so can 5 against 5. The rest are worse. *13 coins need four weighings.*

spare = Try 13 coins again, but borrow coin 0, which is real. Now *three weighings* are enough.
spare_moral = With a real coin to fill a pan, you can test 9 coins at once. *That splits 26 possibilities into 9, 8 and 9.*

## A plan fixed in advance

part_advance = Plan it all in advance

plan_nine = One of nine coins is heavier. *Choose both weighings in advance.* A coin gets a tick once your plan could find it.
plan_nine_moral = Imagine moving the coins into rows of three. *One weighing finds the fake’s row, and the other finds its column.*

plan_twelve = Twelve coins, one heavy or light. *Choose all three weighings in advance.* The marks show what your plan would miss.
plan_twelve_moral = *Each possibility gives its own three results,* like a code that spells out the fake.
