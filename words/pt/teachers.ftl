page_title = Planos de aula para dois enigmas de lógica · Hats & Coins
description = Planos gratuitos para aulas de 30 ou 50 minutos, com slides, links para os alunos, fichas de atividades e a matemática de dois enigmas clássicos.
lead = As duas lições ensinam a mesma ideia: uma mensagem curta pode resolver uma questão, se cada resposta possível deixar uma marca diferente. Os alunos só precisam saber contar, distinguir par de ímpar e dividir. Ninguém precisa criar conta.

plans = Planos para 30 e 50 minutos
plans_lead = Cada link abre a parte correspondente da lição. Os tempos são minutos desde o início da aula.
plan_length = { $minutes } min
times = { $from }–{ $to }
skip = omitir
what_to_do = O que fazer
extras = Quem terminar antes encontra extras no fim de cada lição.

presenting = No projetor
presenting_text = Abra uma lição e pressione F5, ou escolha “{ $present }” no menu ⋯. Um apresentador sem fio ou a tecla Page Down avança então por toda a lição, e mostra uma jogada em cada jogo. A tecla B ou o ponto final oculta a imagem, e Esc encerra. Cada apresentação começa sem respostas, e não mexe no trabalho de nenhum aluno.
handing_out = Nos aparelhos dos alunos
handing_out_text = Escolha “{ $link }” no menu ⋯. O link ou o código QR abre só essa atividade, com a pergunta. O trabalho fica no aparelho do aluno, e “{ $start_again }” apaga tudo para o aluno seguinte. Nessa tela, nenhum botão mostra a resposta. Os alunos podem copiar os resultados como texto e entregá-los, mas isso não é à prova de cola.
tone_text = Nas lições e nas fichas, o prisioneiro que erra apenas fica para trás. Você pode mudar para a história clássica, em que ele leva um tiro.
on_paper = No papel
on_paper_text = Uma ficha leva os alunos a descobrir o plano, e outra dá o plano para praticar. Cada uma pode ser impressa em até { $versions } versões, com as respostas.

worksheet = { $puzzle }: { $kind }
solutions = As soluções

mathematics = A matemática
assumptions = O que o enigma supõe
plan = Plano
average = Em média
