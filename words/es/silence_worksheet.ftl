too_many = Estos sombreros se pueden repartir de { $count } formas, y en una página caben { $most }. Usa menos personas.
real_hats = El dibujo muestra los sombreros reales, y cada tarjeta, un reparto posible. Ve tachando tarjetas y escribe sus letras.
in_round = Es la ronda { $round }.
turn = ¿Qué dice el { $who }, y qué tarjetas descarta eso?
round = ¿Qué dicen, y qué tarjetas descarta eso?
crossed =
    { $count ->
        [0] No se tacha ninguna tarjeta.
       *[other] Tachadas: { $cards }.
    }
who_never = ¿Hay alguien que nunca pueda saberlo? ¿Por qué?
new_hats = Empiezan de nuevo con otros sombreros.
why = Explica por qué.
riddle_answer = «{ $answer }». Solo estos sombreros, desde el n.º 1, encajan con todo lo visto y oído: { $ways }.
list = Escribe todas las formas de repartir los sombreros, desde el n.º 1. ¿Cuántas hay?
first_knows = ¿En cuáles de ellas lo sabría enseguida el n.º 1?
anyone_knows = ¿En cuáles de ellas lo sabría alguien en la primera ronda?
ways =
    { $count ->
        [0] En ninguna.
       *[other] { $count } en total: { $ways }.
    }
explain = ¿Cómo puede «No lo sé» decirles algo a los demás?
explain_answer = Descarta todos los repartos en los que quien habla lo habría sabido. Si no hay ninguno, no les dice nada.
