work_it_out = Descobrir
hint = Dica
show_solution = Ver a solução
go_on = Continuar

next = Avançar
back = Voltar
show_me = Mostrar
let_me_try = Quero tentar
extras = Extras
the_answer = *{ $answer }.* { $reply }
copy_challenge = Copiar o desafio
next_lesson = A seguir: { $title }
all_puzzles = Todos os enigmas

the_puzzle = O enigma
for_pupils = Link para alunos
tell_gently = História suave: ninguém leva tiro
tell_classically = História clássica: quem erra leva um tiro

alone_lead = Isto abre só a atividade em que você está, com a pergunta. Os alunos podem copiar os resultados para entregar, mas isso não é à prova de cola.
alone_iframe = Para inserir na sua página:
copy_results = Copiar meus resultados
results_title = { $lesson }: meus resultados
results_line = { $screen }: { $result }
result_solved = resolvido
result_solved_after_shown = resolvido depois de ver a resposta
result_shown = a resposta foi mostrada
result_watched = assistido
result_unsolved = ainda não resolvido
result_untried = não feito
result_wrong = respostas erradas: { $count }
result_hints = dicas usadas: { $count }
results_plan = Meu plano: { $plan }
results_caveat = Este texto pode ser editado, então não é à prova de cola.

right = Isso!
wrong = Não é bem isso.
done = (concluída)
answers = Respostas
steps = Navegação da lição
parts = Partes
menu = Menu
parts_done = Partes concluídas: { $done } de { $count }
