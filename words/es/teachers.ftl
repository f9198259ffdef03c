page_title = Planes de clase para dos acertijos de lógica · Hats & Coins
description = Planes gratuitos para una clase de 30 o 50 minutos, con diapositivas, enlaces para los alumnos, fichas y las matemáticas de dos acertijos clásicos.
lead = Las dos lecciones enseñan una misma idea: un mensaje corto puede resolver una pregunta, si cada respuesta posible deja una huella distinta. Los alumnos solo necesitan saber contar, distinguir pares de impares y dividir. Nadie necesita una cuenta de usuario.

plans = Planes de 30 y 50 minutos
plans_lead = Cada enlace abre su parte de la lección. Los tiempos son minutos desde el inicio de la clase.
plan_length = { $minutes } min
times = { $from }–{ $to }
skip = omitir
what_to_do = Qué hacer
extras = Quienes terminen antes encontrarán extras al final de cada lección.

presenting = Con proyector
presenting_text = Abre una lección y pulsa F5, o elige «{ $present }» en su menú ⋯. Con un control de presentaciones o la tecla Av Pág recorres toda la lección, y se muestra una jugada de cada juego. La tecla B o el punto dejan la pantalla vacía, y con Esc sales. Cada presentación empieza sin respuestas, y no toca el trabajo de ningún alumno.
handing_out = En los dispositivos de los alumnos
handing_out_text = Elige «{ $link }» en el menú ⋯. Su enlace o su código QR abre solo esa actividad, con su pregunta. El trabajo se queda en el dispositivo del alumno, y «{ $start_again }» lo borra para el siguiente. En esa pantalla ningún botón muestra la respuesta. Los alumnos pueden copiar sus resultados como texto y entregarlos, aunque eso no impide hacer trampa.
tone_text = En las lecciones y las fichas, el prisionero que falla simplemente se queda. Puedes cambiar a la historia clásica, en la que recibe un disparo.
on_paper = En papel
on_paper_text = Una ficha guía a los alumnos para que descubran el plan, y otra se lo da para practicarlo. Cada una se imprime en hasta { $versions } versiones, con sus soluciones.

worksheet = { $puzzle }: { $kind }
solutions = Las soluciones

mathematics = Las matemáticas
assumptions = Qué supone el acertijo
plan = Plan
average = En promedio
