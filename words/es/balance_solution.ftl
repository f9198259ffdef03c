title = Acertijo de las 12 monedas y la balanza: la solución
description = Una de 12 monedas es falsa, y puede pesar más o pesar menos. Pide una pista, o mira todos los casos de la solución, con demostración y código.
statement = Tienes 12 monedas que parecen iguales. Una es falsa, y pesa un poco más o un poco menos que las demás. Tienes una balanza, que solo muestra cuál de sus platillos pesa más.
question = ¿Cuántas pesadas necesitas, como mínimo, para saber con certeza cuál es la falsa y si pesa más o pesa menos?
hint = Una balanza puede hacer tres cosas: inclinarse a la izquierda, inclinarse a la derecha o quedar en equilibrio. El equilibrio también te dice algo, así que deja fuera algunas monedas. Procura que los tres resultados sean igual de útiles.

answer_1 = Bastan 3 pesadas. Empieza con las monedas 1–4 en el platillo izquierdo, y las monedas 5–8 en el derecho.
answer_2 = Cualquiera de las 12 monedas puede ser la falsa, y puede pesar más o pesar menos. Eso da 24 posibilidades. Haga lo que haga la balanza, solo 8 siguen encajando.
answer_3 = Las tablas de abajo muestran qué pesar después. Tras la segunda pesada quedan 3 posibilidades como máximo. La tercera muestra cuál es la verdadera.

tables = En cada pesada, las monedas que se nombran primero van en el platillo izquierdo.
after_left = Si baja el platillo izquierdo, compara { $left } con { $right }.
after_level = Si la balanza queda en equilibrio, compara { $left } con { $right }.
after_right = Si baja el platillo derecho, compara { $left } con { $right }.
second_and_third = Luego, la tercera pesada
left_sinks = Baja el izquierdo
level = Equilibrio
right_sinks = Baja el derecho
result_and_weighing = { $result }: compara { $left } con { $right }
found =
    { $heavy ->
        [yes] La { $coin } pesa más
       *[no] La { $coin } pesa menos
    }

works = Cada una de las 24 posibilidades tiene su propio lugar en las tablas. Así que, sea cual sea la moneda falsa, y pese más o pese menos, los resultados de tus 3 pesadas te llevan a ella y a ninguna otra.
proof = Una pesada tiene 3 resultados posibles. Así que 2 pesadas solo tienen 3 × 3 = 9 combinaciones de resultados. Pero hay 24 posibilidades, de modo que algunas tienen que dar la misma combinación, y no podrías distinguirlas. Por eso 2 pesadas no bastan.

about_code = Este programa usa otro plan, que elige las 3 pesadas antes de empezar. No hay dos posibilidades que den los mismos tres resultados. Así que el programa las prueba una a una hasta hallar la que encaja.

known_question = ¿Y si sabes que la falsa pesa menos?
known_answer = Divide las monedas en tres grupos iguales y compara dos de ellos. La falsa está en el platillo que sube, o en el tercer grupo si no sube ninguno. Así, bastan 2 pesadas para 9 monedas, y 3 para 27.
thirteen_question = ¿Y si hay 13 monedas?
thirteen_answer = Puedes necesitar 4 pesadas. Pero bastan 3 si no tienes que decir si la falsa pesa más o pesa menos, o si te prestan una moneda que sabes que es buena, como aquí la moneda 0.
more_question = ¿Y si tienes más pesadas?
more_answer = Cada pesada más alcanza para cerca del triple de monedas. Con 4 pesadas llegas a 39 monedas, y con 5, a 120.
eight_question = ¿Y si una de 8 canicas pesa más?
eight_answer = Partiendo por la mitad hacen falta 3 pesadas, pero bastan 2. Compara 3 canicas con otras 3 y deja 2 fuera. Luego compara una con otra del grupo en el que está la que pesa más.
advance_question = ¿Y si hay que elegir todas las pesadas de antemano?
advance_answer = Siguen bastando 3. Dale a cada moneda su propio patrón de izquierda, derecha y fuera, de modo que ninguno sea otro con los lados intercambiados. Los resultados forman el patrón de la falsa si pesa más, o el intercambiado si pesa menos.
