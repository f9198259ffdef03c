### The home page, which poses the puzzles and answers none.

# It should fit one line on a phone.
title = Puzzles that look impossible
# Over a link to each puzzle’s solution.
solutions = Just want the solution?
more = Make them your own
sandbox = Change the rules
sandbox_about = Add colours, stacks or mistakes. Then watch your version solved, and put it in your own post.
teachers = Teach a class
teachers_about = A class plan for each puzzle, lessons for your projector, and worksheets to print.
