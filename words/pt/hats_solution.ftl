title = Enigma dos 100 prisioneiros e dos chapéus: a solução
description = 100 prisioneiros em fila precisam dizer a cor do próprio chapéu. Peça uma dica ou veja a resposta animada, com demonstração e código.
statement = Um guarda põe 100 prisioneiros em fila, cada um com um chapéu vermelho ou azul. Eles veem todos os chapéus à frente, mas não o próprio nem os de trás. Começando pelo nº 1, lá atrás, cada um diz “vermelho” ou “azul”, e todos ouvem. Quem acerta a cor do próprio chapéu sai livre.
question = Eles podem combinar um plano antes. Quantos saem livres com certeza?
hint = O nº 1 vê todos os outros chapéus, mas só pode dizer uma palavra. Procure uma pergunta de sim ou não sobre esses chapéus. A resposta precisa mudar sempre que um chapéu mudar de cor.

answer_1 = O nº 1 conta os chapéus azuis à frente. Se o número for par (0, 2, 4 e assim por diante), diz “azul”. Se for ímpar, diz “vermelho”. Essa primeira resposta é o sinal: ela avisa a todos “par” ou “ímpar”.
answer_2 = Cada um dos outros conta os chapéus azuis à frente e soma um para cada “azul” dito depois do sinal. Se esse total e o número que o nº 1 contou forem ambos pares, ou ambos ímpares, o chapéu dele é vermelho. Se um for par e o outro ímpar, o chapéu dele é azul.
answer_3 = Assim, 99 saem livres com certeza. O nº 1 precisa de sorte: se os chapéus forem sorteados, a chance é de 50%.

works_1 = Comece pelo nº 2, que vê os mesmos chapéus que o nº 1, menos um: o próprio. Se esse chapéu for vermelho, os dois contam o mesmo número de chapéus azuis. Se for azul, o nº 1 conta um a mais, e um a mais transforma par em ímpar, ou ímpar em par. Então o nº 2 descobre pelo sinal a cor do próprio chapéu, e diz essa cor.
works_2 = O nº 3 ouve essa resposta e sabe que ela está certa. Então conhece a cor do chapéu do nº 2, e vê todos os chapéus à frente. Dos chapéus que o nº 1 viu, só falta o dele. O sinal revela essa cor do mesmo jeito.
works_3 = Isso se repete na fila inteira. Cada resposta certa revela a todos a cor de mais um chapéu. Quando chega a sua vez, você conhece todos os chapéus que o nº 1 viu, menos o seu, e só uma cor combina com o sinal. Por isso todos acertam depois do nº 1, sejam quais forem os chapéus.

proof = Ninguém vê o chapéu do nº 1, e ninguém fala antes dele. Imagine duas filas iguais em tudo, menos na cor desse chapéu. O nº 1 vê os mesmos chapéus nas duas, então dá a mesma resposta. Em uma das duas filas, ela está errada. Por isso nenhum plano garante a liberdade de mais de 99.

about_code = O programa usa uma regra mais curta, que leva às mesmas respostas e serve também para o nº 1. Conte os chapéus azuis que você vê e some um para cada “azul” que ouviu, incluindo o sinal. Diga “azul” se o total for par, e “vermelho” se for ímpar.

usual_question = Como o enigma costuma ser contado?
usual_answer = Na versão tradicional, o prisioneiro que erra a cor leva um tiro. Na nossa, mais suave, ele só continua preso. O plano e a resposta são os mesmos nas duas.
usual_link = Veja a versão tradicional
size_question = E se forem 10 prisioneiros, ou 1.000?
size_answer = O plano é o mesmo, e só o nº 1 se arrisca. Saem livres com certeza 9 de 10, ou 999 de 1.000.
memory_question = E se eles não conseguirem lembrar todas as respostas?
memory_answer = Só precisam lembrar uma palavra: “par” ou “ímpar”. Começam com a que o sinal indica e trocam de palavra sempre que outro prisioneiro diz “azul”. Essa palavra sempre diz se os prisioneiros que ainda não falaram usam um número par ou ímpar de chapéus azuis.
colors_question = E se houver mais cores?
colors_answer = Com 3 cores, dê um número a cada cor: 0, 1 ou 2. O nº 1 soma os números dos chapéus à frente, divide por 3 e diz a cor cujo número é o resto. Cada um dos outros conhece todos esses chapéus, menos o próprio, e só uma cor de chapéu daria esse resto. De novo, todos menos o nº 1 saem livres com certeza.
slip_question = E se alguém se enganar?
slip_answer = Imagine que o nº 4 diga a cor errada. Se os outros ficam sabendo do erro, conhecem a verdadeira cor daquele chapéu e saem livres mesmo assim. Se não ficam sabendo, o nº 5 conta a cor errada e também erra. Esses dois erros se anulam, então todos depois deles saem livres.
pairs_question = E se cada um apenas disser a cor do chapéu seguinte?
pairs_answer = Para sair livre, o da frente precisa repetir essa cor, e não pode ajudar mais ninguém. Eles acabam em duplas, em que um ajuda o outro. Isso só garante a liberdade de 50 dos 100. Se os chapéus forem sorteados, cerca de metade dos que ajudam também tem sorte, então 75 saem livres, em média.
wise_men_question = Este é o enigma em que alguém diz “Não sei”?
wise_men_answer = Não, esse é outro enigma, contado com três sábios, quatro prisioneiros e um muro, ou crianças com lama no rosto. Eles não têm plano, e descobrem a cor do próprio chapéu pelo que os outros não sabem.
wise_men_link = Os três sábios, e a solução
