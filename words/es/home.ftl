title = Dos retos que parecen imposibles
solutions = ¿Solo quieres la solución?
relatives = Más acertijos como estos
more = Hazlos tuyos
sandbox = Cambia las reglas
sandbox_about = Añade colores, montones o errores. Luego mira cómo se resuelve tu versión, y ponla en tu propia publicación.
teachers = Llévalos a clase
teachers_about = Planes de 30 y 50 minutos, una lección para tu proyector y fichas para imprimir.
