plan_parity_told = L’émetteur ajoute à la fin un bit de contrôle, pour que le nombre de 1 soit impair. Si un bit est perdu, le récepteur choisit la valeur qui rend ce nombre à nouveau impair. Si un bit s’inverse, le nombre de 1 est pair, mais rien ne dit de quel bit il s’agit.
plan_hamming_told = Les bits de contrôle vont aux positions { $positions }. Chacun surveille un groupe de bits, appelé test. Un bit est dans les tests dont les numéros ont pour somme sa position : le bit 3 est dans les tests 1 et 2. Sur la balance, un 1 pèse un et un 0 ne pèse rien. L’émetteur rend chaque test impair. Si un bit s’inverse, seuls ses tests deviennent pairs : la somme de leurs numéros donne sa position.
set_hamming = Le bit { $position } doit rendre impair le nombre de 1 sur la balance.
set_parity = Un bit de contrôle doit rendre impair le nombre de 1.
label_even = total impair
fill_question = Le nombre de 1 envoyés était impair. Que valait ce bit ?
fill_inference = { $ones ->
    [0] Le reste ne contient aucun 1, et le total était impair.
    [one] Le reste contient un seul 1, et le total était impair.
   *[other] Le reste contient { $ones } bits à 1, et le total était impair.
  }
odd_checks = { $count ->
    [0] Tous les tests sont impairs.
    [one] Seul le test { $checks } est pair.
   *[other] Les tests { $checks } sont pairs.
  }
moral_repaired = Il a été trouvé et réparé. Deux bits ne sont jamais exactement dans les mêmes tests : les tests pairs montrent donc lequel s’est inversé.
sender_evens = Un total impair !
receiver_content = Tous impairs !
game_not_mended = Dans un message réparé, tous les tests sont impairs.
game_filled_wrongly = Avec un { $bit } ici, le nombre de 1 est pair. Or l’émetteur l’a rendu impair.
hint_even = L’émetteur a rendu impair le nombre de 1. Recompte-les.
hint_odd_holds = Si un seul bit est inversé, il est dans tous les tests pairs, et dans aucun test impair.
hint_add_up = Additionne les numéros des tests qui affichent « pair ». Si un seul bit est inversé, le total est sa position.
plan_parity_hint = Un bit de contrôle rend impair le nombre de 1.

pair_facts = On a envoyé un nombre impair de 1 : il devrait en rester un tout seul.
pair_inference = { $fails ->
    [yes] Aucun ne reste seul, donc un bit s’est inversé.
   *[no] Il en reste un tout seul.
  }
thought_rule = Un 1 doit rester seul.
thought_own = { $fails ->
    [yes] Tous par deux, donc je vaux 1.
   *[no] Un 1 est seul, donc je vaux 0.
  }
thought_count = { $fails ->
    [yes] Aucun n’est seul ! Qui a changé ?
   *[no] Un 1 est seul.
  }
