title = Os prisioneiros e seus chapéus
page_title = Os prisioneiros e seus chapéus · Hats & Coins
description = 100 prisioneiros só veem os chapéus à frente, e cada um tem de acertar o seu. Quantos um plano pode salvar? Descubra em dez minutos.
teaser = 100 prisioneiros, uma palavra cada um. Quantos você salva?

start = Há 100 prisioneiros em fila, de chapéu vermelho ou azul. Cada um só vê os chapéus à frente. De trás para a frente, cada um diz uma cor, e todos ouvem. Só sai livre quem acerta o próprio chapéu. *Eles podem combinar um plano antes.*
start_question = Quantos saem livres com certeza?
start_hint = Além de palpite, uma resposta pode ser uma mensagem. Tente com só três prisioneiros.

part_luck = Confie na sorte

first_game = Comece com três prisioneiros, sem plano. *Responda por cada um.* Quantos você liberta?
first_game_moral = Os chapéus à frente nada dizem sobre o seu. *A ajuda tem de vir de trás.*

guessing = Estes quatro não têm plano, então dão palpites. Quantos saem livres *com certeza*?
guessing_two = Dois
guessing_two_reply = Dois é a média. Neste dia de azar, todos os palpites estão errados.
guessing_one = Pelo menos um
guessing_one_reply = Qual deles? Qualquer palpite pode falhar, e hoje todos falham.
guessing_nobody = Ninguém
guessing_nobody_reply = Todos os palpites podem falhar. *Julgue um plano pelo seu pior dia.*

part_friend = Ajude um amigo

pairs = Todos ouvem a resposta, então ela pode ser uma *mensagem*. O nº 1 quer salvar o nº 2. O que o nº 1 deve dizer?
pairs_guess = Um palpite
pairs_guess_reply = Um palpite não diz nada ao nº 2, que também tem de arriscar.
pairs_color = A cor do nº 2
pairs_color_reply = O nº 2 repete a cor e sai livre. Só o nº 1 se arrisca.
pairs_red = Sempre “vermelho”
pairs_red_reply = O nº 2 já esperava por isso, e não descobre nada.

pairs_guarantee = Quatro prisioneiros formam duplas assim: o nº 1 ajuda o nº 2, e o nº 3 ajuda o nº 4. Quantos saem livres *com certeza*?
pairs_guarantee_two = Dois
pairs_guarantee_two_reply = Um de cada dupla. Isso dá 50 de 100, mas *eles podem fazer muito melhor.*
pairs_guarantee_three = Três
pairs_guarantee_three_reply = Só se um ajudante tiver o chapéu igual ao do amigo. Hoje nenhum tem.
pairs_guarantee_four = Os quatro
pairs_guarantee_four_reply = Quem ajuda gasta sua única palavra no chapéu do amigo, e não no próprio.

part_three = Resolva com três

one_word = O nº 1 vê todos os outros chapéus, mas só pode dizer “vermelho” ou “azul”. O que *essa única escolha* pode contar à fila toda?
one_word_count = Quantos são azuis
one_word_count_reply = Duas palavras não dão para todos os números. Aqui, três têm de falar, e os três se arriscam.
one_word_colors = A cor de cada um
one_word_colors_reply = Se todos repetem uma palavra, quem usa a outra cor erra.
one_word_bit = Um sim ou um não
one_word_bit_reply = Aqui, “azul” quer dizer “Sim, a maioria é azul”. *Agora ache uma pergunta melhor.*

three = O nº 1 vê dois amigos, como num destes cartões. *Toque num cartão para mudar o que o nº 1 diz,* até os dois amigos terem sempre certeza.
three_moral = Funciona! Uma palavra quer dizer *“seus chapéus são iguais”.* O nº 2 olha para a frente e descobre, e depois o nº 3 também.

even = Qualquer das duas palavras pode dizer “iguais”; usemos “azul”. Uma fila longa pede uma *regra:* o que os cartões “azul” têm em comum?
even_second = O mesmo chapéu no nº 2
even_second_reply = Ele é vermelho num cartão e azul no outro.
even_many = Mais azuis que vermelhos
even_many_reply = Um deles não tem nenhum chapéu azul.
even_count = Um número par de azuis
even_count_reply = Eles têm 0 e 2, e os outros têm 1. *Então a pergunta é: par ou ímpar?*

part_your_place = Entre na fila

plan = Você achou o plano! A resposta do nº 1 é um *sinal* que indica par ou ímpar. Veja passo a passo.
plan_moral = Você pode contar todos os chapéus que o nº 1 contou, menos o seu. *Se a conta não bate com o sinal, o chapéu azul que falta é o seu.*

be_a_prisoner = Sua vez. Conte os outros chapéus azuis, menos o do nº 1. *Se bater com o sinal, o seu é vermelho.* Se não, é azul.
be_a_prisoner_moral = Você não vê os chapéus de trás, mas *ouviu as cores deles.*

part_whole_line = A fila inteira

hundred = Agora veja os 100 usarem *o mesmo plano.*
hundred_moral = Uma palavra lá de trás, e *99 saem livres com certeza,* sejam quais forem os chapéus.

part_limit = Aquele lá de trás

limit = Um plano melhor salvaria também o nº 1? *Você é o nº 1,* numa destas duas filas. Diga sua cor.
limit_red = Vermelho
limit_reply = Você viu o mesmo nas duas, então qualquer resposta falha numa delas. *Nenhum plano garante mais de 99.*
limit_blue = Azul

part_bits = O truque no seu bolso

parity_bit = Computadores enviam *bits:* zeros e uns. O bit quadrado entra para *o número de uns ser par.* O bit 3 se perdeu. Qual era o valor dele?
parity_bit_zero = 0
parity_bit_zero_reply = Com um 0 ali, os uns não formam pares: são três. Então não foi isso que se enviou.
parity_bit_one = 1
parity_bit_one_reply = Assim há quatro uns. *Esse “bit de paridade” recupera um bit perdido,* como o sinal revelou seu chapéu.

end = Uma palavra salva 99. *Agora desafie um amigo:* o desafio não revela nada.

part_slips = Alguém se engana

slips = O nº 3 entra em pânico e diz a cor errada. Todos ouvem que ele errou. O que acontece aos três da frente?
slips_wrong = Todos erram
slips_wrong_reply = Eles ouviram o veredito, então contam essa resposta como a outra cor.
slips_guess = Têm de arriscar
slips_guess_reply = Se uma cor estava errada, o chapéu é da outra. Nada se perde.
slips_free = Todos saem livres
slips_free_reply = Eles contam essa resposta como a outra cor, *e o plano continua.*

unnoticed = Agora o guarda não revela os vereditos, então ninguém nota o engano do nº 3. Quem erra além dele?
unnoticed_nobody = Ninguém
unnoticed_nobody_reply = O nº 4 confia na resposta errada, e erra a conta por um.
unnoticed_next = Só o nº 4
unnoticed_next_reply = Essa resposta errada acerta a conta de novo. *Os dois erros se anulam.*
unnoticed_all = Todos à frente
unnoticed_all_reply = O nº 4 é enganado. Mas dois erros deixam o “par ou ímpar” como estava.

part_colors = Três cores

colours = O guarda traz também chapéus verdes. Vermelho é 0, azul é 1 e verde é 2. O nº 1 soma tudo num *relógio de três horas.*
colours_moral = Seu chapéu é o que ainda falta na soma. *Par e ímpar eram um relógio de duas horas.*

clock = Agora há *dez* cores, e portanto dez palavras possíveis. Quantos dos 100 podem ter certeza?
clock_tenth = 10
clock_tenth_reply = Com palpites, essa é a média. Veja como os prisioneiros fazem bem melhor.
clock_all_but_one = 99
clock_all_but_one_reply = Um relógio de dez horas precisa de *um único sinal,* como antes.
clock_most = 91
clock_most_reply = Não precisam de mais sinais: o nº 1 tem uma palavra para cada hora.

part_invent = Escreva seu plano

invent = Você consegue escrever um plano tão exato que um computador possa segui-lo? *Mude a regra e teste.*
invent_moral = A regra é testada em *todas* as formas de distribuir os chapéus, então o pior dia dela é conhecido.

compare = Aqui está o gráfico de cada plano. *Quanto mais à direita a bandeira, mais ele liberta com certeza.*

codebook = O código do nº 1
codebook_calls = O nº 1 diz
called = “{ $color }”
codebook_sight = O nº 2 usa { $second } e o nº 3 usa { $third }.
codebook_changed = Para esse cartão, o nº 1 agora diz “{ $color }”.
codebook_mixed_up = pistas iguais
codebook_second_stuck = *O nº 2 fica na dúvida.* O nº 1 diz “{ $signal }”, e o chapéu à frente é { $other }. Os dois cartões marcados servem.
codebook_third_stuck = *O nº 3 fica na dúvida.* O nº 1 diz “{ $signal }”, e o nº 2 diz “{ $other }”. Os dois cartões marcados servem.
codebook_second_wears = nº 2: { $color }
codebook_blue_hats =
    { $count ->
        [1] { $count } azul
       *[other] { $count } azuis
    }

twins_line = O nº 1 vê { $ahead }.
twins_right = O nº 1 usa { $color }, então a resposta está certa.
twins_wrong = O nº 1 usa { $color }, então a resposta está errada.
