too_many = Esses chapéus podem ser distribuídos de { $count } jeitos, e numa página cabem { $most }. Use menos pessoas.
real_hats = A imagem mostra os chapéus reais, e cada cartão, um jeito de distribuí-los. Vá riscando os cartões e escreva as letras.
in_round = É a rodada { $round }.
turn = O que o { $who } diz, e quais cartões isso elimina?
round = O que eles dizem, e quais cartões isso elimina?
crossed =
    { $count ->
        [0] Nenhum cartão é riscado.
       *[other] Riscados: { $cards }.
    }
who_never = Há alguém que nunca poderá saber? Por quê?
new_hats = Eles recomeçam com outros chapéus.
why = Justifique.
riddle_answer = “{ $answer }”. Só estes chapéus, a partir do nº 1, combinam com tudo o que foi visto e ouvido: { $ways }.
list = Liste todos os jeitos de distribuir os chapéus, a partir do nº 1. Quantos são?
first_knows = Em quais deles o nº 1 saberia na hora?
anyone_knows = Em quais deles alguém saberia na primeira rodada?
ways =
    { $count ->
        [0] Em nenhum.
       *[other] { $count } ao todo: { $ways }.
    }
explain = Como “Não sei” pode dizer algo aos outros?
explain_answer = Elimina todos os casos em que quem fala saberia. Se não há nenhum, não diz nada a eles.
