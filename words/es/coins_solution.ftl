title = Acertijo de los 10 montones de monedas: la solución
description = Uno de 10 montones de monedas es falso, y tienes una báscula digital. Pide una pista, o mira la solución animada, con demostración y código.
statement = Tienes 10 montones de 10 monedas. En un montón todas son falsas, y las demás son buenas. Parecen iguales, pero una moneda buena pesa 10 g, y una falsa, 11 g. Tu báscula marca el peso exacto de lo que le pongas.
question = ¿Cuántas pesadas necesitas, como mínimo, para hallar con certeza el montón falso?
hint = La báscula no solo dice «sobra peso»: dice cuánto. No tienes por qué tomar la misma cantidad de monedas de cada montón.

answer_1 = Basta una pesada: toma 1 moneda del montón 1, 2 monedas del montón 2, y así hasta el 10, y pésalas todas juntas.
answer_2 = Esas 55 monedas pesarían 550 g si todas fueran buenas, y cada falsa añade 1 g.
answer_3 = Así que el número de gramos de más es el número del montón falso: 557 g señala el montón 7.

proof = Los montones parecen iguales, así que sin pesar solo podrías adivinar. Una pesada basta porque cada montón da una cantidad distinta de monedas. Si dos dieran la misma, la báscula marcaría igual, fuera cual fuera el falso de los dos.

about_code = La primera función hace de báscula. La segunda solo ve la lectura, y señala el montón.

lighter_question = ¿Y si las falsas pesan menos?
lighter_answer = Entonces cuenta los gramos que faltan. Si una falsa pesa 9 g, 543 g señala el montón 7. Ni siquiera necesitas saber si las falsas pesan 1 g más o 1 g menos, porque la lectura también lo muestra.
eleven_question = ¿Y si hay 11 montones de 10 monedas?
eleven_answer = Sigue bastando una pesada. No tomes nada del montón 11. Si la báscula marca exactamente 550 g, ese montón es el falso.
twelve_question = ¿Y si hay 12 montones de 10 monedas?
twelve_answer = Un montón puede dar de 0 a 10 monedas, y eso son solo 11 opciones. Así que dos montones tienen que dar la misma cantidad, y puedes necesitar una segunda pesada. Con dos pesadas se resuelven hasta 121 montones.
any_question = ¿Y si puede ser falso cualquier número de montones?
any_answer = Duplica la cantidad cada vez: 1, 2, 4, 8, etcétera. Así cada total solo se puede formar de una manera. Por ejemplo, 5 gramos de más solo pueden ser 1 + 4, así que los montones 1 y 3 son falsos. Con 10 montones, el último daría 512 monedas.
