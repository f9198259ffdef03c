title = Acertijo de los 100 prisioneros y los sombreros: la solución
description = 100 prisioneros en fila deben decir cada uno el color de su sombrero. Pide una pista, o mira la solución animada, con demostración y código.
statement = Un guardia pone en fila a 100 prisioneros y le coloca a cada uno un sombrero rojo o azul. Ven todos los sombreros de delante, pero no el suyo ni los de detrás. Empezando por el n.º 1, que está atrás, cada uno dice «rojo» o «azul», y todos lo oyen. Quien acierta su sombrero sale libre.
question = Antes pueden acordar un plan. ¿Cuántos pueden salir libres con certeza?
hint = El n.º 1 ve todos los demás sombreros, pero solo tiene una palabra. ¿Qué dato sobre todos esos sombreros cambia si cambia uno cualquiera?

answer_1 = El n.º 1 cuenta los sombreros azules que tiene delante, y dice «azul» si ese número es par y «rojo» si es impar.
answer_2 = Cada uno de los demás suma los sombreros azules que ve y los «azul» que ha oído después del n.º 1: si ese total es par o impar tal como indicó el n.º 1, su sombrero es rojo, y si no, es azul.
answer_3 = Así, 99 salen libres con certeza, y el n.º 1 tiene un 50 % de probabilidad.

proof = Nadie ve el sombrero del n.º 1, y nadie habla antes que él. Si solo cambia ese sombrero, el n.º 1 sigue diciendo lo mismo. Esa respuesta no puede acertar las dos veces, así que ningún plan puede garantizar más de 99.

about_code = Una sola regla sirve para todos, incluso para el n.º 1. Cuenta cada azul que hayas oído o que veas, y di «azul» si el total es par.

size_question = ¿Y si hay 10 prisioneros, o 1000?
size_answer = El plan es el mismo, y solo se arriesga el n.º 1. Libera con certeza a 9 de 10, o a 999 de 1000.
memory_question = ¿Y si no pueden recordar todas las respuestas?
memory_answer = Solo tienen que recordar una palabra: «par» o «impar». Empiezan con la que indicó el n.º 1, y la cambian cada vez que otro dice «azul».
colors_question = ¿Y si hay más colores?
colors_answer = Con 3 colores, numéralos 0, 1 y 2. El n.º 1 suma los sombreros de delante, divide entre 3 y dice el color del resto de la división. Para cada uno de los demás, solo un color encaja con ese resto. Así que, de nuevo, todos menos el n.º 1 salen libres con certeza.
slip_question = ¿Y si alguien se equivoca?
slip_answer = Supón que el n.º 4 dice el color equivocado. Si los demás se enteran, lo cuentan como el otro color y no pierden nada. Si no se enteran, el n.º 5 también falla. Entonces los dos errores se compensan, y todos los siguientes salen libres.
pairs_question = ¿Y si cada uno dice el color del sombrero de delante?
pairs_answer = Entonces el de delante tiene que repetirlo, y no puede ayudar a nadie más. Ir así por parejas solo garantiza liberar a 50 de 100, y libera a 75 en promedio.
