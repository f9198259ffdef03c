page_title = { $title } · Hats & Coins
hint = Gib mir einen Tipp
show = Lösung zeigen
work_it_out = Schritt für Schritt selbst lösen
try_it = Selbst probieren
hide = Lösung verbergen

answer = Die Antwort
works = Warum es immer klappt
proof = Warum kein Plan besser ist
code = Der Plan in Python
follow_ups = Weitere Varianten des Rätsels
others = Mehr Lösungen

watch_in_sandbox = Im Labor ansehen
copy = Code kopieren
