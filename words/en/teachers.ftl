### The page for teachers. Each puzzle's own part is in NAME_teachers.ftl.

page_title = Lesson plans for two logic puzzles · Hats & Coins
description = Free plans for a class of 30 or 50 minutes, with slides, links for pupils, worksheets and the mathematics behind two classic puzzles.
lead = Both lessons teach one idea: a short message can settle a question, if every possible answer leaves a different trace. Pupils need only counting, odd and even, and division. Nobody needs an account.

## The plans

plans = Plans for 30 and 50 minutes
plans_lead = Each link opens its part of the lesson. The times are minutes from the start of the class.
# Heads a narrow column of times.
plan_length = { $minutes } min
# When a part starts and ends.
times = { $from }–{ $to }
# In place of those times, if the shorter plan leaves a part out.
skip = skip
what_to_do = What to do
extras = Pupils who finish early will find extras at the end of each lesson.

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
