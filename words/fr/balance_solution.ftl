title = Énigme des 12 pièces et de la balance : la solution
description = Parmi 12 pièces, une est fausse, plus lourde ou plus légère. Demande un indice, ou découvre la réponse cas par cas, avec une preuve et du code.
statement = Tu as 12 pièces d’aspect identique. L’une est fausse : elle est un peu plus lourde ou un peu plus légère que les autres. Tu as une balance à deux plateaux, qui montre seulement lequel est le plus lourd.
question = Combien de pesées faut-il, au minimum, pour trouver à coup sûr la fausse pièce et savoir si elle est lourde ou légère ?
hint = Une balance peut faire trois choses : pencher à gauche, pencher à droite ou rester en équilibre. L’équilibre aussi t’apprend quelque chose : laisse donc des pièces de côté. Essaie de rendre les trois résultats aussi utiles les uns que les autres.

answer_1 = 3 pesées suffisent. Commence avec les pièces 1 à 4 sur le plateau de gauche, et les pièces 5 à 8 sur celui de droite.
answer_2 = Chacune des 12 pièces peut être la fausse, et celle-ci peut être lourde ou légère. Cela fait 24 cas possibles. Quoi que fasse la balance, il n’en reste que 8.
answer_3 = Les tableaux ci-dessous montrent quoi peser ensuite. Après la deuxième pesée, il reste au plus 3 cas possibles. La troisième montre lequel est le bon.

tables = À chaque pesée, les pièces nommées en premier vont sur le plateau de gauche.
after_left = Si le plateau de gauche descend, pèse { $left } contre { $right }.
after_level = Si la balance reste en équilibre, pèse { $left } contre { $right }.
after_right = Si le plateau de droite descend, pèse { $left } contre { $right }.
second_and_third = Puis la troisième pesée
left_sinks = Penche à gauche
level = Équilibre
right_sinks = Penche à droite
result_and_weighing = { $result } : pèse { $left } contre { $right }
found =
    { $heavy ->
        [yes] { $coin } est lourde
       *[no] { $coin } est légère
    }

works = Chacun des 24 cas possibles a sa propre place dans les tableaux. Quelle que soit la fausse pièce, lourde ou légère, les résultats de tes 3 pesées te mènent donc à elle, et à aucune autre.
proof = Une pesée a 3 résultats possibles. Avec 2 pesées, il n’y a donc que 3 × 3 = 9 suites de résultats. Or il y a 24 cas possibles : certains donnent forcément la même suite, et tu ne pourrais pas les distinguer. Voilà pourquoi 2 pesées ne suffisent pas.

about_code = Ce programme suit un autre plan, qui choisit les 3 pesées avant de commencer. Deux cas différents ne donnent jamais les trois mêmes résultats. Le programme les essaie donc un par un, jusqu’à trouver celui qui correspond.

known_question = Et si tu sais que la fausse est plus légère ?
known_answer = Partage les pièces en trois groupes égaux, et compares-en deux. La fausse est sur le plateau qui monte, ou dans le troisième groupe si aucun ne monte. Ainsi, 2 pesées suffisent pour 9 pièces, et 3 pour 27.
thirteen_question = Et s’il y a 13 pièces ?
thirteen_answer = Il te faudra peut-être 4 pesées. Mais 3 suffisent si tu n’as pas à dire si la fausse est lourde ou légère, ou si tu peux emprunter une pièce dont tu sais qu’elle est vraie, comme ici la pièce 0.
more_question = Et si tu as droit à plus de pesées ?
more_answer = Chacune permet de traiter environ trois fois plus de pièces. Avec 4 pesées, tu peux aller jusqu’à 39 pièces, et avec 5, jusqu’à 120.
eight_question = Et si une bille parmi 8 est plus lourde ?
eight_answer = En procédant par moitiés, il faut 3 pesées, mais 2 suffisent. Pèse 3 billes contre 3, et laisses-en 2 de côté. Puis pèse une bille contre une autre, dans le groupe qui contient la plus lourde.
advance_question = Et s’il faut choisir toutes les pesées à l’avance ?
advance_answer = 3 suffisent encore. Donne à chaque pièce son propre parcours (gauche, droite ou de côté), sans qu’aucun soit le reflet d’un autre, gauche et droite échangées. Les résultats reproduisent alors le parcours de la fausse pièce si elle est lourde, ou son reflet si elle est légère.
