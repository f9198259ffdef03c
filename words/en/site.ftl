### The words around every page of the site. The name "Hats & Coins" is the same in every language.

## The header and footer. The links share one row on a phone, so keep them short.

skip = Skip to content
# For screen readers: the name of the row of links.
pages = Pages
# The page where a reader changes a puzzle's rules freely.
sandbox = Sandbox
lesson = Lesson
worksheet = Worksheet
teachers = For teachers
footer = Free to use, share and embed, under the MIT or Apache 2.0 licence. No cookies, no tracking.

## The menu of languages

# Your language's own name for itself, such as Español or 中文.
language_name = English
language = Language
language_note = The translations were made by an AI model, and native speakers have not checked them yet.

## Buttons beside a figure, which is one interactive picture

open_in_sandbox = Open in sandbox
start_again = Start again
# It undoes “Start again”.
undo_start_again = Bring my work back
share = Share
share_title = Share this figure
# A verb: to show on a projector.
present = Present
presenting = Presenting
stop_presenting = Stop presenting
close = Close

## While the page cannot run

loading = Setting up the puzzle…
no_script = JavaScript is off, so you can read these pages but the figures will not move.
failure = The figures have stopped working. Reload the page, or try a newer browser.
missing = Part of this page didn’t load. Check your connection.
try_again = Try again

## How a page appears in a tab, a search result or a chat

home_title = Hats & Coins: classic puzzles to play, solve and share
home_description = A line of prisoners must name their own hats. One stack of coins is fake. Try these puzzles and more, find the plans that crack them, and see why those plans work.
sandbox_title = Sandbox · Hats & Coins
sandbox_description = Change the numbers, the colours and the plan, and watch your own version solved.
worksheet_title = Worksheet · Hats & Coins
worksheet_description = Printable worksheets for the puzzles, each dealt differently, with a separate answer key.
