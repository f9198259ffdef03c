work_it_out = Descobrir
hint = Dica
show_solution = Ver a solução
go_on = Continuar

next = Seguir
back = Voltar
show_me = Mostrar
let_me_try = Quero tentar
extras = Extras
the_answer = *{ $answer }.* { $reply }
copy_challenge = Copiar o desafio

the_puzzle = O enigma
for_pupils = Link para alunos
tell_gently = História suave: ninguém leva tiro
tell_classically = História clássica: quem erra leva um tiro

alone_lead = Isto abre só a atividade em que você está, com a pergunta.
alone_iframe = Para inserir na sua página:

right = Isso!
wrong = Não é bem isso.
done = (concluída)
answers = Respostas
steps = Percurso da lição
parts = Partes
menu = Menu
parts_done = Partes concluídas: { $done } de { $count }
