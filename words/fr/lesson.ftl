work_it_out = Chercher
hint = Indice
show_solution = Voir la solution
go_on = Continuer

next = Suite
back = Retour
show_me = Montre-moi
let_me_try = J’essaie
extras = Bonus
the_answer = *{ $answer }.* { $reply }
copy_challenge = Copier le défi

the_puzzle = L’énigme
for_pupils = Lien pour les élèves
tell_gently = Récit doux : personne n’est fusillé
tell_classically = Récit classique : qui se trompe est fusillé

alone_lead = Ce lien ouvre l’écran actuel, seul avec sa question.
alone_iframe = Pour l’intégrer à une page :

right = Oui !
wrong = Eh non.
done = (terminé)
answers = Réponses
steps = Parcourir la leçon
parts = Parties
menu = Menu
parts_done = Parties terminées : { $done } sur { $count }
