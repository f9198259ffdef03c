opening = O enigma
opening_do = Destaque que a balança mostra um número. Muitos alunos vão imaginar uma de dois pratos.
game = Primeira tentativa
game_do = Deixe a turma escolher o que pesar e anote quantas pesagens foram necessárias.
slow = Planos lentos
slow_do = Pergunte pelo pior caso de cada plano, e não pelo caso de sorte.
reading = O que diz uma leitura
reading_do = Pergunte quantas falsas há na balança, e como os alunos sabem.
design = Uma só pesagem
design_do = Em duplas, os alunos escolhem quantas moedas pegar de cada pilha. Pergunte por que duas quantidades iguais falham.
eleven = Uma pilha a mais
eleven_do = Repare se alguém diz “é preciso pesar todas as pilhas”.
bit = Um bit invertido
bit_do = Percorra os testes e faça uma votação: qual bit foi invertido? Pergunte o que os dois enigmas têm em comum.

table = Pesagens para 10 pilhas
worst = Pior caso
plan_one_by_one = Uma pilha por vez
plan_halving = Metade das suspeitas por vez
plan_fewest = Uma quantidade diferente de cada pilha
proof = Divida o peso a mais pelo que uma falsa acrescenta, e você obtém o número de falsas na balança. Logo, uma pesagem funciona se, e somente se, as quantidades forem todas diferentes.
bound = Uma pilha de c moedas oferece c + 1 quantidades, então w pesagens distinguem no máximo (c + 1)ʷ pilhas. Para atingir esse limite, escreva o número de cada pilha na base c + 1 e pese um dígito por vez.

assumes_scale = A balança é exata. Os dois pesos são conhecidos, e uma pilha falsa só tem moedas falsas.
assumes_weighing = As moedas voltam às suas pilhas após cada pesagem. Nas médias, todas as pilhas têm a mesma probabilidade de ser a falsa.
assumes_game = No jogo, a balança é honesta, mas mantém a dúvida enquanto pode. Por isso, a sorte nunca vence.
