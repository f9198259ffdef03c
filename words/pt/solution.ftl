page_title = { $title } · Hats & Coins
hint = Quero uma dica
show = Ver a solução
work_it_out = Descubra passo a passo
try_it = Tente resolver
hide = Ocultar a solução

answer = A resposta
works = Por que sempre funciona
proof = Por que nenhum plano é melhor
code = O plano em Python
follow_ups = Outras versões do enigma
follow_ups_lead = Tente resolver cada uma antes de abrir a resposta.
others = Mais soluções

watch_in_sandbox = Veja na oficina
copy = Copiar o código
