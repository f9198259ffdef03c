## Fields in the sandbox

plan_one_by_one = One by one
plan_halving = Halving
plan_fewest = Fewest
fold_fakes = The fakes, or weighings of your own
field_stacks_fewer = One stack fewer
field_stacks_more = One stack more
field_stacks = Stacks
field_coins_fewer = One coin fewer
field_coins_more = One coin more
field_coins = Coins in each
field_coins_hint = A number, or plenty.
field_genuine_weight = Real coin weighs
field_fake_weight = Fake weighs
field_fake_weight_hint = Or “9 or 11”, or “1 g lighter”.
plan_one_by_one_hint = Weigh a coin from each stack in turn.
plan_halving_hint = Weigh half of the suspects at a time.
plan_fewest_hint = The fewest weighings that the solver can find.
field_fake_count = How many are fake
field_fake_count_hint = A number, a range such as 0-1, or any.
field_fake_stacks = Which are fake
unset_fake_stacks = chosen at random
field_fake_stacks_hint = Stack numbers, or none. 3:9 fixes a weight too.
field_take = Your own weighings
field_take_hint = In place of a plan. A count for each stack, with ; between weighings.
field_unit = Unit
