work_it_out = Knobeln
hint = Tipp
show_solution = Lösung zeigen
go_on = Weiter

next = Weiter
back = Zurück
show_me = Auflösen
let_me_try = Jetzt ich
extras = Extras
the_answer = *{ $answer }.* { $reply }
copy_challenge = Aufgabe kopieren
next_lesson = Weiter: { $title }
all_puzzles = Alle Rätsel

the_puzzle = Das Rätsel
for_pupils = Link für die Klasse
tell_gently = Harmlos: Niemand wird erschossen
tell_classically = Klassisch: Wer irrt, wird erschossen

alone_lead = Das öffnet nur die Ansicht, bei der du gerade bist, mit ihrer Frage. Lernende können ihre Ergebnisse kopieren und abgeben. Vor Schummeln schützt das aber nicht.
alone_iframe = Für deine eigene Seite:
copy_results = Ergebnisse kopieren
results_title = { $lesson }: meine Ergebnisse
results_line = { $screen }: { $result }
result_solved = gelöst
result_solved_after_shown = gelöst, nachdem die Antwort gezeigt wurde
result_shown = die Antwort wurde gezeigt
result_watched = angesehen
result_unsolved = noch nicht gelöst
result_untried = nicht bearbeitet
result_wrong = falsche Antworten: { $count }
result_hints = genutzte Tipps: { $count }
results_plan = Mein Plan: { $plan }
results_caveat = Dieser Text lässt sich ändern und schützt daher nicht vor Schummeln.

right = Ja!
wrong = Nicht ganz.
done = (erledigt)
answers = Antworten
steps = Durch die Lektion
parts = Teile
menu = Menü
parts_done = { $done } von { $count } Teilen erledigt
