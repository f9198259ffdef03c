title = { $count ->
    [1] Um bit atravessa um fio com ruído
   *[other] { $count } bits atravessam um fio com ruído
  }
pose = Um bit é um 0 ou um 1. { $count ->
    [1] Uma mensagem de um bit vai atravessar um fio com ruído.
   *[other] Uma mensagem de { $count } bits vai atravessar um fio com ruído.
  } { $erases ->
    [yes] Se um bit for apagado, o receptor consegue deduzi-lo?
   *[no] Se um bit for invertido, o receptor consegue achá-lo e corrigi-lo?
  }
arrival = Estes { $count } bits atravessaram um fio com ruído. São uma mensagem e seus testes. { $erases ->
    [yes] Um foi apagado. Qual era o valor dele?
   *[no] Algum foi invertido?
  }
from_the_right = O bit 1 fica à direita.

plan_parity_told = O emissor acrescenta um bit de teste no fim, para que o número de uns seja par. Se um bit se perde, o receptor escolhe o valor que deixa esse número par de novo. Se um bit é invertido, o número de uns fica ímpar, mas nada indica qual foi o bit.
plan_hamming_told = Os bits de teste ficam nas posições { $positions }. Cada um cuida de um grupo de bits, chamado teste. Cada bit entra nos testes cujos números, somados, dão a posição dele: o bit 3 entra nos testes 1 e 2. Na balança, um 1 pesa um, e um 0 não pesa nada. O emissor faz cada teste ter peso par. Se um bit é invertido, só os testes dele dão ímpar, e a soma dos números deles é a posição do bit.
plan_grid_told = A mensagem preenche um quadrado. O emissor acrescenta um bit de teste a cada linha e a cada coluna, para deixar par o número de uns. Se um bit é invertido, só a linha e a coluna dele dão ímpar. Ele está onde elas se cruzam.

adds_checks = O emissor acrescenta { $count } bits de teste.
set_hamming = O bit { $position } deve deixar par o número de uns na balança.
ones_are_hats = Cada 1 é um chapéu azul.
set_parity = Um bit de teste deve deixar par o número de uns.
set_count = { $ones ->
    [0] Ainda não há nenhum.
    [1] Já há um.
   *[other] Já há { $ones }.
  }
so_it_is = Então ele é { $bit }.
set_question = { set_count } Qual deve ser o bit?
set_brief = O emissor põe { $bit } no bit de teste { $position }.
label_ones = uns
label_check_bit = bit de teste
label_lost_bit = bit perdido
label_even = total par

sending = Os { $count } bits atravessam o fio.
noise = { $erases ->
    [yes] O ruído apaga um.
   *[no] { $count ->
        [0] Desta vez, o ruído não atinge nenhum. Mas o receptor não sabe disso.
        [1] O ruído inverte um. O receptor não vê qual.
       *[other] O ruído inverte { $count } deles. O receptor não vê quais.
      }
  }

fill_facts = O bit { $position } se perdeu no caminho.
fill_question = O número de uns enviados era par. Qual era o bit?
fill_inference = { $ones ->
    [0] Nos outros não há nenhum 1, e o total era par.
    [1] Nos outros há um único 1, e o total era par.
   *[other] Nos outros há { $ones } uns, e o total era par.
  }
fill_brief = O receptor preenche o bit { $position } com { $bit }.
pair_facts = O número de uns enviados era par: eles devem formar pares.
pair_question = Eles indicam uma inversão?
pair_inference = { $fails ->
    [yes] Sobra um, então um bit foi invertido.
   *[no] Não sobra nenhum.
  }
pair_outcome = { $fails ->
    [yes] Mas nada indica qual.
   *[no] Então a mensagem parece certa.
  }
pair_brief = { $fails ->
    [yes] O receptor detecta um erro.
   *[no] O receptor não acha nenhum erro.
  }

weighs_again = Agora é o receptor que pesa.
weigh_facts = Os bits do teste { $position } vão para a balança.
weigh_question = Pesam { $ones }. Isso indica uma inversão?
weigh_count = Pesam { $ones }, que é { reading }.
weigh_outcome = { $fails ->
    [yes] Então há um bit invertido aí.
   *[no] Então parecem certos.
  }
weigh_brief = O teste { $position } dá { reading }.
odd_checks = { $count ->
    [0] Todos os testes dão par.
    [1] Só o teste { $checks } dá ímpar.
   *[other] Os testes { $checks } dão ímpar.
  }
repair_question = Que bit isso indica?
bit = Bit { $position }
no_bit = Nenhum
names_bit = { $count ->
    [1] Então o bit { $position } parece errado: ele não entra em outro teste.
   *[other] Os números deles somam { $position }, então o bit { $position } parece errado.
  }
names_none = Então nenhum bit parece errado.
names_too_far = Os números deles somam { $position }, mas esse bit não existe.
flips_it = O receptor o inverte.
flips_bit = O receptor inverte o bit { $position }.
changes_nothing = O receptor não muda nada.
grid_set = { $rows ->
    [yes] Um bit de teste faz cada linha ter um número par de uns. Veja a de cima.
   *[no] Uma última linha faz cada coluna ter um número par de uns. Veja a da esquerda.
  }
grid_set_brief = { $rows ->
    [yes] O emissor acrescenta um bit a cada linha.
   *[no] O emissor acrescenta um bit a cada coluna.
  }
grid_counts = { $rows ->
    [yes] O receptor conta os uns de cada linha.
   *[no] O receptor conta os uns de cada coluna.
  }
odd_rows = { $count ->
    [0] Todas as linhas dão par.
    [1] Só a linha { $lines } dá ímpar.
   *[other] As linhas { $lines } dão ímpar.
  }
odd_columns = { $count ->
    [0] Todas as colunas dão par.
    [1] Só a coluna { $lines } dá ímpar.
   *[other] As colunas { $lines } dão ímpar.
  }
grid_names_bit = Elas se cruzam no bit { $position }, que parece errado.
grid_names_none = Uma única inversão não causa isso.

truth_erased = O bit { $position } foi perdido e recuperado.
truth_flips = { $count ->
    [0] Nenhum bit foi invertido.
    [1] O bit { $positions } foi invertido.
   *[other] Os bits { $positions } foram invertidos.
  }
truth_many = { $count } bits foram invertidos.
moral_untouched = A mensagem chegou do jeito que foi enviada.
moral_filled = Um bit de teste basta para deduzir um bit perdido, seja qual for.
moral_repaired = Foi achado e corrigido. Não há dois bits exatamente nos mesmos testes, então os que dão ímpar mostram qual foi invertido.
moral_detected = { $parity ->
    [yes] Um bit de teste só consegue detectar o erro, então é preciso reenviar a mensagem.
   *[no] Os testes não indicam nenhuma posição. Só detectam o erro, então é preciso reenviar a mensagem.
  }
moral_misrepaired = Juntos, pareciam uma só inversão do bit { $position }, e a correção saiu errada. Este código só corrige uma inversão.
moral_unnoticed = As inversões se anulam, e uma mensagem errada passa por certa.
moral_crossed = Foi achado e corrigido. Nenhum outro bit está na linha e também na coluna dele.
message_read = Sem os testes, a mensagem é { $message }.
moral_if_one = Essa foi a mensagem enviada, a menos que mais de um bit tenha sido invertido.

counter_sender = O emissor
counter_wire = O fio
counter_receiver = O receptor

reading = { $odd ->
    [yes] ímpar
   *[no] par
  }
display = { $ones }: { reading }
card = teste { $position }
legend_sums = os testes em que cada bit entra
sender_starts = Lá vai minha mensagem!
sender_evens = Tem que dar par!
sender_sent = Enviei { $message }.
receiver_weighs = { $fails ->
    [yes] Há erro aqui!
   *[no] Parecem certos.
  }
receiver_names = Bit { $position }!
receiver_content = Tudo par!
receiver_puzzled = Não existe!
receiver_cannot_tell = Não sei qual!
receiver_looks_away = Não vou espiar!
receiver_points = Ali!
receiver_read = Eu li { $message }.
receiver_has_it = Entendi!
receiver_asks_again = Envie de novo!
thought_rule = Os uns devem formar pares.
thought_own = { $fails ->
    [yes] Um está sem par, então sou 1.
   *[no] Todos têm par, então sou 0.
  }
thought_count = { $fails ->
    [yes] Sobra um! Quem foi invertido?
   *[no] Não sobra nenhum.
  }
me = eu

picture_message = Uma nuvem de tempestade paira sobre um fio que leva a mensagem { $word }.
picture_unsent = O emissor tem { $word }.
picture_storm = Os bits estão no fio, sob uma nuvem de tempestade.
picture_received = O receptor recebe { $word }.
picture_hats = Os bits estão em fila, cada 1 de chapéu azul e cada 0 de chapéu vermelho.
picture_scale = Os bits { $positions } estão na balança.
picture_result = O emissor enviou { $sent }. O receptor fica com { $repaired }.
picture_ending = O receptor termina com { $repaired }.
picture_grid = Os bits são cartas que formam um quadrado, linha por linha.

game_strike = { $erases ->
    [yes] Você é o ruído. Toque num bit para apagá-lo e envie a mensagem. O receptor consegue deduzi-lo?
   *[no] Você é o ruído. Toque nos bits para invertê-los e envie a mensagem. Qual é o mínimo de inversões para enganar o receptor?
  }
game_foiled = O receptor venceu!
game_noticed = O receptor percebeu!
game_fooled = Você enganou o receptor!
game_receive = Agora você é o receptor, e a mensagem vem de novo.
game_arrived = Você é o receptor.
game_seek = Algum bit foi invertido? Pese os testes para descobrir.
game_weigh_on = Pese o próximo.
game_pick = Esse foi o último. Toque no bit que os testes indicam, se houver.
grid_seek = Algum bit foi invertido? Conte os uns para descobrir.
grid_pick = Toque no bit a corrigir, se houver.
game_not_mended = Numa mensagem corrigida, todos os testes dão par.
game_filled_wrongly = Com um { $bit } ali, o número de uns é ímpar. Mas o emissor o deixou par.
hint_even = O emissor deixou par o número de uns. Conte-os agora.
hint_pairs = Junte os uns em pares. Sobra algum?
hint_odd_holds = Se só um bit foi invertido, ele está em todos os testes que dão ímpar, e em nenhum que dá par.
hint_ticks = Conforme você pesa, os outros bits são marcados como certos.
hint_fades = Conforme você pesa, os outros bits perdem a cor.
hint_add_up = Some os números dos testes que deram ímpar. Se só um bit foi invertido, o total é a posição dele.
hint_lines = Cada linha e cada coluna foi enviada com um número par de uns. Quais dão ímpar agora?
hint_cross = Se só um bit foi invertido, ele está no cruzamento da linha e da coluna que dão ímpar.
send = Enviar
retry = De novo
be_receiver = Ser o receptor
weigh = Pesar teste { $position }
grid_count = { $rows ->
    [yes] Testar linhas
   *[no] Testar colunas
  }
repair = Corrigir bit { $position }
repair_none = Não corrigir
the_bits = Os bits
earlier_bits = Bits anteriores
later_bits = Bits seguintes

use_message = Use uma mensagem de 1 a { $most } bits, como 1011.
not_a_bit = { $character } não é um bit. Escreva a própria mensagem com zeros e uns, até { $most } ao todo, como 1011.
not_a_position = { $item } não é uma posição. Com os bits de teste, a mensagem tem { $length } bits, então use posições de 1 a { $length }, ou none.
flipped_twice = { $position } aparece duas vezes. Indique cada posição só uma vez.
erased_several = Um bit de teste só preenche uma lacuna. Indique uma só posição.
erased_and_flips = Um bit apagado substitui as inversões. Remova erased ou flips.
erased_needs_parity = Só funciona com plan="parity". Acrescente isso, ou use flips.
use_square = Uma grade precisa de 4, 9, 16 ou 25 bits, para preencher um quadrado. Esta mensagem tem { $count }.
grid_is_even = Uma grade é sempre par. Tire isto, ou escolha outro plano.
grid_has_order = Uma grade é sempre lida a partir da esquerda, linha por linha. Tire isto, ou escolha outro plano.
two_parities = O plano indica a outra paridade. Tire uma das duas.
not_a_received_bit = { $character } não é um bit. Escreva o que chegou com zeros e uns, como 1100010.
received_and_other = Ela indica o que chegou, no lugar de { $option }. Tire uma das duas opções.
never_sent = O comprimento é { $count }, e este plano nunca envia esse comprimento. O mais próximo que ele envia é { $nearest }.
received_gaps = Um bit de teste só preenche uma lacuna. Escreva apenas um “?”.
received_gap_needs_parity = Um bit perdido, escrito “?”, só funciona com plan="parity".

touch_tip = Toque num bit para mudá-lo, na mensagem ou no caminho.
touch_message = a mensagem é { $message }
touch_noise = { $strikes ->
        [yes] o ruído atinge o bit { $position }
       *[no] o ruído não atinge o bit { $position }
    }
touch_received = o bit { $position } chega como { $bit }
field_bits = Mensagem
field_bits_hint = De 1 a 26 bits, cada um 0 ou 1.
plan_parity = Paridade
plan_hamming = Hamming
plan_grid = Grade
plan_parity_hint = Um bit de teste deixa par o número de uns.
plan_hamming_hint = Alguns bits de teste que, juntos, indicam o bit invertido.
plan_grid_hint = Um bit de teste por linha e por coluna. Aceita 4, 9, 16 ou 25 bits.
fold_noise = O que o ruído faz
field_flips = Bits invertidos
unset_flips = um, sorteado
field_flips_hint = Posições como 3, 5, contando também os bits de teste. Ou “nenhum”.
field_erased = Bit perdido
field_erased_hint = Uma posição, ou “qualquer”.
fold_book = Como no seu livro
field_received = Bits que chegaram
field_received_hint = Comece no receptor, com estes bits, incluindo os de teste.
field_parity = Número de uns em cada teste
parity_even = Par
parity_odd = Ímpar
field_order = Onde fica o bit 1
order_left = À esquerda
order_right = À direita
