### The words that every solution page shares. The reader is about twelve.

# A page's title in a tab or a search result.
page_title = { $title } · Hats & Coins
# These two share a row on a phone.
hint = Give me a hint
show = Show the solution
# A link to the lesson.
work_it_out = Work it out, step by step
# A link to a game, for a puzzle that has no lesson.
try_it = Try it yourself
hide = Hide the solution

## Headings

answer = The answer
works = Why it always works
proof = Why no plan does better
# Python is a programming language.
code = The plan in Python
follow_ups = Other versions of the puzzle
follow_ups_lead = Try each one before you open its answer.
others = More solutions

# A link under a picture that cannot move on this page.
watch_in_sandbox = Watch it in the sandbox
# A button under the program.
copy = Copy the code
