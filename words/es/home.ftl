title = Retos que parecen imposibles
solutions = ¿Solo quieres la solución?
more = Hazlos a tu manera
sandbox = Cambia las reglas
sandbox_about = Añade colores, montones o errores. Luego mira cómo se resuelve tu versión, y ponla en tu propia publicación.
teachers = Llévalos a clase
teachers_about = Un plan de clase para cada acertijo, lecciones para proyectar y fichas para imprimir.
