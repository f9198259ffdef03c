balance = La balanza solo indica qué platillo pesa más.
count = Una posibilidad es esta: { $example }. ¿Cuántas posibilidades hay antes de pesar?
count_known = { $count }: una por cada moneda.
count_either = { $count }: cada una de las { $coins } monedas puede pesar más o pesar menos.
unprintable = Este plan no cabe en una página, que admite { $weighings } pesadas con listas cortas de monedas. Acórtalo, o bórralo para usar el mejor plan.
complete = Tras cada pesada, escribe qué monedas podrían ser aún la falsa.
column_weighing = N.º
column_pans = Izquierda contra derecha
column_result = Resultado
conclude = ¿Qué sabes ahora de la falsa?
suppose = Supón en cambio que { $fake }. ¿Qué haría la balanza en la pesada 1? ¿Qué posibilidades quedarían?
always = ¿Halla este plan siempre la falsa? ¿Podría algún plan garantizar menos pesadas? Explícalo.
unsuited = Esta ficha necesita de { $least } a { $most } monedas, y ninguna de repuesto. Cambia los ajustes, o elige «Practicar el plan».
three_coins = Para empezar, usa solo las monedas 1, 2 y 3. Una pesa { $heavy ->
        [yes] más
       *[no] menos
    }. ¿Cuál es, y cómo lo sabes?
halves = Vuelve a las { $coins } monedas. Una amiga pesa { $each } contra { $each }. ¿Cuántas posibilidades quedan?
left = Posibilidades que quedan: { $count }.
first_weighings = Escribe cuántas posibilidades dejaría cada resultado de la primera pesada. Rodea la columna que más conviene si tienes la peor suerte.
row_each = Monedas por platillo
row_answer = { $result } Posibilidades que quedan: { $counts }.
best_start = La mejor columna es la de { $each }: ningún resultado deja más de { $most }.
second = Empieza con la pesada que has rodeado. ¿Qué pesarías después si hay equilibrio? ¿Y si baja el platillo izquierdo?
second_answer = Valen muchas respuestas, si reparten lo que queda en tres grupos lo más iguales posible. Por ejemplo, empieza con { $first }. Si hay equilibrio, pesa { $if_level }. Si baja el izquierdo, pesa { $if_left }.
how_many = ¿Cuántas pesadas bastan siempre? ¿Por qué ningún plan puede garantizar menos?
