who = nº { $position }
amount =
    { $count ->
        [1] { $count } chapéu { $color }
       *[other] { $count } chapéus { FORM($color, "p") }
    }
title = Quem sabe qual é o seu chapéu? Um enigma para { $people }
rules_circle = { $people } pessoas veem todos os chapéus, menos o próprio.
rules_line = { $people } pessoas estão em fila e só veem os chapéus à frente.
rules_wall = Um muro esconde o { who }.
told_box = Todos sabem que os chapéus saíram de uma caixa com { $counted }.
told_at_least = Todos ouvem que há entre eles pelo menos { $counted }.
told_nothing = Eles só sabem que cada chapéu é { $first } ou { $second }.
rules_turns =
    { $together ->
        [yes] Todos juntos, dizem a cor do seu chapéu ou “Não sei”.
       *[no] Um por vez, dizem a cor do seu chapéu ou “Não sei”.
    }
who_can = Quem pode ter certeza?
method = Cada cartão é um jeito de distribuir os chapéus. Depois de cada resposta, risque os cartões em que ela teria sido diferente. Você sabe qual é o seu chapéu quando ele tem a mesma cor em todos os cartões que restam e combinam com o que você vê.
asked_again = A pergunta é feita de novo.
sees = O { $who } vê { $counted }.
sees_nothing = O { $who } não vê nenhum chapéu.
ask_answer = O que o { $who } diz?
one_color_fits = Em todo cartão que ainda serve, o chapéu do { $who } é { $color }.
both_colors_fit = Nos cartões que servem, o chapéu do { $who } pode ser de uma cor ou da outra.
says_dont_know = O { $who } diz “Não sei”.
all_say_dont_know = Todos os que respondem dizem “Não sei”.
say_color =
    { $count ->
        [1] O { $who } diz “Meu chapéu é { $color }”.
       *[other] Os de { $who } dizem “Meu chapéu é { $color }”.
    }
ask_count = Quantos cartões isso elimina?
on_cards =
    { $count ->
        [1] Em { $count } cartão
       *[other] Em { $count } cartões
    }
would_know = { on_cards }, o { $who } saberia.
someone_would_know = { on_cards }, alguém saberia.
would_differ = { on_cards }, teríamos ouvido outra coisa.
crossing =
    { $count ->
        [0] Isso vale em todos os cartões que restam, então não traz nada de novo.
        [1] Então riscamos esse cartão.
       *[other] Então riscamos esses cartões.
    }
knew_first =
    { $count ->
        [1] O { $who } foi o primeiro a saber.
       *[other] Os de { $who } foram os primeiros a saber.
    }
all_know = Todos descobriram a cor do próprio chapéu.
nobody_knows = Ninguém jamais poderá saber.
never_know =
    { $count ->
        [1] O { $who } nunca poderá saber.
       *[other] Os de { $who } nunca poderão saber.
    }
why_stuck = Para eles, as duas cores de chapéu ainda são possíveis, e perguntar de novo não riscaria mais cartões.
dont_know = Não sei
you = Você
round = Rodada { $round }
sign_only = Só { $count }
sign_at_least = Pelo menos { $count }
heading_ways =
    { $count ->
        [1] { $count } jeito de distribuir os chapéus
       *[other] { $count } jeitos de distribuir os chapéus
    }
heading_answer = O que o { $who } diria?
heading_sight = O que o { $who } pode estar vendo
heading_yours = Agrupados pelo que você vê
cards_left = Cartões restantes: { $count }
pile_size = { $count } cartões
key_not_said = não disse
key_knows = sabe
picture = Os chapéus, a partir do nº 1: { $hats }.
hidden = oculto
game_you = Você é o { who }.
keys = Veja o que outra pessoa vê ou risque um cartão
and_alike = e mais { $count } do mesmo tipo
game_heard = Até agora ninguém soube.
game_ask = Qual é o seu chapéu? Toque nos cartões para riscar.
game_one_color_fits = Em todo cartão que resta e combina com o que você vê, seu chapéu é { $color }.
game_both_colors_fit = Nos cartões que combinam com o que você vê, seu chapéu ainda pode ser de qualquer das duas cores.
game_guessed = Isso foi só um chute.
game_could_know = Dava para saber.
retry = De novo
next_round = Próxima rodada
hint_supply = Ninguém falou ainda. Use o que você vê e o que foi dito a todos.
hint_fitting = Os cartões com fundo amarelo combinam com o que você vê. Seu chapéu é igual em todos os possíveis?
hint_others = Toque num personagem para ver o que ele vê. Em quais cartões ele saberia?
hint_crossed = As respostas eliminam os cartões agora riscados. Veja seu chapéu nos que combinam.
use_two_colors = Escolha duas entre { $words }.
use_hat_count = Informe de { $least } a { $most } chapéus.
wrong_number_of_hats = Informe um chapéu por pessoa, com people="{ $people }", ou remova people.
not_supplied = Com supply="{ $supply }", esses chapéus não são possíveis. Mude hats ou supply.
use_supply = Use uma caixa, como “3 { $first }, 2 { $second }”, uma garantia, como “at least 1 { $second }”, ou any.
supply_too_large = Use até { $most } chapéus de cada cor.
supply_does_not_fit = Assim não dá para entregar um chapéu a cada uma de { $people } pessoas. Mude supply ou people.
field_people = Pessoas
field_fewer = Uma pessoa a menos
field_more = Uma pessoa a mais
field_sight = Como ficam
sight_circle = Círculo
sight_line = Fila
sight_wall = Muro
field_turns = Eles respondem
turns_in_order = Um por vez
turns_together = Todos juntos
field_supply = O que todos sabem
field_supply_hint = Uma caixa, como “3 vermelhos, 2 azuis”. Uma garantia, como “pelo menos 1 azul”. Ou “qualquer”.
fold_hats = Os chapéus
field_colors = Duas cores
field_hats = Quem usa qual
unset_hats = os mais difíceis, ou pela semente
field_hats_hint = A partir do nº 1: nomes, iniciais em inglês ou números das cores.
touch_tip = Toque em alguém para trocar o chapéu, ou num cartão para usá-lo.
touch_hat = Chapéu do { who }
touch_card = Cartão: { $hats }
touch_state = os chapéus são { $hats }
