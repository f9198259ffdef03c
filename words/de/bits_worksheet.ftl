wire = Ein Bit ist eine 0 oder eine 1. Nachrichten aus Bits laufen durch eine gestörte Leitung, in der ein Bit ins Gegenteil kippen kann. Darum ergänzt der Sender Prüfbits.
hamming = Die Prüfbits stehen an den Positionen 1, 2, 4 und so weiter. Jedes überwacht eine Prüfgruppe. Die Punkte unten zeigen sie. { $odd ->
    [yes] Der Sender gibt jeder Gruppe eine ungerade Anzahl Einsen. Kippt ein Bit, ist seine Position die Summe der Nummern der geraden Gruppen.
   *[no] Der Sender gibt jeder Gruppe eine gerade Anzahl Einsen. Kippt ein Bit, ist seine Position die Summe der Nummern der ungeraden Gruppen.
  }
send = Du bist der Sender. Fülle alle leeren Kästchen aus.
receive = Das ist angekommen. Deutet die Prüfung auf ein Bit, kreise es ein. Wie lautete die Nachricht ohne Prüfbits?
receive_parity = Das ist angekommen. Zeigt es einen Fehler? Woher weißt du das?
receive_gap = Das ist angekommen, aber ein Bit fehlt. Trag es ein. Woher weißt du das?
two_flips = Angenommen, zwei Bits kippen. Merkt der Empfänger das? Kann er sie reparieren?
position = Position
value = Bit

crossing = Der Fehler liegt dort, wo sie sich kreuzen.
two_flips_parity = Beides nicht. Die zwei Fehler heben sich auf, also fällt nichts auf.
two_flips_hamming = Mindestens eine Gruppe fällt immer auf. Aber die Gruppen deuten auf ein drittes Bit oder auf keins, also klappt die Reparatur nicht.
two_flips_grid = Es wird immer eine Zeile oder Spalte ungerade, also fällt es auf. Aber zwei andere Fehler sähen genauso aus, also klappt die Reparatur nicht.

trick = Jede Karte hat vorn eine 0 und hinten eine 1. Ein Zauberer legt sie aus und schaut weg. Du drehst eine um, und er findet sie, ohne sich etwas zu merken. Wie?
pattern = Hier sind die Karten vor und nach dem Umdrehen. Zähl die Einsen in jeder Zeile und Spalte. Was fällt dir auf?
pattern_answer = Vorher ist jede Anzahl gerade. { $after }
find = Der Zauberer hat diese anderen Karten gelegt, dann wurde eine umgedreht. Kreise sie ein. Woher weißt du das?
lay = Jetzt zauberst du. Fülle die letzte Zeile und Spalte so aus, dass der Trick klappt.
cheat = Jemand schummelt und dreht zwei Karten um. Merkst du das? Findest du sie?
only_the_trick = Dieses Blatt handelt immer vom Kartentrick mit einer umgedrehten Karte und nutzt deine Einstellungen nicht.
