title = { $count ->
    [one] Ein Bit auf gestörter Leitung
   *[other] { $count } Bits auf gestörter Leitung
  }
pose = Ein Bit ist eine 0 oder eine 1. { $count ->
    [one] Eine Nachricht aus einem Bit muss durch eine gestörte Leitung.
   *[other] Eine Nachricht aus { $count } Bits muss durch eine gestörte Leitung.
  } { $erases ->
    [yes] Kann der Empfänger ein gelöschtes Bit herausfinden?
   *[no] Kann der Empfänger ein gekipptes Bit finden und reparieren?
  }
arrival = Diese { $count } Bits kamen durch eine gestörte Leitung: eine Nachricht samt Prüfbits. { $erases ->
    [yes] Eins wurde gelöscht. Was stand dort?
   *[no] Ist eins davon gekippt?
  }
from_the_right = Bit 1 steht rechts.

plan_parity_told = Der Sender hängt ein Prüfbit an, damit die Anzahl der Einsen gerade ist. Geht ein Bit verloren, wählt der Empfänger den Wert, der sie wieder gerade macht. Kippt ein Bit, ist die Anzahl der Einsen ungerade, aber nichts verrät, welches es war.
plan_hamming_told = Die Prüfbits stehen an den Positionen { $positions }. Jedes überwacht eine Prüfgruppe. Ein Bit gehört zu den Gruppen, deren Nummern zusammen seine Position ergeben: Bit 3 gehört zu den Gruppen 1 und 2. Auf der Waage wiegt eine 1 eins und eine 0 nichts. Der Sender gibt jeder Gruppe ein gerades Gewicht. Kippt ein Bit, werden genau seine Gruppen ungerade. Die Summe ihrer Nummern ist seine Position.
plan_grid_told = Die Nachricht füllt ein Quadrat. Der Sender hängt an jede Zeile und jede Spalte ein Prüfbit, damit dort die Anzahl der Einsen gerade ist. Kippt ein Bit, werden nur seine Zeile und seine Spalte ungerade. Es liegt dort, wo sie sich kreuzen.

adds_checks = Der Sender fügt { $count } Prüfbits ein.
set_hamming = Bit { $position } muss die Anzahl der Einsen auf der Waage gerade machen.
ones_are_hats = Jede 1 ist ein blauer Hut.
set_parity = Ein Prüfbit muss die Anzahl der Einsen gerade machen.
set_count = { $ones ->
    [0] Bisher gibt es keine.
    [one] Eine gibt es schon.
   *[other] Es gibt schon { $ones }.
  }
so_it_is = Also ist es { $bit }.
set_question = { set_count } Was muss es sein?
set_brief = Der Sender setzt Prüfbit { $position } auf { $bit }.
label_ones = Einsen
label_check_bit = Prüfbit
label_lost_bit = Lücke
label_even = gerade Summe

sending = Alle { $count } Bits gehen durch die Leitung.
noise = { $erases ->
    [yes] Die Störung löscht ein Bit.
   *[no] { $count ->
        [0] Diesmal trifft die Störung nicht. Aber das weiß der Empfänger nicht.
        [one] Die Störung kippt ein Bit. Der Empfänger sieht nicht, welches.
       *[other] Die Störung kippt { $count } davon. Der Empfänger sieht nicht, welche.
      }
  }

fill_facts = Bit { $position } ging unterwegs verloren.
fill_question = Die Anzahl der Einsen war gerade. Was stand dort?
fill_inference = { $ones ->
    [0] Der Rest hat keine Einsen, und die Summe war gerade.
    [one] Der Rest hat nur eine 1, und die Summe war gerade.
   *[other] Der Rest hat { $ones } Einsen, und die Summe war gerade.
  }
fill_brief = Der Empfänger setzt für Bit { $position } eine { $bit } ein.
pair_facts = Die Anzahl der Einsen war gerade, also sollten sie Paare bilden.
pair_question = Zeigen sie einen Fehler?
pair_inference = { $fails ->
    [yes] Eine bleibt übrig, also ist ein Bit gekippt.
   *[no] Keine bleibt übrig.
  }
pair_outcome = { $fails ->
    [yes] Aber nichts verrät, welches.
   *[no] Die Nachricht scheint zu stimmen.
  }
pair_brief = { $fails ->
    [yes] Der Empfänger erkennt einen Fehler.
   *[no] Der Empfänger findet keinen Fehler.
  }

weighs_again = Jetzt wiegt der Empfänger.
weigh_facts = Die Bits von Gruppe { $position } kommen auf die Waage.
weigh_question = Sie wiegen { $ones }. Zeigt das einen Fehler?
weigh_count = Sie wiegen { $ones }, das ist { reading }.
weigh_outcome = { $fails ->
    [yes] Also ist eins davon gekippt.
   *[no] Sie scheinen zu stimmen.
  }
weigh_brief = Gruppe { $position } ist { reading }.
odd_checks = { $count ->
    [0] Jede Gruppe ist gerade.
    [one] Nur Gruppe { $checks } ist ungerade.
   *[other] Die Gruppen { $checks } sind ungerade.
  }
repair_question = Auf welches Bit deutet das?
bit = Bit { $position }
no_bit = Keins
names_bit = { $count ->
    [one] Also scheint Bit { $position } falsch: Es gehört zu keiner anderen Gruppe.
   *[other] Ihre Nummern ergeben zusammen { $position }, also scheint Bit { $position } falsch.
  }
names_none = Also scheint kein Bit falsch.
names_too_far = Ihre Nummern ergeben zusammen { $position }, aber dieses Bit gibt es nicht.
flips_it = Der Empfänger kippt es.
flips_bit = Der Empfänger kippt Bit { $position }.
changes_nothing = Der Empfänger ändert nichts.
grid_set = { $rows ->
    [yes] Ein Prüfbit macht jede Zeile gerade. Zähl die Einsen der obersten.
   *[no] Eine letzte Zeile macht jede Spalte gerade. Zähl die Einsen der linken.
  }
grid_set_brief = { $rows ->
    [yes] Der Sender hängt an jede Zeile ein Bit.
   *[no] Der Sender hängt an jede Spalte ein Bit.
  }
grid_counts = { $rows ->
    [yes] Der Empfänger zählt die Einsen jeder Zeile.
   *[no] Der Empfänger zählt die Einsen jeder Spalte.
  }
odd_rows = { $count ->
    [0] Jede Zeile ist gerade.
    [one] Nur Zeile { $lines } ist ungerade.
   *[other] Die Zeilen { $lines } sind ungerade.
  }
odd_columns = { $count ->
    [0] Jede Spalte ist gerade.
    [one] Nur Spalte { $lines } ist ungerade.
   *[other] Die Spalten { $lines } sind ungerade.
  }
grid_names_bit = Sie kreuzen sich bei Bit { $position }, das also falsch aussieht.
grid_names_none = Das schafft kein einzelnes Bit.

truth_erased = Bit { $position } ging verloren und wurde wiedergefunden.
truth_flips = { $count ->
    [0] Kein Bit ist gekippt.
    [one] Bit { $positions } ist gekippt.
   *[other] Die Bits { $positions } sind gekippt.
  }
truth_many = { $count } Bits sind gekippt.
moral_untouched = Die Nachricht kam genau so an, wie sie gesendet wurde.
moral_filled = Ein Prüfbit genügt, um ein verlorenes Bit herauszufinden, egal welches.
moral_repaired = Es wurde gefunden und repariert. Keine zwei Bits gehören zu genau denselben Gruppen, also zeigen die ungeraden, welches gekippt ist.
moral_detected = { $parity ->
    [yes] Ein Prüfbit kann den Fehler nur erkennen, also muss die Nachricht neu gesendet werden.
   *[no] Die Gruppen deuten auf keine Position. Sie erkennen den Fehler nur, also muss die Nachricht neu gesendet werden.
  }
moral_misrepaired = Zusammen sah das aus, als wäre nur Bit { $position } gekippt, also war die Reparatur falsch. Dieser Code repariert nur einen Fehler.
moral_unnoticed = Die Fehler heben sich auf, und eine falsche Nachricht gilt als richtig.
moral_crossed = Es wurde gefunden und repariert. Kein anderes Bit liegt zugleich in seiner Zeile und seiner Spalte.
message_read = Ohne Prüfbits lautet die Nachricht { $message }.
moral_if_one = Das wurde auch gesendet, außer wenn mehr als ein Bit gekippt ist.

counter_sender = Sender
counter_wire = Leitung
counter_receiver = Empfänger

reading = { $odd ->
    [yes] ungerade
   *[no] gerade
  }
display = { $ones }: { reading }
card = Gruppe { $position }
legend_sums = die Gruppen, zu denen das Bit gehört
sender_starts = Hier kommt Post!
sender_evens = Gerade machen!
sender_sent = Gesendet: { $message }
receiver_weighs = { $fails ->
    [yes] Da ist ein Fehler!
   *[no] Sieht gut aus.
  }
receiver_names = Bit { $position }!
receiver_content = Alle gerade!
receiver_puzzled = Kein solches Bit!
receiver_cannot_tell = Keine Ahnung!
receiver_looks_away = Ich gucke nicht!
receiver_points = Da!
receiver_read = Ich lese { $message }.
receiver_has_it = Hab’s!
receiver_asks_again = Bitte noch mal senden!
thought_rule = Einsen bilden Paare.
thought_own = { $fails ->
    [yes] Eine ist allein, also bin ich 1.
   *[no] Nur Paare, also bin ich 0.
  }
thought_count = { $fails ->
    [yes] Eine übrig! Wer ist gekippt?
   *[no] Keine ist übrig.
  }
me = ich

picture_message = Eine Gewitterwolke hängt über einer Leitung mit der Nachricht { $word }.
picture_unsent = Der Sender hat { $word }.
picture_storm = Die Bits sind in der Leitung, unter einer Gewitterwolke.
picture_received = Der Empfänger erhält { $word }.
picture_hats = Die Bits stehen in einer Reihe, jede 1 mit blauem Hut und jede 0 mit rotem.
picture_scale = Die Bits { $positions } liegen auf der Waage.
picture_result = Der Sender hat { $sent } gesendet. Der Empfänger hat am Ende { $repaired }.
picture_ending = Der Empfänger hat am Ende { $repaired }.
picture_grid = Die Bits sind Karten in einem Quadrat, Zeile für Zeile.

game_strike = { $erases ->
    [yes] Du bist die Störung. Tippe ein Bit an, um es zu löschen, und sende die Nachricht. Findet der Empfänger es heraus?
   *[no] Du bist die Störung. Tippe Bits an, um sie zu kippen, und sende die Nachricht. Täusche den Empfänger mit möglichst wenigen!
  }
game_foiled = Der Empfänger war schlauer!
game_noticed = Der Empfänger hat’s gemerkt!
game_fooled = Du hast den Empfänger getäuscht!
game_receive = Jetzt bist du der Empfänger, und die Nachricht kommt noch einmal.
game_arrived = Du bist der Empfänger.
game_seek = Ist ein Bit gekippt? Wiege die Gruppen, dann weißt du es.
game_weigh_on = Wiege die nächste.
game_pick = Das war die letzte. Deuten die Gruppen auf ein Bit, tippe es an.
grid_seek = Ist ein Bit gekippt? Zähl die Einsen, dann weißt du es.
grid_pick = Ist ein Bit gekippt? Dann tippe es an.
game_not_mended = In einer reparierten Nachricht ist jede Gruppe gerade.
game_filled_wrongly = Mit einer { $bit } dort ist die Anzahl der Einsen ungerade. Der Sender hat sie aber gerade gemacht.
hint_even = Der Sender hat die Anzahl der Einsen gerade gemacht. Zähl sie jetzt.
hint_pairs = Bilde Paare aus den Einsen. Bleibt eine übrig?
hint_odd_holds = Wenn nur ein Bit gekippt ist, steckt es in jeder ungeraden Gruppe und in keiner geraden.
hint_ticks = Beim Wiegen bekommen die anderen Bits einen Haken.
hint_fades = Beim Wiegen verblassen die anderen Bits.
hint_add_up = Addiere die Nummern der Gruppen, die „ungerade“ zeigen. Ist nur ein Bit gekippt, ist die Summe seine Position.
hint_lines = Jede Zeile und Spalte wurde mit einer geraden Zahl von Einsen gesendet. Welche sind jetzt ungerade?
hint_cross = Wenn nur ein Bit gekippt ist, liegt es dort, wo die ungerade Zeile die ungerade Spalte kreuzt.
send = Senden
retry = Noch mal
be_receiver = Sei Empfänger
weigh = Gruppe { $position } wiegen
grid_count = { $rows ->
    [yes] Zeilen prüfen
   *[no] Spalten prüfen
  }
repair = Bit { $position } kippen
repair_none = Nichts ändern
the_bits = Die Bits
earlier_bits = Vorige Bits
later_bits = Nächste Bits

use_message = Nimm eine Nachricht aus 1 bis { $most } Bits, etwa 1011.
not_a_bit = { $character } ist kein Bit. Schreib die Nachricht selbst mit höchstens { $most } Nullen und Einsen, etwa 1011.
not_a_position = { $item } ist keine Position. Mit Prüfbits hat die Nachricht { $length } Bits. Nimm also Positionen von 1 bis { $length } oder none.
flipped_twice = { $position } kommt zweimal vor. Nenne jede Position nur einmal.
erased_several = Ein Prüfbit kann nur eine Lücke füllen. Nenne eine Position.
erased_and_flips = Entweder wird ein Bit gelöscht, oder Bits kippen. Lass eins von beiden weg.
erased_needs_parity = Das geht nur mit plan="parity". Ergänze das oder nimm flips.
use_square = Ein Gitter braucht 4, 9, 16 oder 25 Bits, um ein Quadrat zu füllen. Diese Nachricht hat { $count }.
grid_is_even = Ein Gitter ist immer gerade. Entferne das oder wähle einen anderen Plan.
grid_has_order = Ein Gitter wird immer von links gelesen, Zeile für Zeile. Entferne das oder wähle einen anderen Plan.
two_parities = Der Plan nennt die andere Parität. Entferne eine der beiden Angaben.
not_a_received_bit = { $character } ist kein Bit. Schreib mit Nullen und Einsen, was ankam, etwa 1100010.
received_and_other = Das gibt an, was ankam, und ersetzt { $option }. Entferne eine der beiden Angaben.
never_sent = Dieser Plan sendet nie { $count } Bits. Nächste mögliche Länge: { $nearest }.
received_gaps = Ein Prüfbit kann nur eine Lücke füllen. Schreib nur ein „?“.
received_gap_needs_parity = Ein verlorenes Bit, als „?“ geschrieben, geht nur mit plan="parity".

touch_tip = Tippe ein Bit an, um es zu ändern: in der Nachricht oder unterwegs.
touch_message = Die Nachricht ist { $message }
touch_noise = { $strikes ->
        [yes] Die Störung trifft Bit { $position }
       *[no] Die Störung verschont Bit { $position }
    }
touch_received = Bit { $position } kommt als { $bit } an
field_bits = Nachricht
field_bits_hint = 1 bis 26 Bits, jedes eine 0 oder eine 1.
plan_parity = Parität
plan_hamming = Hamming
plan_grid = Gitter
plan_parity_hint = Ein Prüfbit macht die Anzahl der Einsen gerade.
plan_hamming_hint = Ein paar Prüfbits, die zusammen ein gekipptes Bit verraten.
plan_grid_hint = Ein Prüfbit je Zeile und Spalte. Dafür braucht es 4, 9, 16 oder 25 Bits.
fold_noise = Was die Störung tut
field_flips = Gekippte Bits
unset_flips = eins, zufällig
field_flips_hint = Positionen wie 3, 5, Prüfbits mitgezählt. Oder „keine“.
field_erased = Gelöschtes Bit
field_erased_hint = Eine Position oder „beliebig“.
fold_book = Wie in deinem Schulbuch
field_received = Angekommene Bits
field_received_hint = Beginne beim Empfänger, mit diesen Bits samt Prüfbits.
field_parity = Anzahl der Einsen je Gruppe
parity_even = Gerade
parity_odd = Ungerade
field_order = Wo Bit 1 steht
order_left = Links
order_right = Rechts
