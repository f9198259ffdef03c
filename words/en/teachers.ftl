### The page for teachers. Each puzzle's own part is in NAME_teachers.ftl.

page_title = A unit of logic puzzles for your class · Hats & Coins
description = Free lesson plans for classic logic puzzles, one page each, with slides, activities away from the screen, worksheets and homework.
lead = Each puzzle is one session of { $minutes } minutes, whose plan prints on one page. Teach them in order, or pick one. Pupils need only counting, odd and even, and division. Nobody needs an account.

## The sessions

# When a part starts and ends.
times = { $from }–{ $to }
# These two head the columns of a session's plan. The first is narrow.
minutes = Minutes
what_to_do = What to do
extras = Pupils who finish early will find extras at the end of each lesson.
idea = What joins the sessions
# Keep the letters k and n, and the raised ⁿ. A list of the sessions follows, each beside a power such as 2ⁿ.
idea_text = Each puzzle comes down to counting what a message can tell. If a clue has k possible outcomes, then n clues can tell at most kⁿ cases apart. So ask in every session: how many cases are there, and do any two give the same clues?
# $title is the title of a lesson.
session = Session { $number }: { $title }
# These three each begin a paragraph.
aim = Aim:
needs = You need:
answer = Answer:
away = Away from the screen
mistakes = Mistakes to expect
# A last question, which shows the teacher who has understood.
exit = Exit question
exit_do = Each pupil writes an answer alone, with a reason.
homework = Homework
print = Print this session

## In class. $present, $link and $start_again are the names of entries in the lesson's menu.

presenting = On a projector
presenting_text = Open a lesson and press F5, or choose “{ $present }” in its ⋯ menu. A clicker or the Page Down key then runs the whole lesson, and shows a move in each game. The B key or the full stop blanks the screen, and Escape stops. Each presentation starts with nothing answered, and leaves any pupil’s work as it was.
handing_out = On pupils’ devices
handing_out_text = Choose “{ $link }” in the ⋯ menu. Its link or QR code opens just that activity, with its question. Work stays on the pupil’s device, and “{ $start_again }” clears it for the next pupil. That screen has no button that shows the answer. Pupils can copy their results as text and hand them in, though that is not proof against cheating.
tone_text = In the lessons and worksheets, a prisoner who is wrong just stays behind. You can switch to the classic story, in which that prisoner is shot.
on_paper = On paper
on_paper_text = One worksheet leads pupils to discover the plan, and another gives the plan to practise. Each prints in up to { $versions } versions, with an answer key.

# A link, such as "Hats: Practise the plan".
worksheet = { $puzzle }: { $kind }
solutions = The solutions

## The mathematics

mathematics = The mathematics
assumptions = What the puzzle assumes
# Column headings.
plan = Plan
average = On average
