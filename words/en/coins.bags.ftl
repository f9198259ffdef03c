### telling=bags. These replace the entries of coins.ftl that have the same ids.

-stack = bag
-stacks = bags
