title = Enigmas “impossíveis”
solutions = Quer só a solução?
more = Crie a sua versão
sandbox = Mude as regras
sandbox_about = Acrescente cores, pilhas ou enganos. Depois veja a solução da sua versão e coloque no seu post.
teachers = Dê uma aula
teachers_about = Um plano de aula para cada enigma, lições para projetar e atividades para imprimir.
