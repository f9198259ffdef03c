title = Problema das 10 pilhas de moedas: a solução
description = Uma de 10 pilhas de moedas é falsa, e você tem uma balança digital. Peça uma dica ou veja a resposta animada, com demonstração e código.
statement = Você tem 10 pilhas de 10 moedas. Uma pilha só tem moedas falsas, e as outras, só verdadeiras. Todas parecem iguais, mas uma verdadeira pesa 10 g, e uma falsa, 11 g. Sua balança mostra o peso exato do que você puser nela.
question = Qual é o mínimo de pesagens para achar com certeza a pilha falsa?
hint = A balança não diz só “pesou mais”. Ela diz quanto. Você não precisa pegar o mesmo número de moedas de cada pilha.

answer_1 = Basta uma pesagem: pegue 1 moeda da pilha 1, 2 moedas da pilha 2, e assim por diante até 10, e pese todas juntas.
answer_2 = Essas 55 moedas pesariam 550 g se todas fossem verdadeiras, e cada falsa acrescenta 1 g.
answer_3 = Então conte os gramas a mais. Se a balança marca 557 g, há 7 moedas falsas nela. Você pegou 7 moedas da pilha 7, então essa é a pilha falsa.

works = O peso que a balança mostra se chama leitura. Você pegou um número diferente de moedas de cada pilha, então a leitura muda conforme a pilha que for falsa. Se pegasse o mesmo número de duas pilhas, a leitura seria a mesma, qualquer que fosse a falsa entre as duas, e você não saberia qual é.
proof = As pilhas parecem iguais, então, sem pesar, você só poderia chutar. É preciso pelo menos uma pesagem, e este plano usa só uma.

about_code = A primeira função faz o papel da balança. A segunda recebe só a leitura e descobre qual pilha é falsa.

lighter_question = E se as falsas forem mais leves?
lighter_answer = Conte os gramas que faltam. Se uma falsa pesa 9 g, uma leitura de 543 g quer dizer que a pilha 7 é falsa. Nem é preciso saber se as falsas pesam 1 g a mais ou 1 g a menos, pois a leitura também mostra isso.
eleven_question = E se forem 11 pilhas de 10 moedas?
eleven_answer = Ainda basta uma pesagem. Pegue moedas das 10 primeiras pilhas como antes, e nenhuma da pilha 11. Se a leitura for exatamente 550 g, não há nenhuma falsa na balança, então a pilha falsa é a 11.
twelve_question = E se forem 12 pilhas de 10 moedas?
twelve_answer = De uma pilha, você pode pegar de 0 a 10 moedas: são só 11 números diferentes. Então você precisa pegar o mesmo número de duas das pilhas. Se uma dessas duas for a falsa, será preciso pesar de novo para saber qual. Duas pesagens bastam para até 121 pilhas.
any_question = E se puder haver qualquer número de pilhas falsas?
any_answer = De uma pilha para a seguinte, dobre o número de moedas que você pega: 1, 2, 4, 8, e assim por diante. Cada número é maior que todos os anteriores somados, então só há uma forma de obter cada total. Por exemplo, 5 gramas a mais só podem ser 1 + 4, então as pilhas 1 e 3 são falsas. Com 10 pilhas, você precisaria de 512 moedas da última.
bags_question = Há 5 sacolas grandes. Em cada uma, todas as moedas pesam o mesmo: 9 g, 10 g ou 11 g. Uma só pesagem revela o peso das moedas de cada sacola?
bags_answer = Sim. Pegue 1, 3, 9, 27 e 81 moedas: de cada sacola, o triplo da anterior. Elas pesariam 1.210 g se todas tivessem 10 g. Cada moeda de 11 g soma 1 g a esse total, e cada uma de 9 g tira 1 g. Cada número é mais que o dobro de todos os anteriores somados, então só há uma forma de obter cada leitura.
bags_example = Por exemplo, 1.215 g são 5 g a mais, que só podem ser 9 − 3 − 1. Então as moedas da sacola 3 pesam mais, as das sacolas 1 e 2 pesam menos, e as outras têm 10 g.
poison_question = Entre 1.000 garrafas, uma está envenenada. Um teste mostra se há veneno em uma mistura de gotas. Você precisa começar todos os testes ao mesmo tempo. De quantos precisa?
poison_answer = Bastam 10 testes. Chame-os de 1, 2, 4, 8 e assim por diante, dobrando até 512. O número de cada garrafa é a soma de alguns deles, de uma única forma. Ponha uma gota da garrafa só nos testes da soma dela. Se os testes 1, 4 e 16 acusarem veneno, some-os: ele está na garrafa 21.
poison_limit = Um teste só diz sim ou não, então 9 testes distinguem só 512 garrafas. Nossa balança também só diz sim ou não, se cada frasco tiver uma única pílula. Então o mesmo plano funciona aqui, com uma pesagem para cada teste.
