title = La pile de fausses pièces
page_title = La pile de fausses pièces · Hats & Coins
description = Une pile de pièces est fausse, et tu as une balance électronique. Combien de pesées, au minimum, pour la démasquer ? Trouve-le en dix minutes.
teaser = Dix piles, une fausse. Combien de pesées au minimum ?

start = Voici dix piles de dix pièces, et *une pile est entièrement fausse.* Une vraie pièce pèse 10 g, et une fausse 11 g. Tu peux poser les pièces de ton choix sur une balance électronique, qui affiche leur poids exact.
start_question = Au minimum, combien de pesées suffisent toujours ?
start_hint = La balance ne dit pas seulement « trop lourd ». Et rien ne t’oblige à ne prendre qu’une pièce par pile.

part_find = Trouve la fausse

first_game = Pèse des pièces jusqu’à ne plus douter. *Puis désigne la fausse pile.*
first_game_moral = Compare chaque mesure à ce que pèseraient de vraies pièces. *L’indice, c’est le poids en trop.*

part_patient = Avec de la patience

one_by_one = Pèse une pièce de chaque pile, tour à tour, jusqu’à ne plus douter. *Dans le pire des cas,* combien de pesées faut-il ?
one_by_one_five = 5
one_by_one_five_reply = Après 5 pesées, cinq piles sont encore suspectes.
one_by_one_nine = 9
one_by_one_nine_reply = Si 9 piles sont vraies, la dernière est forcément fausse. *Chaque échec n’en élimine qu’une.*
one_by_one_ten = 10
one_by_one_ten_reply = Regarde : on a démasqué la dernière pile sans la peser.

halving = Prends *la moitié des piles suspectes,* et pèse ensemble une pièce de chacune. Recommence. Dans le pire des cas, combien de pesées ?
halving_two = 2
halving_two_reply = Après 2 pesées, trois piles sont encore suspectes.
halving_three = 3
halving_three_reply = Après 3 pesées, deux piles sont encore suspectes.
halving_four = 4
halving_four_reply = Les suspectes passent de 10 à 5, 3, 2 puis 1. *Mais une balance peut dire plus que oui ou non.*

part_listen = Écoute la balance

reading = Un apprenti étourdi prend 2, 5 et 3 pièces. Elles devraient peser 100 g, mais la balance affiche 105 g. *Quelle pile est fausse ?*
reading_first = Pile 1
reading_first_reply = Dans ce cas, la balance afficherait 102 g, comme ici. Or elle affichait 105 g.
reading_second = Pile 2
reading_second_reply = Chaque fausse ajoute 1 g : il y en a donc 5 sur le plateau. *La balance compte les fausses.*
reading_third = Pile 3
reading_third_reply = Dans ce cas, la balance afficherait 103 g, comme ici. Or elle affichait 105 g.

part_on_purpose = Fais l’étourdi exprès

one_weighing = Essaie avec cinq piles. *Choisis les poignées* pour qu’une seule pesée trouve toujours la fausse.
one_weighing_moral = Une pesée suffit, *si chaque pile donne un nombre différent de pièces.*

plan = Revoici dix piles. La pile 1 donne 1 pièce, la pile 2 en donne 2, etc. Cela devrait faire 550 g, mais on lit 557 g. *Laquelle est fausse ?*
plan_seven = Pile 7
plan_seven_reply = 550 + 7 = 557. *Les grammes en trop désignent la pile,* en une seule pesée.
plan_five = Pile 5
plan_five_reply = Dans ce cas, avec ses 5 fausses, on lirait 555 g, comme ici.
plan_ten = Pile 10
plan_ten_reply = Dans ce cas, avec ses 10 fausses, on lirait 560 g, comme ici.

part_bits = L’astuce dans ta poche

parity_bit = Un ordinateur envoie des *bits :* des 0 et des 1. Il ajoute les bits carrés pour que trois groupes, les *tests,* aient chacun un nombre pair de 1.
parity_bit_moral = Chaque bit inversé rend impairs ses propres tests, *comme chaque pile donnait sa propre mesure.*

repair = À toi. Dans ce message, les tests 2 et 4 sont impairs. *Quel bit a été inversé ?*
repair_two = Bit 2
repair_two_reply = Dans ce cas, seul le test 2 serait impair, comme ici.
repair_four = Bit 4
repair_four_reply = Dans ce cas, seul le test 4 serait impair, comme ici.
repair_six = Bit 6
repair_six_reply = Seul le bit 6 est dans ces tests et pas ailleurs : 2 + 4 = 6. *Tu as réparé le message* avec un code de Hamming.

end = Une pesée suffit. *Pose cette colle à un ami :* le défi ne dévoile rien.

part_heavier = Des fausses plus lourdes

heavier = Un faussaire moins doué fait des pièces de 12 g. Les mêmes poignées pèsent 556 g, contre 550 g avec de vraies pièces. *Quelle pile est fausse ?*
heavier_two = Pile 2
heavier_two_reply = Dans ce cas, ses 2 fausses ajouteraient 2 g chacune, soit 554 g, comme ici.
heavier_three = Pile 3
heavier_three_reply = Ici, chaque fausse ajoute 2 g, et *6 ÷ 2 = 3.*
heavier_six = Pile 6
heavier_six_reply = Dans ce cas, ses 6 fausses ajouteraient 2 g chacune, soit 562 g, comme ici.

part_eleven = Onze piles

eleven = Voici onze piles de dix pièces : la nouvelle ne peut donc pas en donner 11. *Que faut-il y prendre ?*
eleven_ten = Les dix
eleven_ten_reply = Deux piles donnent alors dix pièces chacune, et la balance les confond.
eleven_one = Une pièce
eleven_one_reply = Deux piles donnent alors une pièce chacune, et la balance les confond.
eleven_none = Rien
eleven_none_reply = À 550 g exactement, c’est la pile que tu n’as pas touchée. *Zéro gramme en trop, c’est aussi un indice.*

part_twelve = Douze piles

twelve = Avec douze piles de dix pièces, peut-on encore y arriver en *une seule pesée ?*
twelve_out = Laisser deux piles de côté
twelve_out_reply = S’il n’y a rien en trop, laquelle des deux est-ce ?
twelve_again = Repartir de 1
twelve_again_reply = La balance confond les piles qui donnent le même nombre de pièces.
twelve_never = C’est impossible
twelve_never_reply = Une pile donne de 0 à 10 pièces. *Cela ne fait que 11 nombres,* donc deux piles auront le même.

two_weighings = Laisse donc de côté les piles 11 et 12. Si la fausse est l’une d’elles, *une deuxième pesée dira laquelle.*
two_weighings_moral = Une pesée choisit parmi 11 groupes, et la suivante parmi les 11 piles de ce groupe. *Deux pesées départagent donc 121 piles.*

part_any_fakes = Combien de fausses ?

any_fakes = Cette fois, *chacune* des quatre piles peut être fausse. Tu prends 1, 2, 3 et 4 pièces : il y a 3 g de trop. Où sont les fausses ?
any_fakes_third = Pile 3
any_fakes_third_reply = Possible. Comment avoir autrement 3 fausses sur le plateau ?
any_fakes_first_two = Piles 1 et 2
any_fakes_first_two_reply = Possible. Comment avoir autrement 3 fausses sur le plateau ?
any_fakes_either = On ne sait pas
any_fakes_either_reply = Les deux conviennent, car 1 + 2 = 3. *Chaque groupe de piles doit avoir son propre total.*

doubling = Ces piles sont plus hautes. Avec 1, 2, 4 et 8 pièces, chaque groupe de piles a son propre total. *Que doit donner une cinquième pile ?*
doubling_thirteen = 13
doubling_thirteen_reply = 1 + 4 + 8 = 13, donc ces piles réunies se confondent avec la cinquième.
doubling_fifteen = 15
doubling_fifteen_reply = 1 + 2 + 4 + 8 = 15, donc toutes les autres réunies se confondent avec la cinquième.
doubling_sixteen = 16
doubling_sixteen_reply = Double à chaque fois. Ici, les 21 g en trop ne peuvent être que 1 + 4 + 16 : *ils désignent toutes les fausses.*

part_invent = Invente ta pesée

invent = Revoici dix piles, mais *peut-être qu’aucune n’est fausse.* Invente une pesée qui donne toujours la réponse.
invent_moral = Il faut peser chaque pile, *pour que « rien en trop » signifie « aucune fausse ».*

compare = Voici un graphique par plan. *Plus son arbre est profond, plus il peut demander de pesées.*
