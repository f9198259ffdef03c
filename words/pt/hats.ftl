### Os plurais usam [1], porque [one] inclui o 0.

-prisoner = prisioneiro
-prisoners = prisioneiros
-guard = guarda

who = nº { $position }
prisoner_count =
    { $prisoners ->
        [1] { $prisoners } { -prisoner }
       *[other] { $prisoners } { -prisoners }
    }
amount = { $count }× { $color }
color_hats = chapéus { FORM($color, "p") }
hat_count =
    { $count ->
        [1] { $count } chapéu { $color }
       *[other] { $count } { color_hats }
    }
parity =
    { $even ->
        [yes] par
       *[no] ímpar
    }
penalty =
    { $gentle ->
        [yes] continua preso
       *[no] leva um tiro
    }
fate =
    { $right ->
        [yes] sai livre
       *[no] { penalty }
    }
first_calls =
    { $calls ->
        [1] a primeira resposta diz
       *[other] as { $calls } primeiras respostas dizem
    }

title = O enigma dos chapéus, com { prisoner_count }
opening =
    { $prisoners ->
        [1] Um { -prisoner } usa um chapéu { $colors }. Sem ver o chapéu, precisa dizer a cor dele. Se errar, { penalty }. Ele pode ter certeza de sair livre?
       *[other] Há { prisoner_count }. Cada um usa um chapéu { $colors } e só vê os da frente. De trás para a frente, cada um diz a cor do seu chapéu. Quem erra { penalty }. { hearing } Quantos um plano salva com certeza?
    }
one_of_many_colors = de uma das { $count } cores
hearing =
    { $hears_verdicts ->
        [yes] Todos ouvem cada resposta e sabem se está certa.
       *[no] Todos ouvem cada resposta, sem saber se está certa.
    }

the_plan = O plano: { $gist }
gist_guess = chutar.
gist_majority = o nº 1 diz a cor mais comum nos chapéus à frente, e todos a repetem.
gist_pairs = em cada dupla, quem está atrás diz a cor do chapéu do parceiro.
gist_count = { first_calls }, em binário, quantos dos outros chapéus são { FORM($color, "p") }.
gist_clock = cada cor é um número, e o nº 1 soma os chapéus à frente num relógio com { $hours } números.
gist_parity = o nº 1 diz “{ $if_even }” se o número de { color_hats } for par, e “{ $if_odd }” se for ímpar.
gist_rule = todos seguem a mesma regra.

detail_guess = Nenhuma resposta revela nada aos outros.
detail_majority = Em caso de empate, ele diz “{ $color }”. Pelo menos metade dos chapéus à frente tem a cor que ele diz.
detail_pairs = O parceiro repete essa cor. Quem ficar sem dupla diz “{ $color }”.
detail_count = Esse é o sinal. “{ CAPITAL($one) }” vale 1 e “{ $zero }” vale 0, e o algarismo das unidades vem primeiro. Se você vem depois, conte as respostas “{ $one }” após o sinal e os chapéus { FORM($one, "p") } que vê. Se der menos que o sinal, seu chapéu é { $one }.
detail_clock = Os chapéus valem: { $key }. O nº 1 diz a cor da hora a que chegou, e esse é o sinal. Se você vem depois, some as respostas após o sinal aos chapéus que vê. Seu chapéu vale as horas que faltam para chegar ao sinal.
color_number = { $color } { $number }
detail_parity = Esse é o sinal. Se você vem depois, conte as respostas “{ $color }” após o sinal e os { color_hats } que vê. Assim você conta os mesmos chapéus que o nº 1, menos o seu. Se as duas contagens são pares, ou as duas ímpares, seu chapéu é { $other }. Se não, seu chapéu é { $color }.
detail_careful = Após o sinal, uma resposta errada conta como a outra cor, a menos que a anterior também tenha sido corrigida.
detail_unaware = Ninguém ouve se uma resposta está certa, então todas contam como foram ditas.
detail_naive = Após o sinal, toda resposta errada conta como a outra cor.
detail_rule = Vale a primeira linha que se aplicar.

huddle = Antes dos chapéus
whispering = Pss, pss…
motto_guess_1 = Sem ideias?
motto_guess_2 = Então vamos chutar.
motto_majority_1 = O nº 1 diz o chapéu mais comum.
motto_majority_2 = Todos repetimos.
motto_pairs_1 = Um diz o chapéu da frente.
motto_pairs_2 = O seguinte repete.
motto_count_1 =
    { $calls ->
        [1] O primeiro indica
       *[other] Os { $calls } primeiros indicam
    }
motto_count_2 = quantos { color_hats } restam.
motto_clock_1 = As cores são números.
motto_clock_2 = O nº 1 diz a soma.
motto_parity_1 = O nº 1 conta os { color_hats }.
motto_parity_2 = Par: “{ $if_even }”. Ímpar: “{ $if_odd }”.
motto_rule_1 = Temos uma regra.
motto_rule_2 = Todos a seguem.

fact_guess = O { who } não tem pistas.
thought_guess = Vou chutar { $color }.
fact_majority = O { who } conta os chapéus à frente: { $first } e { $second }.
thought_tie = Deu empate, então digo { $color }.
thought_majority = Há mais { color_hats }, então digo { $color }.
fact_heard = O { who } ouviu o nº { $caller } dizer { $color }.
thought_repeat = Então também digo { $color }.
fact_next = O { who } vê que o chapéu seguinte é { $color }.
thought_next = Digo { $color }, para avisar meu parceiro.
fact_alone = O { who } não tem parceiro.
thought_alone = Vou tentar { $color }.
thought_told = Meu parceiro vê meu chapéu, então só pode ser { $color }.
fact_digit = O { who } envia o { $place }º algarismo a partir da direita.
thought_digit = Meu algarismo é { $digit }, então digo { $color }.
fact_count = O { who } conta { hat_count }.
clue_count = O sinal disse { $total }.
thought_count_same = O sinal também disse { $total }, então meu chapéu é { $color }.
thought_count_short = O sinal disse { $total }, então meu chapéu é { $color }.
thought_count_wrong = Não tem como dar { $total }! Vou tentar { $color }.
fact_sees = O { who } vê { hat_count }.
thought_signal = É { parity }, então digo { $color }.
fact_parity =
    { $corrections ->
        [0] O { who } conta um número { parity } de { color_hats }.
        [1] Com { $corrections } resposta corrigida, a conta do { who } dá { parity }.
       *[other] Com { $corrections } respostas corrigidas, a conta do { who } dá { parity }.
    }
clue_parity = O sinal indicou { parity }.
thought_parity_same = O nº 1 também viu um número { parity }, então meu chapéu é { $color }.
thought_parity_other = O nº 1 viu um número { parity }, então meu chapéu é { $color }.
fact_sum = O { who } vê chapéus que somam { $sum }.
thought_sum = Contando no relógio, chego ao { $hour }, então digo { $color }.
fact_lands = Contando no relógio, o { who } chega ao { $hour }.
clue_lands = O sinal foi { $hour }.
thought_lands = O sinal foi { $hour }. Preciso de mais { $own }, então meu chapéu é { $color }.
fact_rule = O { who } lê a regra.
thought_rule = Vale a linha { $line }: { $text }.
ask_hat = Qual é o chapéu do { who }?
ask_call = O que o { who } deve dizer?

brief = O { who } diz “{ $call }” e { fate }.
outcome = O { who } { fate }.
outcome_slip = Mas o { who } se engana, diz { $call } e { fate }.
outcome_lucky = Por sorte, o { who } sai livre.
outcome_unlucky = Que azar: o { who } { penalty }.
outcome_misled = Por causa do engano de outro, o { who } { penalty }.
mistakes_cancel = Os erros se anularam.
call_corrected = Os outros contam isso como { $color }.
call_counted = Os outros contam a resposta como foi dita.
call_stands = Eles acabaram de corrigir uma resposta, então deixam esta como está.

label_hats = { color_hats }
label_binary = em binário
label_calls = já ditos
label_ahead = chapéus à frente
label_total = ao todo

wondering = Qual é o meu chapéu?
guard_asks = Seu chapéu?
shout = { CAPITAL($color) }!
ruling_right = Certo. Pode ir!
ruling_wrong =
    { $gentle ->
        [yes] Errou. Você fica.
       *[no] Errou!
    }
ruling_whispered =
    { $right ->
        [yes] (psiu: certo)
       *[no] (psiu: errado)
    }
signal = sinal
thanks = Valeu, nº 1!
me = ← eu
pairs_ask = Par ou ímpar?
pairs_signal = { CAPITAL(parity) }, então digo { $color }.
pairs_heard = A conta do nº 1 deu { parity }.
pairs_conclusion =
    { $agrees ->
        [yes] Já é { parity }: chapéu { $color }.
       *[no] Para dar { parity }: chapéu { $color }.
    }
bubble_guess = Não sei.
bubble_majority = { $more } a { $fewer }.
bubble_repeat = Igual ao nº 1.
bubble_next = Vejo um chapéu { $color }.
bubble_alone = Sem parceiro.
bubble_told = Meu parceiro avisou.
bubble_digit = Meu algarismo é { $digit }.
bubble_count = Contei { $count } e ouvi { $total }.
bubble_sum = No relógio, { $sum } dá { $hour }.
bubble_lands = Mais { $own } até o { $hour }.
bubble_rule = Vale a linha { $line }.
bubble_mine = Meu chapéu é { $color }.
bubble_call = Digo { $color }.

tally =
    { $free ->
        [0] Ninguém sai livre
        [1] { $free } de { $prisoners } sai livre
       *[other] { $free } de { $prisoners } saem livres
    }
tally_all =
    { $prisoners ->
        [1] O { -prisoner } sai livre
        [2] Os { $prisoners } saem livres
       *[other] Todos os { $prisoners } saem livres
    }
result = { $tally }.
slipped =
    { $prisoners ->
        [1] O { who } se enganou.
       *[other] { prisoner_count } se enganaram.
    }
misled =
    { $count ->
        [1] Isso confundiu o { who }.
       *[other] Isso confundiu outros { $count }.
    }
left_to_chance =
    { $count ->
        [1] O plano deixou o { who } por conta da sorte.
       *[other] O plano deixou outros { $count } por conta da sorte, e eles erraram.
    }
promise_none = Este plano não garante a liberdade de ninguém.
promise =
    { $slips ->
        [0] Sejam quais forem os chapéus, este plano liberta pelo menos { $count }.
       *[other] Sem enganos, sejam quais forem os chapéus, este plano liberta pelo menos { $count }.
    }
first_gambles = Nenhum plano garante salvar o nº 1, pois ninguém vê o chapéu dele.
first_saved_by_slip = Desta vez, um engano salvou o nº 1.
first_lost_by_slip = Sem o engano, o nº 1 teria acertado.
first_lost_anyway = O nº 1 teria errado mesmo sem o engano.
first_lucky = Desta vez, o nº 1 teve sorte.
first_unlucky = Desta vez, o nº 1 teve azar.

picture_line =
    { $prisoners ->
        [1] Um { -prisoner } de chapéu, virado para uma floresta.
       *[other] Uma fila de { prisoner_count } de chapéu, virada para uma floresta.
    }
picture_turn =
    { $ahead ->
        [0] O { -guard } está ao lado do { who }, que não vê nenhum chapéu.
        [1] O { -guard } está ao lado do { who }, que vê { $ahead } chapéu à frente.
       *[other] O { -guard } está ao lado do { who }, que vê { $ahead } chapéus à frente.
    }
picture_end = Na floresta. { $tally }.

try_title = O enigma dos chapéus: seja um { -prisoner } numa fila de { $prisoners }
your_call = Sua resposta
numbered_choice = { CAPITAL($color) } ({ $number })
be_next = Ser o { who }
your_score = Resultado
you_are = Você é o { who } de { $prisoners }.
now_you_are = Agora você é o { who }.
line_moves_on =
    { $right ->
        [1] A fila anda, com { $right } acerto em { $passed }.
       *[other] A fila anda, com { $right } acertos em { $passed }.
    }
new_hats = Você já viu estes chapéus, então o seu e os da frente foram trocados.
your_aim = Acerte a cor do seu chapéu para sair livre.
no_plan = Não há plano.
what_do_you_call = O que você diz?

outlook = Você é o { who } de { $prisoners } e não vê o próprio chapéu.
outlook_item = { CAPITAL($label) }: { $value }.
outlook_nothing_ahead = Não há chapéus à frente.
known_signal = o sinal
known_calls = você ouviu
known_calls_since = após o sinal
known_signallers = chapéus de quem dá o sinal
known_beyond = chapéus depois deles
known_first_call = 1ª resposta
known_last_call = última resposta
known_next_hat = chapéu seguinte
known_wrong = o { who } errou ao dizer
known_worth = { $count }, com soma { $sum }

pointer_guess = algo do que você vê ou ouve depende do seu chapéu?
pointer_guess_answer = nada depende dele. Sem plano, só resta chutar.
pointer_majority = conte os chapéus de cada cor à frente.
pointer_repeat = só importa a resposta do nº 1.
pointer_next = você é o primeiro de uma dupla. Olhe para o chapéu seguinte, se houver.
pointer_told = seu parceiro, logo atrás, viu seu chapéu. O que ele disse?
pointer_digit = conte os { color_hats } de quem não dá o sinal e escreva o total em binário. Você diz o { $place }º algarismo a partir da direita, e “{ $color }” vale 1.
pointer_count = as respostas do sinal valem 1, 2, 4 etc. Some as que foram “{ $color }”. Depois conte as respostas “{ $color }” após o sinal e os { color_hats } à frente.
pointer_signal = conte os { color_hats } à frente. Dá par ou ímpar?
pointer_parity = conte os { color_hats } à frente e as respostas “{ $color }” já dadas. Não conte a do nº 1, que é o sinal.
pointer_corrections = O plano diz como contar uma resposta errada.
pointer_sum = some os números dos chapéus à frente, dando voltas no relógio.
pointer_lands = some os chapéus à frente e as respostas após a do nº 1. Quanto falta, no relógio, para chegar ao sinal do nº 1?
pointer_rule = leia as linhas do plano em ordem e pare na primeira que se aplica a você.

you_go_free = Seu chapéu é { $hat }, então você sai livre.
you_are_wrong =
    { $gentle ->
        [yes] Seu chapéu é { $hat }, então você não sai.
       *[no] Seu chapéu é { $hat }, então você leva um tiro.
    }
you_guessed =
    { $right ->
        [yes] Que sorte!
       *[no] Que azar.
    }
nothing_told = Nada do que você via ou ouvia daqui podia revelar a cor.
you_slipped = “{ CAPITAL($call) }” é um engano: o plano manda dizer “{ $meant }”.
followed = Você seguiu o plano.
followed_and_knew = Você seguiu o plano, e ele revelou a cor do seu chapéu.
followed_but_misled = Você seguiu o plano, mas o engano de outro atrapalhou.
followed_and_lucky = Você seguiu o plano, e deu certo para você também.
followed_but_unlucky = Você seguiu o plano, mas ele não promete salvar você.

label_followed = seguiu o plano
label_right = acertou o chapéu
score =
    { $turns ->
        [1] Você acertou seu chapéu em { $right } de { $turns } jogada.
       *[other] Você acertou seu chapéu em { $right } de { $turns } jogadas.
    }
score_no_plan = Sem plano, um { -prisoner } só conta com a sorte. Será que a resposta de um pode ajudar o seguinte?
score_slips =
    { $slips ->
        [0] Você seguiu sempre o plano.
        [1] Você se enganou { $slips } vez.
       *[other] Você se enganou { $slips } vezes.
    }

invent_title = O enigma dos chapéus: invente um plano para { prisoner_count }
your_rule = Sua regra
rule_brief = Todos os { -prisoners } a seguem. Vale a primeira linha que se aplicar.
type_it = Ou digite
rule_words = Palavras: { $words }
watch_worst = Ver o pior caso
revert = Voltar à última regra válida
too_long_for_menus = Esta regra é longa demais para os menus, mas você pode continuar digitando.
rule_faulty = É preciso corrigir a regra antes de testá-la.
rule_testing = Testando a regra em todas as filas de chapéus…
rule_quoted = Sua regra: “{ $rule }”.
sure_to_free = Garante { $count } de { $prisoners }
chart_average = Média: { $average } (▲). O pico é o mais provável.
rule_frees =
    { $count ->
        [0] Esta regra não liberta ninguém no pior caso, e liberta { $average } em média.
       *[other] Esta regra liberta { $count } no pior caso e { $average } em média.
    }
rule_guesses = Ninguém olha nem escuta, então cada resposta é um chute.
rule_never_listens = A regra olha os chapéus, mas ninguém escuta as respostas, então elas não ajudam ninguém.
rule_never_looks = A regra escuta, mas ninguém olha os chapéus, então as respostas não informam nada.
rule_first_wrong = Sem contar o nº 1, o primeiro a errar no pior caso é o { who }.

goals = Metas
goal_half = Metade
goal_half_and_luck = Metade + sorte
goal_all_but_one = Todos menos um
demand = { $count } com certeza
demand_with_average = { $count } com certeza, { $average } em média
goal_reached = Meta alcançada!
first_goal = Primeira meta: libertar { $demand }.
next_goal = Próxima meta: libertar { $demand }.
best_possible = Nenhum plano garante mais, pois ninguém vê o chapéu do nº 1.
hint_half_1 = O nº 1 vê todos os outros chapéus, e todos ouvem a resposta dele. Ela pode ajudá-los?
hint_half_2 = Pelo menos metade dos chapéus que o nº 1 vê tem sempre a mesma cor.
hint_half_3 = Crie uma linha só para a posição 1, que diga a cor de chapéu mais comum. Todos os outros repetem essa resposta.
hint_luck_1 = Garanta a liberdade de metade deles, e dê 50% de chance a cada um dos outros.
hint_luck_2 = Qualquer um pode salvar o { -prisoner } logo à frente. E se formarem duplas?
hint_luck_3 = Quem está em posição ímpar diz a cor do chapéu seguinte. O que faz quem está em posição par?
hint_all_1 = O nº 1 só diz uma palavra. Que pergunta de sim ou não sobre todos os chapéus muda de resposta se qualquer um deles mudar?
hint_all_2 = O nº 1 pode dizer se o número de { color_hats } é par ou ímpar. O que o nº 2 pode deduzir?
hint_all_3 = Some as respostas “{ $color }” que você ouviu aos { color_hats } que vê. Dá par?
hint_rule = Tente “{ $rule }”.

menu_if = Se
menu_and = e
menu_say = digo
menu_otherwise = Senão, digo
menu_position = minha posição
menu_seen = { color_hats } que vejo
menu_heard = nº de “{ $color }” que ouvi
menu_first = a cor dita pelo nº 1
    .de = da cor dita pelo nº 1
menu_last = a última cor dita
    .de = da última cor dita
menu_next = o chapéu seguinte
    .de = do chapéu seguinte
menu_opposite = o oposto { FORM($source, "de") }
menu_is = é { $color }
menu_even = é par
menu_odd = é ímpar
menu_equals = é igual a
menu_less = é menor que
menu_more = é maior que
menu_plus = mais
menu_minus = menos
menu_goes_on = { $sign }…
menu_add_part = (inserir parte depois desta)
menu_remove_part = (remover esta parte)
menu_remove_condition = (remover esta condição)
button_add_line = + Nova linha
button_if = + se
button_and = + e
name_add_line = Nova linha
name_add_condition = { $button }: adicionar condição à linha { $line }
name_remove_line = Remover a linha { $line }
name_answer = Linha { $line }: o que dizer
name_condition = Linha { $line }, condição { $number }
name_other_side = { $name }, outro lado
name_keep = { $name }: manter ou remover
name_subject = { $name }: o que observar
name_test = { $name }: teste
name_term = { $name }: termo { $number }
name_sign = { $name }: sinal do termo { $number }

compare_title = O enigma dos chapéus: comparação de planos para { prisoner_count }
compare_caption = Cada gráfico mostra quantos { -prisoners } um plano liberta. Quanto mais alto o gráfico em um número, mais vezes esse número sai. A bandeira marca quantos o plano garante, e ▲, a média.
random_lines =
    { $lines ->
        [1] { $lines } fila sorteada
       *[other] { $lines } filas sorteadas
    }
compare_running = { random_lines } até agora. O dourado mostra os resultados, e os contornos, o esperado.
compare_done = O dourado mostra { random_lines }, e os contornos, o esperado. Mínimo de libertados: { $fewest }.
plan_and_count = { $plan } { $count }
try_many = Testar { $lines } vezes
stop_trying = Parar o teste
trying = Testando…
table_freed = { CAPITAL(-prisoners) } livres
table_usual = Pelo menos 9 vezes em 10
table_fewest = Mínimo de livres
chart = Gráfico de { -prisoners } libertados: { $summary }. Pelo menos nove vezes em dez, liberta { $usual }.
named_chart = { $plan }. { $chart }
percent = { $number }%

too_many_hats = Use até { $most } chapéus.
wrong_number_of_hats = O número de chapéus é { $hats }, mas prisoners="{ $prisoners }". Dê um chapéu a cada prisioneiro, ou remova prisoners.
not_a_position = { $typed } não é uma posição. Indique posições de 1 a { $most }, ou intervalos como 1-{ $most }; vírgulas e espaços sempre separam.
invent_needs_two_colors = Inventar uma regra exige duas cores. Use duas, ou outro modo.
invent_too_long = Inventar uma regra só é possível com até { $most } prisioneiros. Use uma fila mais curta, ou outro modo.
rule_too_long = Uma regra admite até { $most } prisioneiros. Use uma fila mais curta, ou um plano no lugar da regra.
rule_and_plan = Uma regra substitui o plano. Remova plan ou rule.
rule_needs_two_colors = Uma regra exige duas cores, e não { $colors }. Use duas, ou um plano no lugar da regra.
plan_needs_two_colors = Exige duas cores, e não { $colors }. Use guess, pairs ou parity, ou só duas cores.
not_with_rule = Serve para a paridade com duas cores, e não para uma regra. Remova a opção, ou use esse plano.
not_with_colors = Serve para a paridade com duas cores, e não com { $colors }. Remova a opção, ou use esse plano.
not_with_plan = Serve para a paridade com duas cores, e não para plan="{ $plan }". Remova a opção, ou use a paridade.

rule_empty = A regra está vazia. Comece com { $words }.
rule_bad_start = Uma regra não pode começar com { $typed }. Use { $words }.
rule_cut_short = A regra acaba cedo demais, depois de { $previous }. Acrescente { $words }.
rule_bad_word = Na linha { $line }, { $typed } não pode vir depois de { $previous }. Nesse ponto, use { $words }.
rule_ends_with_if = A última linha tem um “if”, então alguns prisioneiros podem ficar sem ter o que dizer. Termine com uma linha sem “if”, como “say { $word }”.
expected_line = uma nova linha
expected_comparison = uma comparação
expected_number = um número inteiro de 0 a 1000
tip_condition_first = A condição vem antes do “say”.
tip_or = Em vez de “or”, escreva uma linha para cada caso.
tip_plus = Um “+” digitado num link vira um espaço, então escreva “plus”.
tip_negative = Para −1, escreva “0 - 1”.

plan_guess = Chute
plan_majority = Maioria
plan_pairs = Duplas
plan_count = Contagem
plan_parity = Paridade

touch_tip = Toque num chapéu para trocá-lo, ou num { -prisoner } para que ele se engane.
touch_hat = Chapéu do { who }
touch_hat_state = o { who } usa um chapéu { $color }
touch_call = Resposta do { who }
touch_call_state = { $slips ->
        [yes] o { who } se engana
       *[no] o { who } não se engana
    }
sheet_setup = A fila tem { prisoner_count }, e cada chapéu é { $colors }.
sheet_shortened = A folha mostra todos os chapéus, por isso só traz os primeiros { $most } desta fila.
sheet_rule_words = Aqui, “me” é a sua posição, “seen” conta os chapéus à frente e “heard” conta as respostas anteriores. “First” e “last” são a primeira resposta e a mais recente, e “next” é o chapéu seguinte. O que não existir conta como { $color }.
sheet_tick = O chute de cada { -prisoner } está no quadrinho. Marque os que estão certos.
sheet_ticks =
    { $count ->
        [1] Há { $count } acerto.
       *[other] Há { $count } acertos.
    }
sheet_write_calls = Siga o plano e escreva no quadrinho a resposta de cada { -prisoner }.
sheet_call = { who } diz “{ $color }”
sheet_calls = { CAPITAL($calls) }.
sheet_hats_ahead = O resto da fila aparece como chapéus pequenos: { $amounts }.
sheet_slips =
    { $count ->
        [1] O { $who } se engana e diz a cor oposta.
       *[other] Os { -prisoners } { $who } se enganam, e cada um diz a cor oposta.
    }
sheet_slips_in_order =
    { $count ->
        [1] O { $who } se engana e diz a cor seguinte nesta ordem: { $colors }.
       *[other] Os { -prisoners } { $who } se enganam, e cada um diz a cor seguinte nesta ordem: { $colors }.
    }
sheet_who_is_wrong = Alguém na imagem erra a cor? Quem? Quantos saem livres na imagem?
sheet_free =
    { $free ->
        [1] { $free } de { $prisoners } sai livre
       *[other] { $free } de { $prisoners } saem livres
    }
sheet_wrong =
    { $count ->
        [0] Ninguém, então { sheet_free }.
       *[other] { CAPITAL($who) }, então { sheet_free }.
    }
sheet_turn = Esta é outra fila, em que todos seguem o plano. A imagem mostra tudo o que o { who } sabe. Descubra a cor do chapéu desse { -prisoner } e mostre como pensou.
sheet_how_many = Se ninguém se enganar, quantos este plano liberta com certeza, sejam quais forem os chapéus? Por quê?
sheet_sure = Liberta { $count } com certeza.
sheet_why_alone = Um { -prisoner } sozinho não tem nenhuma pista.
sheet_why_guess = Todos os chutes podem estar errados.
sheet_why_majority = Pelo menos metade dos chapéus à frente tem a cor que o nº 1 diz.
sheet_why_pairs = O segundo de cada dupla ouve a cor do seu chapéu. Todos os outros podem ter azar.
sheet_why_count = Os primeiros a falar informam a contagem, e podem ter azar. Com ela, todos os outros descobrem a cor do próprio chapéu.
sheet_why_parity = Depois do nº 1, cada um conhece todos os chapéus que o nº 1 viu, menos o próprio. Só uma cor de chapéu combina com a resposta do nº 1.
sheet_why_rule = Esse é o número dos que saem livres com os piores chapéus para esta regra.
sheet_why_not_all = Explique por que nenhum plano garante a liberdade de todos.
sheet_not_all = O nº 1 não vê o próprio chapéu e não ouve nada antes de falar. Se só esse chapéu mudar de cor, a resposta continua a mesma, então às vezes está errada.
spot_wears = O { who } usa um chapéu { $hat }.
spot_called = O { who } disse “{ $call }”.
spot_wears_and_called = O { who } usa um chapéu { $hat } e disse “{ $call }”.
spot_asked = O { who } não vê o próprio chapéu.
spot_rest = Os outros chapéus da fila: { $colors }.

discover_too_few = Esta folha exige pelo menos { prisoner_count }. Mude a configuração, ou escolha “Praticar o plano”.
discover_two = Comece com só dois { -prisoners }, de chapéu { $other } ou { $color }. O nº 1, atrás, fala primeiro. O que eles podem combinar para que o nº 2 saia livre com certeza?
discover_two_answer = O nº 1 diz a cor do chapéu do nº 2, e o nº 2 a repete.
discover_cards = Agora são três. Os cartões mostram tudo o que o nº 1 poderia ver. Complete as outras respostas do nº 1, para que o nº 2 e o nº 3 sempre descubram os próprios chapéus. Dica: dois cartões que diferem em um só chapéu podem ter a mesma resposta?
discover_cards_answer = As respostas, em ordem, são { $calls }. Cartões que diferem em um só chapéu precisam de respostas diferentes.
discover_pattern = Conte os { color_hats } de cada cartão. O que cada resposta diz aos outros sobre esse número?
discover_pattern_answer = “{ CAPITAL($color) }” quer dizer que é par (0 ou 2), e “{ $other }”, que é ímpar (1).
discover_line = Aqui, o nº 1 usou a mesma ideia, e todos depois dele acertaram. Descubra o chapéu do { who } e mostre como pensou.
discover_plan = Escreva um plano para { prisoner_count }. Quantos ele liberta com certeza?
discover_colors = Use todas as { $colors } cores. Dica: dê um número a cada uma.

fold_hats = Quem usa o quê, e quem se engana
fold_signal = O sinal, ou uma regra sua
field_fewer = Um { -prisoner } a menos
field_more = Um { -prisoner } a mais
field_prisoners = { CAPITAL(-prisoners) }
field_colors = Cores
field_colors_hint = Escolha de 2 a 10.
plan_guess_hint = Todos respondem ao acaso.
plan_majority_hint = O primeiro diz a cor de chapéu mais comum, e todos a repetem.
plan_pairs_hint = Em cada dupla, quem está atrás diz a cor do chapéu seguinte.
plan_count_hint = Os primeiros dizem uma contagem em binário.
plan_parity_hint = A primeira resposta resume todos os chapéus à frente.
field_hats = Os chapéus
unset_hats = sorteados
field_hats_hint = De trás para a frente: nomes, iniciais em inglês ou números das cores.
field_counted = Cor a contar
field_even = Cor que indica par
field_slips = Quem se engana
unset_slips = ninguém
field_slips_hint = Posições que dizem a palavra errada, como 3, 7.
field_listeners = Após um erro, os outros
listeners_careful = Corrigem com cuidado
listeners_unaware = Nunca sabem
listeners_naive = Corrigem sempre
field_rule = Sua regra
field_rule_hint = No lugar de um plano. Por exemplo: if me is odd say next; say last
field_telling = A história é sobre
telling_prisoners = Prisioneiros
telling_gnomes = Gnomos
