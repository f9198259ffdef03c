-stack = Behälter
-stacks = { $case ->
       *[nom] Behälter
        [dat] Behältern
    }
-coin = Pille
-coins = Pillen
-an_assayer = ein Apotheker
