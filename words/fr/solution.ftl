page_title = { $title } · Hats & Coins
hint = Un indice
show = Voir la solution
work_it_out = Chercher pas à pas
try_it = À toi d’essayer
hide = Cacher la solution

answer = La réponse
works = Pourquoi ça marche toujours
proof = Pourquoi aucun plan ne fait mieux
code = Le plan en Python
follow_ups = Variantes de l’énigme
follow_ups_lead = Cherche chacune avant d’ouvrir sa réponse.
others = Autres solutions

watch_in_sandbox = Voir l’animation dans l’atelier
copy = Copier le code
