title = A carta virada
page_title = A carta virada · Hats & Coins
description = Vire uma carta em segredo, e o mágico a encontra. Aprenda o truque em dez minutos e veja como os computadores o usam para corrigir os próprios erros.
teaser = Vire uma carta em segredo. Como o mágico a encontra?

start = Cada carta tem 0 de um lado e 1 do outro. O mágico arruma as cartas e venda os olhos. Uma carta é virada. *O mágico sempre a encontra,* sem decorar nada.
start_question = Como ele faz?
start_hint = As cartas só parecem aleatórias. Conte os uns de cada linha.

given_cards = Cada carta tem 0 de um lado e 1 do outro.
given_lines = As cartas são postas com um número par de uns em cada linha e coluna.
given_bits = Um bit é um 0 ou um 1. Os redondos são uma mensagem, e os quadrados são acrescentados.
given_circles = Um bit é um 0 ou um 1. Cada círculo começa com um número par de uns.
given_checks = Bits são zeros e uns. Um teste é um grupo de bits enviado com um número par de uns. Os números sob cada bit dizem em quais testes ele está.
given_sum = Um teste é um grupo de bits. A soma dos que dão ímpar é a posição do bit invertido.

part_trick = Teste o mágico

trick = O mágico não está vendo. *Toque numa carta para virá-la* e aperte Pronto.
trick_moral = Achou! Tente quantas vezes quiser. *O segredo está em como as cartas são postas.*

part_secret = Descubra o segredo

secret = O mágico arrumou as cartas assim, antes de virarem alguma. *O que toda linha e toda coluna tem?*
secret_same = O mesmo número de uns
secret_same_reply = Os números pequenos contam os uns. Nem todos são iguais. O que eles têm em comum?
secret_even = Um número par de uns
secret_even_reply = Cada uma tem 0, 2 ou 4, e 0 também é par. *O mágico arruma assim de propósito.*
secret_more = Mais uns que zeros
secret_more_reply = Os números pequenos contam os uns. Há linhas com mais zeros. O que os números têm em comum?

cross = Os números pequenos contam os uns, e todos são pares. *Vire uma carta* e observe-os.
cross_moral = Uma linha e uma coluna passam a dar ímpar. *A carta virada está onde elas se cruzam.*

part_practise = Treine o truque

lay = Um amigo pôs estas 16 cartas. *Ponha o resto, para toda linha e coluna dar par.* Toque para pôr uma carta, e de novo para virá-la.
lay_moral = Tudo par, não importa o que seu amigo pôs. *A última carta de cada linha e coluna cuida disso.*

find = Estas cartas são novas. Foram postas como as suas, e depois uma foi virada. *Conte os uns e toque na virada.*
find_moral = *Você já sabe fazer o truque!* Treine até ganhar rapidez.

part_perform = Surpreenda alguém

perform = Agora a mágica é sua. *Passe a tela a alguém e não olhe.* Se não houver ninguém, faça os dois papéis.
perform_moral = Também dá com *moedas:* cara vale 1. Peça a alguém que monte um quadrado. Depois ponha sua linha e sua coluna, “para dificultar”.

part_fewer = Nos computadores

wire = Computadores enviam *bits:* zeros e uns. O ruído pode inverter um. Por isso o emissor acrescenta *bits de teste,* como você fez com as cartas.
wire_moral = O receptor corrige a mensagem. Mas os 4 bits dela precisaram de 5 de teste. *Daria com menos?*

one_check = Os 4 bits redondos são a mensagem. O quadrado é um bit de teste: deixa par o círculo A, como uma linha de cartas. *Inverta um bit do círculo.*
one_check_moral = O círculo fica ímpar, então o receptor sabe que um bit foi invertido. *Mas não qual.*

two_checks = Entra o círculo B, com seu bit de teste. *Inverta um bit que deixe os dois círculos ímpares.*
two_checks_moral = Ele só pode estar na parte comum, assim como uma linha cruza uma coluna. *Mais um círculo resolve.*

three_checks = Entra o círculo C, com seu bit de teste. *Inverta o bit que deixa A e C ímpares, mas não B.*
three_checks_moral = Não há dois bits exatamente nos mesmos círculos. *Então 3 bits de teste apontam qualquer inversão.*

part_code = Envie e corrija

encode = Você é o emissor, com uma mensagem nova. *Toque nos bits quadrados* até todos os círculos ficarem pares.
encode_moral = Estes 7 bits já podem ser enviados. É o *código de Hamming,* que Richard Hamming publicou em 1950.

mend = Você é o receptor de outra mensagem. Todos os círculos foram enviados pares, mas um bit foi invertido. *Toque nele para corrigir.*
mend_moral = *Você corrigiu uma mensagem que nunca tinha visto,* sem o emissor precisar repeti-la.

end = Códigos assim corrigem bits na memória de grandes computadores. Com outro mais forte, um QR code resiste a arranhões. *Agora desafie alguém.*

part_two_flips = E se virarem duas?

two_flips = Um trapaceiro vira *duas* cartas, marcadas aqui. O que o mágico consegue saber?
two_flips_both = Quais são as duas
two_flips_both_reply = As linhas e colunas que dão ímpar se cruzam em quatro cartas. As outras duas dariam as mesmas contagens.
two_flips_nothing = Nada
two_flips_nothing_reply = Há linhas e colunas que dão ímpar, então algo mudou.
two_flips_change = Apenas que algo mudou
two_flips_change_reply = Os outros dois cruzamentos dariam as mesmas contagens. *O truque nota duas cartas viradas, mas não as corrige.*

part_lost = Um bit perdido

lost_bit = Esta mensagem tem um só bit de teste, no fim. Ele deixa *par o número de uns.* O bit 3 se perdeu. Qual era o valor dele?
lost_bit_zero = 0
lost_bit_zero_reply = Com um 0 ali, a mensagem tem três uns, aqui de chapéu azul. É ímpar, então não foi essa a enviada.
lost_bit_one = 1
lost_bit_one_reply = Assim há quatro uns, que é par. Aqui eles usam chapéu azul, pois *o mesmo truque resolve o enigma dos chapéus.*

part_numbers = Numere os testes

numbers = Os círculos de antes agora são os *testes 1, 2 e 4,* como se lê sob os bits. Uma balança conta os uns de cada um. Aperte Avançar.
numbers_moral = Os testes de cada bit somam a posição dele. *Então a soma dos que dão ímpar aponta o bit invertido.*

repair = Um bit desta mensagem foi invertido. Agora os testes 2 e 4 têm um número ímpar de uns. *Qual bit foi invertido?*
repair_two = Bit 2
repair_two_reply = Se fosse o bit 2, só o teste 2 daria ímpar, como aqui.
repair_four = Bit 4
repair_four_reply = Se fosse o bit 4, só o teste 4 daria ímpar, como aqui.
repair_six = Bit 6
repair_six_reply = Esses testes apontam o bit 6: 2 + 4 = 6. *Você corrigiu a mensagem* com um código de Hamming.

part_longer = Uma mensagem maior

longer = Com o *teste 8* também, o mesmo código protege 15 bits. *Ache o que foi invertido.*
longer_moral = *Cada teste novo dobra, mais ou menos, os bits protegidos.* Só 10 testes protegem 1.023 bits.

ready = Pronto
again = De novo
found = O mágico aponta a linha { $row }, coluna { $column }.
found_none = Você não virou nada, e o mágico percebe.
now_odd = A linha { $row } e a coluna { $column } agora dão ímpar.
line_is_odd = Uma fileira marcada dá ímpar. Vire uma carta que você pôs ali.
both_odd = A linha e a coluna dela dão ímpar.
not_that_card = { $rows ->
    [yes] Essa não: a linha dela dá par.
   *[no] Essa não: a coluna dela dá par.
  }
turn_friend = *Plateia:* vire uma carta e aperte Pronto.
turn_magician = *Mágico:* pode olhar. Toque na carta virada.
suspects = { $count ->
    [1] Só o bit destacado poderia causar isso.
    [2] Pode ter sido qualquer um dos dois bits destacados.
   *[other] Pode ter sido qualquer um dos { $count } bits destacados.
  }
unwatched = Esse bit está fora do círculo, então ninguém nota.
circle_is_odd = Há um círculo ímpar. Toque de novo no bit de teste dele.
all_even = Todos voltaram a ser pares.
not_that_bit = { $odd ->
    [yes] Esse não. O círculo { $circle } é ímpar, então a inversão está dentro dele.
   *[no] Esse não. O círculo { $circle } é par, então a inversão está fora dele.
  }

no_flip = Nenhuma!
circle_reads = { $circle }: { $reading }

the_cards = As cartas
card = Linha { $row }, coluna { $column }: { $bit }
check_bit_in = Bit de teste de { $circles }: { $bit }
bit_in = { $count ->
    [0] Bit fora do círculo: { $bit }
   *[other] Bit em { $circles }: { $bit }
  }
