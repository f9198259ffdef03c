skip = Zum Inhalt springen
pages = Seiten
sandbox = Labor
lesson = Lektion
worksheet = Arbeitsblatt
teachers = Lehrkräfte
footer = Frei zum Nutzen, Teilen und Einbetten, unter der Lizenz MIT oder Apache 2.0. Keine Cookies, kein Tracking.

language_name = Deutsch
language = Sprache
language_note = Die Übersetzungen stammen von einem KI-Modell und wurden noch nicht muttersprachlich geprüft.

open_in_sandbox = Im Labor öffnen
start_again = Von vorn
undo_start_again = Meine Arbeit zurückholen
share = Teilen
share_title = Diese Grafik teilen
present = Vorführen
presenting = Vorführung
stop_presenting = Vorführung beenden
close = Schließen

loading = Das Rätsel wird aufgebaut …
no_script = JavaScript ist aus. Du kannst die Seiten lesen, aber die Grafiken bewegen sich nicht.
failure = Die Grafiken funktionieren nicht mehr. Lade die Seite neu oder nimm einen neueren Browser.
missing = Ein Teil dieser Seite wurde nicht geladen. Prüfe deine Verbindung.
try_again = Erneut versuchen

home_title = Hats & Coins: klassische Rätsel zum Spielen, Lösen und Teilen
home_description = Gefangene in einer Reihe müssen ihre eigene Hutfarbe nennen. Ein Stapel Münzen ist gefälscht. Probiere diese und weitere Rätsel, finde die Pläne, die sie knacken, und sieh, warum sie klappen.
sandbox_title = Labor · Hats & Coins
sandbox_description = Ändere die Zahlen, die Farben und den Plan und sieh zu, wie deine Variante gelöst wird.
worksheet_title = Arbeitsblatt · Hats & Coins
worksheet_description = Arbeitsblätter zu den Rätseln zum Ausdrucken, jedes anders gemischt, mit separatem Lösungsblatt.
