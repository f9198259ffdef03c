### Knowing your hat because the others do not. The reader is about twelve.
###
### Each "card" shows one way to give out the hats, and an answer crosses out the cards on which it would have been
### different. Nobody has a gender. $who is one "No. 1", or a list of $count of them. $color, $first and $second are
### colours from figure.ftl. A colour belongs to a hat, never to a person: “my hat is red”, not “I’m red”.

## Parts of sentences

who = No. { $position }
# $counted is one of these, or two with "and".
amount =
    { $count ->
        [one] { $count } { $color } hat
       *[other] { $count } { $color } hats
    }

## The first step

title = Who knows their hat? A puzzle for { $people }
rules_circle = { $people } people each see every hat but their own.
rules_line = { $people } people stand in a line, and see only the hats ahead.
rules_wall = A wall hides { who }.
told_box = All know that the hats came from a box of { $counted }.
told_at_least = All are told that they have at least { $counted } among them.
told_nothing = They are told only that each hat is { $first } or { $second }.
rules_turns =
    { $together ->
        [yes] All at once, they name their hats or say “I don’t know”.
       *[no] In turn, they name their hats or say “I don’t know”.
    }
who_can = Who can be sure?
method = Each card is one way to wear the hats. After each answer, cross out the cards on which it would have been different. You know your hat when it has the same colour on every card that is left and fits what you see.

## A turn

asked_again = They are asked again.
sees = { CAPITAL($who) } sees { $counted }.
sees_nothing = { CAPITAL($who) } sees no hats.
ask_answer = What does { $who } say?
# A card "fits" if it has the hats that they see.
one_color_fits = Every card left that fits gives { $who } a { $color } hat.
both_colors_fit = The cards that fit give { $who } a hat of either colour.
says_dont_know = { CAPITAL($who) } says “I don’t know”.
all_say_dont_know = All who are asked say “I don’t know”.
say_color =
    { $count ->
        [one] { CAPITAL($who) } says “My hat is { $color }”.
       *[other] { CAPITAL($who) } say “My hat is { $color }”.
    }
ask_count = How many cards does that cross out?
on_cards =
    { $count ->
        [one] On { $count } card
       *[other] On { $count } cards
    }
would_know = { on_cards }, { $who } would have known.
someone_would_know = { on_cards }, someone would have known.
would_differ = { on_cards }, we would have heard something else.
crossing =
    { $count ->
        [0] That is so on every card left, so it tells us nothing new.
        [one] So we cross it out.
       *[other] So we cross them out.
    }

## The last step

knew_first =
    { $count ->
        [one] { CAPITAL($who) } was the first to know.
       *[other] { CAPITAL($who) } were the first to know.
    }
all_know = Everyone has worked out their hat.
nobody_knows = Nobody can ever know.
never_know =
    { $count ->
        [one] { CAPITAL($who) } can never know.
       *[other] { CAPITAL($who) } can never know.
    }
why_stuck = Their hats could still be either colour, and asking again would cross out no more cards.

## In the picture. Keep these short.

# In a small bubble, and on a button.
dont_know = I don’t know
you = You
round = Round { $round }
# A picture of a hat follows each of these.
sign_only = Only { $count }
sign_at_least = At least { $count }
# Over the cards.
heading_ways =
    { $count ->
        [one] { $count } way to wear the hats
       *[other] { $count } ways to wear the hats
    }
heading_answer = What would { $who } say?
heading_sight = What { $who } might see
heading_yours = Sorted by what you see
cards_left = Cards left: { $count }
# On a pile of 2 or more.
pile_size = { $count } cards
# Keys, of about ten letters: to the cross on an answer that was not given, and to the mark on one who would know.
key_not_said = not said
key_knows = knows

## For those who cannot see it

# $hats is a list such as "red, blue, hidden".
picture = The hats, from No. 1: { $hats }.
hidden = hidden
game_you = You are { who }.
keys = Look through someone’s eyes, or cross out a card
# Follows the top card of a pile.
and_alike = and { $count } like it

## Changing the hats by touching the picture

touch_tip = Tap someone to change their hat, or a card to give out its hats.
touch_hat = { who }’s hat
touch_card = Card: { $hats }
# It follows "Changed: ".
touch_state = the hats are { $hats }

## The game

game_heard = Nobody has known so far.
game_ask = Which hat is yours? Tap cards to cross them out.
game_one_color_fits = Every card left that fits what you see gives you a { $color } hat.
game_both_colors_fit = On the cards that fit what you see, your hat can still be either colour.
game_guessed = That was only a guess.
game_could_know = You could have known.
retry = Try again
next_round = Next round
hint_supply = Nobody has spoken yet. Go by what you see, and what everyone was told.
hint_fitting = The cards on yellow fit what you see. Is your hat the same on all that are possible?
hint_others = Tap someone to look through their eyes. On which cards would they have known?
hint_crossed = The answers so far rule out the cards now crossed out. Look at your hat on those that fit.

## Why an option is refused. Options' names and values, colours included, are typed in English.

use_two_colors = Name two of { $words }.
use_hat_count = Give from { $least } to { $most } hats.
wrong_number_of_hats = Give one hat for each of people="{ $people }", or remove people.
not_supplied = The supply, “{ $supply }”, does not allow these hats. Change the hats or the supply.
use_supply = Use a box such as “3 { $first }, 2 { $second }”, a promise such as “at least 1 { $second }”, or any.
supply_too_large = Use up to { $most } hats of each colour.
supply_does_not_fit = It cannot give one hat each to { $people } people. Change the supply or the people.

## Only the site’s own pages say the rest of this file.

## The fields in the sandbox

field_people = People
field_fewer = One person fewer
field_more = One person more
field_sight = Where they stand
sight_circle = Circle
sight_line = Line
sight_wall = Wall
field_turns = They answer
turns_in_order = In turn
turns_together = All at once
field_supply = What all are told
# The examples must be ones that the field takes: see the "typed_" messages of sandbox.ftl and silence_sandbox.ftl.
field_supply_hint = A box, as in “3 red, 2 blue”. A promise, as in “at least 1 blue”. Or “any”.
fold_hats = The hats
field_colors = Two colours
field_hats = Who wears what
unset_hats = the hardest, or from the seed
field_hats_hint = From No. 1: names, initials or colour numbers.
