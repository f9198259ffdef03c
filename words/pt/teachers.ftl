page_title = Uma sequência didática de enigmas de lógica · Hats & Coins
description = Planos de aula gratuitos com enigmas clássicos de lógica, de uma página cada, com slides, atividades longe da tela, folhas de atividades e lição de casa.
lead = Cada enigma é uma aula de { $minutes } minutos, cujo plano cabe em uma página impressa. Siga a ordem ou escolha uma. Os alunos só precisam saber contar, distinguir par de ímpar e dividir. Ninguém precisa criar conta.

times = { $from }–{ $to }
minutes = Minutos
what_to_do = O que fazer
extras = Quem terminar antes encontra extras no fim de cada lição.
idea = O que une as aulas
idea_text = Todo enigma se resume a contar quantos casos uma mensagem consegue distinguir. Se uma pista tem k resultados possíveis, n pistas distinguem no máximo kⁿ casos. Pergunte em toda aula: quantos casos existem, e há dois que dão as mesmas pistas?
session = Aula { $number }: { $title }
aim = Objetivo:
needs = Material:
answer = Resposta:
away = Longe da tela
mistakes = Erros comuns
exit = Pergunta final
exit_do = Cada aluno escreve sozinho a resposta, com justificativa.
homework = Para casa
print = Imprimir esta aula

presenting = No projetor
presenting_text = Abra uma lição e pressione F5, ou escolha “{ $present }” no menu ⋯. Com um passador de slides ou a tecla Page Down, você percorre a lição inteira e mostra uma jogada em cada jogo. A tecla B ou o ponto final oculta a imagem, e Esc encerra. Cada apresentação começa sem respostas, e não mexe no trabalho de nenhum aluno.
handing_out = Nos aparelhos dos alunos
handing_out_text = Escolha “{ $link }” no menu ⋯. O link ou o QR code abre só essa atividade, com a pergunta. O trabalho fica no aparelho do aluno, e “{ $start_again }” apaga tudo para o aluno seguinte. Nessa tela, nenhum botão mostra a resposta. Os alunos podem copiar os resultados como texto e entregá-los, mas isso não é à prova de cola.
tone_text = Nas lições e nas folhas de atividades, o prisioneiro que erra apenas continua preso. Você pode mudar para a história clássica, em que ele leva um tiro.
on_paper = No papel
on_paper_text = Uma folha de atividades leva os alunos a descobrir o plano, e outra dá o plano para praticar. Cada uma pode ser impressa em até { $versions } versões, com gabarito.

worksheet = { $puzzle }: { $kind }
solutions = As soluções

mathematics = A matemática
assumptions = O que o enigma supõe
plan = Plano
average = Em média
