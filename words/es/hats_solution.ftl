title = Acertijo de los 100 prisioneros y los sombreros: la solución
description = 100 prisioneros en fila deben decir cada uno el color de su sombrero. Pide una pista, o mira la solución animada, con demostración y código.
statement = Un guardia pone en fila a 100 prisioneros y le coloca a cada uno un sombrero rojo o azul. Ven todos los sombreros de delante, pero no el suyo ni los de detrás. Empezando por el n.º 1, que está atrás, cada uno dice «rojo» o «azul», y todos lo oyen. Quien acierta el color de su sombrero sale libre.
question = Antes pueden acordar un plan. ¿Cuántos pueden salir libres con certeza?
hint = El n.º 1 ve todos los demás sombreros, pero solo puede decir una palabra. Busca una pregunta sobre esos sombreros que se responda con sí o no. La respuesta debe cambiar siempre que un sombrero cambie de color.

answer_1 = El n.º 1 cuenta los sombreros azules que tiene delante. Si ese número es par (0, 2, 4, etcétera), dice «azul». Si es impar, dice «rojo». Esta primera respuesta es la señal: les indica a todos «par» o «impar».
answer_2 = Cada uno de los demás cuenta los sombreros azules que tiene delante, y suma uno por cada «azul» que oyó después de la señal. Si ese total y el número que contó el n.º 1 son los dos pares, o los dos impares, su sombrero es rojo. Si uno es par y el otro impar, su sombrero es azul.
answer_3 = Así, 99 salen libres con certeza. El n.º 1 necesita suerte: si los sombreros se eligen al azar, tiene un 50 % de probabilidad.

works_1 = Empieza por el n.º 2, que ve los mismos sombreros que el n.º 1, menos uno: el suyo. Si ese sombrero es rojo, los dos cuentan el mismo número de sombreros azules. Si es azul, el n.º 1 cuenta uno más, y al sumar uno, un número par se vuelve impar, y uno impar, par. Así que el n.º 2 sabe por la señal de qué color es su sombrero, y lo dice.
works_2 = El n.º 3 oye esa respuesta, y sabe que es correcta. Así que conoce el color del sombrero del n.º 2, y ve todos los de delante. De los sombreros que vio el n.º 1, solo le falta conocer el suyo. La señal le revela su color de la misma manera.
works_3 = Lo mismo ocurre en toda la fila. Cada acierto les dice a todos el color de un sombrero más. Cuando llega tu turno, conoces todos los sombreros que vio el n.º 1 menos el tuyo, y solo un color encaja con la señal. Por eso todos aciertan después del n.º 1, sean como sean los sombreros.

proof = Nadie ve el sombrero del n.º 1, y nadie habla antes que él. Imagina dos filas iguales en todo, salvo en el color de ese sombrero. El n.º 1 ve los mismos sombreros en las dos, así que dice lo mismo. En una de las dos filas, falla. Por eso ningún plan puede garantizar que salgan libres más de 99.

about_code = El programa usa una regla más corta, que da las mismas respuestas y sirve también para el n.º 1. Cuenta los sombreros azules que ves, y suma uno por cada «azul» que hayas oído, incluida la señal. Di «azul» si el total es par, y «rojo» si es impar.

usual_question = ¿Cómo se suele contar el acertijo?
usual_answer = En la historia habitual, al prisionero que dice el color equivocado le disparan. En la nuestra, más amable, solo se queda sin salir. El plan y la respuesta son los mismos en las dos.
usual_link = Ver la historia habitual
size_question = ¿Y si hay 10 prisioneros, o 1000?
size_answer = El plan es el mismo, y solo se arriesga el n.º 1. Libera con certeza a 9 de 10, o a 999 de 1000.
memory_question = ¿Y si no pueden recordar todas las respuestas?
memory_answer = Solo tienen que recordar una palabra: «par» o «impar». Empiezan con la que indica la señal, y la cambian cada vez que otro dice «azul». Esa palabra les dice siempre si los prisioneros que aún no han hablado llevan un número par o impar de sombreros azules.
colors_question = ¿Y si hay más colores?
colors_answer = Con 3 colores, dale un número a cada color: 0, 1 o 2. El n.º 1 suma los números de los sombreros de delante, divide entre 3 y dice el color cuyo número es el resto de la división. Cada uno de los demás conoce todos esos sombreros menos el suyo, y solo un color de sombrero daría ese resto. Así que, de nuevo, todos menos el n.º 1 salen libres con certeza.
slip_question = ¿Y si alguien se equivoca?
slip_answer = Supón que el n.º 4 dice el color equivocado. Si los demás se enteran de que falló, saben el verdadero color de ese sombrero, y salen libres igualmente. Si no se enteran, el n.º 5 cuenta el color equivocado, y también falla. Esos dos errores se compensan, así que todos los siguientes salen libres.
pairs_question = ¿Y si cada uno dice el color del sombrero de delante?
pairs_answer = Para salir libre, el de delante tiene que repetir ese color, y no puede ayudar a nadie más. Acaban yendo de dos en dos: uno ayuda al otro. Eso solo garantiza liberar a 50 de 100. Si los sombreros se eligen al azar, cerca de la mitad de los que ayudan también tienen suerte, así que salen libres 75 en promedio.
wise_men_question = ¿Es este el acertijo en el que alguien dice «No lo sé»?
wise_men_answer = No, ese es otro acertijo, que se cuenta con tres sabios, con cuatro prisioneros y un muro, o con niños manchados de barro. No tienen ningún plan, y deducen qué sombrero llevan a partir de lo que los demás no saben.
wise_men_link = Los tres sabios, y la solución
