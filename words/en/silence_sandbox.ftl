### The silence puzzle in the sandbox. The fields are in silence.ftl.

# The puzzle's tab. All the tabs share one row on a phone.
name = Silence
# A small picture of the puzzle, for those who cannot see it.
vignette = Two people in hats are stuck, and a third is thinking

## A menu of well-known versions. None may give an answer away.

version_wise_men = The three wise men
version_two = Just two people
version_line = Three in a line
version_wall = Four and a wall
version_together = Three who answer together
version_muddy = The muddy children
version_muddy_note = A brown hat stands for a muddy face.
version_untold = The muddy children, told nothing
version_islanders = Ten blue-eyed islanders
version_islanders_note = A blue hat stands for blue eyes, and a round for a day.

# Every way that a reader might type these, with commas between. The first is the one that a field shows.
typed_at_least = at least
typed_hats = hats
