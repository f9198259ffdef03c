### The balance's worksheets. Each prints on one page, so keep them about as short as the English.

balance = A balance shows only which of its pans is heavier.
# $example is coin_is in balance.ftl.
count = One possibility is that { $example }. How many possibilities are there before any weighing?
count_known = { $count }: one for each coin.
count_either = { $count }: each of the { $coins } coins may be heavy or light.

## Practising the plan

unprintable = This plan is too long for a page, which holds { $weighings } weighings with short lists of coins. Shorten it, or clear it to use the best plan.
complete = After each weighing, write which coins could still be the fake.
column_weighing = Weighing
column_pans = Left against right
column_result = Result
conclude = What do you now know about the fake?
# $fake is coin_is in balance.ftl.
suppose = Suppose instead that { $fake }. What would the beam do in weighing 1? Which possibilities would be left?
always = Does this plan always find the fake? Could any plan promise fewer weighings? Explain.

## Discovering the plan. Its questions must not give the plan away.

unsuited = This sheet needs { $least } to { $most } coins, and no spare. Change the setup, or practise the plan instead.
three_coins = Warm up with just coins 1, 2 and 3. One of them is { $heavy ->
        [yes] heavy
       *[no] light
    }. Which is it, and how do you know?
halves = Back to all { $coins } coins. A friend weighs { $each } against { $each }. How many possibilities are left?
left = Possibilities left: { $count }.
first_weighings = Write how many possibilities each result of a first weighing would leave. Circle the column that is best if you have the worst luck.
# It heads a row of numbers.
row_each = Coins on each pan
# $result is a sentence, such as "The left pan sinks."
row_answer = { $result } Possibilities left: { $counts }.
# $each is a number, or "4 or 5".
best_start = The best column is { $each }: no result leaves more than { $most }.
second = Start with the weighing that you circled. What would you weigh next if the beam stays level? And if the left pan sinks?
# Each variable is a weighing, such as "1–4 against 5–8".
second_answer = Many answers are right, if they split what is left into three groups as evenly as possible. For example, start with { $first }. If it stays level, weigh { $if_level }. If the left pan sinks, weigh { $if_left }.
how_many = How many weighings are always enough? Why can no plan promise fewer?
