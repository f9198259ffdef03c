page_title = Una unidad didáctica de acertijos de lógica · Hats & Coins
description = Planes de clase gratuitos con acertijos clásicos de lógica, de una página cada uno, con diapositivas, actividades sin pantalla, fichas y tareas.
lead = Cada acertijo es una sesión de { $minutes } minutos, cuyo plan se imprime en una página. Puedes seguir el orden o elegir solo uno. Los alumnos solo necesitan saber contar, distinguir pares de impares y dividir. Nadie necesita una cuenta de usuario.

times = { $from }–{ $to }
minutes = Minutos
what_to_do = Qué hacer
extras = Quienes terminen antes encontrarán extras al final de cada lección.
idea = Qué une las sesiones
idea_text = Todos los acertijos se reducen a contar cuánto puede decir un mensaje. Si una pista tiene k resultados posibles, n pistas distinguen como máximo kⁿ casos. Pregunta en cada sesión: ¿cuántos casos hay? ¿Hay dos que den las mismas pistas?
session = Sesión { $number }: { $title }
aim = Objetivo:
needs = Material:
answer = Respuesta:
away = Sin pantalla
mistakes = Errores frecuentes
exit = Pregunta de cierre
exit_do = Cada alumno escribe su respuesta y la justifica.
homework = Tarea
print = Imprimir esta sesión

presenting = Con proyector
presenting_text = Abre una lección y pulsa F5, o elige «{ $present }» en su menú ⋯. Con un control de presentaciones o la tecla Av Pág recorres toda la lección, y se muestra una jugada de cada juego. La tecla B o el punto dejan la pantalla vacía, y con Esc sales. Cada presentación empieza sin respuestas, y no toca el trabajo de ningún alumno.
handing_out = En los dispositivos de los alumnos
handing_out_text = Elige «{ $link }» en el menú ⋯. Su enlace o su código QR abre solo esa actividad, con su pregunta. El trabajo se queda en el dispositivo del alumno, y «{ $start_again }» lo borra para el siguiente. En esa pantalla ningún botón muestra la respuesta. Los alumnos pueden copiar sus resultados como texto y entregarlos, aunque eso no impide hacer trampa.
tone_text = En las lecciones y las fichas, el prisionero que falla simplemente se queda. Puedes cambiar a la historia clásica, en la que recibe un disparo.
on_paper = En papel
on_paper_text = Una ficha guía a los alumnos para que descubran el plan, y otra se lo da para practicarlo. Cada una tiene hasta { $versions } versiones, con sus soluciones.

worksheet = { $puzzle }: { $kind }
solutions = Las soluciones

mathematics = Las matemáticas
assumptions = Supuestos del acertijo
plan = Plan
average = En promedio
