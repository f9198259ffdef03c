title = Acertijo de los 10 montones de monedas: la solución
description = Uno de 10 montones de monedas es falso, y tienes una báscula digital. Pide una pista, o mira la solución animada, con demostración y código.
statement = Tienes 10 montones de 10 monedas. Todas las monedas de uno de los montones son falsas, y las demás son buenas. Parecen iguales, pero una moneda buena pesa 10 g, y una falsa, 11 g. Tu báscula marca el peso exacto de lo que le pongas.
question = ¿Cuántas pesadas necesitas, como mínimo, para hallar con certeza el montón falso?
hint = La báscula no solo dice «sobra peso»: dice cuánto. No tienes por qué sacar la misma cantidad de monedas de cada montón.

answer_1 = Basta una pesada: saca 1 moneda del montón 1, 2 monedas del montón 2, y así hasta el 10, y pésalas todas juntas.
answer_2 = Esas 55 monedas pesarían 550 g si todas fueran buenas, y cada falsa añade 1 g.
answer_3 = Así que cuenta los gramos de más. Si la báscula marca 557 g, hay 7 monedas falsas en ella. Sacaste 7 monedas del montón 7, así que ese es el montón falso.

works = El peso que marca la báscula se llama lectura. Sacaste una cantidad distinta de monedas de cada montón, así que la lectura es distinta según cuál sea el falso. Si sacaras la misma cantidad de dos montones, la lectura sería la misma fuera cual fuera el falso de los dos, y no sabrías cuál es.
proof = Los montones parecen iguales, así que sin pesar solo podrías adivinar. Hay que pesar al menos una vez, y este plan pesa solo una.

about_code = La primera función hace de báscula. La segunda solo recibe la lectura, y deduce qué montón es el falso.

lighter_question = ¿Y si las falsas pesan menos?
lighter_answer = Entonces cuenta los gramos que faltan. Si una falsa pesa 9 g, una lectura de 543 g significa que el montón 7 es el falso. Ni siquiera necesitas saber si las falsas pesan 1 g más o 1 g menos, porque la lectura también lo muestra.
eleven_question = ¿Y si hay 11 montones de 10 monedas?
eleven_answer = Sigue bastando con pesar una vez. Saca monedas de los 10 primeros montones como antes, y ninguna del montón 11. Si la lectura es exactamente 550 g, no hay ninguna falsa en la báscula, así que el falso es el montón 11.
twelve_question = ¿Y si hay 12 montones de 10 monedas?
twelve_answer = De un montón puedes sacar de 0 a 10 monedas, y eso son solo 11 cantidades distintas. Así que tienes que sacar la misma cantidad de dos montones. Si uno de esos dos es el falso, necesitas pesar otra vez para saber cuál. Dos pesadas bastan para 121 montones o menos.
any_question = ¿Y si puede ser falso cualquier número de montones?
any_answer = De un montón al siguiente, duplica la cantidad de monedas que sacas: 1, 2, 4, 8, etcétera. Cada cantidad es mayor que todas las anteriores juntas, así que cada total solo se puede formar de una manera. Por ejemplo, 5 gramos de más solo pueden ser 1 + 4, así que los montones 1 y 3 son falsos. Con 10 montones, necesitarías 512 monedas del último.
bags_question = Hay 5 sacos grandes. En cada uno, todas las monedas pesan lo mismo: 9 g, 10 g u 11 g. ¿Basta pesar una vez para saber cuánto pesan las de cada saco?
bags_answer = Sí. Saca 1, 3, 9, 27 y 81 monedas: de cada saco, el triple que del anterior. Pesarían 1210 g si todas fueran de 10 g. Un saco con monedas de 11 g suma tantos gramos como monedas sacaste de él, y uno con monedas de 9 g los resta. Cada cantidad es más del doble que todas las anteriores juntas, así que cada lectura solo se puede formar de una manera.
bags_example = Por ejemplo, 1215 g son 5 g de más, que solo pueden ser 9 − 3 − 1. Así que las monedas del saco 3 pesan más, las de los sacos 1 y 2 pesan menos, y las demás pesan 10 g.
poison_question = Una de 1000 botellas tiene veneno. Un análisis indica si hay veneno en una mezcla de gotas. Debes empezar todos los análisis a la vez. ¿Cuántos necesitas?
poison_answer = Bastan 10 análisis. Llámalos 1, 2, 4, 8, etcétera, duplicando hasta 512. El número de cada botella es la suma de algunos de ellos, de una sola manera. Pon una gota de la botella solo en los análisis de su suma. Si los análisis 1, 4 y 16 detectan veneno, súmalos: está en la botella 21.
poison_limit = Un análisis solo dice sí o no, así que 9 análisis solo distinguen 512 botellas. Nuestra báscula también dice solo sí o no si cada frasco tiene una sola pastilla. Así que aquí sirve el mismo plan, pesando una vez por cada análisis.
