wire = Um bit é um 0 ou um 1. Mensagens de bits atravessam um fio com ruído, que pode inverter um bit. Por isso o emissor acrescenta bits de teste.
hamming = Os bits de teste ficam nas posições 1, 2, 4 etc. Cada um cuida de um grupo de bits, chamado teste, indicado abaixo por pontos. { $odd ->
    [yes] O emissor deixa cada teste com um número ímpar de uns. Se um bit é invertido, some os números dos testes que dão par e ache a posição dele.
   *[no] O emissor deixa cada teste com um número par de uns. Se um bit é invertido, some os números dos testes que dão ímpar e ache a posição dele.
  }
send = Você é o emissor. Preencha todas as casas vazias.
receive = Chegou isto. Circule o bit que os testes indicam, se houver. Qual era a mensagem, sem os bits de teste?
receive_parity = Chegou isto. Há sinal de inversão? Como você sabe?
receive_gap = Chegou isto, com um bit perdido. Preencha-o. Como você sabe?
two_flips = Suponha que dois bits sejam invertidos. O receptor nota? Consegue corrigi-los?
position = posição
value = bit

crossing = A inversão está onde elas se cruzam.
two_flips_parity = Nem uma coisa nem outra. As duas inversões se anulam, e o teste não falha.
two_flips_hamming = Algum teste sempre falha. Mas eles indicam um terceiro bit, ou nenhum, então não dá para corrigir.
two_flips_grid = Alguma linha ou coluna sempre fica ímpar, então dá para notar. Mas outras duas inversões dariam o mesmo, então não dá para corrigir.

trick = Cada carta tem 0 de um lado e 1 do outro. Um mágico as arruma e fica de costas. Você vira uma carta, e ele a encontra sem usar a memória. Como?
pattern = Estas são as cartas antes e depois de uma ser virada. Conte os uns de cada linha e coluna. O que você percebe?
pattern_answer = Antes, todas as contagens são pares. { $after }
find = O mágico arrumou estas outras cartas, e depois uma foi virada. Circule-a. Como você sabe?
lay = Agora a mágica é sua. Preencha a última linha e a última coluna para o truque funcionar.
cheat = Um trapaceiro vira duas cartas. Você nota? Consegue achá-las?
only_the_trick = Esta folha é sempre sobre o truque com uma só carta virada, então não usa a sua configuração.
