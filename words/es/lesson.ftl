work_it_out = Resolverlo
hint = Pista
show_solution = Ver la solución
go_on = Continuar

next = Seguir
back = Atrás
show_me = Muéstrame
let_me_try = Probar yo
extras = Extras
the_answer = *{ $answer }.* { $reply }
copy_challenge = Copiar el reto

the_puzzle = El acertijo
for_pupils = Enlace para alumnos
tell_gently = Historia amable: sin disparos
tell_classically = Historia clásica: disparan a quien falla

alone_lead = Esto abre la pantalla en la que estás, sola y con su pregunta.
alone_iframe = Para ponerla en tu propia página:

right = ¡Sí!
wrong = No del todo.
done = (hecho)
answers = Respuestas
steps = Recorrido de la lección
parts = Partes
menu = Menú
parts_done = Partes hechas: { $done } de { $count }
