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
next_lesson = À suivre : { $title }
all_puzzles = Toutes les énigmes

the_puzzle = L’énigme
for_pupils = Lien pour les élèves
tell_gently = Récit doux : personne n’est fusillé
tell_classically = Récit classique : qui se trompe est fusillé

alone_lead = Ce lien ouvre l’écran actuel, seul avec sa question. Les élèves peuvent copier leurs résultats pour les rendre, mais cela n’empêche pas de tricher.
alone_iframe = Pour l’intégrer à une page :
copy_results = Copier mes résultats
results_title = { $lesson } : mes résultats
results_line = { $screen } : { $result }
result_solved = résolu
result_solved_after_shown = résolu après avoir vu la réponse
result_shown = la réponse a été montrée
result_watched = regardé
result_unsolved = pas encore résolu
result_untried = pas fait
result_wrong = mauvaises réponses : { $count }
result_hints = indices utilisés : { $count }
results_plan = Mon plan : { $plan }
results_caveat = Ce texte peut être modifié : il n’empêche donc pas de tricher.

right = Oui !
wrong = Eh non.
done = (terminé)
answers = Réponses
steps = Parcourir la leçon
parts = Parties
menu = Menu
parts_done = Parties terminées : { $done } sur { $count }
