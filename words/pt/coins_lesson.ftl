title = A pilha de moedas falsas
page_title = A pilha de moedas falsas · Hats & Coins
description = Uma pilha de moedas é falsa, e você tem uma balança digital. Qual é o mínimo de pesagens para achá-la? Descubra em dez minutos.
teaser = Dez pilhas, uma falsa. Qual é o mínimo de pesagens para achá-la?

start = Há dez pilhas de dez moedas, e *uma pilha tem só falsas.* Uma moeda verdadeira pesa 10 g, e uma falsa, 11 g. Você pode pôr as moedas que quiser numa balança digital, que mostra o peso exato.
start_question = De quantas pesagens você precisa?
start_hint = A balança não diz só “pesou mais”. E ninguém disse que você só pode pegar uma moeda de cada pilha.
given_one_fake = Uma pilha só tem moedas falsas, e as outras, só verdadeiras.
given_weights = Uma moeda verdadeira pesa 10 g, e uma falsa, 11 g. A balança mostra o peso exato.
given_real = Uma moeda verdadeira pesa 10 g.
given_rising = Você pega 1 moeda da pilha 1, 2 da pilha 2, e assim por diante.

part_find = Ache a falsa

first_game = Pese moedas até ter certeza. *Depois acuse a pilha falsa.*
first_game_moral = Compare o número da balança, a *leitura,* com o que pesariam moedas verdadeiras. *A pista é o peso a mais.*

part_patient = Com paciência

one_by_one = Pese uma moeda de cada pilha, uma por vez, até saber qual é a falsa. *No pior caso,* de quantas pesagens você precisa?
one_by_one_five = 5
one_by_one_five_reply = Após 5 pesagens, a falsa ainda pode ser qualquer uma de cinco pilhas.
one_by_one_nine = 9
one_by_one_nine_reply = Se 9 pilhas são verdadeiras, a última é a falsa. *Pesar uma moeda verdadeira descarta só uma pilha.*
one_by_one_ten = 10
one_by_one_ten_reply = Veja: a última pilha foi descoberta sem ir à balança.

halving = Escolha *metade das pilhas que podem ser a falsa* e pese juntas uma moeda de cada. Repita. No pior caso, de quantas pesagens você precisa?
halving_two = 2
halving_two_reply = Após 2 pesagens, a falsa ainda pode ser qualquer uma de três pilhas.
halving_three = 3
halving_three_reply = Após 3 pesagens, a falsa ainda pode ser qualquer uma de duas pilhas.
halving_four = 4
halving_four_reply = Primeiro há 10 pilhas possíveis; depois 5, 3, 2 e 1. *Mas a balança pode dizer mais do que sim ou não.*

part_listen = Escute a balança

reading = Um ajudante descuidado pega 2, 5 e 3 moedas destas pilhas. Se fossem verdadeiras, pesariam 100 g, mas a balança marca 105 g. *Qual pilha é falsa?*
reading_first = Pilha 1
reading_first_reply = Se a pilha 1 fosse a falsa, a balança marcaria 102 g, como aqui. Mas marcou 105 g.
reading_second = Pilha 2
reading_second_reply = Cada falsa pesa 1 g a mais, então *5 g a mais são 5 falsas.* O ajudante pegou 5 moedas da pilha 2.
reading_third = Pilha 3
reading_third_reply = Se a pilha 3 fosse a falsa, a balança marcaria 103 g, como aqui. Mas marcou 105 g.

part_on_purpose = Descuido de propósito

one_weighing = *Escolha quantas moedas pegar de cada pilha,* para que uma pesagem sempre ache a falsa.
one_weighing_moral = Uma pesagem basta, *se você pegar um número diferente de moedas de cada pilha.*

plan = Você pega 1 moeda da pilha 1, 2 da pilha 2 etc. Se fossem verdadeiras, pesariam 550 g, mas a balança marca 557 g. *Qual pilha é falsa?*
plan_seven = Pilha 7
plan_seven_reply = 7 g a mais são 7 falsas, e você pegou 7 moedas da pilha 7. *Os gramas a mais indicam a pilha.*
plan_five = Pilha 5
plan_five_reply = Se a pilha 5 fosse a falsa, a balança marcaria 555 g, como aqui.
plan_ten = Pilha 10
plan_ten_reply = Se a pilha 10 fosse a falsa, a balança marcaria 560 g, como aqui.

end = Uma pesagem basta. *Agora mande o enigma a um amigo,* sem a resposta.

part_heavier = Falsas mais pesadas

heavier = Desta vez uma falsa pesa 12 g. Moedas verdadeiras pesariam 550 g, mas a balança marca 556 g. *Qual pilha é falsa?*
heavier_two = Pilha 2
heavier_two_reply = Se a pilha 2 fosse a falsa, suas 2 moedas teriam 2 g a mais cada, e a balança marcaria 554 g.
heavier_three = Pilha 3
heavier_three_reply = Agora cada falsa pesa 2 g a mais, então *6 g a mais são 3 falsas.*
heavier_six = Pilha 6
heavier_six_reply = Se a pilha 6 fosse a falsa, suas 6 moedas teriam 2 g a mais cada, e a balança marcaria 562 g.

part_eleven = Onze pilhas

eleven = Agora são onze pilhas de dez moedas. Das dez primeiras, você pega de 1 a 10 moedas. *Quantas deve pegar da pilha 11?*
eleven_ten = As dez
eleven_ten_reply = Aí a leitura é a mesma se a falsa for a pilha 10 ou a 11.
eleven_one = Uma moeda
eleven_one_reply = Aí a leitura é a mesma se a falsa for a pilha 1 ou a 11.
eleven_none = Nenhuma
eleven_none_reply = Se a balança marcar 550 g exatos, a falsa é a pilha que ficou de fora. *Não ter peso a mais também é pista.*

part_twelve = Doze pilhas

twelve = Agora são doze pilhas de dez moedas. *Uma só pesagem* ainda acha sempre a falsa?
twelve_out = Deixar duas de fora
twelve_out_reply = Se não houver peso a mais, você não sabe qual das duas é a falsa.
twelve_again = Recomeçar do 1
twelve_again_reply = Aí a leitura é a mesma se a falsa for a pilha 2 ou a 12.
twelve_never = Não tem como
twelve_never_reply = Você pode pegar de 0 a 10 moedas de uma pilha. *São só 11 opções,* e doze pilhas precisam de 12 diferentes.

two_weighings = Com doze pilhas, deixe de fora a 11 e a 12. Se não houver peso a mais, *uma segunda pesagem mostra qual delas é a falsa.*
two_weighings_moral = Faça 11 grupos de 11 pilhas. Uma pesagem acha o grupo, e a seguinte, a pilha. *Então duas pesagens bastam para 121 pilhas.*

part_any_fakes = Qualquer número de falsas

any_fakes = *Você não sabe quantas* destas pilhas são falsas, e uma moeda falsa pesa 11 g. Você pega 1, 2, 3 e 4 moedas, e há 3 g a mais. Quais são falsas?
any_fakes_third = Pilha 3
any_fakes_third_reply = Pode ser. O que mais daria 3 falsas na balança?
any_fakes_first_two = Pilhas 1 e 2
any_fakes_first_two_reply = Podem ser. O que mais daria 3 falsas na balança?
any_fakes_either = Não dá para saber
any_fakes_either_reply = Os dois casos são possíveis, pois 1 + 2 = 3. *Grupos diferentes de pilhas falsas nunca devem dar a mesma leitura.*

doubling = Cada pilha tem 16 moedas, e você não sabe quantas pilhas são falsas. Das quatro primeiras, pega 1, 2, 4 e 8 moedas. *Quantas deve pegar da pilha 5?*
doubling_thirteen = 13
doubling_thirteen_reply = 1 + 4 + 8 = 13. Então as pilhas 1, 3 e 4 juntas dão a mesma leitura que a pilha 5.
doubling_fifteen = 15
doubling_fifteen_reply = 1 + 2 + 4 + 8 = 15. Então as quatro primeiras juntas dão a mesma leitura que a pilha 5.
doubling_sixteen = 16
doubling_sixteen_reply = Dobre sempre. Aqui, 21 g a mais só podem ser 1 + 4 + 16: *as pilhas 1, 3 e 5 são falsas.*

part_invent = Invente sua pesagem

invent = Agora há uma pilha falsa, *ou nenhuma.* Invente uma só pesagem que sempre dê a resposta.
invent_moral = Pegue moedas de todas as pilhas. *Assim, se não há peso a mais, nenhuma é falsa.*

compare = Cada árvore é um plano. *Quanto mais níveis ela tem, mais pesagens o plano pode exigir.*
