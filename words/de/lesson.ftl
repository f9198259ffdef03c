work_it_out = Knobeln
hint = Tipp
show_solution = Lösung zeigen
go_on = Weiter

next = Weiter
back = Zurück
show_me = Zeig’s mir
let_me_try = Jetzt ich
extras = Extras
the_answer = *{ $answer }.* { $reply }
copy_challenge = Aufgabe kopieren

the_puzzle = Das Rätsel
for_pupils = Link für die Klasse
tell_gently = Sanft: Niemand wird erschossen
tell_classically = Klassisch: Wer irrt, wird erschossen

alone_lead = Das öffnet nur die Ansicht, bei der du gerade bist, mit ihrer Frage.
alone_iframe = Für deine eigene Seite:

right = Ja!
wrong = Nicht ganz.
done = (erledigt)
answers = Antworten
steps = Durch die Lektion
parts = Teile
menu = Menü
parts_done = { $done } von { $count } Teilen erledigt
