### -a, -uma, -duas e -essa concordam com -stack: “a pilha falsa”, “o frasco falso”. -coin é sempre feminino.
### Os plurais usam [1], porque [one] inclui o 0.

-stack = pilha
-stacks = pilhas
-a = a
-uma = uma
-duas = duas
-essa = essa
-coin = moeda
-coins = moedas
-an_assayer = um perito

weight = { $number } { $unit }
which_stack = { -stack } { $stack }
the_stack = { -a } { which_stack }
fake_stack = { -stack } fals{ -a }
fake_stacks = { -stacks } fals{ -a }s
stack_count =
    { $stacks ->
        [1] { $stacks } { -stack }
       *[other] { $stacks } { -stacks }
    }
coin_count =
    { $coins ->
        [1] { $coins } { -coin }
       *[other] { $coins } { -coins }
    }
plenty = { -coins } de sobra
fake_count =
    { $fakes ->
        [1] { $fakes } falsa
       *[other] { $fakes } falsas
    }
weighing_count =
    { $weighings ->
        [1] { $weighings } pesagem
       *[other] { $weighings } pesagens
    }
suspect_count =
    { $suspects ->
        [1] { $suspects } suspeit{ -a }
       *[other] { $suspects } suspeit{ -a }s
    }
answer_count =
    { $answers ->
        [1] { $answers } resposta possível
       *[other] { $answers } respostas possíveis
    }

stack_names =
    { $count ->
        [1] { -a } { -stack } { $names }
       *[other] { -a }s { -stacks } { $names }
    }
name_with_weight = { $stack } ({ $weight })
names_left_out = mais { $count }
weights_left_out = { names_left_out }
claim =
    { $count ->
        [0] nenh{ -uma } { -stack } é fals{ -a }
        [1] { stack_names } é fals{ -a }
       *[other] { stack_names } são fals{ -a }s
    }
claim_with_weights = { claim }
claim_all_but =
    { $count ->
        [0] tod{ -a }s { -a }s { -stacks } são fals{ -a }s
       *[other] tod{ -a }s { -a }s { -stacks }, menos { stack_names }, são fals{ -a }s
    }
claim_stated = { CAPITAL($claim) }.

span =
    { $stacks ->
        [2] d{ -a }s { -stacks } { $first } e { $last }
       *[other] d{ -a }s { -stacks } { $first } a { $last }
    }
take_first_part = { coin_count } d{ the_stack }
take_later_part = { $coins } d{ the_stack }
take_equal = { coin_count } de cada { -uma } { $span }
take_listed = { $counts } { -coins } { $span }
take_total = um total de { coin_count } { $span }

title = O enigma das { -coins }, com { stack_count }
rules_stacks =
    { $stacks ->
        [1] Há { -uma } { -stack } com { $size }.
       *[other] Há { stack_count }, cada { -uma } com { $size }.
    }
rules_none = Nenh{ -uma } { -stack } é fals{ -a }.
rules_single_maybe = Ou só tem falsas, ou só tem verdadeiras.
rules_single = Só tem falsas.
rules_all = Tod{ -a }s { -a }s { -stacks } só têm falsas.
rules_any = Qualquer número de { -stacks }, inclusive zero, pode ter só falsas.
rules_exactly =
    { $stacks ->
        [1] { CAPITAL(-uma) } { -stack } tem só falsas.
       *[other] Exatamente { stack_count } só têm falsas.
    }
rules_up_to =
    { $stacks ->
        [1] Pode haver { -uma } { -stack } só de falsas, ou nenh{ -uma }.
       *[other] Pode haver até { stack_count } só de falsas, ou nenh{ -uma }.
    }
rules_either = Há { $least } ou { stack_count } só de falsas.
rules_range = De { $least } a { stack_count } só têm falsas.
rules_weights = Uma { -coin } verdadeira pesa { $real }, e uma falsa, { $fake }.
rules_weights_alike = Uma { -coin } verdadeira pesa { $real }, e uma falsa, { $fake }. Em cada { -stack }, as falsas são iguais.
scale_is_exact = A balança mostra o peso exato.
ask_one = Qual é o mínimo de pesagens para achar { -a } { fake_stack }?
ask_one_and_weight = Qual é o mínimo de pesagens para achar { -a } { fake_stack } e o peso de uma falsa?
ask_several = Qual é o mínimo de pesagens para saber quais { -stacks } são fals{ -a }s?
ask_several_and_weights = Qual é o mínimo de pesagens para achar as falsas e seus pesos?
ask_weights = Qual é o mínimo de pesagens para saber o peso das falsas?

idea_none = As regras só deixam uma resposta possível, então não é preciso pesar nada.
idea_one_by_one = O plano: pesar uma { -coin } de cada { -stack }, uma por vez.
idea_halving = O plano: pesar cerca de metade d{ -a }s suspeit{ -a }s por vez.
idea_single = Com { -uma } só { -stack }, basta pesar uma { -coin }.
idea_numbered = O plano: pegar um número diferente de { -coins } de cada { -stack }.
idea_numbered_with_zero = Com só { coin_count } em cada, não pegue nenhuma d{ the_stack }: zero também é um número diferente.
idea_last_left_out = Com só { coin_count } em cada, deixamos { the_stack } de fora. Talvez precise de outra pesagem.
idea_digits = Com só { coin_count } em cada, precisamos repetir números, e talvez pesar de novo.
idea_labels = O plano: pegar de cada { -stack } uma sequência diferente de quantidades, uma por pesagem.
idea_binary = Dobre sempre: assim cada quantidade supera a soma de todas as anteriores.
idea_ternary = Triplique sempre a quantidade: assim, falsas leves e pesadas nunca se anulam.
idea_distinct = Com estas quantidades, cada resposta possível dá uma leitura diferente.
idea_blocks = O plano: pesar { stack_count } por vez, com quantidades que { -a }s distingam.
idea_sieve = O plano: pegar quantidades variadas, para que a leitura descarte algumas respostas.
idea_overlapping = O plano: pesar grupos com { -stacks } em comum.
idea_adaptive = Um computador achou este plano. Cada leitura decide a pesagem seguinte.
idea_own = Alguém inventou este plano. Será que distingue todas as respostas?

plan_digits = Escreva o número de cada { -stack } na base { $base }. Cada pesagem usa um algarismo, a partir da direita: pegue essa quantidade de { -coins }.
plan_digits_with_zero = Escreva o número de cada { -stack } na base { $base }, mas use 0 para { -a } últim{ -a }. Cada pesagem usa um algarismo, a partir da direita: pegue essa quantidade de { -coins }.
plan_compare = Compare cada leitura com o que pesariam { -coins } verdadeiras.
decode_one_by_one = Se uma { -coin } tem o peso errado, { -a } { -stack } dela é fals{ -a }.
decode_halving = Pegue uma { -coin } de cada. Se a leitura não for a esperada, { -a } { fake_stack } está nesse grupo; se for, está no resto.
decode_numbered = Calcule quantas falsas há no prato: { -a } { fake_stack } é { -a } de onde você pegou essa quantidade.
decode_digits = O número de falsas no prato é esse algarismo do número d{ -a } { fake_stack }.
decode_binary = Calcule quantas falsas há no prato e forme esse total somando alguns dos números 1, 2, 4 etc. Cada número usado aponta { -uma } { fake_stack }.
decode_ternary = Forme a diferença somando e subtraindo as quantidades que você pegou. As somadas apontam { -stacks } pesad{ -a }s, e as subtraídas, leves.
decode_other = Risque toda resposta possível que teria dado outra leitura.
plan_stop = Pare assim que restar uma só resposta possível.

weighing = Pesagem { $number }
take = Pegue { $take }.
weigh_again = Ainda há { suspect_count }: pese de novo.
weights_in_doubt = Ainda falta saber o peso das falsas.
reads = A balança marca { $reading }.
read_before = A balança marcou { $reading }.
reads_right = É o que pesariam { -coins } verdadeiras.
reads_off =
    { $light ->
        [yes] Isso dá { $gap } a menos.
       *[no] Isso dá { $gap } a mais.
    }

no_fakes = Não há falsas no prato.
pan_holds = O prato tem { fake_count }.
each_fake_differs =
    { $light ->
        [yes] Cada falsa pesa { $gap } a menos, então o prato tem { fake_count }.
       *[no] Cada falsa pesa { $gap } a mais, então o prato tem { fake_count }.
    }
fakes_of_weight = { fake_count } de { $weight }
pan_could_hold = O prato pode ter { $fakes }.
pan_must_hold = O prato só pode ter { $fakes }.
only_one_gave =
    { $coins ->
        [0] Só deixamos de fora { the_stack }.
       *[other] Só o monte d{ the_stack } tem { coin_count }.
    }
only_one_suspect_gave =
    { $coins ->
        [0] Entre { -a }s suspeit{ -a }s, só deixamos de fora { the_stack }.
       *[other] Entre { -a }s suspeit{ -a }s, só o monte d{ the_stack } tem { coin_count }.
    }
fake_gave = Pegamos { coin_count } d{ -a } { fake_stack }.
real_gave = Se há { -uma } { -stack } verdadeir{ -a }, foi de lá que pegamos { coin_count }.
cleared =
    { $stacks ->
        [1] { CAPITAL(the_stack) } é verdadeir{ -a }.
       *[other] { CAPITAL(-a) }s { -stacks } de onde pegamos são verdadeir{ -a }s.
    }
only_sum = Só { $sum } dá isso.
only_one_sum = Com as quantidades usadas, só há um jeito de obter isso.
rest_settled = Isso resolve o resto.
so = Logo, { $claim }.
in_all = Em resumo, { $claim }.
leaves = Ficamos com { $left }.
so_and_leaves = Logo, { $claim }. Ficamos com { $left }.

ask_stack = Qual { -stack } é fals{ -a }?
ask_fakes = Quantas falsas há no prato?
ask_comparison = E em comparação com { -coins } verdadeiras?
too_light = Mais leve
just_right = Igual
too_heavy = Mais pesado

label_coins = { -coins }
label_real = verdadeira
label_fake = falsa
label_no_fakes = sem falsas
label_missing = a menos
label_extra = a mais
label_reads = leitura
label_on_pan = no prato
label_weighed = { -coins } usadas
label_at_worst = pior caso
label_settled = respostas que acha

doubt = O plano deixa uma dúvida: “{ $first }” e “{ $second }” dão as mesmas leituras.
doubt_moral = Um plano só funciona se cada resposta possível der leituras diferentes.
it_took = Para ter certeza, usamos { weighing_count }.
lucky = Foi sorte: este plano não distingue “{ $first }” de “{ $second }”.
one_is_enough = Uma sempre basta: cada resposta possível dá uma leitura diferente. Sem pesar, só daria para chutar.
at_worst = No pior caso, precisa de { $weighings }.
proof_counting =
    { $weighings ->
        [1] Nenhum plano garante menos: uma pesagem dá no máximo { $reach } leituras diferentes, poucas para { $answers } respostas possíveis.
       *[other] Nenhum plano garante menos. Com { $readings } leituras possíveis cada, { weighing_count } têm no máximo { $reach } resultados, poucos para { $answers } respostas possíveis.
    }
proof_every_stack = Nenhum plano garante menos. Para cada peso de falsa, com { weighing_count } há no máximo { $reach } resultados. Um não mostra nenhuma falsa, então não revela o peso. Os outros não bastam para { stack_count }.
proof_search = Nenhum plano garante menos: um computador descartou todos os planos de { weighing_count }.
needless_last =
    { $stacks ->
        [10] Muita gente diz { $stacks }, mas não é preciso pesar { -a } últim{ -a } { -stack }: se { -a }s outr{ -a }s { $cleared } são verdadeir{ -a }s, só pode ser { -a } fals{ -a }.
       *[other] Não é preciso pesar { -a } últim{ -a } { -stack }: se { -a }s outr{ -a }s são verdadeir{ -a }s, só pode ser { -a } fals{ -a }.
    }
one_with_huge_counts = Uma pesagem bastaria, mas com quantidades grandes demais para calcular aqui.
one_with_more_coins = Com mais { -coins }, uma pesagem bastaria.

fake = fals{ -a }
unseen_coins = + { coin_count } de outr{ -a }s { -stacks }
legend_would_read = a leitura, se { -a } { fake_stack } for { -essa }
legend_would_differ = a diferença, se { -a } { fake_stack } for { -essa }
legend_line = cada leitura possível ({ $unit }) acima d{ -a } { fake_stack }
legend_blocks = cada leitura ({ $unit }) e { -a }s { fake_stacks } no prato
no_stacks = nenh{ -uma }
remark_where = Onde estão as falsas?
remark_if_real = Sem falsas: { $weight }
remark_right = Nada de falsas.
remark_off =
    { $light ->
        [yes] Falta peso!
       *[no] Sobra peso!
    }
remark_off_by =
    { $light ->
        [yes] { $gap } a menos!
       *[no] { $gap } a mais!
    }
remark_how_heavy = Mas quanto pesam?
remark_left = Ainda { suspect_count }
remark_found =
    { $count ->
        [0] Sem falsas!
        [1] { CAPITAL(-stack) } { $names }!
       *[other] { CAPITAL(-stacks) } { $names }!
    }
remark_many = { $count } { fake_stacks }!
remark_baffled = Não sei dizer…
remark_works = Funciona!
remark_proven = Provado!
remark_unsure = Tem certeza?
remark_impossible = Não pode ser.

picture = { CAPITAL(-an_assayer) } tem { stack_count } de { -coins } e uma balança digital, com { coin_count } no prato.
picture_reads = Ela marca { $reading }.

how_to_load = Toque nas { -coins }, arraste até a balança ou digite quantas.
find_weight_too = Descubra também quanto pesam as falsas.
pan_is_empty = O prato está vazio. Toque n{ -uma } { -stack } para pegar uma { -coin }, ou digite quantas.
empty_pan = Esvaziar
continue_pattern = Continuar o padrão
go_to_stack = Ir para { -stack }
tag = { -stack } { $stack }
short_tag = #{ $stack }
counts = { CAPITAL(-coins) } a pegar de cada { -stack }
count_of = { CAPITAL(-coins) } d{ the_stack }
earlier_stacks = { CAPITAL(-stacks) } anteriores
later_stacks = { CAPITAL(-stacks) } seguintes
gives = Você pega { coin_count } d{ the_stack }.
faulty_count = Não dá para pegar isso d{ the_stack }. Digite um número inteiro de { -coins }, de 0 a { $most }.
faulty_count_of_plenty = Não dá para pegar isso d{ the_stack }. Digite um número inteiro de { -coins }, de até seis algarismos.
hint_scale = Esta balança diz mais do que sim ou não. A diferença na leitura depende de quantas falsas há no prato.
hint_enough = É possível com { weighing_count }. Se você pega o mesmo número de { -duas } { -stacks }, essa pesagem não { -a }s distingue.
hint_start = Comece com { $take }.
record =
    { $proven ->
        [yes] mínimo possível
       *[no] mínimo conhecido
    }

try_title = Tente o enigma das { -coins }, com { stack_count }
try_aim = Use o mínimo de pesagens que puder.
weigh = Pesar
start_accusing = Acusar…
weigh_more = Pesar mais
watch_plan = Ver o plano
suspects = { CAPITAL(-stacks) } a acusar
loaded = O prato tem { coin_count }. Toque num monte do prato para devolver uma.
would_read = Sem falsas, marcaria { $real }.
still_fit =
    { $answers ->
        [1] Agora só uma resposta serve. Sabe qual é?
       *[other] Ainda há { answer_count }.
    }
already_weighed = Você acabou de pesar estas { -coins }. Mude algo ou acuse.
undone = A pesagem { $number } foi desfeita, e as { -coins } dela estão no prato.
pick_one = Escolha { -a } { fake_stack }. Prove com as leituras: acertar no chute não vale.
pick_all = Escolha tod{ -a }s { -a }s { fake_stacks }. Prove com as leituras.
pick_all_or_none = Escolha tod{ -a }s { -a }s { fake_stacks }, ou nenh{ -uma }, se não houver. Prove com as leituras.
pick_exactly = Escolha exatamente { stack_count }.
pick_from = Escolha de { $least } a { stack_count }.
pick_weight = Quanto pesa cada { -coin } d{ the_stack }? Escolha um peso.
accuse =
    { $stacks ->
        [0] Acusar
        [1] Acusar { -stack } { $stack }
       *[other] Acusar { stack_count }
    }
all_are_real = Não há falsas
not_proven =
    { $weighings ->
        [0] Falta provar. Pode ser “{ $claim }”, mas também “{ $other }”: você ainda não pesou nada.
       *[other] Falta provar. Pode ser “{ $claim }”, mas também “{ $other }”: as leituras seriam as mesmas.
    }
contradicted = Não. Se { $claim }, a pesagem { $number } deve dar { $would }, mas deu { $reading }.
proven =
    { $accusations ->
        [1] Provado: { $claim }. Você usou { weighing_count }.
       *[other] Provado: { $claim }. Você usou { weighing_count } e { $accusations } acusações.
    }
could_be_fewer = É possível com { $fewest }. Consegue descobrir como?
equals_record = É o { record }.
was_lucky = Deu certo, mas, para ter sempre certeza, o { record } é { $fewest }.
one_that_fits = Ainda há { answer_count }. Numa delas, { $claim }.
hint_decode_1 = Você já pesou o bastante. Quanto cada leitura difere do que pesariam { -coins } verdadeiras?
hint_decode_2 = Quanto uma falsa pesa a mais ou a menos que uma { -coin } verdadeira? Divida por isso para contar as falsas no prato.
hint_decode_3 = Veja quantas você pegou de cada { -stack }. Quais explicariam as leituras?

invent_title = Invente um plano para o enigma das { -coins }, com { stack_count }
invent_aim = Pegue { -coins } de modo que a leitura sempre mostre quais { -stacks } são fals{ -a }s.
goals = Metas
goal_1 = 10 { -stacks }
goal_2 = 11 { -stacks }
goal_3 = 10 { -stacks } usando 45 { -coins }
goal_4 = Talvez sem falsas
goal_5 = 4 { -stacks }, de 0 a 4 fals{ -a }s
goal = Meta { $number }: { $name }
reached_goal = { goal }, alcançada
goal_within = { goal }, em { weighing_count }
own_goal = Meta: achar sempre as falsas em { weighing_count }
check = Testar plano
watch_mine = Ver meu plano
next_goal = Próxima meta
weighing_to_edit = Pesagem a editar
weighing_of = Pesagem { $number } de { $weighings }
add_weighing = Nova pesagem
remove_weighing = Remover esta pesagem
go_back_to_weighing = Volte à pesagem { $number }.
mend_count = Corrija o número para ver as leituras possíveis
add_coins = Ponha { -coins } para ver as leituras possíveis
crowded =
    { $readings ->
        [1] { $readings } leitura para { answer_count }
       *[other] { $readings } leituras para { answer_count }
    }
too_crowded = { answer_count }: não cabem aqui
goal_beaten = Meta superada! O { record } era { $fewest }.
goal_reached = Meta alcançada! Cada resposta tem sua leitura, então seu plano sempre funciona. E usa o { record }.
goal_missed = Seu plano sempre funciona, mas pode levar { weighing_count }. A meta é { $fewest }.
also_thrifty = Com só 45 { -coins }, alcança também a meta 3.
still_open = Essa era a última meta, mas ainda falta a meta { $number }.
all_reached = Você alcançou as cinco metas. Ninguém engana você!
clash = Conflito: se { $first }, a balança marca { $readings }. Se { $second }, marca o mesmo.
and_then = { $before }, depois { $reading }
long_clash = Conflito: “{ $first }” e “{ $second }” dão a mesma leitura em todas as pesagens.

compare_title = O enigma das { -coins }: comparação de planos para { stack_count }
compare_caption = Cada plano foi testado com { stack_count } e { answer_count }.
yours_is_better = O seu supera o melhor que o computador achou!
none_fewer = Nenhum plano garante menos de { weighing_count }.
compare_dots = No último gráfico, os pontos marcam esse número de { -stacks }.
plan_own = Suas pesagens
plan_beaten = O do computador
fails_on = falha em { $count } de { $answers }
chart = { $plan }. Gráfico de pesagens: { $summary }.
none_better = Nenhum plano se sai melhor no pior caso.
legend_tree = cada nó é uma pesagem; cada ponta, uma resposta
legend_tree_with_weights = cada nó é uma pesagem; nas pontas, { -stack }:peso
legend_path = respostas que restam no pior caso
after =
    { $weighings ->
        [0] no início
       *[other] após { $weighings }
    }
growth = Pesagens com mais { -stacks }
growth_terms = { -uma } fals{ -a }, de peso conhecido; { $size } por { -stack }
growth_chart = Gráfico das pesagens no pior caso em função do número de { -stacks } ({ growth_terms }). Para { stack_count }, { $plans }
plan_and_count = { $plan }: { $count }
table_weighings = Pesagens
table_works = Sempre funciona
table_growth = Pior caso, com { -uma } fals{ -a }

or_plenty = Para não ter limite, use plenty.
use_weight = Use um número maior que 0 e até 1 milhão, com até 6 casas decimais, como 10.5. Uma falsa pode ter alternativas, como 9 or 11, ou uma diferença, como 1 g lighter.
not_a_unit = { $typed } não é uma unidade.
unit_needs_space = { $typed } não é um algarismo nem uma unidade conhecida. Se for uma unidade, ponha um espaço antes.
unit_too_long = Use uma unidade com até { $most } caracteres.
other_unit = A unidade já é { $unit }, e não há conversão de unidades. Use { $unit } em tudo.
comma_thousands = A vírgula pode indicar milhares ou decimais. Use { $before }{ $after } ou { $before }.{ $after }.
comma_and_space = Use { $before }.{ $after } para um só peso. Uma falsa pode ter dois: { $before } or { $after }.
comma_in_list = A vírgula pode indicar decimais ou separar dois pesos. Use { $before }.{ $after }, ou então { $before } or { $after }.
one_genuine_weight = As moedas verdadeiras pesam todas o mesmo. Use um só peso, como 10.
too_many_weights = Use até { $most } pesos, ligados por “or”.
say_which_way = Diga se cada um é mais leve ou mais pesado, como em 1 g lighter or 2 g lighter.
difference_too_large = Uma moeda verdadeira pesa só { $weight }. Use uma diferença menor.
same_weight = O peso { $weight } aparece duas vezes, e a balança não distingue pesos iguais. Cada fake-weight deve ser diferente de genuine-weight e dos outros.
too_many_possibilities = Com { $stacks } pilhas, o número de possibilidades passa de { $most }. Use menos pilhas, um fake-count menor ou menos pesos de falsas.
use_stacks = Use números de pilha de 1 a { $most }, intervalos como 1-{ $most }, ou none.
use_weight_of_stack = Depois de “{ $stack }:”, ponha um dos pesos das falsas, em { $unit }.
stack_twice = A pilha { $stack } aparece duas vezes. Indique cada pilha só uma vez.
not_a_fake_weight = A pilha { $stack } deve ter um dos pesos de fake-weight. Use { $weights }.
wrong_number_named = Indica { $count } das pilhas, mas fake-count é { $allowed }. Indique essa quantidade, ou mude fake-count para { $wider }.
use_count = Use um número de 0 a { $most }, um intervalo crescente como 0-1, ou any.
count_skips = A quantidade não pode pular números. Use um só número, ou todo o intervalo { $range }.
take_and_plan = A opção take também é um plano. Remova um dos dois.
halving_needs_one = O plano halving exige exatamente uma pilha falsa. Mude fake-count para 1, ou use one-by-one ou fewest.
use_counts = Dê uma quantidade para cada pilha, { $stacks } ao todo, com 0 para deixar uma pilha de fora e ; entre as pesagens.
faulty_place =
    { $weighings ->
        [1] A pilha { $stack }
       *[other] Na pesagem { $number }, a pilha { $stack }
    }
count_too_many = { $place } tem uma quantidade, mas essa pilha não existe.
count_missing = { $place } está sem quantidade.
count_too_large = { $place } não tem tantas moedas. Pegue de 0 a { $most }, ou aumente a opção coins.
count_unreadable = { $place } precisa de um número inteiro de moedas, de 0 a { $most }.
plan_too_long = Um plano pode ter no máximo { $most } pesagens. Use menos, ou remova take e mude plan para one-by-one.
plan_too_long_for_so_many = Com { $answers } possibilidades, um plano pode ter no máximo { $most } pesagens. Use menos, ou remova take e mude plan para one-by-one.

plan_one_by_one = Uma a uma
plan_halving = Metades
plan_fewest = Mínimo

touch_tip = Toque n{ -a } { -stack } que deve ter as falsas.
sheet_exact = A balança mostra o peso exato, que se chama leitura.
sheet_other_fakes = A versão 1 não usa as mesmas falsas da oficina. Usa as que fazem este plano precisar de mais pesagens. Para escolher as falsas, mude a configuração.
sheet_unprintable = As pesagens deste plano não seguem um padrão e não cabem numa página, que comporta { $weighings } pesagens de { $stacks } pilhas. Use menos pilhas, ou o plano “{ plan_one_by_one }”.
first_weighings =
    { $weighings ->
        [1] Na primeira pesagem
       *[other] Nas primeiras { $weighings } pesagens
    }
sheet_none_yet = { first_weighings }, não apareceu nenhuma falsa.
sheet_found_so_far = { first_weighings }, descobrimos que { $claim }.
sheet_pictured = A imagem mostra a pesagem { $number }.
sheet_complete = Complete a tabela.
column_weighing = Pesagem
column_take = Na balança
column_reading = Leitura
column_real = Peso sem falsas
column_difference = Diferença
sheet_take_with_total = { $take }: { coin_count } ao todo
sheet_row = Pesagem { $number }: { $real } se todas fossem verdadeiras, uma diferença de { $gap }.
sheet_which_one = Qual { -stack } é fals{ -a }? Explique como você sabe.
sheet_which = Há { fake_stacks }? Quais? Explique como você sabe.
sheet_two_answers = Dê duas respostas diferentes que combinem com estas leituras.
sheet_from_last = Pela última pesagem: { $working }
sheet_suppose = Imagine outro caso, em que { $claim }. Qual seria a leitura da pesagem { $number }?
sheet_reading = { $reading }.
sheet_one_from_each = Um amigo põe na balança uma { -coin } de cada { -stack }, todas juntas. Por que a leitura não mostra onde estão as falsas?
sheet_all_alike = O amigo pega o mesmo número de { -coins } de cada { -stack }. Então uma falsa muda a leitura da mesma forma, venha de que { -stack } vier.
sheet_always = Este plano sempre acha a resposta? Se sim, de quantas pesagens precisa, no máximo?
sheet_not_always = Não. Estas duas possibilidades dão as mesmas leituras: “{ $first }” e “{ $second }”.
sheet_yes = Sim.

discover_unsuited = Esta folha exige de { $least } a { $most } { -stacks }, só { -uma } fals{ -a }, de peso conhecido, e { -coins } suficientes para achá-l{ -a } numa só pesagem. Mude a configuração, ou escolha “Praticar o plano”.
discover_lucky = Uma amiga pesa { $take }. Quanto a balança marcaria se todas fossem verdadeiras? Quantas falsas há no prato? Qual { -stack } é fals{ -a }?
discover_lucky_answer = Marcaria { $real }, mas marca { $reading }. Então o prato tem { fake_count }, e { the_stack } é fals{ -a }.
discover_design = Essa amiga teve sorte. Invente uma só pesagem que ache { -a } { fake_stack }, seja qual for.
discover_row_stack = { CAPITAL(-stack) }
discover_row_count = Quantas pegar
discover_row_reading = Leitura se for fals{ -a }
discover_design_answer = Servem quaisquer quantidades todas diferentes, como { $counts }. Essas dão as leituras { $readings }.
discover_why = Como precisam ser os números do seu plano? Por quê?
discover_why_answer = Precisam ser todos diferentes. Se você pega o mesmo número de { -coins } de { -duas } { -stacks }, a leitura é a mesma, seja qual for { -a } fals{ -a }.
discover_most = Com { coin_count } em cada, qual é o maior número de { -stacks } que uma só pesagem resolve? Por quê?
discover_most_answer = { stack_count }: { -uma } para cada número de { -coins } que você pode pegar, de 0 a { $most }. Se não houver nenhuma falsa na balança, { -a } { fake_stack } é { -a } únic{ -a } de que você não pegou nada.

fold_fakes = As falsas, ou suas pesagens
field_stacks_fewer = { CAPITAL(-uma) } { -stack } a menos
field_stacks_more = { CAPITAL(-uma) } { -stack } a mais
field_stacks = { CAPITAL(-stacks) }
field_coins_fewer = Uma { -coin } a menos
field_coins_more = Uma { -coin } a mais
field_coins = { CAPITAL(-coins) } em cada
field_coins_hint = Um número, ou “muitas”.
field_genuine_weight = Verdadeira pesa
field_fake_weight = Falsa pesa
field_fake_weight_hint = Ou “9 ou 11”, ou “1 g mais leve”.
plan_one_by_one_hint = Pesar uma { -coin } de cada { -stack }, uma por vez.
plan_halving_hint = Pesar metade das suspeitas por vez.
plan_fewest_hint = O mínimo de pesagens que o computador consegue achar.
field_fake_count = Quantas são falsas
field_fake_count_hint = Um número, um intervalo como 0-1, ou “qualquer”.
field_fake_stacks = Quais são falsas
unset_fake_stacks = sorteadas
field_fake_stacks_hint = Números d{ -a }s { -stacks }, ou “nenhuma”. 3:9 fixa também o peso.
field_take = Suas pesagens
field_take_hint = No lugar de um plano. Uma quantidade por { -stack }, com ; entre as pesagens.
field_unit = Unidade
field_telling = A história é sobre
telling_stacks = Pilhas de moedas
telling_bags = Sacolas de moedas
telling_pills = Frascos de pílulas
