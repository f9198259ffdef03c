### The silence's worksheets. A "card" is one way to wear the hats. $who is such as "No. 1".

too_many = These hats can be worn in { $count } ways, and a page has room for { $most }. Use fewer people.

## Practice

real_hats = The picture shows the real hats, and each card shows one way to wear them. Cross cards out as you go, and write their letters.
in_round = It is round { $round }.
turn = What does { $who } say, and which cards does that rule out?
round = What do they say, and which cards does that rule out?
# $cards is a list of letters.
crossed =
    { $count ->
        [0] No card is crossed out.
       *[other] Crossed out: { $cards }.
    }
who_never = Is there anyone who can never know? Why?
new_hats = They start again with other hats.
why = Give your reason.
# $answer is a colour or "I don’t know". $ways is such as "red, red, blue; blue, red, blue".
riddle_answer = “{ $answer }”. Only these hats, from No. 1, fit all that was seen and heard: { $ways }.

## Discovering

list = List every way to wear the hats, from No. 1. How many are there?
first_knows = In which of those ways would No. 1 know at once?
anyone_knows = In which of those ways would someone know in the first round?
ways =
    { $count ->
        [0] None.
       *[other] { $count } in all: { $ways }.
    }
explain = How can “I don’t know” tell the others something?
explain_answer = It rules out every way in which the speaker would have known. If there is no such way, it tells them nothing.
