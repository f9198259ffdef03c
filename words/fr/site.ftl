skip = Aller au contenu
pages = Pages
sandbox = Atelier
lesson = Leçon
worksheet = Fiche
teachers = Enseignants
footer = À utiliser, partager et intégrer librement, sous licence MIT ou Apache 2.0. Ni cookies, ni pistage.

language_name = Français
language = Langue
language_note = Les traductions ont été faites par un modèle d’IA, et n’ont pas encore été relues par des locuteurs natifs.

open_in_sandbox = Ouvrir dans l’atelier
start_again = Recommencer
undo_start_again = Récupérer mon travail
share = Partager
share_title = Partager cette figure
present = Projeter
presenting = Projection
stop_presenting = Ne plus projeter
close = Fermer

loading = Préparation de l’énigme…
no_script = JavaScript est désactivé : tu peux lire ces pages, mais les figures ne bougeront pas.
failure = Les figures ne marchent plus. Recharge la page, ou essaie un navigateur plus récent.
missing = Une partie de cette page ne s’est pas chargée. Vérifie ta connexion.
try_again = Réessayer

home_title = Hats & Coins : des énigmes classiques pour jouer, chercher et partager
home_description = Des prisonniers en file doivent deviner leur chapeau. Une pile de pièces est fausse. Essaie ces énigmes et d’autres, trouve les plans qui les résolvent, et comprends pourquoi ils marchent.
sandbox_title = Atelier · Hats & Coins
sandbox_description = Change les nombres, les couleurs et le plan, puis regarde la solution de ta propre version.
worksheet_title = Fiche d’exercices · Hats & Coins
worksheet_description = Des fiches à imprimer pour les énigmes, chacune avec son propre tirage, et un corrigé à part.
