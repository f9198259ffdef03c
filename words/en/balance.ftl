### The fake coin on a balance. The reader is about twelve.
###
### A "possibility" is one coin being fake in one way, so twelve coins have 24. $endings counts the ways that
### some weighings can end: each way is one series of results.
### $heavy is yes for a heavy fake and no for a light one. $left is yes if the left pan sank, and no for the right.

## The puzzle

title = The fake among { $coins } coins
rules_either_way = One of { $coins } coins is fake: a little heavier or lighter than the rest.
rules_known_way = One of { $coins } coins is fake: a little { $heavy ->
        [yes] heavier
       *[no] lighter
    } than the rest.
rules_spare = Coin 0 is real.
rules_question =
    { $asks_way ->
        [yes] Which one? Is it heavy or light?
       *[no] Which coin is it?
    }
best_plan = The beam can do three things: tip left, stay level or tip right. So each weighing splits the possibilities into three groups, one for each result, as equal as they can be. Then whatever happens, only about a third are left.
# $weighing is a number, or "Weighing 2". $text is a whole sentence.
numbered = { $weighing }. { $text }
# Where the slider stands.
weighing = Weighing { $weighing }
the_plan = The plan
# It goes inside other sentences.
coin_is = coin { $coin } is { $heavy ->
        [yes] heavy
       *[no] light
    }

## A weighing

# $left and $right are lists, such as "1–4" or "1, 2 and 5".
weigh_these = { $each ->
        [one] Weigh coin { $left } against coin { $right }.
       *[other] Weigh coins { $left } against { $right }.
    }
weigh_so_many = Weigh { $each } coins against { $each }.
at_most_left = { $most ->
        [one] Whatever happens, only one possibility will be left.
       *[other] Whatever happens, at most { $most } possibilities will be left.
    }
tells_nothing = This cannot tell us anything new.
beam_freed = The blocks come out from under the beam.
pans_balance = The beam stays level.
pan_sinks = The { $left ->
        [yes] left
       *[no] right
    } pan sinks.
so_all_are_real = So every coin on the pans is real. The fake is among the others.
so_heavy_or_light = { $left ->
        [yes] So the fake is heavy and on the left, or light and on the right.
       *[no] So the fake is heavy and on the right, or light and on the left.
    }
so_heavy_pan = A heavy fake pushes its pan down, so the fake is on the { $left ->
        [yes] left
       *[no] right
    }.
so_light_pan = A light fake lets its pan rise, so the fake is on the { $left ->
        [yes] right
       *[no] left
    }.
so_heavy = { $left ->
        [yes] Nothing on the right can be light, so the fake is heavy and on the left.
       *[no] Nothing on the left can be light, so the fake is heavy and on the right.
    }
so_light = { $left ->
        [yes] Nothing on the left can be heavy, so the fake is light and on the right.
       *[no] Nothing on the right can be heavy, so the fake is light and on the left.
    }
only_coin_fits = Only coin { $coin } fits.
what_about_coin = What does that say about coin { $coin }?
# Three answers share one row on a phone.
answer_heavy = Maybe heavy
answer_light = Maybe light
answer_real = Real
answer_either = Either

## The end

verdict = Coin { $coin } is the fake, and it is { $heavy ->
        [yes] heavy
       *[no] light
    }.
verdict_without_way = Coin { $coin } is the fake. It was never weighed, so it may be heavy or light.
that_took = That took { $weighings ->
        [one] one weighing
       *[other] { $weighings } weighings
    }.
# $one and $other are coin_is.
still_in_doubt = The plan has run out of weighings. Perhaps { $one }, or perhaps { $other }.
# It introduces the tree of all the ways that the plan can end.
every_way = Here is every way it can go.
does_it_always_work = What about other fakes?
plan_can_fail = This plan can fail.
clash = Perhaps { $one }, or perhaps { $other }. The plan cannot tell, as both give the same result in every weighing.
works_but_longer = This plan always works, but it can take { $worst_case } weighings. The best plan never needs more than { $fewest }.
always_enough = { $fewest ->
        [one] One weighing is always enough.
       *[other] { $fewest } weighings are always enough.
    }
proof_one = No plan can do it without weighing at all.
proof_possibilities = { $weighings ->
        [one] One is not: it can end in only { $endings } ways
       *[other] { $weighings } are not: they can end in only { $endings } ways
    }, too few to tell { $count } possibilities apart.
proof_coins = { $weighings ->
        [one] One is not: it can end in only { $endings } ways
       *[other] { $weighings } are not: they can end in only { $endings } ways
    }, too few to tell { $coins } coins apart.
proof_two_endings_each = { $weighings ->
        [one] One is not: it can end in only { $endings } ways
       *[other] { $weighings } are not: they can end in only { $endings } ways
    }. A coin that is weighed needs two ways, one if heavy and one if light. Only one coin can stay off the pans, so { $needed } ways are needed.
proof_first_weighing = { $weighings } are not. After the first weighing, the rest can sort out only { $third } possibilities. But more are left if { $each } coins against { $each } stay level, or if { $more } against { $more } tip. Other starts are worse.

## The row of quantities. Up to four share one row on a phone.

chip_coins = coins
chip_ways = heavy or light
chip_possibilities = possibilities
chip_left_sinks = left sinks
chip_level = level
chip_right_sinks = right sinks
chip_in_all = in all
chip_ruled_out = ruled out
chip_still_possible = still possible
chip_weighings = weighings

## In the picture

remark_which = Which is the fake?
# $count possibilities are left.
remark_down_to = Down to { $count }!
remark_found = Coin { $coin }!
remark_spent = No weighings left!
remark_won = It never fails!
# On the side of a pan.
coins_on_pan = { $count ->
        [one] 1 coin
       *[other] { $count } coins
    }
flag_fake = fake
# The key to the marks on the coins.
key_may_be = may be { $heavy ->
        [yes] heavy
       *[no] light
    }
key_missed = not found if { $heavy ->
        [yes] heavy
       *[no] light
    }
key_tick =
    { $misses ->
        [yes] found
       *[no] real
    }
# Beside each row of that tree. There is room for about twelve letters.
tree_weighings = { $weighings ->
        [one] 1 weighing
       *[other] { $weighings } weighings
    }
tree_endings = { $endings } ways

## The picture, for those who cannot see it

scene = The assayer has { $coins } coins and a balance.
# $left and $right are lists of coins, or "nothing".
pans_hold = Left pan: { $left }. Right pan: { $right }.
nothing = nothing
# $mark is key_may_be or key_missed.
marked_coins = { CAPITAL($mark) }: { $list }.
tree_description = A tree of all the ways that the plan can go. Each weighing splits every branch in three.

## Both games

how_to_load = Tap or drag coins onto the pans.
how_to_type = Type the coins for each pan, such as 1-9.
left_pan = left pan
right_pan = right pan
empty = Empty pans
goal = Goal: find the fake in { $fewest ->
        [one] one weighing
       *[other] { $fewest } weighings
    }.

## The game of finding the fake

try_title = Find the fake among { $coins } coins
weigh = Weigh
begin_accusing = Accuse…
accuse = Accuse
weigh_more = Weigh more
watch_best = Watch the best
# A row of the log. $left and $right are lists, such as "1–4" or "1, 2, 5".
against = { $left } against { $right }
fake_coin = fake coin
heavy_button = Heavy
light_button = Light
# $left and $right are coins_on_pan, so that they are not taken for the coins’ own numbers.
loaded = { $left } against { $right }. { $is_even ->
        [yes] Add more coins, or press Weigh.
       *[no] Put the same number on each pan.
    }
now_accuse = Now you can accuse.
undone = Weighing { $weighing } is undone. Its coins are back on the pans.
# The weighings have run out, or must. $weighings were left after the one that went wrong.
left_too_many = Weighing { $weighing } left { $count } possibilities, { $weighings ->
        [0] and it was your last
        [one] but one more weighing can tell only { $endings } apart
       *[other] but { $weighings } more weighings can tell only { $endings } apart
    }.
retry = Try again
retried = Try weighing { $weighing } another way.
hint_undo = Use Undo to take that weighing back.
pick_a_coin = Which coin is the fake? Tap it, or type a number from 1 to { $coins }.
tap_a_coin = Which coin is the fake? Tap it.
pick_a_way = Is it heavy or light?
ready_to_accuse = If no other answer fits your weighings, press Accuse.
refuted = That cannot be: weighing { $weighing } would have gone another way.
# $rival and $fake are coin_is.
unproven = That fits, but you have not proved it. Perhaps { $rival } instead.
score_best = { $weighings ->
        [one] You took one weighing.
       *[other] You took { $weighings } weighings.
    } No plan can promise fewer.
score_longer = You took { $weighings } weighings. Can you do it in { $fewest }?
score_lucky = { $weighings ->
        [one] You took one weighing.
       *[other] You took { $weighings } weighings.
    } That was lucky: no plan can promise fewer than { $fewest }.
gave_up = This time, { $fake }. The best plan finds any fake in { $fewest ->
        [one] one weighing
       *[other] { $fewest } weighings
    }.
hint_three_results = Each mark is one possibility. The beam can tip left, tip right or stay level. Try to make each result leave about a third of the marks.
hint_weighings_left = { $weighings ->
        [one] One more weighing can do it, if each result points to just one coin.
       *[other] { $weighings } more weighings can do it. Try to leave at most { $most } possibilities, whatever happens.
    }
hint_how_many = { $each ->
        [one] Put one coin on each pan.
       *[other] Put { $each } coins on each pan.
    }
hint_use_real = A coin that you know is real will help.
hint_settled = You have weighed enough. Look for the only coin without a tick.

## The game of inventing a plan

invent_title = Plan the weighings for { $coins } coins
invent_aim =
    { $fewest ->
        [one] Plan one weighing that always finds the fake.
       *[other] Plan { $fewest } weighings, all in advance, that always find the fake.
    }
your_weighings = Your weighings
add_weighing = Add a weighing
remove_weighing = Remove this weighing
check = Check my plan
watch_mine = Watch my plan
caught_so_far =
    { $caught ->
        [0] Keep going: your plan must tell { $all } possibilities apart. A mark disappears once it can find that fake.
       *[other] So far your plan finds the fake in { $caught } of the { $all } possibilities. The marks show the others.
    }
plan_wins = Your plan always finds the fake in { $fewest ->
        [one] one weighing
       *[other] { $fewest } weighings
    }. No plan can do better!
hint_patterns = Each coin has a pattern: in each weighing it is on the left, on the right or off.
hint_same_patterns = Two coins with the same pattern cannot be told apart. Give each its own.
hint_mirror_patterns = A light coin tips the beam like a heavy coin on the other pan. So no coin should have another’s pattern with left and right swapped.
hint_opposite_patterns = If two coins are always on opposite pans, the pans keep equal numbers of coins.
hint_thirds = { $each ->
        [one] Put about one coin on each pan, every time.
       *[other] Put about { $each } coins on each pan, every time.
    }

## Why a weighing or an option is refused. Options' names and values, and "v", are typed in English.

# $advice is one of the refusals below.
in_weighing = Weighing { $weighing }: { $advice }
unequal_pans = The pans need the same number of coins. The left has { $left } and the right has { $right }.
empty_pans = Put some coins on the pans first.
repeated_coin = Coin { $coin } { $same_pan ->
        [yes] is listed twice
       *[no] cannot be on both pans
    }. Take one out.
no_such_coin = { $item } is not among the coins. Use numbers from 1 to { $coins }, or ranges such as 1-3.
no_spare = Coin 0 is the spare, and this puzzle has none.
use_versus = Put v between the two pans, as in 1,2 v 3,4.
# $last is a letter.
no_such_letter = { $item } is not among the coins. Use letters from A to { $last }, or numbers.
unclear_dash = This plan has lists like 1-2-3, so 1-3 could be two coins or three. Put commas between the coins.
no_conditions = Your own plan is fixed in advance, so it cannot have an “if”. List only weighings that are always made.
two_coins = With two coins, a balance cannot tell whether one is heavy or the other is light. Use more coins, say which way the fake differs, or add a spare.
too_many_weighings = Use up to { $most } weighings.
use_fake_coin = Use one coin from 1 to { $coins }, and perhaps a way, as in 3, 3 heavier or 3 lighter.
fake_goes_other_way = It goes against fake="{ $fake }". Use just { $coin }, or change fake.

## Touching the picture. The tip has two lines on a phone. A state follows "Changed:".

touch_tip = { $either_way ->
        [yes] Tap a coin to make it the fake. Tap it again to swap heavy and light.
       *[no] Tap a coin to make it the fake.
    }
touch_coin = Coin { $coin }

## Only the site’s own pages say the rest of this file.

## The options' fields in the sandbox

field_coins = Coins
one_coin_fewer = One coin fewer
one_coin_more = One coin more
field_fake = The fake is
fake_either = Either
field_goal = Find
goal_which_way = The coin, and heavy or light
goal_coin = Just the coin
field_spare = A spare real coin
field_strict = Allow only the fewest weighings
fold_fake_and_plan = The fake, or weighings of your own
field_fake_coin = Which is fake
unset_fake_coin = chosen at random
field_fake_coin_hint = Such as 7, or 7 lighter.
field_weigh = Your own weighings
field_weigh_hint = Such as 1,2 v 3,4; 1 v 3.
