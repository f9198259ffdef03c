### The worksheet page, and the words that every sheet shares. The questions are in each puzzle's own file.

## The controls

lead = Print up to { $most } different versions, one to a page. The answer key has pages of its own.
none = This puzzle has no worksheet.
kind = Aim
# The sheet gives the plan.
practice = Practise the plan
# The sheet leads pupils to find the plan.
discover = Discover the plan
versions = Versions
too_few_deals =
    { $deals ->
        [one] This setup gave only { $deals } version, so the rest repeat it.
       *[other] This setup gave only { $deals } different versions, so the rest repeat them.
    }
# What is to be printed: the sheets, the answer key, or both.
include = Include
both = Both
sheets = Sheets
key_only = Key
# A verb.
print = Print
change_setup = Change the setup
# $puzzle is a puzzle's name, such as "Coins".
other_puzzle = Switch to { $puzzle }

## On paper

# Before a line for the pupil's name.
name = Name
version = Version { $number }
key = Answer key
# $title is that of the sheet.
key_version = { version }: { $title }
watch = Watch it solved
