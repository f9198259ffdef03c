-stack = Behälter
-stacks = { $case ->
       *[nom] Behälter
        [dat] Behältern
    }
-coin = Pille
-coins = Pillen
-puzzle = Pillenrätsel
-an_assayer = ein Apotheker
