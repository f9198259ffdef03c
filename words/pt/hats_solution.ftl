title = Enigma dos 100 prisioneiros e dos chapéus: a solução
description = 100 prisioneiros em fila têm de dizer a cor do próprio chapéu. Peça uma dica ou veja a resposta animada, com prova e código.
statement = Um guarda põe 100 prisioneiros em fila, cada um com um chapéu vermelho ou azul. Eles veem todos os chapéus à frente, mas não o próprio nem os de trás. A começar pelo nº 1, lá atrás, cada um diz “vermelho” ou “azul”, e todos ouvem. Quem acerta o próprio chapéu sai livre.
question = Eles podem combinar um plano antes. Quantos saem livres com certeza?
hint = O nº 1 vê todos os outros chapéus, mas só tem uma palavra. Que informação sobre todos esses chapéus muda se qualquer um deles mudar?

answer_1 = O nº 1 conta os chapéus azuis à frente e diz “azul” se o número for par e “vermelho” se for ímpar.
answer_2 = Cada um dos outros soma os chapéus azuis que vê às respostas “azul” dadas após a do nº 1: se o total bater com o “par” ou “ímpar” que o nº 1 indicou, o próprio chapéu é vermelho; se não, é azul.
answer_3 = Assim, 99 saem livres com certeza, e o nº 1 tem 50% de chance.

proof = Ninguém vê o chapéu do nº 1, e ninguém fala antes dele. Se só esse chapéu mudar, o nº 1 dá a mesma resposta. Ela não pode estar certa nas duas vezes, então nenhum plano garante mais de 99.

about_code = Uma só regra serve para todos, até para o nº 1. Conte cada azul que você ouviu ou vê, e diga “azul” se o total for par.

size_question = E se forem 10 prisioneiros, ou 1.000?
size_answer = O plano é o mesmo, e só o nº 1 se arrisca. Saem livres com certeza 9 de 10, ou 999 de 1.000.
memory_question = E se eles não conseguirem lembrar todas as respostas?
memory_answer = Só precisam lembrar uma palavra: “par” ou “ímpar”. Começam com a que o nº 1 indicou e trocam de palavra sempre que outro prisioneiro diz “azul”.
colors_question = E se houver mais cores?
colors_answer = Com 3 cores, dê a elas os números 0, 1 e 2. O nº 1 soma os chapéus à frente, divide por 3 e diz a cor do resto. Para cada um dos outros, só uma cor combina com esse resto. De novo, todos menos o nº 1 saem livres com certeza.
slip_question = E se alguém se enganar?
slip_answer = Imagine que o nº 4 diz a cor errada. Se os outros ficam sabendo, contam a resposta como a outra cor e não perdem nada. Se não ficam sabendo, o nº 5 também erra. Aí os dois erros se anulam, e todos os restantes saem livres.
pairs_question = E se cada um apenas disser a cor do chapéu seguinte?
pairs_answer = Então o da frente tem de repeti-la, e não pode ajudar mais ninguém. Assim, em duplas, só 50 de 100 saem livres com certeza, e a média é 75.
