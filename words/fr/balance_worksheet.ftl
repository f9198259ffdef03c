balance = La balance montre seulement le plateau le plus lourd.
count = Voici un cas possible : { $example }. Combien y a-t-il de cas possibles avant toute pesée ?
count_known = { $count } : un par pièce.
count_either = { $count } : chacune des { $coins } pièces peut être lourde ou légère.
unprintable = Ce plan est trop long pour une page, qui contient { $weighings } pesées avec de courtes listes de pièces. Raccourcis-le, ou efface-le pour utiliser le meilleur plan.
complete = Après chaque pesée, écris quelles pièces peuvent encore être la fausse.
column_weighing = Pesée
column_pans = Gauche contre droite
column_result = Résultat
conclude = Que sais-tu maintenant de la fausse pièce ?
suppose = Suppose plutôt que { $fake }. Que ferait la balance à la pesée 1 ? Quels cas resteraient possibles ?
always = Ce plan trouve-t-il toujours la fausse pièce ? Un plan pourrait-il garantir moins de pesées ? Explique.
unsuited = Cette fiche demande de { $least } à { $most } pièces, sans pièce témoin. Change les réglages, ou choisis « Appliquer le plan ».
three_coins = Commence avec seulement les pièces 1, 2 et 3. L’une est { $heavy ->
        [yes] lourde
       *[no] légère
    }. Laquelle, et comment le sais-tu ?
halves = Reviens aux { $coins } pièces. Une amie en pèse { $each } contre { $each }. Combien de cas restent possibles ?
left = Cas restants : { $count }.
first_weighings = Écris combien de cas laisserait chaque résultat d’une première pesée. Entoure la colonne dont le pire cas est le meilleur.
row_each = Pièces par plateau
row_answer = { $result } Cas restants : { $counts }.
best_start = La meilleure colonne est { $each } : aucun résultat n’en laisse plus de { $most }.
second = Commence par la pesée que tu as entourée. Que pèses-tu ensuite s’il y a équilibre ? Et si le plateau de gauche descend ?
second_answer = Bien des réponses conviennent, si elles partagent ce qui reste en trois groupes aussi égaux que possible. Par exemple, commence par { $first }. S’il y a équilibre, pèse { $if_level }. Si le plateau de gauche descend, pèse { $if_left }.
how_many = Combien de pesées suffisent toujours ? Pourquoi aucun plan ne peut-il en garantir moins ?
