title = Acertijo de las 12 monedas y la balanza: la solución
description = Una de 12 monedas es falsa, y puede pesar más o pesar menos. Pide una pista, o mira todos los casos de la solución, con demostración y código.
statement = Tienes 12 monedas que parecen iguales. Una es falsa, y pesa un poco más o un poco menos que las demás. Tienes una balanza, que solo muestra cuál de sus platillos pesa más.
question = ¿Cuántas pesadas necesitas, como mínimo, para saber con certeza cuál es la falsa y si pesa más o pesa menos?
hint = Una balanza puede hacer tres cosas: inclinarse a la izquierda, inclinarse a la derecha o quedar en equilibrio. Así que deja fuera algunas monedas, y haz que cada resultado te diga tanto como los otros.

answer_1 = Bastan 3 pesadas, y la primera compara las monedas 1–4 con las monedas 5–8.
answer_2 = Cualquiera de las 12 monedas puede pesar más o pesar menos, lo que da 24 posibilidades, y haga lo que haga la balanza, solo quedan 8.
answer_3 = Las tablas de abajo dan una segunda pesada que deja 3 como máximo, y una tercera que las distingue.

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

proof = Una pesada tiene 3 resultados, así que 2 pesadas solo pueden acabar de 3 × 3 = 9 maneras. Cada una de las 24 posibilidades necesita su propio final, así que 2 pesadas no bastan.

about_code = Este programa fija las 3 pesadas de antemano, lo que también funciona. Cada posibilidad inclina la balanza con su propio patrón, así que el programa solo busca la que encaja.

known_question = ¿Y si sabes que la falsa pesa menos?
known_answer = Divide las monedas en tres grupos iguales y compara dos de ellos. La falsa está en el platillo que sube, o en el tercer grupo si no sube ninguno. Así, bastan 2 pesadas para 9 monedas, y 3 para 27.
thirteen_question = ¿Y si hay 13 monedas?
thirteen_answer = Puedes necesitar 4 pesadas. Pero bastan 3 si no tienes que decir si la falsa pesa más o pesa menos, o si te prestan una moneda que sabes que es buena, como aquí la moneda 0.
more_question = ¿Y si tienes más pesadas?
more_answer = Con cada una puedes resolver cerca del triple de monedas. Con 4 pesadas llegas a 39 monedas, y con 5, a 120.
