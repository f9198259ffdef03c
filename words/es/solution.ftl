page_title = { $title } · Hats & Coins
hint = Dame una pista
show = Ver la solución
work_it_out = Resuélvelo paso a paso
try_it = Inténtalo tú
hide = Ocultar la solución

answer = La respuesta
works = Por qué funciona siempre
proof = Por qué no hay un plan mejor
code = El plan en Python
follow_ups = Otras versiones del acertijo
follow_ups_lead = Intenta resolverlas antes de abrir la respuesta.
others = Más soluciones

watch_in_sandbox = Míralo en el taller
copy = Copiar el código
