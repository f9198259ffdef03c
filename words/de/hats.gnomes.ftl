-prisoner = Zwerg
-prisoners = { $case ->
       *[nom] Zwerge
        [dat] Zwergen
    }
-guard = Troll
