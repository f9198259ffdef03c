title = A pilha de moedas falsas
page_title = A pilha de moedas falsas · Hats & Coins
description = Uma pilha de moedas é falsa, e você tem uma balança digital. Qual é o mínimo de pesagens para achá-la? Descubra em dez minutos.
teaser = Dez pilhas, uma falsa. Qual é o mínimo de pesagens para achá-la?

start = Há dez pilhas de dez moedas, e *uma pilha tem só falsas.* Uma moeda verdadeira pesa 10 g, e uma falsa, 11 g. Você pode pôr as moedas que quiser numa balança digital, que mostra o peso exato.
start_question = Qual é o mínimo de pesagens que sempre basta?
start_hint = A balança não diz só “há peso a mais”. E ninguém disse que você só pode pegar uma moeda de cada pilha.

part_find = Ache a falsa

first_game = Pese moedas até ter certeza. *Depois acuse a pilha falsa.*
first_game_moral = Compare cada leitura com o que pesariam moedas verdadeiras. *A pista é o peso a mais.*

part_patient = Com paciência

one_by_one = Pese uma moeda de cada pilha, uma por vez, até ter certeza. *Com o maior azar possível,* quantas pesagens são?
one_by_one_five = 5
one_by_one_five_reply = Após 5 pesagens, cinco pilhas ainda são suspeitas.
one_by_one_nine = 9
one_by_one_nine_reply = Descartadas 9 pilhas, a última é a falsa. *Cada moeda verdadeira descarta só uma.*
one_by_one_ten = 10
one_by_one_ten_reply = Veja: a última pilha foi descoberta sem ir à balança.

halving = Agora escolha *metade das suspeitas,* pegue uma moeda de cada e pese-as juntas. Repita. Com o maior azar possível, quantas pesagens são?
halving_two = 2
halving_two_reply = Após 2 pesagens, três pilhas ainda são suspeitas.
halving_three = 3
halving_three_reply = Após 3 pesagens, duas pilhas ainda são suspeitas.
halving_four = 4
halving_four_reply = As suspeitas caem de 10 para 5, 3, 2 e 1. *Mas a balança pode dizer mais do que sim ou não.*

part_listen = Escute a balança

reading = Um ajudante descuidado pega 2, 5 e 3 moedas. Deviam pesar 100 g, mas a balança marca 105 g. *Qual pilha é falsa?*
reading_first = Pilha 1
reading_first_reply = Se fosse, a balança marcaria 102 g, como aqui. Mas marcou 105 g.
reading_second = Pilha 2
reading_second_reply = Cada falsa pesa 1 g a mais, então há 5 no prato. *A balança conta as falsas.*
reading_third = Pilha 3
reading_third_reply = Se fosse, a balança marcaria 103 g, como aqui. Mas marcou 105 g.

part_on_purpose = Descuido de propósito

one_weighing = Tente com cinco pilhas. *Escolha quanto pegar de cada,* para que uma pesagem sempre ache a falsa.
one_weighing_moral = Uma pesagem basta, *se cada pilha der um número diferente de moedas.*

plan = Dez pilhas de novo. A pilha 1 dá 1 moeda, a pilha 2 dá 2, e assim por diante. Devia dar 550 g, mas dá 557 g. *Qual é a falsa?*
plan_seven = Pilha 7
plan_seven_reply = 550 + 7 = 557. *Os gramas a mais indicam a pilha,* numa só pesagem.
plan_five = Pilha 5
plan_five_reply = Se fosse, com suas 5 falsas o total seria 555 g, como aqui.
plan_ten = Pilha 10
plan_ten_reply = Se fosse, com suas 10 falsas o total seria 560 g, como aqui.

part_bits = O truque no seu bolso

parity_bit = Computadores enviam *bits:* zeros e uns. Os bits quadrados entram para que três grupos, os *testes,* tenham cada qual um número par de uns.
parity_bit_moral = Cada bit invertido deixa ímpares só os seus testes, *como cada pilha dava uma leitura só sua.*

repair = Sua vez. Nesta mensagem, os testes 2 e 4 deram ímpar. *Qual bit foi invertido?*
repair_two = Bit 2
repair_two_reply = Se fosse, só o teste 2 daria ímpar, como aqui.
repair_four = Bit 4
repair_four_reply = Se fosse, só o teste 4 daria ímpar, como aqui.
repair_six = Bit 6
repair_six_reply = Só o bit 6 está exatamente nesses testes: 2 + 4 = 6. *Você corrigiu a mensagem* com um código de Hamming.

end = Uma pesagem basta. *Agora desafie um amigo:* o desafio não revela nada.

part_heavier = Falsas mais pesadas

heavier = Um falsário pior faz moedas de 12 g. As mesmas quantidades dão 556 g, e com verdadeiras dariam 550 g. *Qual pilha é falsa?*
heavier_two = Pilha 2
heavier_two_reply = Se fosse, suas 2 falsas, com 2 g a mais cada, levariam a 554 g, como aqui.
heavier_three = Pilha 3
heavier_three_reply = Agora cada falsa pesa 2 g a mais, e *6 ÷ 2 = 3.*
heavier_six = Pilha 6
heavier_six_reply = Se fosse, suas 6 falsas, com 2 g a mais cada, levariam a 562 g, como aqui.

part_eleven = Onze pilhas

eleven = Agora são onze pilhas de dez moedas, então a nova pilha não tem 11 para dar. *O que você deve pegar dela?*
eleven_ten = As dez
eleven_ten_reply = Aí duas pilhas dão dez moedas cada, e a leitura é a mesma.
eleven_one = Uma moeda
eleven_one_reply = Aí duas pilhas dão uma moeda cada, e a leitura é a mesma.
eleven_none = Nada
eleven_none_reply = Se der exatamente 550 g, é a pilha em que você nem tocou. *Não ter peso a mais também é pista.*

part_twelve = Doze pilhas

twelve = Com doze pilhas de dez moedas, ainda há como resolver com *uma só pesagem?*
twelve_out = Deixar duas de fora
twelve_out_reply = Se não houver peso a mais, qual das duas é a falsa?
twelve_again = Recomeçar do 1
twelve_again_reply = Pilhas que dão o mesmo número de moedas dão a mesma leitura.
twelve_never = Não há como
twelve_never_reply = Uma pilha pode dar de 0 a 10 moedas. *São só 11 quantidades,* então duas pilhas têm de dar a mesma.

two_weighings = Então deixe de fora as pilhas 11 e 12. Se a falsa for uma delas, *uma segunda pesagem diz qual.*
two_weighings_moral = Uma pesagem escolhe entre 11 grupos, e a seguinte, entre 11 pilhas desse grupo. *Então duas resolvem 121 pilhas.*

part_any_fakes = Qualquer número de falsas

any_fakes = Agora, *quaisquer* das quatro pilhas podem ser falsas. Você pega 1, 2, 3 e 4 moedas, e há 3 g a mais. Onde estão as falsas?
any_fakes_third = Pilha 3
any_fakes_third_reply = Pode ser. Que outro caso poria 3 falsas no prato?
any_fakes_first_two = Pilhas 1 e 2
any_fakes_first_two_reply = Podem ser. Que outro caso poria 3 falsas no prato?
any_fakes_either = Não há como saber
any_fakes_either_reply = Os dois casos servem, pois 1 + 2 = 3. *Cada grupo de pilhas precisa de um total só seu.*

doubling = Estas pilhas são mais altas. Com 1, 2, 4 e 8 moedas, cada grupo de pilhas tem um total só seu. *Quantas deve dar a quinta?*
doubling_thirteen = 13
doubling_thirteen_reply = 1 + 4 + 8 = 13, então essas pilhas juntas dão a mesma leitura que a quinta.
doubling_fifteen = 15
doubling_fifteen_reply = 1 + 2 + 4 + 8 = 15, então todas as outras juntas dão a mesma leitura que a quinta.
doubling_sixteen = 16
doubling_sixteen_reply = Dobre sempre. Aqui, os 21 g a mais só podem ser 1 + 4 + 16, *e isso indica todas as falsas.*

part_invent = Invente sua pesagem

invent = Dez pilhas de novo, mas *talvez nenhuma seja falsa.* Invente uma pesagem que sempre dê a resposta.
invent_moral = Todas as pilhas têm de ir à balança: *assim, sem peso a mais, não há falsa.*

compare = Aqui está o gráfico de cada plano. *Quanto mais níveis tem a árvore, mais pesagens ele pode exigir.*
