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
follow_ups_lead = Überlege erst selbst, bevor du eine Antwort aufklappst.
others = Mehr Lösungen

watch_in_sandbox = Im Labor ansehen
copy = Code kopieren
