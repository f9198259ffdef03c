title = Énigme des 10 piles de pièces : la solution
description = Parmi 10 piles de pièces, une est fausse, et tu as une balance électronique. Demande un indice, ou découvre la réponse animée, avec une preuve et du code.
statement = Tu as 10 piles de 10 pièces. Une pile ne contient que des fausses pièces, et toutes les autres pièces sont vraies. Elles se ressemblent toutes, mais une vraie pièce pèse 10 g, et une fausse 11 g. Ta balance affiche la masse exacte de ce que tu y poses.
question = Combien de pesées faut-il, au minimum, pour trouver à coup sûr la fausse pile ?
hint = La balance ne dit pas seulement « trop lourd » : elle dit de combien. Rien ne t’oblige à prendre le même nombre de pièces dans chaque pile.

answer_1 = Une seule pesée suffit : prends 1 pièce de la pile 1, 2 pièces de la pile 2, et ainsi de suite jusqu’à 10, puis pèse-les toutes ensemble.
answer_2 = Ces 55 pièces pèseraient 550 g si toutes étaient vraies, et chaque fausse ajoute 1 g.
answer_3 = Compte donc les grammes en trop. Si la balance affiche 557 g, elle porte 7 fausses pièces. Tu as pris 7 pièces dans la pile 7 : c’est donc la fausse pile.

works = La masse qu’affiche la balance s’appelle la mesure. Tu as pris un nombre différent de pièces dans chaque pile : la mesure change donc selon la pile qui est fausse. Si tu en prenais le même nombre dans deux piles, la mesure serait la même, que la fausse soit l’une ou l’autre, et tu ne saurais pas laquelle.
proof = Les piles se ressemblent toutes : sans pesée, tu ne pourrais que deviner. Il faut au moins une pesée, et ce plan n’en utilise qu’une.

about_code = La première fonction joue le rôle de la balance. La seconde ne reçoit que la mesure, et en déduit quelle pile est fausse.

lighter_question = Et si les fausses sont plus légères ?
lighter_answer = Compte alors les grammes qui manquent. Si une fausse pèse 9 g, une mesure de 543 g veut dire que la pile 7 est fausse. Tu n’as même pas besoin de savoir si les fausses pèsent 1 g de plus ou 1 g de moins, car la mesure le montre aussi.
eleven_question = Et s’il y a 11 piles de 10 pièces ?
eleven_answer = Une pesée suffit encore. Prends des pièces dans les 10 premières piles comme avant, et aucune dans la pile 11. Si la mesure est exactement 550 g, il n’y a aucune fausse pièce sur la balance : c’est donc la pile 11 qui est fausse.
twelve_question = Et s’il y a 12 piles de 10 pièces ?
twelve_answer = Dans une pile, tu peux prendre de 0 à 10 pièces, ce qui ne fait que 11 nombres différents. Tu dois donc en prendre le même nombre dans deux des piles. Si l’une de ces deux-là est fausse, il faut une deuxième pesée pour savoir laquelle. Deux pesées suffisent jusqu’à 121 piles.
any_question = Et si on ignore combien de piles sont fausses ?
any_answer = D’une pile à la suivante, double le nombre de pièces que tu prends : 1, 2, 4, 8, et ainsi de suite. Chaque nombre est plus grand que tous les précédents réunis, donc chaque total ne s’obtient que d’une seule façon. Par exemple, 5 grammes en trop ne peuvent venir que de 1 + 4, donc les piles 1 et 3 sont fausses. Avec 10 piles, il te faudrait 512 pièces de la dernière.
bags_question = Dans chacune de 5 grandes sacoches, toutes les pièces ont la même masse : 9 g, 10 g ou 11 g. Une seule pesée peut-elle donner cette masse pour chaque sacoche ?
bags_answer = Oui. Prends 1, 3, 9, 27 et 81 pièces, en triplant d’une sacoche à la suivante. Elles pèseraient 1 210 g si toutes faisaient 10 g. Une sacoche de pièces lourdes ajoute autant de grammes que tu y as pris de pièces, et une sacoche de pièces légères en retire autant. Chaque nombre dépasse le double de tous les précédents réunis, donc chaque mesure ne s’obtient que d’une seule façon.
bags_example = Par exemple, 1 215 g, c’est 5 g de trop, ce qui ne peut être que 9 − 3 − 1. Les pièces de la sacoche 3 sont donc lourdes, celles des sacoches 1 et 2 sont légères, et les autres font 10 g.
poison_question = Parmi 1 000 bouteilles, une est empoisonnée. Un test indique si un mélange de gouttes contient du poison. Tu dois lancer tous tes tests en même temps. Combien t’en faut-il ?
poison_answer = 10 tests suffisent. Appelle-les 1, 2, 4, 8 et ainsi de suite, en doublant jusqu’à 512. Le numéro de chaque bouteille est la somme de certains de ces nombres, d’une seule façon. Mets une goutte de la bouteille dans les tests qui figurent dans sa somme, et dans aucun autre. Si les tests 1, 4 et 16 trouvent du poison, additionne : il est dans la bouteille 21.
poison_limit = Un test ne dit que oui ou non, donc 9 tests ne distinguent que 512 bouteilles. Notre balance aussi ne dit que oui ou non, si chaque fiole contient une seule pilule. Le même plan marche donc ici, avec une pesée par test.
