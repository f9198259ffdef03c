-stack = Beutel
-stacks = { $case ->
       *[nom] Beutel
        [dat] Beuteln
    }
