### The lesson about knowing your hat because the others do not. Each group of messages is one screen on a phone, so
### keep them about as short as the English. A screen has a prompt, and then either a moral, which replaces it, or
### answers with a reply to each. Words between *stars* are bold. Keep every number as it is.
### A colour belongs to a hat and never to a person. “I don’t know” must be the same words as in silence.ftl.

title = The three wise men
# For a browser’s tab and search results.
page_title = The three wise men and their hats · Hats & Coins
description = The first and second wise men cannot tell which hats they wear, and then the third can. How? Work it out, and go on to the wall and the muddy children.
# On the home page. It must give nothing away.
teaser = “I don’t know my hat.” “Nor do I.” “Then I do!”

start = Three wise men get hats from a box of 3 red and 2 blue. Each sees the other hats, but not his own. Asked which hat he wears, No. 1 says “I don’t know”. So does No. 2. *Then No. 3 does know.*
start_question = Which hat is No. 3 wearing?
start_hint = What would No. 1 have to see, to know at once? Try it with only two people.

## What a screen that is handed out alone says first, in place of the screens before it

given_rules = Nobody sees their own hat. They name it only when sure, or else say “I don’t know”. All know what was in the box.
given_line = In this line, each sees only the hats ahead.
given_children = A brown hat stands for a muddy face. Children see every face but their own, and all answer at once.

## Two people

part_two = Start with two

seeing = Two people get hats from a box of 2 red and 1 blue. Each card shows one way to wear them. *You answer first.*
seeing_moral = The only blue hat is taken, so yours is red. *Whoever sees the blue hat knows at once.*

two = Same box, but now you are No. 2 and see a red hat. *No. 1 has seen your hat, and still doesn’t know.*
two_moral = If your hat were blue, No. 1 would have known. *So “I don’t know” is a clue.*

## Three in a line

part_line = Three in a line

first_answer = Three people see only the hats ahead. No. 1 doesn’t know. *Tap the card on which No. 1 would have known.*
first_answer_moral = Seeing both blue hats, No. 1 would have said “red”. *Now everyone knows that this card is out.*
second_answer = No. 2 sees only No. 3’s hat, and doesn’t know either. *Tap the cards on which No. 2 would have known.*
second_answer_moral = If No. 3’s hat were blue, No. 2’s would have to be red. *No. 2 would have known, thanks to No. 1.*
# Under the cards. Two lines at most.
crossing_wrong = There, No. { $position }’s hat could be either colour. Tap that card again to bring it back.
crossing_more = Yes! There is one more.

line = No. 3 sees no hats at all, but has heard both answers. *Which hat is No. 3 wearing?*
line_red = Red
line_red_reply = No. 3’s hat is red on every card that is left. *The one who sees nothing is the one who knows.*
line_blue = Blue
line_blue_reply = With a blue hat there, someone behind would have known, like No. 2 here. But nobody did.
line_unknown = No way to tell
line_unknown_reply = The answers crossed out 3 cards. Look at No. 3’s hat on the 4 that are left.

## The first puzzle

part_wise_men = Be the third wise man

wise_men = Back to the wise men, who all see each other. You are No. 3. *Tap someone to look through their eyes.*
wise_men_moral = If your hat were blue, No. 2 would have known. *It works just as in the line!*

## The wall

part_wall = Four and a wall

wall = Four people wear 2 red and 2 blue hats, and see only those ahead. A wall hides No. 4. *You are No. 2.*
wall_moral = If your hat matched No. 3’s, No. 1 would have known. *So it must be the other colour.*

## All at once

part_together = All at once

together = Now three people all answer at the same time, round after round. *Name your hat only when you are sure.*
together_moral = With 2 blue hats, someone knows in round 1. With 1, in round 2. *Nobody did, so all are red.*

end = You solved it! To learn from an answer, *ask when it would have been different.* Even “I don’t know” is a clue.

## The muddy children

part_muddy = The muddy children

muddy = A brown hat stands for a muddy face. The teacher says: *“At least one of you is muddy.”* All answer at once, round after round.
muddy_moral = If you were clean, No. 2 would have seen no mud, and known at once. *So 2 muddy children know in round 2.*

more_mud = Now 3 of 5 children are muddy. The teacher says that at least one is. *In which round do the muddy ones know?*
round_two = Round 2
round_three = Round 3
round_five = Round 5
more_mud_early = Each of them sees 2 muddy faces, and waits to hear whether those know in round 2.
more_mud_reply = Each round crosses out one more pile. *So 3 muddy children know in round 3.*
more_mud_late = It is sooner. The clean children do not slow it down.

untold = Every child could already see a muddy face! So suppose that the teacher *tells them nothing.* When do the 3 know now?
untold_later = A little later
untold_never = Never
untold_same = Nobody would know on any card, so the first round crosses out nothing.
untold_later_reply = This round crossed out nothing, so the next will be just the same.
untold_reply = The teacher’s words crossed out the card with no mud, *and everyone heard them.* Without that, nothing starts.
