skip = Saltar al contenido
pages = Páginas
sandbox = Taller
lesson = Lección
worksheet = Ficha
teachers = Docentes
footer = Gratis para usar, compartir e insertar, con licencia MIT o Apache 2.0. Sin cookies ni rastreo.

language_name = Español
language = Idioma
language_note = Las traducciones las hizo un modelo de IA, y aún no las han revisado hablantes nativos.

open_in_sandbox = Abrir en el taller
start_again = Reiniciar
undo_start_again = Recuperar mi trabajo
share = Compartir
share_title = Compartir esta figura
present = Proyectar
presenting = Proyectando
stop_presenting = Dejar de proyectar
close = Cerrar

loading = Preparando el acertijo…
no_script = JavaScript está desactivado: puedes leer estas páginas, pero las figuras no se moverán.
failure = Las figuras han dejado de funcionar. Recarga la página, o prueba con un navegador más reciente.
missing = Una parte de esta página no se cargó. Revisa tu conexión.
try_again = Reintentar

home_title = Hats & Coins: acertijos clásicos para jugar, resolver y compartir
home_description = Unos prisioneros en fila deben acertar el color de su sombrero. Uno de varios montones de monedas es falso. Prueba estos acertijos y otros, halla los planes que los resuelven y descubre por qué funcionan.
sandbox_title = Taller · Hats & Coins
sandbox_description = Cambia los números, los colores y el plan, y mira cómo se resuelve tu propia versión.
worksheet_title = Ficha · Hats & Coins
worksheet_description = Fichas imprimibles de los acertijos, cada una con datos distintos y con las soluciones aparte.
