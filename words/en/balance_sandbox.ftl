### The balance in the sandbox. The fields are in balance.ftl.

# The puzzle's tab. All the tabs share one row on a phone.
name = Balance
# A small picture of the puzzle, for those who cannot see it.
vignette = Coins on the two pans of a balance

## A menu of well-known versions. None may give an answer away.

version_classic = The classic: twelve coins
version_nine = Nine coins, one lighter
version_balls = Eight balls, one heavier
version_balls_note = Each ball is drawn as a coin.
version_twenty_seven = 27 coins, one heavier
version_thirteen = Thirteen coins
version_coin_only = Thirteen coins, and only the coin is wanted
version_spare = Thirteen coins and a spare
version_thirty_nine = 39 coins
version_hundred_and_twenty = 120 coins

## Every way that a reader might type each word in a plan, with commas between. The first is the one that a field shows.

# Between the pans: "1, 2 against 3, 4". Include the word of `against` in balance.ftl. If your
# language runs from right to left, put v first, so that a field keeps the left pan on the left.
typed_against = v, against
# "If it stays level". A plan that has this word is refused.
typed_if = if
