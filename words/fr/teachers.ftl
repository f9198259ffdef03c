page_title = Séances clés en main pour deux énigmes logiques · Hats & Coins
description = Des séances gratuites de 30 ou 50 minutes, avec diapositives, liens pour les élèves, fiches d’exercices et les mathématiques de deux énigmes classiques.
lead = Les deux leçons enseignent une même idée : un court message peut trancher une question, si chaque réponse possible laisse une trace différente. Il suffit aux élèves de savoir compter, diviser, et reconnaître pair et impair. Personne n’a besoin de compte.

plans = Séances de 30 et 50 minutes
plans_lead = Chaque lien ouvre sa partie de la leçon. Les temps sont en minutes depuis le début de la séance.
plan_length = { $minutes } min
times = { $from }–{ $to }
skip = omis
what_to_do = Que faire
extras = Les élèves qui finissent en avance trouveront des bonus à la fin de chaque leçon.

presenting = Au vidéoprojecteur
presenting_text = Ouvrez une leçon et appuyez sur F5, ou choisissez « { $present } » dans son menu ⋯. Une télécommande ou la touche Page suivante déroule alors toute la leçon, et montre un coup dans chaque jeu. La touche B ou le point masque l’écran, et Échap arrête la projection. Chaque projection repart de zéro, et ne touche au travail d’aucun élève.
handing_out = Sur les appareils des élèves
handing_out_text = Choisissez « { $link } » dans le menu ⋯. Le lien ou le QR code n’ouvre que cette activité, avec sa question. Le travail reste sur l’appareil de l’élève, et « { $start_again } » l’efface pour l’élève suivant. Sur cet écran, aucun bouton ne montre la réponse. Les élèves peuvent copier leurs résultats sous forme de texte et les rendre, mais cela n’empêche pas de tricher.
tone_text = Dans les leçons et les fiches, un prisonnier qui se trompe reste simplement captif. Vous pouvez passer au récit classique, où il est fusillé.
on_paper = Sur papier
on_paper_text = Une fiche amène les élèves à découvrir le plan, et une autre le leur donne à appliquer. Chacune s’imprime en { $versions } versions au plus, avec un corrigé.

worksheet = { $puzzle } : { $kind }
solutions = Les solutions

mathematics = Les mathématiques
assumptions = Les hypothèses de l’énigme
plan = Plan
average = En moyenne
