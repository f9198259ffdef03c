title = Problema das 10 pilhas de moedas: a solução
description = Uma de 10 pilhas de moedas é falsa, e você tem uma balança digital. Peça uma dica ou veja a resposta animada, com prova e código.
statement = Você tem 10 pilhas de 10 moedas. Uma pilha só tem moedas falsas, e as outras, só verdadeiras. Todas parecem iguais, mas uma verdadeira pesa 10 g, e uma falsa, 11 g. Sua balança mostra o peso exato do que você puser nela.
question = Qual é o mínimo de pesagens para achar com certeza a pilha falsa?
hint = A balança não diz só “há peso a mais”. Ela diz quanto. Você não precisa pegar o mesmo número de moedas de cada pilha.

answer_1 = Basta uma pesagem: pegue 1 moeda da pilha 1, 2 moedas da pilha 2, e assim por diante até 10, e pese todas juntas.
answer_2 = Essas 55 moedas pesariam 550 g se todas fossem verdadeiras, e cada falsa acrescenta 1 g.
answer_3 = Então o número de gramas a mais é o número da pilha falsa: 557 g indica a pilha 7.

proof = As pilhas parecem iguais, então, sem pesar, só restaria dar um palpite. Uma pesagem funciona porque cada pilha dá um número diferente de moedas. Se duas dessem o mesmo número, a balança marcaria o mesmo, fosse qual fosse a falsa entre elas.

about_code = A primeira função faz o papel da balança. A segunda vê só a leitura e indica a pilha.

lighter_question = E se as falsas forem mais leves?
lighter_answer = Conte os gramas que faltam. Se uma falsa pesa 9 g, então 543 g indica a pilha 7. Nem é preciso saber se as falsas pesam 1 g a mais ou 1 g a menos, pois a leitura também mostra isso.
eleven_question = E se forem 11 pilhas de 10 moedas?
eleven_answer = Ainda basta uma pesagem. Não pegue nada da pilha 11. Se a balança marcar exatamente 550 g, essa é a pilha falsa.
twelve_question = E se forem 12 pilhas de 10 moedas?
twelve_answer = Uma pilha pode dar de 0 a 10 moedas: são só 11 opções. Então duas pilhas têm de dar o mesmo número, e você pode precisar de uma segunda pesagem. Duas pesagens bastam para até 121 pilhas.
any_question = E se puder haver qualquer número de pilhas falsas?
any_answer = Dobre sempre a quantidade: 1, 2, 4, 8, e assim por diante. Assim, só há uma forma de obter cada total. Por exemplo, 5 gramas a mais só podem ser 1 + 4, então as pilhas 1 e 3 são falsas. Com 10 pilhas, a última daria 512 moedas.
