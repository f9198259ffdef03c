how = Comment partager
link = Lien
embed = Code
picture = Image
gif = GIF
files = Fichiers

preview = Ce qu’ils verront
what = Que partager
whole = Toute la figure
moment = Ce moment
range = Des étapes
from = De l’étape
to = À l’étape
at = Image de l’étape
last_step = Les étapes vont de 0 à { $last }.
no_such_step = Il n’y a pas d’étape { $step }. Choisis une étape de 0 à { $last }.
stray_caption = Une légende est prévue pour l’étape { $step }, mais la dernière étape est la { $last }.
colours = Couleurs
light = Claires
dark = Sombres

link_lead = À envoyer, ou à afficher au tableau.
opens = Ce qu’ouvre le lien
with_settings = Avec réglages
alone = Seule, pour élèves
copy_link = Copier le lien
qr_code = QR code
qr_alt = QR code du lien
qr_lead = À scanner avec un téléphone
save_qr = Télécharger le QR code
too_long_for_qr = Ce lien a { $length } caractères, et un QR code qu’une classe peut scanner en contient au plus { $most }. Copie plutôt le lien, ou raccourcis-le : un numéro de tirage prend moins de place qu’une liste de chapeaux ou un long plan.
long_link = Beaucoup de serveurs refusent un lien aussi long. La page web, sous « Fichiers », n’a pas de limite.

embed_lead = Colle une figure interactive dans ton article.
code_kind = Type de code
script = Script
iframe = Iframe
script_advice = Pour HTML et Markdown. Là où les scripts sont bloqués, une image, un texte et un lien s’affichent à la place.
iframe_advice = Pour les diaporamas, les pages de cours et les sites qui interdisent les scripts.
hugo_advice = Une fois pour tout ton site, enregistre le modèle sous layouts/shortcodes/puzzle.html.
save_template = Télécharger le modèle
embed_code = Code à intégrer
copy_code = Copier le code
open_figure = Ouvrir la figure interactive

picture_lead = Une image fixe, avec sa légende.
save_png = Télécharger PNG
save_svg = Télécharger SVG
alt_text = Texte alternatif
copy_alt = Copier ce texte

gif_preview = Les étapes qu’il contiendra
gif_lead = Pour les sites qui n’acceptent que des images.
make_gif = Créer le GIF
making_gif = Création du GIF…
cancel = Annuler
save_gif = Télécharger GIF
no_steps = Seule une figure en mode « Voir » a des étapes à animer. Partage celle-ci en image.
gif_limit = Un GIF contient au plus { $most } étapes.
too_many_steps = Cela fait { $asked } étapes. { gif_limit } Termine à l’étape { $last } ou avant.
gif_ready = Le GIF est prêt : { $kilobytes } ko.
gif_alt =
    { $steps ->
        [one] { $title } : une animation en { $steps } étape. { $opening } À la fin : { $ending }
       *[other] { $title } : une animation en { $steps } étapes. { $opening } À la fin : { $ending }
    }

files_lead = Garde ta propre copie.
save_page = Télécharger la page
page_advice = Cette figure en un seul fichier HTML, qui marche sans Internet.
save_steps = Télécharger sans script
steps_advice = Un fichier bien plus petit, pour les sites qui refusent les scripts. On peut avancer et reculer, mais sans animation.
save_script = Télécharger { $file }
script_file_advice = Le script qui anime cette figure. Mets-le en ligne à côté de ton article, et indique son adresse dans le src du code à intégrer.

copied = Copié
copied_but = Copié, mais attention. { $warning }
copy_denied = Ce navigateur ne laisse pas la page copier. Le texte est sélectionné : tu n’as plus qu’à le copier.
text_to_copy = Texte à copier
preparing = Préparation…
not_loaded = Une partie de l’appli ne s’est pas chargée. Vérifie ta connexion, puis réessaie.
not_drawn = Ce navigateur n’a pas pu dessiner l’image. Essaie le SVG, qui n’en a pas besoin.
refused = Les options de cette figure ne conviennent pas encore : les lecteurs ne verraient qu’un message.
on_localhost = L’adresse pointe vers localhost : elle ne marche que sur cet ordinateur.
in_a_file = L’adresse pointe vers un fichier : elle ne marche que sur cet ordinateur.
link_remedy = Pour d’autres personnes, utilise une copie publiée de l’appli, ou envoie la page web (« Partager », puis « Fichiers »).
embed_remedy = Pour un article, utilise une copie publiée de l’appli, ou mets le script en ligne (« Partager », puis « Fichiers »).
