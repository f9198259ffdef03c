title = A falsa entre { $coins } moedas
rules_either_way = Entre { $coins } moedas, uma é falsa: um pouco mais pesada ou mais leve que as outras.
rules_known_way = Entre { $coins } moedas, uma é falsa: um pouco mais { way } que as outras.
rules_spare = A moeda 0 é verdadeira.
rules_question = { $asks_way ->
        [yes] Qual é? É pesada ou leve?
       *[no] Qual é ela?
    }
best_plan = A balança pode fazer três coisas: pender para a esquerda, ficar em equilíbrio ou pender para a direita. Então cada pesagem divide as possibilidades em três grupos, um para cada resultado, tão iguais quanto possível. Assim, aconteça o que acontecer, só resta cerca de um terço.
numbered = { $weighing }. { $text }
weighing = Pesagem { $weighing }
the_plan = O plano
way = { $heavy ->
        [yes] pesada
       *[no] leve
    }
coin_is = a moeda { $coin } é { way }
weighing_count = { $weighings ->
        [1] uma pesagem
       *[other] { $weighings } pesagens
    }
fewest_count = { $fewest ->
        [1] uma pesagem
       *[other] { $fewest } pesagens
    }

weigh_these = { $each ->
        [1] Pese a moeda { $left } contra a moeda { $right }.
       *[other] Pese as moedas { $left } contra { $right }.
    }
weigh_so_many = Pese { $each } moedas contra { $each }.
at_most_left = { $most ->
        [1] Em qualquer caso, só restará uma possibilidade.
       *[other] Em qualquer caso, restarão no máximo { $most } possibilidades.
    }
tells_nothing = Isso não pode revelar nada de novo.
beam_freed = A balança é destravada.
pans_balance = A balança fica em equilíbrio.
pan_sinks = O prato { $left ->
        [yes] esquerdo
       *[no] direito
    } desce.
so_all_are_real = Então as moedas dos pratos são todas verdadeiras. A falsa está entre as outras.
so_heavy_or_light = { $left ->
        [yes] Então a falsa é pesada e está à esquerda, ou é leve e está à direita.
       *[no] Então a falsa é pesada e está à direita, ou é leve e está à esquerda.
    }
so_heavy_pan = Uma falsa pesada faz o prato descer, então ela está à { $left ->
        [yes] esquerda
       *[no] direita
    }.
so_light_pan = Uma falsa leve deixa o prato subir, então ela está à { $left ->
        [yes] direita
       *[no] esquerda
    }.
so_heavy = { $left ->
        [yes] Nenhuma da direita pode ser leve, então a falsa é pesada e está à esquerda.
       *[no] Nenhuma da esquerda pode ser leve, então a falsa é pesada e está à direita.
    }
so_light = { $left ->
        [yes] Nenhuma da esquerda pode ser pesada, então a falsa é leve e está à direita.
       *[no] Nenhuma da direita pode ser pesada, então a falsa é leve e está à esquerda.
    }
only_coin_fits = Só pode ser a moeda { $coin }.
what_about_coin = O que isso diz sobre a moeda { $coin }?
answer_heavy = Talvez pesada
answer_light = Talvez leve
answer_real = Verdadeira
answer_either = Leve ou pesada

verdict = A moeda { $coin } é a falsa, e é { way }.
verdict_without_way = A moeda { $coin } é a falsa. Como nunca foi à balança, pode ser pesada ou leve.
that_took = Isso levou { weighing_count }.
still_in_doubt = Acabaram as pesagens do plano. Pode ser “{ $one }”, mas também “{ $other }”.
every_way = Veja todos os caminhos possíveis.
does_it_always_work = E se a falsa fosse outra?
plan_can_fail = Este plano pode falhar.
clash = Os casos “{ $one }” e “{ $other }” dão o mesmo resultado em todas as pesagens. O plano não os distingue.
works_but_longer = Este plano sempre funciona, mas pode levar { $worst_case } pesagens. O melhor plano nunca precisa de mais de { $fewest }.
always_enough = { $fewest ->
        [1] Uma pesagem sempre basta.
       *[other] { $fewest } pesagens sempre bastam.
    }
proof_one = Nenhum plano consegue sem pesar nada.
not_enough = { $weighings ->
        [1] Uma não basta: só tem { $endings } resultados
       *[other] { $weighings } não bastam: só têm { $endings } resultados
    }
proof_possibilities = { not_enough }, poucos para distinguir { $count } possibilidades.
proof_coins = { not_enough }, poucos para distinguir { $coins } moedas.
proof_two_endings_each = { not_enough }. Cada moeda que vai à balança precisa de dois: um se pesar mais e outro se pesar menos. Só uma pode ficar fora dos pratos, então seriam necessários { $needed }.
proof_first_weighing = { $weighings } não bastam. Após a primeira pesagem, as outras só distinguem { $third } possibilidades. Mas sobram mais que isso se { $each } contra { $each } der equilíbrio, ou se { $more } contra { $more } pender. Outros começos são piores.

chip_coins = moedas
chip_ways = pesada ou leve
chip_possibilities = possibilidades
chip_left_sinks = esq. desce
chip_level = equilíbrio
chip_right_sinks = dir. desce
chip_in_all = ao todo
chip_ruled_out = eliminadas
chip_still_possible = ainda possíveis
chip_weighings = pesagens

remark_which = Qual é a falsa?
remark_down_to = { $count ->
        [1] Só resta { $count }!
       *[other] Restam { $count }!
    }
remark_found = Moeda { $coin }!
remark_won = Nunca falha!
coins_on_pan = { $count ->
        [1] 1 moeda
       *[other] { $count } moedas
    }
flag_fake = falsa
key_may_be = talvez { way }
key_missed = escapa se { way }
key_tick = { $misses ->
        [yes] achada
       *[no] verdadeira
    }
tree_weighings = { $weighings ->
        [1] 1 pesagem
       *[other] { $weighings } pesagens
    }
tree_endings = { $endings } resultados

scene = O perito tem { $coins } moedas e uma balança de dois pratos.
pans_hold = Prato esquerdo: { $left }. Prato direito: { $right }.
nothing = nada
marked_coins = { CAPITAL($mark) }: { $list }.
tree_description = Uma árvore com todos os caminhos possíveis do plano. Cada pesagem divide cada ramo em três.

how_to_load = Toque nas moedas ou arraste-as até os pratos.
how_to_type = Digite as moedas de cada prato, como 1-9.
left_pan = prato esquerdo
right_pan = prato direito
empty = Esvaziar
goal = Meta: achar a falsa em { fewest_count }.

try_title = Ache a falsa entre { $coins } moedas
weigh = Pesar
begin_accusing = Acusar…
accuse = Acusar
weigh_more = Pesar mais
watch_best = Ver o melhor
against = { $left } contra { $right }
fake_coin = moeda falsa
heavy_button = Pesada
light_button = Leve
loaded = { $left } contra { $right }. { $is_even ->
        [yes] Ponha mais moedas, ou toque em Pesar.
       *[no] Ponha a mesma quantidade nos dois.
    }
now_accuse = Agora você pode acusar.
undone = A pesagem { $weighing } foi desfeita. As moedas dela voltaram aos pratos.
pick_a_coin = Qual é a moeda falsa? Toque nela, ou digite um número de 1 a { $coins }.
tap_a_coin = Qual é a moeda falsa? Toque nela.
pick_a_way = Ela é pesada ou leve?
ready_to_accuse = Se nenhuma outra resposta combina com as pesagens, toque em Acusar.
refuted = Não pode ser: a pesagem { $weighing } teria dado outro resultado.
unproven = Pode ser, mas você não provou. “{ CAPITAL($rival) }” também serve.
score_best = Você usou { weighing_count }. Nenhum plano garante menos.
score_longer = Você usou { $weighings } pesagens. Consegue com { $fewest }?
score_lucky = Você usou { weighing_count }. Foi sorte: nenhum plano garante menos de { $fewest }.
gave_up = Desta vez, { $fake }. O melhor plano acha qualquer falsa em { fewest_count }.
hint_three_results = Cada marca é uma possibilidade. A balança pode pender para um lado, para o outro ou se equilibrar. Tente fazer cada resultado deixar cerca de um terço das marcas.
hint_weighings_left = { $weighings ->
        [1] Mais uma pesagem basta, se cada resultado apontar uma só moeda.
       *[other] Mais { $weighings } pesagens bastam. Tente deixar no máximo { $most } possibilidades, em qualquer caso.
    }
hint_how_many = { $each ->
        [1] Ponha uma moeda em cada prato.
       *[other] Ponha { $each } moedas em cada prato.
    }
hint_use_real = Uma moeda que você já sabe que é verdadeira vai ajudar.
hint_settled = Você já pesou o bastante. Procure a única moeda sem a marca de verdadeira.

invent_title = Invente as pesagens para { $coins } moedas
invent_aim = { $fewest ->
        [1] Invente uma pesagem que sempre ache a falsa.
       *[other] Planeje, de uma vez, { $fewest } pesagens que sempre achem a falsa.
    }
your_weighings = Suas pesagens
add_weighing = Nova pesagem
remove_weighing = Remover esta pesagem
check = Testar plano
watch_mine = Ver meu plano
caught_so_far =
    { $caught ->
        [0] Continue: seu plano deve distinguir { $all } possibilidades. Cada marca some quando ele consegue achar essa falsa.
       *[other] Até agora, seu plano acha a falsa em { $caught } das { $all } possibilidades. As marcas mostram as outras.
    }
plan_wins = Seu plano acha qualquer falsa em { fewest_count }. Nenhum plano é melhor!
hint_patterns = Cada moeda tem um padrão: em cada pesagem, fica à esquerda, à direita ou de fora.
hint_same_patterns = Duas moedas com o mesmo padrão não se distinguem. Dê a cada uma o seu.
hint_mirror_patterns = Uma moeda leve age como uma pesada no outro prato. Então nenhum padrão pode ser igual a outro com os lados trocados.
hint_opposite_patterns = Se duas moedas ficam sempre em pratos opostos, acrescentam a mesma quantidade a cada um.
hint_thirds = { $each ->
        [1] Ponha sempre cerca de uma moeda em cada prato.
       *[other] Ponha sempre cerca de { $each } moedas em cada prato.
    }

in_weighing = Pesagem { $weighing }: { $advice }
unequal_pans = Os pratos precisam do mesmo número de moedas. O esquerdo tem { $left }, e o direito, { $right }.
empty_pans = Primeiro ponha moedas nos pratos.
repeated_coin = A moeda { $coin } { $same_pan ->
        [yes] aparece duas vezes
       *[no] não pode estar nos dois pratos
    }. Tire uma.
no_such_coin = { $item } não é uma das moedas. Use números de 1 a { $coins }, ou intervalos como 1-3.
no_spare = A moeda 0 é a extra, e este enigma não tem moeda extra.
use_versus = Ponha v entre os dois pratos, como em 1,2 v 3,4.
too_many_weighings = Use até { $most } pesagens.
use_fake_coin = Use uma moeda de 1 a { $coins } e, se quiser, diga se é pesada ou leve, como em 3, 3 heavier ou 3 lighter.
fake_goes_other_way = Contradiz fake="{ $fake }". Use só { $coin }, ou mude fake.

touch_tip = { $either_way ->
        [yes] Toque numa moeda para torná-la a falsa. Outro toque alterna pesada e leve.
       *[no] Toque numa moeda para torná-la a falsa.
    }
touch_coin = Moeda { $coin }
field_coins = Moedas
one_coin_fewer = Uma moeda a menos
one_coin_more = Uma moeda a mais
field_fake = A falsa é
fake_either = Não se sabe
field_goal = Descobrir
goal_which_way = Qual, e se é pesada ou leve
goal_coin = Só a moeda
field_spare = Uma verdadeira extra
fold_fake_and_plan = A falsa, ou suas pesagens
field_fake_coin = Qual é a falsa
unset_fake_coin = sorteada
field_fake_coin_hint = Como 7, ou 7 mais leve.
field_weigh = Suas pesagens
field_weigh_hint = Como 1,2 contra 3,4; 1 contra 3.
no_such_letter = { $item } não é uma das moedas. Use letras de A a { $last }, ou números.
unclear_dash = Este plano tem listas como 1-2-3, então 1-3 pode ser duas moedas ou três. Separe as moedas com vírgulas.
no_conditions = Seu plano é fixado antes de começar, então não pode ter um “se”. Escreva só as pesagens que são feitas sempre.
two_coins = Com duas moedas, a balança não mostra se uma é pesada ou se a outra é leve. Use mais moedas, diga se a falsa é mais pesada ou mais leve, ou inclua uma moeda extra.
remark_spent = Acabaram as pesagens!
left_too_many = A pesagem { $weighing } deixou { $count } possibilidades, { $weighings ->
        [0] e era a última
        [one] mas uma pesagem a mais só distingue { $endings }
       *[other] mas { $weighings } pesagens a mais só distinguem { $endings }
    }.
retry = Tentar de novo
retried = Faça a pesagem { $weighing } de outro jeito.
hint_undo = Use Desfazer para anular essa pesagem.
field_strict = Permitir só o mínimo de pesagens
