title = Énigme des 100 prisonniers et des chapeaux : la solution
description = 100 prisonniers en file doivent chacun trouver la couleur de leur chapeau. Demande un indice, ou découvre la réponse animée, avec une preuve et du code.
statement = Un garde met 100 prisonniers en file, et coiffe chacun d’un chapeau rouge ou bleu. Chacun voit tous les chapeaux devant lui, mais ni le sien ni ceux de derrière. En commençant par le n° 1, à l’arrière, chacun annonce « rouge » ou « bleu », et tout le monde l’entend. Celui qui trouve la couleur de son chapeau est libéré.
question = Ils peuvent d’abord convenir d’un plan. Combien peuvent être libérés à coup sûr ?
hint = Le n° 1 voit tous les autres chapeaux, mais n’a droit qu’à un mot. Quelle information sur l’ensemble de ces chapeaux change dès qu’un seul d’entre eux change ?

answer_1 = Le n° 1 compte les chapeaux bleus devant lui, et annonce « bleu » si ce nombre est pair, « rouge » s’il est impair.
answer_2 = Chacun des autres ajoute les chapeaux bleus qu’il voit aux « bleu » entendus après l’annonce du n° 1 : si ce total est pair ou impair comme l’a dit le n° 1, son chapeau est rouge ; sinon, il est bleu.
answer_3 = Ainsi, 99 sont libérés à coup sûr, et le n° 1 a 50 % de chances de l’être.

proof = Personne ne voit le chapeau du n° 1, et personne ne parle avant lui. Si l’on ne change que ce chapeau, le n° 1 fait toujours la même annonce. Elle ne peut pas être juste les deux fois, donc aucun plan ne peut garantir plus de 99 libérés.

about_code = Une seule règle sert à tous, même au n° 1. Compte tous les bleus que tu as entendus ou que tu vois, et annonce « bleu » si le total est pair.

size_question = Et s’il y a 10 prisonniers, ou 1 000 ?
size_answer = Le plan reste le même, et seul le n° 1 prend un risque. On en libère à coup sûr 9 sur 10, ou 999 sur 1 000.
memory_question = Et s’ils n’arrivent pas à retenir toutes les annonces ?
memory_answer = Ils n’ont qu’un mot à retenir : « pair » ou « impair ». Ils partent de ce qu’a indiqué le n° 1, et changent de mot chaque fois qu’un autre annonce « bleu ».
colors_question = Et s’il y a plus de couleurs ?
colors_answer = Avec 3 couleurs, numérote-les 0, 1 et 2. Le n° 1 additionne les chapeaux devant lui, divise par 3 et annonce la couleur du reste. Pour chacun des autres, une seule couleur s’accorde avec ce reste. Là encore, tous sauf le n° 1 sont libérés à coup sûr.
slip_question = Et si quelqu’un se trompe ?
slip_answer = Supposons que le n° 4 annonce la mauvaise couleur. Si les autres l’apprennent, ils comptent l’autre couleur et ne perdent rien. Sinon, le n° 5 se trompe aussi. Les deux erreurs s’annulent alors, et tous les suivants sont libérés.
pairs_question = Et si chacun annonce simplement le chapeau devant lui ?
pairs_answer = Celui de devant doit alors répéter cette couleur, et ne peut aider personne d’autre. En duos, ils ne sont que 50 sur 100 à être libérés à coup sûr, et 75 en moyenne.
