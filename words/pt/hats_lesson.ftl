title = Os prisioneiros e seus chapéus
page_title = Os prisioneiros e seus chapéus · Hats & Coins
description = 100 prisioneiros só veem os chapéus à frente, e cada um precisa acertar a cor do próprio chapéu. Quantos um plano pode salvar? Descubra em dez minutos.
teaser = 100 prisioneiros, uma palavra cada um. Quantos você salva?

start = Há 100 prisioneiros em fila, de chapéu vermelho ou azul. Cada um só vê os chapéus à frente. De trás para a frente, cada um diz uma cor, e todos ouvem. Só sai livre quem acerta a cor do seu chapéu. *Eles podem combinar um plano antes.*
start_question = Quantos saem livres com certeza?
start_hint = Uma resposta pode ser um chute, mas também uma mensagem. Tente com só três prisioneiros.
given_rules = Cada prisioneiro só vê os chapéus à frente. De trás para a frente, cada um diz uma cor, e todos ouvem. Só sai livre quem acerta a cor do seu chapéu.
given_plan = O plano: o nº 1 diz “azul” se vê um número par de chapéus azuis, e “vermelho” se vê um número ímpar.

part_luck = Confie na sorte

first_game = Comece com só três prisioneiros. Você está no meio. *Adivinhe a cor do seu chapéu.*
first_game_moral = Só dava para chutar. *Mas quem está atrás de você vê o seu chapéu.*

guessing = Estes quatro não têm plano, então chutam. Quantos saem livres *com certeza*?
guessing_two = Dois
guessing_two_reply = Dois é a média. Neste dia de azar, todos erram o chute.
guessing_one = Pelo menos um
guessing_one_reply = Qual deles? Qualquer chute pode falhar, e hoje todos falham.
guessing_nobody = Ninguém
guessing_nobody_reply = Todos os chutes podem falhar. *Julgue um plano pelo pior caso:* o dia de mais azar.

part_friend = Ajude um amigo

pairs = Todos ouvem cada resposta, então ela pode ser uma *mensagem*. O nº 1 vê o chapéu do nº 2. O que ele deve dizer para salvar o nº 2?
pairs_guess = Um chute
pairs_guess_reply = Um chute não diz nada ao nº 2, que também precisa chutar.
pairs_color = A cor do chapéu do nº 2
pairs_color_reply = O nº 2 repete a cor e sai livre. Assim, em duplas, 50 dos 100 se salvam. *Dá para salvar mais?*
pairs_red = Sempre “vermelho”
pairs_red_reply = O nº 2 já esperava por isso, e não descobre nada.

pairs_guarantee = Estes quatro formam duplas. O nº 1 diz a cor do chapéu do nº 2, e o nº 3 faz o mesmo pelo nº 4. Quantos saem livres *com certeza*?
pairs_guarantee_two = Dois
pairs_guarantee_two_reply = Um de cada dupla. Isso dá 50 de 100, mas *dá para salvar muito mais.*
pairs_guarantee_three = Três
pairs_guarantee_three_reply = Só se os dois chapéus de uma dupla forem da mesma cor. Hoje não são.
pairs_guarantee_four = Os quatro
pairs_guarantee_four_reply = O nº 1 e o nº 3 gastam sua única resposta no chapéu do amigo, então precisam de sorte.

part_three = Só três na fila

one_word = O nº 1 vê todos os outros chapéus, mas só pode dizer “vermelho” ou “azul”. O que *essa única resposta* pode informar à fila toda?
one_word_count = Quantos chapéus são azuis
one_word_count_reply = Duas palavras não bastam para tantos números. Aqui, três precisam falar, e os três podem errar.
one_word_colors = A cor de cada chapéu
one_word_colors_reply = Uma resposta só diz uma cor. Se todos a repetem, erra quem tem chapéu da outra cor.
one_word_bit = Um sim ou um não
one_word_bit_reply = Aqui, “azul” quer dizer “Sim, a maioria dos chapéus é azul”. *Uma palavra responde a uma pergunta de sim ou não.*

three = Uma palavra pode salvar dois amigos? Cada cartão é algo que o nº 1 pode ver. *Toque num cartão para mudar o que ele diz,* até ninguém ficar na dúvida.
three_moral = Funciona! Uma palavra quer dizer *“os dois chapéus são iguais”.* O nº 2 vê o chapéu do nº 3 e sabe o que dizer. O nº 3 ouve, e também sabe.

even = Aqui o nº 1 diz “azul” quando os dois chapéus são iguais. Uma fila longa pede uma *regra.* O que mais os cartões “azul” têm em comum?
even_second = O mesmo chapéu no nº 2
even_second_reply = O chapéu do nº 2 é vermelho num deles e azul no outro.
even_many = Mais chapéus azuis que vermelhos
even_many_reply = Um deles não tem nenhum chapéu azul.
even_count = Um número par de chapéus azuis
even_count_reply = Eles têm 0 e 2 chapéus azuis, e 0 também é par. *Então “azul” quer dizer par, e “vermelho”, ímpar.*

part_your_place = Entre na fila

plan = O plano é este: o nº 1 conta os chapéus azuis e dá um *sinal* que indica par ou ímpar. Avance para ver como isso ajuda o nº 2.
plan_moral = Conte os chapéus azuis que vê e cada “azul” dito após o nº 1. *Se a sua conta e a dele dão uma par e outra ímpar, seu chapéu é azul.*

be_a_prisoner = Você é o nº 3. O sinal do nº 1 quer dizer “vejo um número *par* de chapéus azuis”. Depois o nº 2 disse “azul” e acertou. *De que cor é o seu chapéu?*
be_a_prisoner_red = Vermelho
be_a_prisoner_red_reply = Você ouviu um “azul” e vê um chapéu azul. *Dois já é par,* então seu chapéu não pode ser azul.
be_a_prisoner_blue = Azul
be_a_prisoner_blue_reply = Aí o nº 1 veria três chapéus azuis: o do nº 2, o seu e o do nº 4. Mas três é ímpar. Tente de novo.

part_whole_line = A fila inteira

hundred = Agora veja os 100 usarem *o mesmo plano.*
hundred_moral = Depois de um só sinal do nº 1, *99 saem livres com certeza,* sejam quais forem os chapéus.

part_limit = O último da fila

limit = Um plano melhor salvaria também o nº 1? *Você é o nº 1,* numa destas duas filas. O que você diz?
limit_red = Vermelho
limit_reply = Você vê o mesmo nas duas filas, então qualquer resposta falha numa delas. *Nenhum plano garante salvar os 100.*
limit_blue = Azul

end = Uma palavra salva 99. *Agora mande o enigma a um amigo,* sem a resposta.
part_sure = Certeza ou sorte?

part_slips = Alguém se engana

slips = O nº 3 entra em pânico e diz a cor errada. Todos ouvem o guarda dizer que ele errou. O que acontece com os três da frente?
slips_wrong = Todos erram
slips_wrong_reply = Eles ouviram que ele errou, então sabem que o chapéu do nº 3 é da outra cor.
slips_guess = Precisam chutar
slips_guess_reply = Se uma cor estava errada, o chapéu é da outra. Nada se perde.
slips_free = Todos saem livres
slips_free_reply = Eles sabem que o chapéu do nº 3 é da outra cor, *então a conta ainda dá certo.*

unnoticed = O nº 3 diz a cor errada, mas desta vez o guarda não avisa em voz alta. Ninguém nota o engano. *Quem mais erra?*
unnoticed_nobody = Ninguém
unnoticed_nobody_reply = O nº 4 acredita no nº 3, e por isso erra a conta dos chapéus azuis.
unnoticed_next = Só o nº 4
unnoticed_next_reply = O erro do nº 4 compensa o do nº 3. *Os dois erros se anulam.*
unnoticed_all = Todos à frente
unnoticed_all_reply = O nº 4 é enganado. Mas, depois de dois erros, o que era par continua par, e o ímpar, ímpar.

part_colors = Três cores

colours = Agora há chapéus vermelhos (0), azuis (1) e amarelos (2). O nº 1 soma tudo num *relógio marcado 0, 1, 2* e diz a cor em que a conta para.
colours_moral = Some os mesmos chapéus que o nº 1, mas sem o seu. *Os passos que faltam para chegar ao sinal são o número do seu chapéu.*

clock = Agora há chapéus de *dez* cores, ou seja, dez respostas possíveis. Quantos dos 100 podem sair livres com certeza?
clock_tenth = 10
clock_tenth_reply = Essa é a média no chute. Veja como eles se saem bem melhor.
clock_all_but_one = 99
clock_all_but_one_reply = O nº 1 soma os chapéus num relógio com dez números. *Um sinal continua bastando.*
clock_most = 91
clock_most_reply = Eles só precisam de um sinal, pois o nº 1 pode escolher entre dez palavras.

part_invent = Escreva seu plano

invent = Escreva um plano como uma *regra* que todos seguem. *Quantos você liberta com certeza?*
invent_moral = O computador testa a regra em *todas* as filas de chapéus possíveis, e assim acha o pior caso.

compare = Cada gráfico é um plano. *Quanto mais à direita a bandeira, mais prisioneiros saem livres com certeza.*

codebook = O código do nº 1
codebook_calls = O nº 1 diz
called = “{ $color }”
codebook_sight = O chapéu do nº 2 é { $second } e o do nº 3 é { $third }.
codebook_changed = Para esse cartão, o nº 1 agora diz “{ $color }”.
codebook_entry = com chapéus { $second } e { $third }, dizer “{ $color }”
codebook_mixed_up = pistas iguais
codebook_second_stuck = *O nº 2 fica na dúvida.* O nº 1 diz “{ $signal }”, e o chapéu do nº 3 é { $other }. Isso vale nos dois cartões marcados.
codebook_third_stuck = *O nº 3 fica na dúvida.* O nº 1 diz “{ $signal }”, e o nº 2 diz “{ $other }”. Isso vale nos dois cartões marcados.
codebook_second_wears = nº 2: chapéu { $color }
codebook_blue_hats =
    { $count ->
        [1] { $count } chapéu azul
       *[other] { $count } chapéus azuis
    }

twins_line = Os chapéus que o nº 1 vê: { $ahead }.
twins_right = O chapéu do nº 1 é { $color }, então a resposta está certa.
twins_wrong = O chapéu do nº 1 é { $color }, então a resposta está errada.
