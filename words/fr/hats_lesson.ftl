title = Les prisonniers et leurs chapeaux
page_title = Les prisonniers et leurs chapeaux · Hats & Coins
description = 100 prisonniers ne voient que les chapeaux devant eux, et chacun doit trouver la couleur de son chapeau. Combien un plan peut-il en sauver ? Trouve-le en dix minutes.
teaser = 100 prisonniers, un mot chacun. Combien peux-tu en sauver ?

start = 100 prisonniers en file portent un chapeau rouge ou bleu. Chacun ne voit que les chapeaux devant lui. Depuis l’arrière, chacun annonce une couleur, et tous l’entendent. Pour être libéré, il faut dire celle de son chapeau. *Ils peuvent d’abord convenir d’un plan.*
start_question = Combien peut-on en libérer à coup sûr ?
start_hint = Une annonce est un pari, mais peut aussi être un message. Essaie avec seulement trois prisonniers.
given_rules = Chaque prisonnier ne voit que les chapeaux devant lui. En partant de l’arrière, chacun annonce une couleur, et tous l’entendent. Pour être libéré, il faut dire celle de son chapeau.
given_plan = Le plan : le n° 1 dit « bleu » s’il voit un nombre pair de chapeaux bleus, et sinon « rouge ».

part_luck = Tente ta chance

first_game = Commence avec trois prisonniers. Tu es au milieu. *Devine la couleur de ton chapeau.*
first_game_moral = Tu ne pouvais que deviner. *Mais celui qui est derrière toi voit ton chapeau.*

guessing = Sans plan, ces quatre-là répondent au hasard. Combien sont libérés *à coup sûr* ?
guessing_two = Deux
guessing_two_reply = Deux, c’est la moyenne. En ce jour de malchance, tous se trompent.
guessing_one = Au moins un
guessing_one_reply = Lequel ? Chacun peut se tromper, et aujourd’hui, tous se trompent.
guessing_nobody = Aucun
guessing_nobody_reply = Tous peuvent se tromper. *Juge un plan sur son pire cas :* le jour où tout va mal.

part_friend = Aide un ami

pairs = Tous entendent chaque annonce : elle peut servir de *message*. Le n° 1 voit le chapeau du n° 2. Que doit-il dire pour le sauver ?
pairs_guess = Un mot au hasard
pairs_guess_reply = Cela n’apprend rien au n° 2, qui doit répondre au hasard lui aussi.
pairs_color = La couleur du chapeau du n° 2
pairs_color_reply = Le n° 2 la répète, et il est libéré. Deux par deux, on en sauve ainsi 50 sur 100. *Peut-on faire mieux ?*
pairs_red = Toujours « rouge »
pairs_red_reply = Le n° 2 le savait d’avance : cela ne lui apprend rien.

pairs_guarantee = Ces quatre-là forment des duos. Le n° 1 dit la couleur du chapeau du n° 2, et le n° 3 fait de même pour le n° 4. Combien sont libérés *à coup sûr* ?
pairs_guarantee_two = Deux
pairs_guarantee_two_reply = Un par duo. Cela fait 50 sur 100, mais *les prisonniers peuvent faire bien mieux.*
pairs_guarantee_three = Trois
pairs_guarantee_three_reply = Il faudrait que les deux chapeaux d’un duo soient de la même couleur. Pas aujourd’hui.
pairs_guarantee_four = Les quatre
pairs_guarantee_four_reply = Le n° 1 et le n° 3 utilisent leur seule annonce pour un ami : il leur faut de la chance.

part_three = Avec trois prisonniers

one_word = Le n° 1 voit tous les autres chapeaux, mais ne peut dire que « rouge » ou « bleu ». Que peut révéler *cette seule annonce* à toute la file ?
one_word_count = Le nombre de chapeaux bleus
one_word_count_reply = Deux mots ne suffisent pas pour tous les nombres. Ici, il faut trois annonces, qui peuvent être toutes fausses.
one_word_colors = La couleur de chaque chapeau
one_word_colors_reply = Une annonce ne dit qu’une couleur. Si tous la répètent, ceux qui ont l’autre chapeau se trompent.
one_word_bit = Un oui ou un non
one_word_bit_reply = Ici, « bleu » veut dire « Oui, la plupart des chapeaux sont bleus ». *Une annonce répond par oui ou non à une question.*

three = Un mot peut-il sauver deux amis ? Voici ce que le n° 1 peut voir. *Touche une carte pour changer son annonce,* jusqu’à ce qu’aucun ami ne soit bloqué.
three_moral = Ça marche ! Un des mots signifie *« vos chapeaux sont pareils ».* Le n° 2 voit le chapeau du n° 3 et sait quoi dire. Le n° 3 l’entend, et sait aussi.

even = Ici, le n° 1 dit « bleu » quand les deux chapeaux sont pareils. Une longue file exige une *règle.* Qu’ont d’autre en commun les cartes « bleu » ?
even_second = Le même chapeau au n° 2
even_second_reply = Le chapeau du n° 2 est rouge sur l’une, et bleu sur l’autre.
even_many = Plus de chapeaux bleus que de rouges
even_many_reply = L’une d’elles n’a aucun chapeau bleu.
even_count = Un nombre pair de chapeaux bleus
even_count_reply = Elles ont 0 et 2 chapeaux bleus, et 0 est pair lui aussi. *Donc « bleu » veut dire pair, et « rouge » impair.*

part_your_place = Prends place dans la file

plan = Voici le plan : le n° 1 compte les chapeaux bleus et donne un *signal,* pair ou impair. Appuie sur « Suite » pour voir comment cela aide le n° 2.
plan_moral = Compte les chapeaux bleus devant toi et les « bleu » dits après le n° 1. *Si ton total et le sien sont l’un pair, l’autre impair, ton chapeau est bleu.*

be_a_prisoner = Tu es le n° 3. Le signal du n° 1 veut dire « je vois un nombre *pair* de chapeaux bleus ». Le n° 2 a dit « bleu », et c’était juste. *De quelle couleur est ton chapeau ?*
be_a_prisoner_red = Rouge
be_a_prisoner_red_reply = Un chapeau bleu annoncé, plus un que tu vois : *deux, c’est déjà pair.* Le tien ne peut donc pas être bleu.
be_a_prisoner_blue = Bleu
be_a_prisoner_blue_reply = Le n° 1 verrait alors trois chapeaux bleus : celui du n° 2, le tien et celui du n° 4. Or trois est impair. Réessaie.

part_whole_line = Toute la file

hundred = Regarde les 100 suivre *exactement le même plan.*
hundred_moral = Après un seul signal du n° 1, *99 sont libérés à coup sûr,* quels que soient les chapeaux.

part_limit = Le cas du n° 1

limit = Un plan plus malin sauverait-il aussi le n° 1 ? *Tu es le n° 1,* dans l’une de ces deux files. Que dis-tu ?
limit_red = Rouge
limit_reply = Pour toi, les deux files sont pareilles : ton annonce sera fausse dans l’une. *Aucun plan ne libère les 100 à coup sûr.*
limit_blue = Bleu

end = Un seul mot en sauve 99. *Envoie l’énigme à un ami,* sans la réponse.
part_sure = Certitude ou chance ?

part_slips = Une gaffe

slips = Le n° 3 panique et annonce la mauvaise couleur. Tous entendent le garde dire que c’est faux. Qu’arrive-t-il aux trois de devant ?
slips_wrong = Tous se trompent
slips_wrong_reply = Ils ont entendu que c’était faux : le chapeau du n° 3 est donc de l’autre couleur.
slips_guess = Ils doivent deviner
slips_guess_reply = Si une couleur était fausse, le chapeau est de l’autre. Rien n’est perdu.
slips_free = Tous sont libérés
slips_free_reply = Ils savent que le chapeau du n° 3 est de l’autre couleur, *et peuvent donc le compter.*

unnoticed = Le n° 3 annonce la mauvaise couleur, mais cette fois le garde ne le dit pas tout haut. Personne ne remarque l’erreur. *Qui d’autre se trompe ?*
unnoticed_nobody = Personne
unnoticed_nobody_reply = Le n° 4 croit le n° 3, et compte donc mal les chapeaux bleus.
unnoticed_next = Seul le n° 4
unnoticed_next_reply = L’erreur du n° 4 rattrape celle du n° 3. *Les deux erreurs s’annulent.*
unnoticed_all = Tous ceux de devant
unnoticed_all_reply = Le n° 4 se fait avoir. Mais après deux erreurs, un total pair reste pair, et un total impair reste impair.

part_colors = Trois couleurs

colours = Les chapeaux sont rouges (0), bleus (1) ou jaunes (2). Le n° 1 les additionne sur *un cadran marqué 0, 1, 2,* et annonce la couleur où il s’arrête.
colours_moral = Additionne les mêmes chapeaux que le n° 1, sans le tien. *Compte les pas de là jusqu’à son signal : c’est la valeur de ton chapeau.*

clock = Voici des chapeaux de *dix* couleurs, donc dix mots possibles. Sur les 100, combien sont libérés à coup sûr ?
clock_tenth = 10
clock_tenth_reply = C’est ce que donne le hasard, en moyenne. Regarde : ils font bien mieux.
clock_all_but_one = 99
clock_all_but_one_reply = Le n° 1 additionne les chapeaux sur un cadran à dix nombres. *Un seul signal suffit encore.*
clock_most = 91
clock_most_reply = Un seul signal suffit, car le n° 1 a le choix entre dix mots.

part_invent = Écris ton propre plan

invent = Écris un plan sous forme de *règle* que tous suivent. *Combien seront libérés à coup sûr ?*
invent_moral = L’ordinateur teste la règle sur *toutes* les files de chapeaux possibles : il trouve donc le pire cas.

compare = Chaque graphique est un plan. *Plus son drapeau est à droite, plus il y a de libérés à coup sûr.*

codebook = Le code du n° 1
codebook_calls = Le n° 1 dit
called = « { $color } »
codebook_sight = Le n° 2 porte un chapeau { $second }, et le n° 3 un chapeau { $third }.
codebook_changed = Pour cette carte, le n° 1 dit maintenant « { $color } ».
codebook_entry = pour les chapeaux { $second } et { $third }, dire « { $color } »
codebook_mixed_up = mêmes indices
codebook_second_stuck = *Le n° 2 est bloqué.* Le n° 1 dit « { $signal } », et le chapeau du n° 3 est { $other }. C’est vrai sur les deux cartes marquées.
codebook_third_stuck = *Le n° 3 est bloqué.* Le n° 1 dit « { $signal } », et le n° 2 dit « { $other } ». C’est vrai sur les deux cartes marquées.
codebook_second_wears = n° 2 : chapeau { $color }
codebook_blue_hats =
    { $count ->
        [one] { $count } chapeau bleu
       *[other] { $count } chapeaux bleus
    }

twins_line = Les chapeaux que voit le n° 1 : { $ahead }.
twins_right = Le n° 1 porte un chapeau { $color }, donc l’annonce est juste.
twins_wrong = Le n° 1 porte un chapeau { $color }, donc l’annonce est fausse.
