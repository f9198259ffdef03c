title = Énigme des 100 prisonniers et des chapeaux : la solution
description = 100 prisonniers en file doivent chacun trouver la couleur de leur chapeau. Demande un indice, ou découvre la réponse animée, avec une preuve et du code.
statement = Un garde met 100 prisonniers en file, et coiffe chacun d’un chapeau rouge ou bleu. Chacun voit tous les chapeaux devant lui, mais ni le sien ni ceux de derrière. En commençant par le n° 1, à l’arrière, chacun annonce « rouge » ou « bleu », et tout le monde l’entend. Celui qui trouve la couleur de son chapeau est libéré.
question = Ils peuvent d’abord convenir d’un plan. Combien peuvent être libérés à coup sûr ?
hint = Le n° 1 voit tous les autres chapeaux, mais n’a droit qu’à un mot. Cherche une question sur ces chapeaux à laquelle on répond par oui ou par non. La réponse doit changer dès qu’un chapeau change de couleur.

answer_1 = Le n° 1 compte les chapeaux bleus devant lui. Si ce nombre est pair (0, 2, 4, etc.), il annonce « bleu ». S’il est impair, il annonce « rouge ». Cette première annonce est le signal : elle dit à tous « pair » ou « impair ».
answer_2 = Chacun des autres compte les chapeaux bleus devant lui, et ajoute un pour chaque « bleu » annoncé après le signal. Si ce total et le nombre compté par le n° 1 sont tous deux pairs, ou tous deux impairs, son chapeau est rouge. Si l’un est pair et l’autre impair, son chapeau est bleu.
answer_3 = Ainsi, 99 sont libérés à coup sûr. Pour le n° 1, rien n’est sûr : si les chapeaux sont tirés au hasard, il a 50 % de chances.

works_1 = Commence par le n° 2. Il voit les mêmes chapeaux que le n° 1, sauf un : le sien. Si ce chapeau est rouge, tous deux comptent le même nombre de chapeaux bleus. S’il est bleu, le n° 1 en compte un de plus, et un de plus change un nombre pair en nombre impair, ou l’inverse. Grâce au signal, le n° 2 connaît donc la couleur de son chapeau, et il l’annonce.
works_2 = Le n° 3 entend cette annonce, et sait qu’elle est juste. Il connaît donc la couleur du chapeau du n° 2, et il voit tous les chapeaux devant lui. Parmi ceux qu’a vus le n° 1, seul le sien lui est encore inconnu. Le signal lui en donne la couleur de la même façon.
works_3 = Cela continue tout le long de la file. Chaque annonce juste apprend à tous la couleur d’un chapeau de plus. Quand vient ton tour, tu connais tous les chapeaux qu’a vus le n° 1, sauf le tien, et une seule couleur s’accorde avec le signal. Voilà pourquoi, après le n° 1, tous répondent juste, quels que soient les chapeaux.

proof = Personne ne voit le chapeau du n° 1, et personne ne parle avant lui. Imagine deux files identiques, sauf pour la couleur de ce chapeau. Le n° 1 voit les mêmes chapeaux dans les deux, et fait donc la même annonce. Dans l’une des deux files, elle est fausse. Aucun plan ne peut donc garantir plus de 99 libérés.

about_code = Le programme utilise une règle plus courte, qui donne les mêmes annonces et vaut aussi pour le n° 1. Compte les chapeaux bleus que tu vois, et ajoute un pour chaque « bleu » entendu, signal compris. Annonce « bleu » si le total est pair, et « rouge » s’il est impair.

usual_question = Comment raconte-t-on cette énigme d’habitude ?
usual_answer = Dans l’histoire habituelle, le prisonnier qui annonce la mauvaise couleur est fusillé. Dans la nôtre, plus douce, il reste simplement en prison. Le plan et la réponse sont les mêmes dans les deux.
usual_link = Voir l’histoire habituelle
size_question = Et s’il y a 10 prisonniers, ou 1 000 ?
size_answer = Le plan reste le même, et seul le n° 1 prend un risque. On en libère à coup sûr 9 sur 10, ou 999 sur 1 000.
memory_question = Et s’ils n’arrivent pas à retenir toutes les annonces ?
memory_answer = Ils n’ont qu’un mot à retenir : « pair » ou « impair ». Ils partent du mot qu’indique le signal, et en changent chaque fois qu’un autre annonce « bleu ». Ce mot leur dit toujours si les prisonniers qui n’ont pas encore parlé portent un nombre pair ou impair de chapeaux bleus.
colors_question = Et s’il y a plus de couleurs ?
colors_answer = Avec 3 couleurs, donne un nombre à chacune : 0, 1 ou 2. Le n° 1 additionne les nombres des chapeaux devant lui, divise par 3 et annonce la couleur qui correspond au reste. Chacun des autres connaît tous ces chapeaux sauf le sien, et une seule couleur de chapeau donnerait ce reste. Là encore, tous sauf le n° 1 sont libérés à coup sûr.
slip_question = Et si quelqu’un se trompe ?
slip_answer = Supposons que le n° 4 annonce la mauvaise couleur. Si les autres l’apprennent, ils connaissent la vraie couleur de ce chapeau, et sont libérés quand même. Sinon, le n° 5 compte la mauvaise couleur, et se trompe aussi. Ces deux erreurs s’annulent, donc tous les suivants sont libérés.
pairs_question = Et si chacun annonce simplement la couleur du chapeau devant lui ?
pairs_answer = Pour être libéré, celui de devant doit répéter cette couleur, et ne peut donc aider personne d’autre. Ils se retrouvent en duos, où l’un aide l’autre. Cela n’en libère à coup sûr que 50 sur 100. Si les chapeaux sont tirés au hasard, environ la moitié de ceux qui aident ont aussi de la chance : cela fait 75 libérés en moyenne.
wise_men_question = Est-ce l’énigme où quelqu’un dit « Je ne sais pas » ?
wise_men_answer = Non, c’est une autre énigme, celle des trois sages, des quatre prisonniers et du mur, ou des enfants tachés de boue. Ils n’ont aucun plan, et trouvent leur chapeau grâce à ce que les autres ignorent.
wise_men_link = Les trois sages, et la solution
