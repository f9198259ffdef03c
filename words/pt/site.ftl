skip = Ir para o conteúdo
pages = Páginas
sandbox = Oficina
lesson = Lição
worksheet = Atividades
teachers = Professores
footer = Livre para usar, compartilhar e inserir em sites, sob a licença MIT ou Apache 2.0. Sem cookies nem rastreamento.

language_name = Português
language = Idioma
language_note = As traduções foram feitas por um modelo de IA e ainda não foram revisadas por falantes nativos.

open_in_sandbox = Abrir na oficina
start_again = Recomeçar
undo_start_again = Recuperar meu trabalho
share = Compartilhar
share_title = Compartilhar a figura
present = Projetar
presenting = Projetando
stop_presenting = Parar de projetar
close = Fechar

loading = Preparando o enigma…
no_script = O JavaScript está desativado: você pode ler estas páginas, mas as figuras não vão se mover.
failure = As figuras pararam de funcionar. Recarregue a página, ou tente um navegador mais recente.
missing = Parte desta página não carregou. Verifique a conexão.
try_again = Tentar de novo

home_title = Hats & Coins: enigmas clássicos para jogar, resolver e compartilhar
home_description = Prisioneiros em fila precisam acertar a cor do próprio chapéu. Uma pilha de moedas é falsa. Tente estes e outros enigmas, descubra os planos que os resolvem e veja por que funcionam.
sandbox_title = Oficina · Hats & Coins
sandbox_description = Mude os números, as cores e o plano, e veja a solução da sua versão.
worksheet_title = Folha de atividades · Hats & Coins
worksheet_description = Folhas de atividades dos enigmas para imprimir, cada uma com um sorteio diferente, e com gabarito à parte.
