title = Les prisonniers et leurs chapeaux
page_title = Les prisonniers et leurs chapeaux · Hats & Coins
description = 100 prisonniers ne voient que les chapeaux devant eux, et chacun doit deviner le sien. Combien un plan peut-il en sauver ? Trouve-le en dix minutes.
teaser = 100 prisonniers, un mot chacun. Combien peux-tu en sauver ?

start = 100 prisonniers sont en file, avec des chapeaux rouges ou bleus. Chacun ne voit que ceux de devant. En partant de l’arrière, chacun annonce une couleur, et tous l’entendent. Seuls ceux qui trouvent la leur sont libérés. *Ils peuvent d’abord convenir d’un plan.*
start_question = Combien peut-on en libérer à coup sûr ?
start_hint = Une annonce est un pari, mais peut aussi être un message. Essaie avec seulement trois prisonniers.

part_luck = Tente ta chance

first_game = Commence avec trois prisonniers, sans plan. *Réponds pour chacun.* Combien en libéreras-tu ?
first_game_moral = Les chapeaux de devant ne disent rien du tien. *L’aide doit venir de derrière.*

guessing = Sans plan, ces quatre-là répondent au hasard. Combien sont libérés *à coup sûr* ?
guessing_two = Deux
guessing_two_reply = Deux, c’est la moyenne. En ce jour de malchance, tous se trompent.
guessing_one = Au moins un
guessing_one_reply = Lequel ? Chacun peut se tromper, et aujourd’hui, tous se trompent.
guessing_nobody = Aucun
guessing_nobody_reply = Tous peuvent se tromper. *Juge un plan sur son pire jour.*

part_friend = Aide un ami

pairs = Tous entendent chaque annonce : elle peut donc servir de *message*. Le n° 1 veut sauver le n° 2. Que doit-il dire ?
pairs_guess = Un mot au hasard
pairs_guess_reply = Cela n’apprend rien au n° 2, qui doit répondre au hasard lui aussi.
pairs_color = La couleur du n° 2
pairs_color_reply = Le n° 2 la répète, et il est libéré. Seul le n° 1 prend un risque.
pairs_red = Toujours « rouge »
pairs_red_reply = Le n° 2 le savait d’avance : cela ne lui apprend rien.

pairs_guarantee = Quatre prisonniers forment ainsi des duos : le n° 1 aide le n° 2, et le n° 3 aide le n° 4. Combien sont libérés *à coup sûr* ?
pairs_guarantee_two = Deux
pairs_guarantee_two_reply = Un par duo. Cela fait 50 sur 100, mais *les prisonniers peuvent faire bien mieux.*
pairs_guarantee_three = Trois
pairs_guarantee_three_reply = Il faudrait un duo aux chapeaux de même couleur. Aujourd’hui, il n’y en a pas.
pairs_guarantee_four = Les quatre
pairs_guarantee_four_reply = Celui qui aide utilise son seul mot pour le chapeau de son ami, pas pour le sien.

part_three = Trouve l’astuce à trois

one_word = Le n° 1 voit tous les autres chapeaux, mais ne peut dire que « rouge » ou « bleu ». Que peut révéler *ce seul choix* à toute la file ?
one_word_count = Le nombre de bleus
one_word_count_reply = Deux mots ne peuvent pas dire tous les nombres. Ici, il faut trois messagers, tous en danger.
one_word_colors = La couleur de chacun
one_word_colors_reply = Si tous répètent le même mot, ceux de l’autre couleur se trompent.
one_word_bit = Un oui ou un non
one_word_bit_reply = Ici, « bleu » veut dire « Oui, la plupart sont bleus ». *Trouve une meilleure question.*

three = Le n° 1 voit deux amis, comme sur l’une de ces cartes. *Touche une carte pour changer son annonce,* jusqu’à ce que les deux amis soient toujours sûrs.
three_moral = Ça marche ! Un des mots signifie *« vos chapeaux sont pareils ».* Le n° 2 regarde devant et trouve, puis le n° 3 aussi.

even = Peu importe quel mot signifie « pareils » : prenons « bleu ». Une longue file exige une *règle :* qu’ont en commun les cartes « bleu » ?
even_second = Le même chapeau au n° 2
even_second_reply = Il est rouge sur une carte, et bleu sur l’autre.
even_many = Plus de bleus que de rouges
even_many_reply = L’une d’elles n’a aucun chapeau bleu.
even_count = Un nombre pair de bleus
even_count_reply = Elles en ont 0 et 2, et les autres 1. *La question est donc : pair ou impair ?*

part_your_place = Prends place dans la file

plan = Tu as trouvé le plan ! L’annonce du n° 1 est un *signal* qui veut dire pair ou impair. Suis-le pas à pas.
plan_moral = Tu peux compter les mêmes chapeaux que le n° 1, sauf le tien. *Si ton compte ne colle pas au signal, le chapeau bleu qui manque est le tien.*

be_a_prisoner = À toi. Compte les autres chapeaux bleus, sauf celui du n° 1. *Si ça colle au signal, le tien est rouge.* Sinon, bleu.
be_a_prisoner_moral = Tu ne vois pas les chapeaux derrière toi, mais *tu les as entendus.*

part_whole_line = Toute la file

hundred = Regarde les 100 suivre *exactement le même plan.*
hundred_moral = Un mot venu de l’arrière, et *99 sont libérés à coup sûr,* quels que soient les chapeaux.

part_limit = Celui de derrière

limit = Un plan plus malin sauverait-il aussi le n° 1 ? *Tu es le n° 1,* dans l’une de ces deux files. Que dis-tu ?
limit_red = Rouge
limit_reply = Tu voyais la même chose dans les deux : toute annonce est fausse dans l’une. *Aucun plan ne garantit plus de 99.*
limit_blue = Bleu

part_bits = L’astuce dans ta poche

parity_bit = Un ordinateur envoie des *bits :* des 0 et des 1. Il ajoute le bit carré pour avoir *un nombre pair de 1.* Le bit 3 s’est perdu. Que valait-il ?
parity_bit_zero = 0
parity_bit_zero_reply = Avec un 0, les 1 ne vont pas par deux : il y en a trois. Ce n’est donc pas le message envoyé.
parity_bit_one = 1
parity_bit_one_reply = Cela fait quatre 1. *Ce « bit de parité » retrouve un bit perdu,* comme le signal révélait ton chapeau.

end = Un mot sauve 99 prisonniers. *Pose cette colle à un ami :* le défi ne dévoile rien.

part_slips = Quelqu’un gaffe

slips = Le n° 3 panique et annonce la mauvaise couleur. Tous entendent que c’est faux. Qu’arrive-t-il aux trois de devant ?
slips_wrong = Tous se trompent
slips_wrong_reply = Ils ont entendu le verdict, donc ils comptent l’autre couleur à la place.
slips_guess = Ils doivent parier
slips_guess_reply = Si une couleur était fausse, le chapeau est de l’autre. Rien n’est perdu.
slips_free = Tous sont libérés
slips_free_reply = Ils comptent l’autre couleur à la place, *et le plan continue.*

unnoticed = Cette fois, le garde tait les verdicts : personne ne remarque la gaffe du n° 3. Qui d’autre se trompe ?
unnoticed_nobody = Personne
unnoticed_nobody_reply = Le n° 4 se fie à la gaffe, et se trompe d’une unité.
unnoticed_next = Seul le n° 4
unnoticed_next_reply = Son annonce fausse remet le compte d’aplomb. *Les deux erreurs s’annulent.*
unnoticed_all = Tous ceux de devant
unnoticed_all_reply = Le n° 4 se fait avoir. Mais deux erreurs ne changent rien à « pair ou impair ».

part_colors = Trois couleurs

colours = Le garde ajoute des chapeaux verts. Rouge vaut 0, bleu 1 et vert 2. Le n° 1 les additionne sur *une horloge de trois heures.*
colours_moral = Ton chapeau, c’est ce qui manque à la somme. *Pair et impair, c’était une horloge de deux heures.*

clock = Voici *dix* couleurs, donc dix mots possibles. Sur les 100, combien sont libérés à coup sûr ?
clock_tenth = 10
clock_tenth_reply = C’est ce que donne le hasard, en moyenne. Regarde : ils font bien mieux.
clock_all_but_one = 99
clock_all_but_one_reply = Avec une horloge de dix heures, *un seul signal suffit,* comme avant.
clock_most = 91
clock_most_reply = Pas besoin d’autres signaux : le n° 1 a un mot pour chaque heure.

part_invent = Écris ton propre plan

invent = Sauras-tu écrire un plan si précis qu’un ordinateur puisse le suivre ? *Modifie la règle, et vérifie-la.*
invent_moral = La règle est testée sur *toutes* les façons de donner les chapeaux : on connaît donc son pire jour.

compare = Voici un graphique par plan. *Plus son drapeau est à droite, plus il en libère à coup sûr.*

codebook = Le code du n° 1
codebook_calls = Le n° 1 dit
called = « { $color } »
codebook_sight = Le n° 2 porte un chapeau { $second }, et le n° 3 un chapeau { $third }.
codebook_changed = Pour cette carte, le n° 1 dit maintenant « { $color } ».
codebook_mixed_up = confondues
codebook_second_stuck = *Le n° 2 est bloqué.* Le n° 1 dit « { $signal } », et le chapeau devant est { $other }. Les deux cartes marquées conviennent.
codebook_third_stuck = *Le n° 3 est bloqué.* Le n° 1 dit « { $signal } », et le n° 2 dit « { $other } ». Les deux cartes marquées conviennent.
codebook_second_wears = n° 2 : { $color }
codebook_blue_hats =
    { $count ->
        [one] { $count } bleu
       *[other] { $count } bleus
    }

twins_line = Le n° 1 voit { $ahead }.
twins_right = Le n° 1 porte un chapeau { $color }, donc l’annonce est juste.
twins_wrong = Le n° 1 porte un chapeau { $color }, donc l’annonce est fausse.
