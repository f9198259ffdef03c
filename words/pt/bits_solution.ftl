title = Mágica da paridade com cartas e código de Hamming: a solução
description = Uma carta é virada em segredo, e o mágico a encontra. Peça uma dica, ou veja como funciona e como os computadores usam isso, com demonstração e código.
statement = Cada carta tem 0 de um lado e 1 do outro. Um amigo põe 16 cartas num quadrado, com o lado que quiser para cima. O mágico acrescenta mais algumas e fica de costas. O amigo vira uma carta qualquer. O mágico a encontra, sem decorar nada.
question = Como ele faz? E quantas cartas, no mínimo, precisa acrescentar?
hint = As cartas acrescentadas não são aleatórias. Ao virar uma carta, o que acontece com o número de uns da linha dela?

answer_1 = O mágico acrescenta uma linha e uma coluna, ou seja, 9 cartas. Com elas, toda linha e toda coluna fica com um número par de uns.
answer_2 = Virar uma carta faz uma linha e uma coluna darem ímpar. A carta virada está onde elas se cruzam.
answer_3 = Com grupos mais bem escolhidos que linhas e colunas, bastam 5 cartas a mais. Esse é o código de Hamming.
hamming = Na computação, cada 0 ou 1 se chama bit. O código de Hamming numera os bits e põe os acrescentados nas posições 1, 2, 4, 8 etc. Cada um desses bits de teste, ou de paridade, deixa par o número de uns de um grupo, chamado teste. Um bit entra nos testes que somam a posição dele. Aqui o código protege uma mensagem mais curta.

works_grid = Virar uma carta põe ou tira um 1, então uma contagem par fica ímpar. Isso só acontece na linha e na coluna dela, e nenhuma outra carta está nas duas. A carta do canto sempre serve para a linha e para a coluna, porque ambas compensam o mesmo quadrado de cartas.
works_hamming = Também no código de Hamming, uma inversão só faz dar ímpar os testes daquele bit. Cada posição se escreve de um único jeito como soma de 1, 2, 4, 8 etc. Por isso, a soma dos testes que dão ímpar é a posição.
proof = Suponha que o mágico acrescente só 4 cartas, num total de 20. O amigo pode começar com 65.536 quadrados diferentes e depois virar qualquer uma das 20 cartas. São 1.310.720 casos, e não pode haver dois com a mesma aparência, senão o mágico poderia errar. Mas 20 cartas só podem ficar de 1.048.576 jeitos. Então 4 não bastam.

about_code = Este programa envia uma mensagem no código de Hamming, inverte um bit e o encontra. O sinal ^ é o “ou exclusivo”. Aplicado às posições de todos os uns, ele faz todos os testes de uma vez.

two_question = E se duas cartas forem viradas?
two_answer = O mágico vê que algo mudou, mas não sabe quais foram as duas. O código de Hamming se sai pior: pode culpar um terceiro bit. Com mais um bit de teste, que cubra todos os outros, ele também nota duas inversões.
longer_question = De quantos bits de teste precisa uma mensagem de 1.000 bits?
longer_answer = Só 10. As respostas deles podem sair de 1.024 jeitos, o que dá para os 1.010 bits e para o caso sem inversão. Aqui, 4 bits de teste protegem uma mensagem de 11.
lost_question = E se um bit se perder, e você souber qual?
lost_answer = Aí basta um bit de teste, por maior que seja a mensagem. Escolha o valor que deixa o número de uns par de novo. É o que fazem os prisioneiros do enigma dos chapéus.
book_question = Por que meu livro dá outra resposta?
book_answer = Alguns livros numeram os bits a partir da direita, como aqui. Outros deixam cada teste ímpar, em vez de par. A ideia é a mesma, e a oficina tem as duas opções.
uses_question = Onde esses códigos são usados?
uses_answer = Muitos servidores têm uma memória que corrige um bit invertido e nota dois, com um código como o de Hamming. QR codes e CDs usam códigos de Reed–Solomon, que corrigem muitos erros de uma vez.
uses_link = Tente corrigir uma mensagem
