title = Énigme des 10 piles de pièces : la solution
description = Parmi 10 piles de pièces, une est fausse, et tu as une balance électronique. Demande un indice, ou découvre la réponse animée, avec une preuve et du code.
statement = Tu as 10 piles de 10 pièces. Une pile ne contient que des fausses pièces, et les autres sont vraies. Elles se ressemblent toutes, mais une vraie pièce pèse 10 g, et une fausse 11 g. Ta balance affiche le poids exact de ce que tu y poses.
question = Combien de pesées faut-il, au minimum, pour trouver à coup sûr la fausse pile ?
hint = La balance ne dit pas seulement « trop lourd » : elle dit de combien. Rien ne t’oblige à prendre le même nombre de pièces dans chaque pile.

answer_1 = Une seule pesée suffit : prends 1 pièce de la pile 1, 2 pièces de la pile 2, et ainsi de suite jusqu’à 10, puis pèse-les toutes ensemble.
answer_2 = Ces 55 pièces pèseraient 550 g si toutes étaient vraies, et chaque fausse ajoute 1 g.
answer_3 = Le nombre de grammes en trop est donc le numéro de la fausse pile : 557 g désigne la pile 7.

proof = Les piles se ressemblent toutes : sans pesée, tu ne pourrais que deviner. Une pesée suffit parce que chaque pile donne un nombre différent de pièces. Si deux piles en donnaient le même nombre, la balance afficherait la même chose, que la fausse soit l’une ou l’autre.

about_code = La première fonction joue le rôle de la balance. La seconde ne voit que la mesure, et désigne la pile.

lighter_question = Et si les fausses sont plus légères ?
lighter_answer = Compte alors les grammes qui manquent. Si une fausse pèse 9 g, 543 g désigne la pile 7. Tu n’as même pas besoin de savoir si les fausses pèsent 1 g de plus ou 1 g de moins, car la mesure le montre aussi.
eleven_question = Et s’il y a 11 piles de 10 pièces ?
eleven_answer = Une pesée suffit encore. Ne prends rien dans la pile 11. Si la balance affiche exactement 550 g, c’est cette pile qui est fausse.
twelve_question = Et s’il y a 12 piles de 10 pièces ?
twelve_answer = Une pile peut donner de 0 à 10 pièces, ce qui ne fait que 11 choix. Deux piles donnent donc forcément le même nombre, et il te faudra peut-être une deuxième pesée. Deux pesées suffisent jusqu’à 121 piles.
any_question = Et si n’importe quel nombre de piles peuvent être fausses ?
any_answer = Double le nombre à chaque fois : 1, 2, 4, 8, et ainsi de suite. Chaque total ne s’obtient alors que d’une seule façon. Par exemple, 5 grammes en trop ne peuvent venir que de 1 + 4, donc les piles 1 et 3 sont fausses. Avec 10 piles, la dernière donnerait 512 pièces.
