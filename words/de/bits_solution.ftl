title = Kartentrick mit Parität und Hamming-Code: die Lösung
description = Eine Karte wird heimlich umgedreht, und der Zauberer findet sie. Hol dir einen Tipp, oder sieh, wie es geht und wie Computer es nutzen, mit Beweis und Code.
statement = Jede Karte hat vorn eine 0 und hinten eine 1. Eine Freundin legt 16 Karten zu einem Quadrat, mit beliebigen Seiten nach oben. Der Zauberer legt ein paar dazu und schaut weg. Die Freundin dreht irgendeine Karte um. Der Zauberer findet sie, ohne sich etwas zu merken.
question = Wie geht das? Und wie viele Karten muss er mindestens dazulegen?
hint = Die zusätzlichen Karten liegen nicht zufällig. Was passiert beim Umdrehen mit der Anzahl der Einsen in der Zeile?

answer_1 = Der Zauberer ergänzt eine Zeile und eine Spalte, also 9 Karten. Damit hat jede Zeile und jede Spalte eine gerade Anzahl Einsen.
answer_2 = Das Umdrehen macht eine Zeile und eine Spalte ungerade. Wo sie sich kreuzen, liegt die Karte.
answer_3 = Mit schlaueren Gruppen als Zeilen und Spalten reichen 5 zusätzliche Karten. Das ist der Hamming-Code.
hamming = Beim Computer heißt jede 0 oder 1 ein Bit. Der Hamming-Code nummeriert die Bits und setzt die zusätzlichen an die Positionen 1, 2, 4, 8 und so weiter. Jedes macht eine Prüfgruppe gerade. Ein Bit gehört zu den Gruppen, deren Nummern zusammen seine Position ergeben. Hier schützt der Code eine kürzere Nachricht.

works_grid = Beim Umdrehen kommt eine 1 dazu oder fällt weg, also wird eine gerade Anzahl ungerade. Das trifft nur die Zeile und die Spalte dieser Karte, und keine andere liegt in beiden. Die Eckkarte passt immer zu ihrer Zeile und ihrer Spalte, denn beide gleichen dasselbe Quadrat aus.
works_hamming = Auch im Hamming-Code macht ein gekipptes Bit nur seine eigenen Gruppen ungerade. Jede Position ist auf genau eine Art eine Summe aus 1, 2, 4, 8 und so weiter. Addiert man die Nummern der ungeraden Gruppen, erhält man also die Position.
proof = Angenommen, der Zauberer legt nur 4 Karten dazu, sodass es 20 sind. Die Freundin kann mit 65 536 verschiedenen Quadraten anfangen und dann jede der 20 Karten umdrehen. Das sind 1 310 720 Fälle, und keine zwei dürfen gleich aussehen, sonst könnte er sich irren. Aber 20 Karten können nur auf 1 048 576 Arten liegen. Also reichen 4 nicht.

about_code = Dieses Programm sendet eine Nachricht im Hamming-Code, kippt ein Bit und findet es. Das Zeichen ^ ist das „exklusive Oder“. Wendet man es auf die Positionen aller Einsen an, prüft es alle Gruppen auf einmal.

two_question = Und wenn zwei Karten umgedreht werden?
two_answer = Der Zauberer sieht, dass sich etwas geändert hat, aber nicht, welche zwei Karten es sind. Der Hamming-Code ist hier schlechter: Er hält womöglich ein drittes Bit für falsch. Mit einem weiteren Prüfbit über alle anderen bemerkt auch er zwei Fehler.
longer_question = Wie viele Prüfbits braucht eine Nachricht aus 1000 Bits?
longer_answer = Nur 10. Ihre Ergebnisse können auf 1024 Arten ausfallen. Das reicht für alle 1010 Bits und für den Fall ohne Fehler. Hier schützen 4 Prüfbits eine Nachricht aus 11 Bits.
lost_question = Und wenn ein Bit verloren geht und man weiß, welches?
lost_answer = Dann reicht ein Prüfbit, egal wie lang die Nachricht ist. Wähle den Wert, der die Anzahl der Einsen wieder gerade macht. Genau das tun die Gefangenen im Rätsel mit den Hüten.
book_question = Warum kommt in meinem Schulbuch etwas anderes heraus?
book_answer = Manche Bücher nummerieren die Bits von rechts, so wie hier. Manche machen jede Gruppe ungerade statt gerade. Die Idee ist dieselbe, und im Labor kannst du beides einstellen.
uses_question = Wo werden solche Codes benutzt?
uses_answer = Viele Server haben Speicher, der ein gekipptes Bit repariert und zwei bemerkt, mit einem Code wie dem von Hamming. QR-Codes und CDs nutzen Reed-Solomon-Codes, die viele Fehler auf einmal reparieren.
uses_link = Repariere selbst eine Nachricht
