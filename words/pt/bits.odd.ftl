plan_parity_told = O emissor acrescenta um bit de teste no fim, para que o número de uns seja ímpar. Se um bit se perde, o receptor escolhe o valor que deixa esse número ímpar de novo. Se um bit é invertido, o número de uns fica par, mas nada indica qual foi o bit.
plan_hamming_told = Os bits de teste ficam nas posições { $positions }. Cada um cuida de um grupo de bits, chamado teste. Cada bit entra nos testes cujos números, somados, dão a posição dele: o bit 3 entra nos testes 1 e 2. Na balança, um 1 pesa um, e um 0 não pesa nada. O emissor faz cada teste ter peso ímpar. Se um bit é invertido, só os testes dele dão par, e a soma dos números deles é a posição do bit.
set_hamming = O bit { $position } deve deixar ímpar o número de uns na balança.
set_parity = Um bit de teste deve deixar ímpar o número de uns.
label_even = total ímpar
fill_question = O número de uns enviados era ímpar. Qual era o bit?
fill_inference = { $ones ->
    [0] Nos outros não há nenhum 1, e o total era ímpar.
    [1] Nos outros há um único 1, e o total era ímpar.
   *[other] Nos outros há { $ones } uns, e o total era ímpar.
  }
odd_checks = { $count ->
    [0] Todos os testes dão ímpar.
    [1] Só o teste { $checks } dá par.
   *[other] Os testes { $checks } dão par.
  }
moral_repaired = Foi achado e corrigido. Não há dois bits exatamente nos mesmos testes, então os que dão par mostram qual foi invertido.
sender_evens = Tem que dar ímpar!
receiver_content = Tudo ímpar!
game_not_mended = Numa mensagem corrigida, todos os testes dão ímpar.
game_filled_wrongly = Com um { $bit } ali, o número de uns é par. Mas o emissor o deixou ímpar.
hint_even = O emissor deixou ímpar o número de uns. Conte-os agora.
hint_odd_holds = Se só um bit foi invertido, ele está em todos os testes que dão par, e em nenhum que dá ímpar.
hint_add_up = Some os números dos testes que deram par. Se só um bit foi invertido, o total é a posição dele.
plan_parity_hint = Um bit de teste deixa ímpar o número de uns.

pair_facts = O número de uns enviados era ímpar: um deve ficar sem par.
pair_inference = { $fails ->
    [yes] Não sobra nenhum, então um bit foi invertido.
   *[no] Sobra um.
  }
thought_rule = Deve sobrar um 1.
thought_own = { $fails ->
    [yes] Todos têm par, então sou 1.
   *[no] Já sobra um, então sou 0.
  }
thought_count = { $fails ->
    [yes] Nenhum sobra! Quem foi invertido?
   *[no] Sobra um.
  }
