title = La carte retournée
page_title = La carte retournée · Hats & Coins
description = Retourne une carte en secret, et le magicien la retrouve. Apprends le tour en dix minutes, et vois comment les ordinateurs s’en servent pour réparer leurs erreurs.
teaser = Retourne une carte en secret. Le magicien la retrouve !

start = Chaque carte a un 0 d’un côté et un 1 de l’autre. Le magicien les pose, puis se bande les yeux. On en retourne une. *Il la retrouve toujours,* sans rien mémoriser.
start_question = Comment fait-il ?
start_hint = Les cartes ne sont pas posées au hasard. Compte les 1 de chaque ligne.

given_cards = Chaque carte a un 0 d’un côté et un 1 de l’autre.
given_lines = On pose les cartes avec un nombre pair de 1 par ligne et par colonne.
given_bits = Un bit vaut 0 ou 1. Les bits ronds forment un message, auquel on ajoute les bits carrés.
given_circles = Un bit vaut 0 ou 1. Au départ, chaque cercle a un nombre pair de 1.
given_checks = Les bits sont des 0 et des 1. Un test est un groupe de bits envoyé avec un nombre pair de 1. Sous chaque bit, on lit les tests dont il fait partie.
given_sum = Un test est un groupe de bits. Additionne les numéros de ceux qui affichent « impair » : c’est la position du bit inversé.

part_trick = Teste le magicien

trick = Le magicien ne voit rien. *Touche une carte pour la retourner,* puis appuie sur « Prêt ».
trick_moral = Trouvée ! Réessaie autant que tu veux. *Le secret est dans la façon de poser les cartes.*

part_secret = Trouve le secret

secret = Voici les cartes telles que le magicien les a posées. *Qu’ont en commun les lignes et les colonnes ?*
secret_same = Le même nombre de 1
secret_same_reply = Les petits nombres comptent les 1. Ils ne sont pas tous égaux. Qu’ont-ils en commun ?
secret_even = Un nombre pair de 1
secret_even_reply = Chacune en a 0, 2 ou 4, et 0 est pair aussi. *Le magicien le fait exprès.*
secret_more = Plus de 1 que de 0
secret_more_reply = Les petits nombres comptent les 1. Certaines lignes ont plus de 0. Qu’ont ces nombres en commun ?

cross = Les petits nombres comptent les 1, et tous sont pairs. *Retourne une carte* et observe-les.
cross_moral = Une ligne et une colonne deviennent impaires. *La carte retournée est à leur croisement.*

part_practise = Entraîne-toi

lay = Un ami a posé ces 16 cartes. *Ajoute les autres, pour que lignes et colonnes soient paires.* Touche pour poser, puis pour retourner.
lay_moral = Tout est pair, quoi que ton ami ait posé. *La dernière carte de chaque ligne et colonne s’en charge.*

find = Voici d’autres cartes. On les a posées comme les tiennes, puis on en a retourné une. *Compte les 1 et touche-la.*
find_moral = *Tu sais faire le tour !* Entraîne-toi pour aller vite.

part_perform = Épate quelqu’un

perform = À toi de faire le tour. *Passe l’écran à quelqu’un et ne regarde pas.* En solo, joue les deux rôles.
perform_moral = Ça marche aussi avec *des pièces :* face vaut 1. Fais poser un carré, puis ajoute ta ligne et ta colonne, « pour compliquer ».

part_fewer = Dans les ordinateurs

wire = Un ordinateur envoie des *bits :* des 0 et des 1. Le bruit peut en inverser un. L’émetteur ajoute donc des *bits de contrôle,* comme tu l’as fait.
wire_moral = Le récepteur répare le message. Mais pour 4 bits, il a fallu 5 bits de contrôle. *Peut-on faire avec moins ?*

one_check = Les 4 bits ronds sont le message. Le bit de contrôle, carré, rend le cercle A pair, comme une ligne. *Inverse un bit du cercle.*
one_check_moral = Le cercle devient impair : le récepteur sait qu’un bit s’est inversé. *Mais pas lequel.*

two_checks = On ajoute le cercle B, avec son bit de contrôle. *Inverse un bit qui rend les deux cercles impairs.*
two_checks_moral = Il est dans leur intersection, comme au croisement d’une ligne et d’une colonne. *Un cercle de plus suffira.*

three_checks = On ajoute le cercle C, avec son bit de contrôle. *Inverse le bit qui rend A et C impairs, mais pas B.*
three_checks_moral = Deux bits ne sont jamais dans exactement les mêmes cercles. *3 bits de contrôle trouvent donc tout bit inversé.*

part_code = Envoie et répare

encode = Tu es l’émetteur d’un nouveau message. *Touche les bits carrés* jusqu’à ce que tous les cercles soient pairs.
encode_moral = Ces 7 bits sont prêts à partir. C’est le *code de Hamming,* publié par Richard Hamming en 1950.

mend = Tu reçois un autre message. À l’envoi, chaque cercle était pair, mais un bit s’est inversé. *Touche-le pour le réparer.*
mend_moral = *Tu as réparé un message que tu n’avais jamais vu,* sans que l’émetteur le répète.

end = De tels codes réparent les bits dans la mémoire des gros ordinateurs. Un code plus puissant protège les QR codes des rayures. *Lance le défi à quelqu’un.*

part_two_flips = Et avec deux cartes ?

two_flips = Un tricheur retourne *deux* cartes, marquées ici. Que peut savoir le magicien ?
two_flips_both = Lesquelles
two_flips_both_reply = Les lignes et colonnes impaires se croisent sur quatre cartes. Les deux autres donneraient les mêmes totaux.
two_flips_nothing = Rien du tout
two_flips_nothing_reply = Des lignes et des colonnes sont impaires : quelque chose a donc changé.
two_flips_change = Juste qu’il y a un changement
two_flips_change_reply = Les deux autres croisements donneraient les mêmes totaux. *Le tour détecte deux erreurs, sans pouvoir les réparer.*

part_lost = Un bit perdu

lost_bit = Ce message n’a qu’un bit de contrôle, à la fin. Il donne *un nombre pair de 1.* Le bit 3 s’est perdu. Que valait-il ?
lost_bit_zero = 0
lost_bit_zero_reply = Avec un 0, le message a trois 1, ici en chapeau bleu. C’est impair : ce n’est donc pas le message envoyé.
lost_bit_one = 1
lost_bit_one_reply = Cela fait quatre 1, un nombre pair. Ils ont ici un chapeau bleu, car *la même astuce résout l’énigme des chapeaux.*

part_numbers = Numérote les tests

numbers = Les cercles d’avant deviennent les *tests 1, 2 et 4,* comme écrit sous leurs bits. Une balance compte leurs 1. Appuie sur « Suite ».
numbers_moral = Additionne les numéros des tests d’un bit : c’est sa position. *Ceux qui affichent « impair » donnent donc le bit inversé.*

repair = Un bit de ce message s’est inversé. Les tests 2 et 4 ont maintenant un nombre impair de 1. *Quel bit s’est inversé ?*
repair_two = Bit 2
repair_two_reply = Si c’était le bit 2, seul le test 2 serait impair, comme ici.
repair_four = Bit 4
repair_four_reply = Si c’était le bit 4, seul le test 4 serait impair, comme ici.
repair_six = Bit 6
repair_six_reply = Ces tests désignent le bit 6 : 2 + 4 = 6. *Tu as réparé le message* avec un code de Hamming.

part_longer = Un message plus long

longer = Avec le *test 8* en plus, le même code protège 15 bits. *Trouve celui qui s’est inversé.*
longer_moral = *Un test de plus, et on protège environ deux fois plus de bits.* 10 tests suffisent pour 1 023 bits.

ready = Prêt
again = Encore
found = Le magicien montre la ligne { $row }, colonne { $column }.
found_none = Tu n’as rien retourné, et il le voit.
now_odd = La ligne { $row } et la colonne { $column } sont devenues impaires.
line_is_odd = Une rangée marquée est impaire. Retourne une carte que tu y as posée.
both_odd = Sa ligne et sa colonne sont impaires.
not_that_card = { $rows ->
    [yes] Pas celle-là : sa ligne est paire.
   *[no] Pas celle-là : sa colonne est paire.
  }
turn_friend = *Public :* retourne une carte, puis touche « Prêt ».
turn_magician = *Magicien :* regarde, et touche la carte retournée.
suspects = { $count ->
    [one] Seul le bit entouré a pu faire cela.
    [2] Chacun des deux bits entourés a pu faire cela.
   *[other] Chacun des { $count } bits entourés a pu faire cela.
  }
unwatched = Ce bit est hors du cercle : personne ne remarque rien.
circle_is_odd = Un cercle est impair. Touche encore son bit de contrôle.
all_even = Tous sont de nouveau pairs.
not_that_bit = { $odd ->
    [yes] Pas celui-là. Le cercle { $circle } est impair : l’inversion est dedans.
   *[no] Pas celui-là. Le cercle { $circle } est pair : l’inversion est dehors.
  }

no_flip = Aucune !
circle_reads = { $circle } : { $reading }

the_cards = Les cartes
card = Ligne { $row }, colonne { $column } : { $bit }
check_bit_in = Bit de contrôle de { $circles } : { $bit }
bit_in = { $count ->
    [0] Bit hors du cercle : { $bit }
   *[other] Bit dans { $circles } : { $bit }
  }
