### The words around a lesson’s screens.

## The first screen. These three buttons share one row on a phone.

work_it_out = Work it out
hint = Hint
show_solution = Show the solution
# In place of “Work it out”, for a learner who has begun.
go_on = Carry on

## The buttons under each screen. Keep them to a word or two.

next = Next
back = Back
# It shows the answer.
show_me = Show me
# It leaves what was shown, and goes back to the learner’s own game.
let_me_try = Let me try
# It leads to the parts that come after the main path.
extras = Extras
# `$answer` is the text of a button, and `$reply` says why.
the_answer = *{ $answer }.* { $reply }
# It copies a question and a link, to paste into a chat.
copy_challenge = Copy the challenge
# At a lesson’s end. $title is the title of the next lesson. After the last one, the second leads to the home page.
next_lesson = Next: { $title }
all_puzzles = All the puzzles

## The list of parts, and the menu

the_puzzle = The puzzle
for_pupils = Link for pupils
tell_gently = Gentle story: nobody is shot
tell_classically = Classic story: wrong callers are shot

## Handing out one screen

alone_lead = This opens the screen that you are on, alone with its question. Pupils can copy their results to hand in, though that is not proof against cheating.
alone_iframe = To put it in your own page:

## Results: a few lines of plain text, which a pupil pastes wherever the class hands in work

copy_results = Copy my results
results_title = { $lesson }: my results
# `$screen` is a part’s title, and `$result` is a list of the messages below.
results_line = { $screen }: { $result }
result_solved = solved
result_solved_after_shown = solved after the answer was shown
result_shown = the answer was shown
# For a screen that has no question.
result_watched = watched
result_unsolved = not solved yet
result_untried = not done
result_wrong = wrong answers: { $count }
result_hints = hints taken: { $count }
results_plan = My plan: { $plan }
results_caveat = This text can be edited, so it is not proof against cheating.

## For screen readers

right = Yes!
wrong = Not quite.
done = (done)
answers = Answers
steps = Through the lesson
parts = Parts
menu = Menu
parts_done = { $done } of { $count } parts done
