title = Problema das 12 moedas e da balança: a solução
description = Entre 12 moedas, uma é falsa, e pode ser mais pesada ou mais leve. Peça uma dica ou veja a resposta caso a caso, com demonstração e código.
statement = Você tem 12 moedas que parecem iguais. Uma é falsa, um pouco mais pesada ou um pouco mais leve que as outras. Você tem uma balança de dois pratos, que só mostra qual deles está mais pesado.
question = Qual é o mínimo de pesagens para descobrir com certeza qual é a falsa, e se é pesada ou leve?
hint = A balança pode fazer três coisas: pender para a esquerda, pender para a direita ou ficar em equilíbrio. O equilíbrio também revela algo, então deixe algumas moedas de fora. Tente fazer os três resultados serem igualmente úteis.

answer_1 = Bastam 3 pesagens. Comece com as moedas 1–4 no prato esquerdo e as moedas 5–8 no direito.
answer_2 = Qualquer uma das 12 moedas pode ser a falsa, e ela pode ser pesada ou leve. São 24 possibilidades. Seja qual for o resultado, só 8 delas continuam valendo.
answer_3 = As tabelas abaixo mostram o que pesar em seguida. Depois da segunda pesagem, restam no máximo 3 possibilidades. A terceira mostra qual delas é a certa.

tables = Em cada pesagem, as moedas citadas primeiro vão no prato esquerdo.
after_left = Se o prato esquerdo descer, pese { $left } contra { $right }.
after_level = Se a balança ficar em equilíbrio, pese { $left } contra { $right }.
after_right = Se o prato direito descer, pese { $left } contra { $right }.
second_and_third = Depois, a terceira pesagem
left_sinks = Esquerdo desce
level = Equilíbrio
right_sinks = Direito desce
result_and_weighing = { $result }: pese { $left } contra { $right }
found =
    { $heavy ->
        [yes] { $coin } é pesada
       *[no] { $coin } é leve
    }

works = Cada uma das 24 possibilidades tem um lugar só seu nas tabelas. Então, seja qual for a moeda falsa, pesada ou leve, os resultados das 3 pesagens levam você a ela, e a nenhuma outra.
proof = Uma pesagem tem 3 resultados possíveis. Então 2 pesagens só têm 3 × 3 = 9 pares de resultados. Mas há 24 possibilidades, então algumas delas dão o mesmo par de resultados, e você não conseguiria distingui-las. Por isso 2 pesagens não bastam.

about_code = Este programa usa outro plano, que escolhe as 3 pesagens antes de começar. Não há duas possibilidades que deem os mesmos três resultados. Então o programa testa uma por uma, até achar a que combina.

known_question = E se você souber que a falsa é mais leve?
known_answer = Divida as moedas em três grupos iguais e compare dois deles. A falsa está no prato que subir ou, se nenhum subir, no terceiro grupo. Assim, bastam 2 pesagens para 9 moedas, e 3 para 27.
thirteen_question = E se forem 13 moedas?
thirteen_answer = Você pode precisar de 4 pesagens. Mas bastam 3 se não for preciso dizer se a falsa é pesada ou leve, ou se você puder pedir emprestada uma moeda que você sabe que é verdadeira, como a moeda 0 aqui.
more_question = E se você tiver mais pesagens?
more_answer = Cada pesagem a mais permite cerca do triplo de moedas. Com 4 pesagens, você resolve 39 moedas, e com 5, resolve 120.
eight_question = E se, entre 8 bolas, uma for mais pesada?
eight_answer = Dividindo ao meio são 3 pesagens, mas 2 bastam. Pese 3 bolas contra 3 e deixe 2 de fora. Depois pese uma contra uma, do grupo em que está a mais pesada.
advance_question = E se for preciso escolher todas as pesagens antes de começar?
advance_answer = 3 ainda bastam. Dê a cada moeda seu próprio padrão de esquerda, direita e fora, de modo que nenhum seja igual a outro com os lados trocados. Os resultados formam o padrão da falsa, se ela for pesada, ou o padrão trocado, se for leve.
