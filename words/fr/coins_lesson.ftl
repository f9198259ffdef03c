title = La pile de fausses pièces
page_title = La pile de fausses pièces · Hats & Coins
description = Une pile de pièces est fausse, et tu as une balance électronique. Combien de pesées, au minimum, pour la démasquer ? Trouve-le en dix minutes.
teaser = Dix piles, une fausse. Combien de pesées au minimum ?

start = Voici dix piles de dix pièces, et *une pile est entièrement fausse.* Une vraie pièce pèse 10 g, et une fausse 11 g. Tu peux poser les pièces de ton choix sur une balance électronique, qui affiche leur masse exacte.
start_question = Combien de pesées te faut-il, au minimum ?
start_hint = La balance ne dit pas seulement « trop lourd ». Et rien ne t’oblige à ne prendre qu’une pièce par pile.
given_one_fake = Une pile est entièrement fausse, et les autres sont vraies.
given_weights = Une vraie pièce pèse 10 g, et une fausse 11 g. La balance affiche la masse exacte.
given_real = Une vraie pièce pèse 10 g.
given_rising = Tu prends 1 pièce dans la pile 1, 2 dans la pile 2, et ainsi de suite.

part_find = Trouve la fausse

first_game = Pèse des pièces jusqu’à ne plus douter. *Puis désigne la fausse pile.*
first_game_moral = Compare le nombre affiché, la *mesure,* à ce que pèseraient de vraies pièces. *L’indice, c’est la masse en trop.*

part_patient = Avec de la patience

one_by_one = Pèse une pièce de chaque pile, tour à tour, jusqu’à trouver la fausse. *Dans le pire des cas,* combien de pesées faut-il ?
one_by_one_five = 5
one_by_one_five_reply = Après 5 pesées, cinq piles peuvent encore être la fausse.
one_by_one_nine = 9
one_by_one_nine_reply = Si 9 piles sont vraies, la dernière est fausse. *Peser une vraie pièce n’élimine qu’une pile.*
one_by_one_ten = 10
one_by_one_ten_reply = Regarde : on a démasqué la dernière pile sans la peser.

halving = Choisis *la moitié des piles qui peuvent être la fausse,* et pèse ensemble une pièce de chacune. Recommence. Dans le pire des cas, combien de pesées ?
halving_two = 2
halving_two_reply = Après 2 pesées, trois piles peuvent encore être la fausse.
halving_three = 3
halving_three_reply = Après 3 pesées, deux piles peuvent encore être la fausse.
halving_four = 4
halving_four_reply = Il y a d’abord 10 piles possibles, puis 5, 3, 2 et 1. *Mais une balance peut dire plus que oui ou non.*

part_listen = Fais parler la balance

reading = Un apprenti étourdi prend 2, 5 et 3 pièces dans ces piles. De vraies pièces pèseraient 100 g, mais la balance affiche 105 g. *Quelle pile est fausse ?*
reading_first = Pile 1
reading_first_reply = Si la pile 1 était fausse, la balance afficherait 102 g, comme ici. Or elle affichait 105 g.
reading_second = Pile 2
reading_second_reply = Chaque fausse ajoute 1 g : *5 g de trop, c’est 5 fausses.* L’apprenti a pris 5 pièces dans la pile 2.
reading_third = Pile 3
reading_third_reply = Si la pile 3 était fausse, la balance afficherait 103 g, comme ici. Or elle affichait 105 g.

part_on_purpose = Fais-le exprès

one_weighing = *Choisis combien de pièces prendre dans chaque pile,* pour qu’une pesée trouve toujours la fausse.
one_weighing_moral = Une pesée suffit, *si tu prends un nombre différent de pièces dans chaque pile.*

plan = Tu prends 1 pièce dans la pile 1, 2 dans la pile 2, etc. De vraies pièces pèseraient 550 g, mais la balance affiche 557 g. *Quelle pile est fausse ?*
plan_seven = Pile 7
plan_seven_reply = 7 g de trop, c’est 7 fausses, et tu as pris 7 pièces dans la pile 7. *Les grammes en trop désignent la pile.*
plan_five = Pile 5
plan_five_reply = Si la pile 5 était fausse, la balance afficherait 555 g, comme ici.
plan_ten = Pile 10
plan_ten_reply = Si la pile 10 était fausse, la balance afficherait 560 g, comme ici.

end = Une pesée suffit. *Envoie l’énigme à un ami,* sans la réponse.

part_heavier = Des fausses plus lourdes

heavier = Cette fois, une fausse pièce pèse 12 g. De vraies pièces pèseraient 550 g, mais la balance affiche 556 g. *Quelle pile est fausse ?*
heavier_two = Pile 2
heavier_two_reply = Si la pile 2 était fausse, ses 2 pièces ajouteraient 2 g chacune, et on lirait 554 g.
heavier_three = Pile 3
heavier_three_reply = Ici, chaque fausse ajoute 2 g : *6 g de trop, c’est 3 fausses.*
heavier_six = Pile 6
heavier_six_reply = Si la pile 6 était fausse, ses 6 pièces ajouteraient 2 g chacune, et on lirait 562 g.

part_eleven = Onze piles

eleven = Voici onze piles de dix pièces. Tu prends 1, 2, …, 10 pièces dans les dix premières. *Combien faut-il en prendre dans la pile 11 ?*
eleven_ten = Les dix
eleven_ten_reply = La mesure est alors la même si la fausse est la pile 10 ou la pile 11.
eleven_one = Une pièce
eleven_one_reply = La mesure est alors la même si la fausse est la pile 1 ou la pile 11.
eleven_none = Aucune
eleven_none_reply = Si on lit 550 g tout juste, la fausse est la pile laissée de côté. *Zéro gramme en trop, c’est aussi un indice.*

part_twelve = Douze piles

twelve = Voici douze piles de dix pièces. *Une seule pesée* peut-elle encore trouver la fausse à coup sûr ?
twelve_out = Laisser deux piles de côté
twelve_out_reply = S’il n’y a rien en trop, tu ne sais pas laquelle des deux est fausse.
twelve_again = Repartir de 1
twelve_again_reply = La mesure est alors la même si la fausse est la pile 2 ou la pile 12.
twelve_never = C’est impossible
twelve_never_reply = Tu peux prendre de 0 à 10 pièces par pile. *Cela ne fait que 11 choix,* et il en faut 12 différents pour douze piles.

two_weighings = Avec douze piles, laisse de côté les piles 11 et 12. S’il n’y a rien en trop, *une deuxième pesée dira laquelle est fausse.*
two_weighings_moral = Fais 11 groupes de 11 piles. Une pesée trouve le groupe, et la suivante la pile. *Deux pesées suffisent donc pour 121 piles.*

part_any_fakes = Combien de fausses ?

any_fakes = *On ignore combien* de piles sont fausses. Une fausse pièce pèse 11 g. Tu prends 1, 2, 3 et 4 pièces : il y a 3 g de trop. Lesquelles sont fausses ?
any_fakes_third = Pile 3
any_fakes_third_reply = Possible. Les 3 fausses peuvent-elles venir d’ailleurs ?
any_fakes_first_two = Piles 1 et 2
any_fakes_first_two_reply = Possible. Les 3 fausses peuvent-elles venir d’ailleurs ?
any_fakes_either = On ne sait pas
any_fakes_either_reply = Les deux sont possibles, car 1 + 2 = 3. *Deux groupes différents de fausses piles ne doivent jamais donner la même mesure.*

doubling = Chaque pile compte 16 pièces, et peut être fausse. Tu en prends 1, 2, 4 et 8 dans les quatre premières. *Combien faut-il en prendre dans la pile 5 ?*
doubling_thirteen = 13
doubling_thirteen_reply = 1 + 4 + 8 = 13. Les piles 1, 3 et 4 réunies donnent donc la même mesure que la pile 5.
doubling_fifteen = 15
doubling_fifteen_reply = 1 + 2 + 4 + 8 = 15. Les quatre premières réunies donnent donc la même mesure que la pile 5.
doubling_sixteen = 16
doubling_sixteen_reply = Double à chaque fois. Ici, 21 g de trop ne peuvent être que 1 + 4 + 16 : *les piles 1, 3 et 5 sont fausses.*

part_invent = Invente ta pesée

invent = Cette fois, une pile est fausse, *ou bien aucune.* Invente une pesée qui donne toujours la réponse.
invent_moral = Prends des pièces dans chaque pile. *Alors « rien en trop » veut dire qu’aucune n’est fausse.*

compare = Chaque arbre est un plan. *Plus il a de niveaux, plus ce plan peut demander de pesées.*
