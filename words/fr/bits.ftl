title = { $count ->
    [one] Un bit passe par un fil brouillé
   *[other] { $count } bits passent par un fil brouillé
  }
pose = Un bit vaut 0 ou 1. { $count ->
    [one] Un message d’un bit doit parcourir un fil brouillé par du bruit.
   *[other] Un message de { $count } bits doit parcourir un fil brouillé par du bruit.
  } { $erases ->
    [yes] Si un bit est effacé, le récepteur peut-il le retrouver ?
   *[no] Si un bit s’inverse, le récepteur peut-il le trouver et le réparer ?
  }
arrival = Ces { $count } bits ont parcouru un fil brouillé par du bruit. C’est un message avec ses contrôles. { $erases ->
    [yes] L’un a été effacé. Que valait-il ?
   *[no] L’un d’eux s’est-il inversé ?
  }
from_the_right = Le bit 1 est à droite.

plan_parity_told = L’émetteur ajoute à la fin un bit de contrôle, pour que le nombre de 1 soit pair. Si un bit est perdu, le récepteur choisit la valeur qui rend ce nombre à nouveau pair. Si un bit s’inverse, le nombre de 1 est impair, mais rien ne dit de quel bit il s’agit.
plan_hamming_told = Les bits de contrôle vont aux positions { $positions }. Chacun surveille un groupe de bits, appelé test. Un bit est dans les tests dont les numéros ont pour somme sa position : le bit 3 est dans les tests 1 et 2. Sur la balance, un 1 pèse un et un 0 ne pèse rien. L’émetteur rend chaque test pair. Si un bit s’inverse, seuls ses tests deviennent impairs : la somme de leurs numéros donne sa position.
plan_grid_told = Le message remplit un carré. L’émetteur ajoute un bit de contrôle à chaque ligne et à chaque colonne, pour que son nombre de 1 soit pair. Si un bit s’inverse, seules sa ligne et sa colonne deviennent impaires. Il est à leur croisement.

adds_checks = L’émetteur ajoute { $count } bits de contrôle.
set_hamming = Le bit { $position } doit rendre pair le nombre de 1 sur la balance.
ones_are_hats = Chaque 1 est un chapeau bleu.
set_parity = Un bit de contrôle doit rendre pair le nombre de 1.
set_count = { $ones ->
    [0] Il n’y en a encore aucun.
    [one] Il y en a déjà un.
   *[other] Il y en a déjà { $ones }.
  }
so_it_is = Ce bit vaut donc { $bit }.
set_question = { set_count } Que doit valoir ce bit ?
set_brief = L’émetteur met le bit de contrôle { $position } à { $bit }.
label_ones = bits à 1
label_check_bit = contrôle
label_lost_bit = bit perdu
label_even = total pair

sending = Les { $count } bits parcourent le fil.
noise = { $erases ->
    [yes] Le bruit en efface un.
   *[no] { $count ->
        [0] Cette fois, le bruit ne change rien. Mais le récepteur ne le sait pas.
        [one] Le bruit en inverse un. Le récepteur ne voit pas lequel.
       *[other] Le bruit en inverse { $count }. Le récepteur ne voit pas lesquels.
      }
  }

fill_facts = Le bit { $position } s’est perdu en route.
fill_question = Le nombre de 1 envoyés était pair. Que valait ce bit ?
fill_inference = { $ones ->
    [0] Le reste ne contient aucun 1, et le total était pair.
    [one] Le reste contient un seul 1, et le total était pair.
   *[other] Le reste contient { $ones } bits à 1, et le total était pair.
  }
fill_brief = Le récepteur met le bit { $position } à { $bit }.
pair_facts = On a envoyé un nombre pair de 1 : ils devraient aller par deux.
pair_question = Révèlent-ils une inversion ?
pair_inference = { $fails ->
    [yes] Il en reste un tout seul, donc un bit s’est inversé.
   *[no] Aucun ne reste seul.
  }
pair_outcome = { $fails ->
    [yes] Mais rien ne dit lequel.
   *[no] Le message semble donc intact.
  }
pair_brief = { $fails ->
    [yes] Le récepteur détecte une erreur.
   *[no] Le récepteur ne trouve pas d’erreur.
  }

weighs_again = Au récepteur de peser.
weigh_facts = Les bits du test { $position } vont sur la balance.
weigh_question = Ils pèsent { $ones }. Cela révèle-t-il une inversion ?
weigh_count = Ils pèsent { $ones } : c’est { reading }.
weigh_outcome = { $fails ->
    [yes] L’un d’eux est donc inversé.
   *[no] Ils semblent donc intacts.
  }
weigh_brief = Le test { $position } est { reading }.
odd_checks = { $count ->
    [0] Tous les tests sont pairs.
    [one] Seul le test { $checks } est impair.
   *[other] Les tests { $checks } sont impairs.
  }
repair_question = Quel bit cela désigne-t-il ?
bit = Bit { $position }
no_bit = Aucun
names_bit = { $count ->
    [one] Le bit { $position } semble donc faux : il n’est dans aucun autre test.
   *[other] La somme de leurs numéros fait { $position }, donc le bit { $position } semble faux.
  }
names_none = Aucun bit ne semble donc faux.
names_too_far = La somme de leurs numéros fait { $position }, mais ce bit n’existe pas.
flips_it = Le récepteur inverse ce bit.
flips_bit = Le récepteur inverse le bit { $position }.
changes_nothing = Le récepteur ne change rien.
grid_set = { $rows ->
    [yes] Un bit de contrôle rend pair le nombre de 1 de chaque ligne. Prends celle du haut.
   *[no] Une dernière ligne rend pair le nombre de 1 de chaque colonne. Prends celle de gauche.
  }
grid_set_brief = { $rows ->
    [yes] L’émetteur ajoute un bit à chaque ligne.
   *[no] L’émetteur ajoute un bit à chaque colonne.
  }
grid_counts = { $rows ->
    [yes] Le récepteur compte les 1 de chaque ligne.
   *[no] Le récepteur compte les 1 de chaque colonne.
  }
odd_rows = { $count ->
    [0] Toutes les lignes sont paires.
    [one] Seule la ligne { $lines } est impaire.
   *[other] Les lignes { $lines } sont impaires.
  }
odd_columns = { $count ->
    [0] Toutes les colonnes sont paires.
    [one] Seule la colonne { $lines } est impaire.
   *[other] Les colonnes { $lines } sont impaires.
  }
grid_names_bit = Elles se croisent au bit { $position }, qui semble donc faux.
grid_names_none = Une seule inversion ne fait pas cela.

truth_erased = Le bit { $position } a été perdu, puis retrouvé.
truth_flips = { $count ->
    [0] Aucun bit ne s’est inversé.
    [one] Le bit { $positions } s’est inversé.
   *[other] Les bits { $positions } se sont inversés.
  }
truth_many = { $count } bits se sont inversés.
moral_untouched = Le message est arrivé tel qu’il était parti.
moral_filled = Un bit de contrôle suffit pour retrouver un bit perdu, n’importe lequel.
moral_repaired = Il a été trouvé et réparé. Deux bits ne sont jamais exactement dans les mêmes tests : les tests impairs montrent donc lequel s’est inversé.
moral_detected = { $parity ->
    [yes] Un seul bit de contrôle ne peut que détecter l’erreur : il faut donc renvoyer le message.
   *[no] Les tests ne désignent aucune position. Ils ne font que détecter l’erreur : il faut donc renvoyer le message.
  }
moral_misrepaired = Ensemble, ils ont fait croire à une seule inversion, au bit { $position } : la réparation est donc fausse. Ce code ne répare qu’une inversion.
moral_unnoticed = Les inversions s’annulent : un message faux passe donc pour juste.
moral_crossed = Il a été trouvé et réparé. Aucun autre bit n’est à la fois dans sa ligne et dans sa colonne.
message_read = Sans ses contrôles, le message est { $message }.
moral_if_one = C’est bien ce qui a été envoyé, sauf si plusieurs bits se sont inversés.

counter_sender = L’émetteur
counter_wire = Le fil
counter_receiver = Le récepteur

reading = { $odd ->
    [yes] impair
   *[no] pair
  }
display = { $ones } : { reading }
card = test { $position }
legend_sums = les tests où figure chaque bit
sender_starts = Voici mon message !
sender_evens = Un total pair !
sender_sent = J’ai émis { $message }.
receiver_weighs = { $fails ->
    [yes] Une inversion !
   *[no] Rien à signaler.
  }
receiver_names = Le bit { $position } !
receiver_content = Tous pairs !
receiver_puzzled = Inexistant !
receiver_cannot_tell = Je ne sais pas !
receiver_looks_away = Je ne triche pas !
receiver_points = Là !
receiver_read = J’ai lu { $message }.
receiver_has_it = Trouvé !
receiver_asks_again = Renvoie-le-moi !
thought_rule = Il faut des paires de 1.
thought_own = { $fails ->
    [yes] Un 1 est seul, donc je vaux 1.
   *[no] Tous par deux, donc je vaux 0.
  }
thought_count = { $fails ->
    [yes] Un 1 est seul ! Qui a changé ?
   *[no] Aucun n’est seul.
  }
me = moi

picture_message = Un nuage d’orage plane sur un fil qui transporte le message { $word }.
picture_unsent = L’émetteur a { $word }.
picture_storm = Les bits sont sur le fil, sous un nuage d’orage.
picture_received = Le récepteur reçoit { $word }.
picture_hats = Les bits sont en file, chaque 1 avec un chapeau bleu et chaque 0 avec un chapeau rouge.
picture_scale = Les bits { $positions } sont sur la balance.
picture_result = L’émetteur a envoyé { $sent }. À la fin, le récepteur a { $repaired }.
picture_ending = Le récepteur obtient finalement { $repaired }.
picture_grid = Les bits sont des cartes rangées en carré, ligne par ligne.

game_strike = { $erases ->
    [yes] Tu es le bruit. Choisis un bit à effacer, puis envoie le message. Le récepteur le retrouvera-t-il ?
   *[no] Tu es le bruit. Choisis des bits à inverser, puis envoie le message. Combien en faut-il, au minimum, pour tromper le récepteur ?
  }
game_foiled = Le récepteur a gagné !
game_noticed = Le récepteur l’a remarqué !
game_fooled = Tu as trompé le récepteur !
game_receive = Tu es maintenant le récepteur, et le message revient.
game_arrived = Tu es le récepteur.
game_seek = Un bit s’est-il inversé ? Pèse les tests pour le savoir.
game_weigh_on = Pèse le suivant.
game_pick = C’était le dernier. Touche le bit que les tests désignent, s’il y en a un.
grid_seek = Un bit s’est-il inversé ? Compte les 1 pour le savoir.
grid_pick = Touche le bit à réparer, s’il y en a un.
game_not_mended = Dans un message réparé, tous les tests sont pairs.
game_filled_wrongly = Avec un { $bit } ici, le nombre de 1 est impair. Or l’émetteur l’a rendu pair.
hint_even = L’émetteur a rendu pair le nombre de 1. Recompte-les.
hint_pairs = Mets les 1 par deux. En reste-t-il un tout seul ?
hint_odd_holds = Si un seul bit est inversé, il est dans tous les tests impairs, et dans aucun test pair.
hint_ticks = Au fil des pesées, les autres bits sont cochés.
hint_fades = Au fil des pesées, les autres bits pâlissent.
hint_add_up = Additionne les numéros des tests qui affichent « impair ». Si un seul bit est inversé, le total est sa position.
hint_lines = À l’envoi, chaque ligne et chaque colonne avait un nombre pair de 1. Lesquelles sont devenues impaires ?
hint_cross = Si un seul bit est inversé, il est au croisement de la ligne et de la colonne impaires.
send = Envoyer
retry = Réessayer
be_receiver = Jouer le récepteur
weigh = Peser le test { $position }
grid_count = { $rows ->
    [yes] Tester les lignes
   *[no] Tester les colonnes
  }
repair = Réparer le bit { $position }
repair_none = Ne rien réparer
the_bits = Les bits
earlier_bits = Bits précédents
later_bits = Bits suivants

use_message = Utilise un message de 1 à { $most } bits, comme 1011.
not_a_bit = { $character } n’est pas un bit. Écris le message lui-même avec des 0 et des 1, { $most } au plus, comme 1011.
not_a_position = { $item } n’est pas une position. Avec ses bits de contrôle, le message a { $length } bits : utilise des positions de 1 à { $length }, ou none.
flipped_twice = La position { $position } y figure deux fois. Ne donne chaque position qu’une fois.
erased_several = Un bit de contrôle ne peut combler qu’un trou. Donne une seule position.
erased_and_flips = Un bit effacé remplace les inversions. Retire l’une des deux options.
erased_needs_parity = Cette option ne va qu’avec plan="parity". Ajoute-le, ou utilise flips.
use_square = Une grille demande 4, 9, 16 ou 25 bits, pour remplir un carré. Ce message en a { $count }.
grid_is_even = Une grille est toujours paire. Enlève ceci, ou choisis un autre plan.
grid_has_order = Une grille se lit toujours depuis la gauche, ligne par ligne. Enlève ceci, ou choisis un autre plan.
two_parities = Le plan indique l’autre parité. Enlève l’une des deux.
not_a_received_bit = { $character } n’est pas un bit. Écris ce qui est arrivé avec des 0 et des 1, par exemple 1100010.
received_and_other = Cette option donne ce qui est arrivé, à la place de { $option }. Enlève l’une des deux.
never_sent = Sa longueur est { $count }, et ce plan n’envoie jamais cette longueur. La plus proche qu’il envoie est { $nearest }.
received_gaps = Un bit de contrôle ne comble qu’un seul trou. N’écris qu’un « ? ».
received_gap_needs_parity = Un bit perdu, noté « ? », ne va qu’avec plan="parity".

touch_tip = Touche un bit pour le changer, dans le message ou en chemin.
touch_message = le message est { $message }
touch_noise = { $strikes ->
        [yes] le bruit frappe le bit { $position }
       *[no] le bruit épargne le bit { $position }
    }
touch_received = le bit { $position } vaut { $bit } à l’arrivée
field_bits = Message
field_bits_hint = De 1 à 26 bits, valant chacun 0 ou 1.
plan_parity = Parité
plan_hamming = Hamming
plan_grid = Grille
plan_parity_hint = Un bit de contrôle rend pair le nombre de 1.
plan_hamming_hint = Quelques bits de contrôle, qui désignent ensemble le bit inversé.
plan_grid_hint = Un bit de contrôle par ligne et par colonne. Il faut 4, 9, 16 ou 25 bits.
fold_noise = Ce que fait le bruit
field_flips = Bits inversés
unset_flips = un, tiré au hasard
field_flips_hint = Des positions comme 3, 5, bits de contrôle compris. Ou « aucun ».
field_erased = Bit perdu
field_erased_hint = Une position, ou « quelconque ».
fold_book = Comme dans ton manuel
field_received = Bits reçus
field_received_hint = Commence chez le récepteur, avec ces bits, y compris ceux de contrôle.
field_parity = Nombre de 1 dans un test
parity_even = Pair
parity_odd = Impair
field_order = Place du bit 1
order_left = À gauche
order_right = À droite
