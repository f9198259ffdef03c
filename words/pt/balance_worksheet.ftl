balance = A balança só mostra qual prato pesa mais.
count = Uma possibilidade é esta: { $example }. Quantas possibilidades há antes de pesar?
count_known = { $count }: uma para cada moeda.
count_either = { $count }: cada uma das { $coins } moedas pode ser pesada ou leve.
unprintable = Este plano não cabe numa página, que comporta { $weighings } pesagens com listas curtas de moedas. Encurte-o, ou apague-o para usar o melhor plano.
complete = Após cada pesagem, escreva quais moedas ainda podem ser a falsa.
column_weighing = Pesagem
column_pans = Esquerda contra direita
column_result = Resultado
conclude = O que você sabe agora sobre a falsa?
suppose = Agora suponha que { $fake }. O que a balança faria na pesagem 1? Quais possibilidades sobrariam?
always = Este plano sempre acha a falsa? Algum plano poderia garantir menos pesagens? Explique.
unsuited = Esta folha exige de { $least } a { $most } moedas, sem moeda extra. Mude a configuração, ou escolha “Praticar o plano”.
three_coins = Para aquecer, use só as moedas 1, 2 e 3. Uma delas é { $heavy ->
        [yes] pesada
       *[no] leve
    }. Qual é, e como você sabe?
halves = Volte às { $coins } moedas. Uma amiga pesa { $each } contra { $each }. Quantas possibilidades sobram?
left = Possibilidades que sobram: { $count }.
first_weighings = Escreva quantas possibilidades cada resultado da primeira pesagem deixaria. Circule a coluna que se sai melhor no pior caso.
row_each = Moedas em cada prato
row_answer = { $result } Possibilidades que sobram: { $counts }.
best_start = A melhor coluna é a de { $each }: nenhum resultado deixa mais de { $most }.
second = Comece pela pesagem que você circulou. O que você pesaria depois, se der equilíbrio? E se o prato esquerdo descer?
second_answer = Há muitas respostas certas, desde que dividam o que sobra em três grupos tão iguais quanto possível. Por exemplo, comece com { $first }. Se der equilíbrio, pese { $if_level }. Se o esquerdo descer, pese { $if_left }.
how_many = Quantas pesagens sempre bastam? Por que nenhum plano pode garantir menos?
