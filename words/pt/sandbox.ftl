settings = Configuração
versions = Versões conhecidas
own_version = Sua versão
put_back_version = Restaurar sua versão
show_spoilers = Mostrar opções que revelam a resposta
set_aside =
    { $count ->
        [1] O campo { $fields } não combinava com isso, e pode ser restaurado.
       *[other] Os campos { $fields } não combinavam com isso, e podem ser restaurados.
    }
put_back = Restaurar { $value }
step_showing = Mostrando o passo { $step } de { $last }
show_earlier = Mostrar o passo anterior
show_later = Mostrar o passo seguinte
two_ways = Esse número pode ser lido de duas formas. Digite { $whole } ou { $decimal }.

typed_and = e
typed_or = ou
typed_none = nenhum, nenhuma, ninguém, nada
typed_any = qualquer, quaisquer
typed_plenty = muitas, muitos, de sobra, sem limite
typed_lighter = mais leve, mais leves, leve, leves
typed_heavier = mais pesada, mais pesado, mais pesadas, mais pesados, pesada, pesado, pesadas, pesados
typed_end = fim, final

typed_red = vermelho, vermelha, vermelhos, vermelhas, encarnado
typed_blue = azul, azuis
typed_green = verde, verdes
typed_yellow = amarelo, amarela, amarelos, amarelas
typed_purple = roxo, roxa, roxos, roxas
typed_orange = laranja, laranjas, cor de laranja, cor-de-laranja
typed_pink = rosa, rosas, cor de rosa, cor-de-rosa
typed_brown = marrom, marrons, castanho, castanha, castanhos, castanhas
typed_black = preto, preta, pretos, pretas
typed_white = branco, branca, brancos, brancas
typed_grey = cinza, cinzas, cinzento, cinzenta, cinzentos, cinzentas
