page_title = Une séquence d’énigmes logiques pour la classe · Hats & Coins
description = Des séances gratuites sur des énigmes logiques classiques, d’une page chacune, avec diapositives, activités débranchées, fiches d’exercices et devoirs.
lead = Chaque énigme occupe une séance de { $minutes } minutes, dont le déroulé tient sur une page. Suivez l’ordre, ou choisissez-en une. Il suffit aux élèves de savoir compter, diviser, et reconnaître pair et impair. Aucun compte à créer.

times = { $from }–{ $to }
minutes = Minutes
what_to_do = Déroulement
extras = Les élèves qui finissent en avance trouveront des bonus à la fin de chaque leçon.
idea = Le fil conducteur
idea_text = Chaque énigme revient à compter ce qu’un message peut dire. Si un indice a k issues possibles, n indices distinguent au plus kⁿ cas. À chaque séance, demandez donc : combien y a-t-il de cas, et deux d’entre eux donnent-ils les mêmes indices ?
session = Séance { $number } : { $title }
aim = Objectif :
needs = Matériel :
answer = Réponse :
away = Activité débranchée
mistakes = Erreurs à prévoir
exit = Question bilan
exit_do = Chaque élève écrit seul sa réponse, et la justifie.
homework = À la maison
print = Imprimer cette séance

presenting = Au vidéoprojecteur
presenting_text = Ouvrez une leçon et appuyez sur F5, ou choisissez « { $present } » dans son menu ⋯. Une télécommande ou la touche Page suivante déroule alors toute la leçon, et montre un coup dans chaque jeu. La touche B ou le point masque l’écran, et Échap arrête la projection. Chaque projection repart de zéro, et ne touche au travail d’aucun élève.
handing_out = Sur les appareils des élèves
handing_out_text = Choisissez « { $link } » dans le menu ⋯. Le lien ou le QR code n’ouvre que cette activité, avec sa question. Le travail reste sur l’appareil de l’élève, et « { $start_again } » l’efface pour l’élève suivant. Sur cet écran, aucun bouton ne montre la réponse. Les élèves peuvent copier leurs résultats sous forme de texte et les rendre, mais cela n’empêche pas de tricher.
tone_text = Dans les leçons et les fiches, un prisonnier qui se trompe reste simplement captif. Vous pouvez passer au récit classique, où il est fusillé.
on_paper = Sur papier
on_paper_text = Une fiche amène les élèves à découvrir le plan, et une autre le leur donne à appliquer. Chacune offre jusqu’à { $versions } versions, avec un corrigé.

worksheet = { $puzzle } : { $kind }
solutions = Les solutions

mathematics = Les mathématiques
assumptions = Les hypothèses de l’énigme
plan = Plan
average = En moyenne
