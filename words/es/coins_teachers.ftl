opening = El acertijo
opening_do = Insiste en que la báscula marca un número. Muchos alumnos se imaginarán una balanza de platillos.
game = Un primer intento
game_do = Deja que la clase elija qué pesar, y anota cuántas pesadas hicieron falta.
slow = Planes lentos
slow_do = Pregunta por el peor caso de cada plan, no por el caso con suerte.
reading = Qué dice una lectura
reading_do = Pregunta cuántas falsas hay en la báscula, y cómo lo saben.
design = Una sola pesada
design_do = Por parejas, eligen cuántas monedas tomar de cada montón. Pregunta por qué fallan dos cantidades iguales.
eleven = Un montón más
eleven_do = Fíjate en si alguien dice «hay que pesar todos los montones».
bit = Un bit cambiado
bit_do = Recorre los controles y pide que voten qué bit cambió. Pregunta qué tienen en común los dos acertijos.

table = Pesadas para 10 montones
worst = Peor caso
plan_one_by_one = Un montón cada vez
plan_halving = La mitad de los sospechosos cada vez
plan_fewest = Una cantidad distinta de cada montón
proof = Divide el peso de más entre lo que añade una falsa, y tendrás el número de falsas que hay en la báscula. Así que una pesada basta si y solo si todas las cantidades son distintas.
bound = Un montón de c monedas ofrece c + 1 cantidades, así que w pesadas pueden distinguir como máximo (c + 1)ʷ montones. Para alcanzar esa cota, escribe el número de cada montón en base c + 1 y pesa cifra por cifra.

assumes_scale = La báscula es exacta. Se conocen los dos pesos, y en un montón falso todas las monedas son falsas.
assumes_weighing = Las monedas vuelven a su montón tras cada pesada. En un promedio, todos los montones tienen la misma probabilidad de ser el falso.
assumes_game = En el juego, la báscula no miente, pero te mantiene en la duda todo lo que puede. Así que nunca se gana por suerte.
