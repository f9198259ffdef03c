work_it_out = Resolverlo
hint = Pista
show_solution = Ver la solución
go_on = Continuar

next = Seguir
back = Atrás
show_me = Muéstrame
let_me_try = Quiero probar
extras = Extras
the_answer = *{ $answer }.* { $reply }
copy_challenge = Copiar el reto
next_lesson = Siguiente: { $title }
all_puzzles = Todos los acertijos

the_puzzle = El acertijo
for_pupils = Enlace para alumnos
tell_gently = Historia amable: sin disparos
tell_classically = Historia clásica: disparan a quien falla

alone_lead = Esto abre la pantalla en la que estás, sola y con su pregunta. Los alumnos pueden copiar sus resultados para entregarlos, aunque eso no impide hacer trampa.
alone_iframe = Para ponerla en tu propia página:
copy_results = Copiar mis resultados
results_title = { $lesson }: mis resultados
results_line = { $screen }: { $result }
result_solved = resuelto
result_solved_after_shown = resuelto después de ver la respuesta
result_shown = se mostró la respuesta
result_watched = visto
result_unsolved = aún sin resolver
result_untried = sin hacer
result_wrong = respuestas incorrectas: { $count }
result_hints = pistas usadas: { $count }
results_plan = Mi plan: { $plan }
results_caveat = Este texto se puede editar, así que no impide hacer trampa.

right = ¡Sí!
wrong = No es eso.
done = (hecho)
answers = Respuestas
steps = Recorrido de la lección
parts = Partes
menu = Menú
parts_done = Partes hechas: { $done } de { $count }
