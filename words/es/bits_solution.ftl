title = Truco de cartas de la paridad y código de Hamming: la solución
description = Se voltea una carta en secreto, y el mago la encuentra. Pide una pista, o mira cómo funciona y cómo lo usan las computadoras, con demostración y código.
statement = Cada carta tiene un 0 en una cara y un 1 en la otra. Un amigo coloca 16 cartas en un cuadrado, con la cara que quiera hacia arriba. El mago añade unas pocas más y deja de mirar. El amigo voltea una carta cualquiera. El mago la encuentra, sin memorizar nada.
question = ¿Cómo lo hace? ¿Y cuántas cartas tiene que añadir como mínimo?
hint = Las cartas añadidas no van al azar. Al voltear una carta, ¿qué le pasa al número de unos de su fila?

answer_1 = El mago añade una fila y una columna, es decir, 9 cartas. Con ellas, cada fila y cada columna tiene un número par de unos.
answer_2 = Al voltear una carta, una fila y una columna pasan a tener un número impar de unos. La carta está donde se cruzan.
answer_3 = Con grupos más ingeniosos que las filas y las columnas, bastan 5 cartas añadidas. Eso es el código de Hamming.
hamming = En informática, cada 0 o 1 se llama bit. El código de Hamming numera los bits y pone los añadidos en las posiciones 1, 2, 4, 8, etc. Cada uno deja un número par de unos en un grupo, llamado control. Cada bit está en los controles cuyos números suman su posición. Aquí protege un mensaje más corto.

works_grid = Voltear una carta pone o quita un 1, así que vuelve impar una cuenta par. Eso solo ocurre en su fila y en su columna, y ninguna otra carta está en las dos. La carta de la esquina siempre sirve para su fila y para su columna, porque ambas compensan el mismo cuadrado de cartas.
works_hamming = También en el código de Hamming, solo dan impar los controles del bit que cambió. Cada posición se escribe de una sola manera como suma de 1, 2, 4, 8, etc. Por eso, al sumar los números de esos controles sale la posición.
proof = Supón que el mago añade solo 4 cartas, con lo que hay 20. El amigo puede empezar con 65 536 cuadrados distintos y luego voltear cualquiera de las 20 cartas. Son 1 310 720 casos, y no puede haber dos que se vean igual, o el mago podría fallar. Pero 20 cartas solo pueden quedar de 1 048 576 maneras. Así que 4 no bastan.

about_code = Este programa envía un mensaje con el código de Hamming, cambia un bit y lo encuentra. El signo ^ es el «o exclusivo». Al aplicarlo a las posiciones de todos los unos, se hacen todos los controles a la vez.

two_question = ¿Y si se voltean dos cartas?
two_answer = El mago ve que algo cambió, pero no sabe qué dos cartas fueron. Al código de Hamming le va peor: puede culpar a un tercer bit. Con un bit de control más, que abarque todos los demás, también nota dos cambios.
longer_question = ¿Cuántos bits de control necesita un mensaje de 1000 bits?
longer_answer = Solo 10. Sus respuestas pueden salir de 1024 maneras, que alcanzan para los 1010 bits y para el caso sin cambios. Aquí, 4 bits de control protegen un mensaje de 11.
lost_question = ¿Y si se pierde un bit y sabes cuál?
lost_answer = Entonces basta un bit de control, por largo que sea el mensaje. Elige el valor con el que el número de unos vuelve a ser par. Es justo lo que hacen los prisioneros del acertijo de los sombreros.
book_question = ¿Por qué mi libro da otra respuesta?
book_answer = Algunos libros numeran los bits desde la derecha, como aquí. Otros hacen que cada control dé impar, en vez de par. La idea es la misma, y en el taller puedes elegir ambas cosas.
uses_question = ¿Dónde se usan estos códigos?
uses_answer = Muchos servidores tienen una memoria que corrige un bit cambiado y nota dos, con un código como el de Hamming. Los códigos QR y los CD usan códigos de Reed–Solomon, que corrigen muchos errores a la vez.
uses_link = Corrige tú un mensaje
