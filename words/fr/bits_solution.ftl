title = Tour de cartes de la parité et code de Hamming : la solution
description = On retourne une carte en secret, et le magicien la retrouve. Demande un indice, ou vois comment ça marche et ce qu’en font les ordinateurs, avec preuve et programme.
statement = Chaque carte a un 0 d’un côté et un 1 de l’autre. Un ami pose 16 cartes en carré, du côté qu’il veut. Le magicien en ajoute quelques-unes, puis se détourne. L’ami retourne une carte, n’importe laquelle. Le magicien la retrouve, sans rien mémoriser.
question = Comment fait-il ? Et combien de cartes doit-il ajouter, au minimum ?
hint = Les cartes ajoutées ne le sont pas au hasard. Quand on en retourne une, que devient le nombre de 1 de sa ligne ?

answer_1 = Le magicien ajoute une ligne et une colonne, soit 9 cartes. Grâce à elles, chaque ligne et chaque colonne a un nombre pair de 1.
answer_2 = Retourner une carte rend impaires une ligne et une colonne. La carte est à leur croisement.
answer_3 = Avec des groupes plus malins que les lignes et les colonnes, 5 cartes ajoutées suffisent. C’est le code de Hamming.
hamming = En informatique, chaque 0 ou 1 s’appelle un bit. Le code de Hamming numérote les bits, et place ceux qu’on ajoute aux positions 1, 2, 4, 8, etc. Chacun rend pair un groupe, appelé test. Un bit fait partie des tests dont les numéros ont pour somme sa position. Ici, le code protège un message plus court.

works_grid = Retourner une carte ajoute ou enlève un 1 : un total pair devient impair. Cela n’arrive qu’à sa ligne et à sa colonne, et aucune autre carte n’est dans les deux. La carte du coin convient toujours à sa ligne et à sa colonne, car toutes deux compensent le même carré de cartes.
works_hamming = Dans le code de Hamming aussi, une inversion ne rend impairs que ses propres tests. Chaque position s’écrit d’une seule façon comme somme de 1, 2, 4, 8, etc. La somme des numéros des tests impairs donne donc la position.
proof = Supposons que le magicien n’ajoute que 4 cartes, ce qui en fait 20. L’ami peut partir de 65 536 carrés différents, puis retourner n’importe laquelle des 20 cartes. Cela fait 1 310 720 cas, qui doivent tous avoir un aspect différent, sinon le magicien pourrait se tromper. Or 20 cartes n’ont que 1 048 576 aspects possibles. Donc 4 ne suffisent pas.

about_code = Ce programme envoie un message en code de Hamming, inverse un bit et le retrouve. Le signe ^ est le « ou exclusif ». Appliqué aux positions de tous les 1, il fait tous les tests d’un coup.

two_question = Et si l’on retourne deux cartes ?
two_answer = Le magicien voit que quelque chose a changé, mais ne sait pas quelles cartes. Le code de Hamming fait pire : il peut accuser un troisième bit. Avec un bit de contrôle de plus, qui couvre tous les autres, il détecte aussi deux inversions.
longer_question = Combien de bits de contrôle faut-il pour un message de 1 000 bits ?
longer_answer = Seulement 10. Leurs réponses ont 1 024 combinaisons, assez pour les 1 010 bits et pour le cas sans inversion. Ici, 4 bits de contrôle protègent un message de 11.
lost_question = Et si un bit est perdu, et qu’on sait lequel ?
lost_answer = Un seul bit de contrôle suffit alors, même pour un long message. Choisis la valeur qui rend le nombre de 1 de nouveau pair. C’est ce que font les prisonniers de l’énigme des chapeaux.
book_question = Pourquoi mon manuel trouve-t-il autre chose ?
book_answer = Certains livres numérotent les bits depuis la droite, comme ici. D’autres rendent chaque test impair plutôt que pair. L’idée est la même, et l’atelier permet les deux.
uses_question = Où utilise-t-on ces codes ?
uses_answer = Beaucoup de serveurs ont une mémoire qui répare un bit inversé et en détecte deux, avec un code comme celui de Hamming. Les QR codes et les CD utilisent des codes de Reed–Solomon, qui réparent beaucoup d’erreurs à la fois.
uses_link = Répare toi-même un message
