plan_parity_told = Der Sender hängt ein Prüfbit an, damit die Anzahl der Einsen ungerade ist. Geht ein Bit verloren, wählt der Empfänger den Wert, der sie wieder ungerade macht. Kippt ein Bit, ist die Anzahl der Einsen gerade, aber nichts verrät, welches es war.
plan_hamming_told = Die Prüfbits stehen an den Positionen { $positions }. Jedes überwacht eine Prüfgruppe. Ein Bit gehört zu den Gruppen, deren Nummern zusammen seine Position ergeben: Bit 3 gehört zu den Gruppen 1 und 2. Auf der Waage wiegt eine 1 eins und eine 0 nichts. Der Sender gibt jeder Gruppe ein ungerades Gewicht. Kippt ein Bit, werden genau seine Gruppen gerade. Die Summe ihrer Nummern ist seine Position.
set_hamming = Bit { $position } muss die Anzahl der Einsen auf der Waage ungerade machen.
set_parity = Ein Prüfbit muss die Anzahl der Einsen ungerade machen.
label_even = ungerade Summe
fill_question = Die Anzahl der Einsen war ungerade. Was stand dort?
fill_inference = { $ones ->
    [0] Der Rest hat keine Einsen, und die Summe war ungerade.
    [one] Der Rest hat nur eine 1, und die Summe war ungerade.
   *[other] Der Rest hat { $ones } Einsen, und die Summe war ungerade.
  }
odd_checks = { $count ->
    [0] Jede Gruppe ist ungerade.
    [one] Nur Gruppe { $checks } ist gerade.
   *[other] Die Gruppen { $checks } sind gerade.
  }
moral_repaired = Es wurde gefunden und repariert. Keine zwei Bits gehören zu genau denselben Gruppen, also zeigen die geraden, welches gekippt ist.
sender_evens = Ungerade machen!
receiver_content = Alle ungerade!
game_not_mended = In einer reparierten Nachricht ist jede Gruppe ungerade.
game_filled_wrongly = Mit einer { $bit } dort ist die Anzahl der Einsen gerade. Der Sender hat sie aber ungerade gemacht.
hint_even = Der Sender hat die Anzahl der Einsen ungerade gemacht. Zähl sie jetzt.
hint_odd_holds = Wenn nur ein Bit gekippt ist, steckt es in jeder geraden Gruppe und in keiner ungeraden.
hint_add_up = Addiere die Nummern der Gruppen, die „gerade“ zeigen. Ist nur ein Bit gekippt, ist die Summe seine Position.
plan_parity_hint = Ein Prüfbit macht die Anzahl der Einsen ungerade.

pair_facts = Die Anzahl der Einsen war ungerade, also sollte eine übrig bleiben.
pair_inference = { $fails ->
    [yes] Keine bleibt übrig, also ist ein Bit gekippt.
   *[no] Eine bleibt übrig.
  }
thought_rule = Eine 1 muss übrig bleiben.
thought_own = { $fails ->
    [yes] Nur Paare, also bin ich 1.
   *[no] Eine ist allein, also bin ich 0.
  }
thought_count = { $fails ->
    [yes] Keine übrig! Wer ist gekippt?
   *[no] Eine ist übrig.
  }
