### telling=pills. These replace the entries of coins.ftl that have the same ids.

-stack = bottle
-stacks = bottles
-coin = pill
-coins = pills
-an_assayer = a pharmacist
