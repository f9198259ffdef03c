title = Die umgedrehte Karte
page_title = Die umgedrehte Karte · Hats & Coins
description = Dreh heimlich eine Karte um, und der Zauberer findet sie. Lerne den Trick in zehn Minuten und sieh, wie Computer damit ihre Fehler reparieren.
teaser = Dreh heimlich eine Karte um. Wie findet der Zauberer sie?

start = Jede Karte hat vorn eine 0 und hinten eine 1. Der Zauberer legt sie aus und verbindet sich die Augen. Eine wird umgedreht. *Er findet sie immer,* ohne sich etwas zu merken.
start_question = Wie geht das?
start_hint = Die Karten liegen nicht zufällig. Zähl die Einsen in jeder Zeile.

given_cards = Jede Karte hat vorn eine 0 und hinten eine 1.
given_lines = Jede Zeile und Spalte wird mit einer geraden Anzahl Einsen gelegt.
given_bits = Ein Bit ist 0 oder 1. Die runden sind eine Nachricht, die eckigen kommen dazu.
given_circles = Ein Bit ist 0 oder 1. Jeder Kreis hat anfangs eine gerade Anzahl Einsen.
given_checks = Bits sind Nullen und Einsen. Eine Prüfgruppe ist eine Gruppe von Bits, die mit gerader Anzahl Einsen gesendet wurde. Unter jedem Bit steht, zu welchen es gehört.
given_sum = Addiere die Nummern der Prüfgruppen mit ungerade vielen Einsen: Das ist die Position des gekippten Bits.

part_trick = Teste den Zauberer

trick = Der Zauberer sieht nichts. *Tippe eine Karte an, um sie umzudrehen,* und drück „Fertig“.
trick_moral = Gefunden! Probier es, so oft du willst. *Das Geheimnis ist, wie die Karten liegen.*

part_secret = Finde das Geheimnis

secret = So hat der Zauberer die Karten gelegt, vor dem Umdrehen. *Was hat jede Zeile und jede Spalte?*
secret_same = Gleich viele Einsen
secret_same_reply = Die kleinen Zahlen zählen die Einsen. Sie sind nicht alle gleich. Was haben sie gemeinsam?
secret_even = Eine gerade Anzahl Einsen
secret_even_reply = Jede hat 0, 2 oder 4, und auch 0 ist gerade. *Der Zauberer legt sie mit Absicht so.*
secret_more = Mehr Einsen als Nullen
secret_more_reply = Die kleinen Zahlen zählen die Einsen. Manche Zeilen haben mehr Nullen. Was haben die Zahlen gemeinsam?

cross = Die kleinen Zahlen zählen die Einsen. Alle sind gerade. *Dreh eine Karte um* und achte auf die Zahlen.
cross_moral = Eine Zeile und eine Spalte werden ungerade. *Wo sie sich kreuzen, liegt die Karte.*

part_practise = Übe den Trick

lay = 16 Karten liegen schon. *Ergänze jede Zeile und Spalte zu einer geraden Anzahl Einsen.* Tippe zum Legen, und noch mal zum Umdrehen.
lay_moral = Alles gerade, egal was zuerst dalag. *Dafür sorgt die letzte Karte jeder Zeile und Spalte.*

find = Neue Karten, gelegt wie deine. Eine wurde umgedreht. *Zähl die Einsen und tippe diese Karte an.*
find_moral = *Du kannst den Trick!* Übe, bis es schnell geht.

part_perform = Verblüffe jemanden

perform = Jetzt zauberst du. *Gib das Gerät weiter und schau weg.* Bist du allein, spiel beide Rollen.
perform_moral = Es geht auch mit *Münzen:* Kopf ist 1. Lass jemanden ein Quadrat legen. Ergänze dann Zeile und Spalte, „damit es schwerer wird“.

part_fewer = So machen es Computer

wire = Computer senden *Bits:* Nullen und Einsen. Eine Störung kann eins kippen. Darum ergänzt der Sender *Prüfbits,* so wie du Karten.
wire_moral = Der Empfänger repariert die Nachricht. Aber ihre 4 Bits brauchten 5 Prüfbits. *Geht es mit weniger?*

one_check = Die 4 runden Bits sind die Nachricht. Ein eckiges Prüfbit macht Kreis A gerade, wie eine Zeile. *Kippe ein Bit im Kreis.*
one_check_moral = Der Kreis wird ungerade, also weiß der Empfänger, dass ein Bit gekippt ist. *Aber nicht, welches.*

two_checks = Dazu kommt Kreis B, mit eigenem Prüfbit. *Kippe ein Bit, das beide Kreise ungerade macht.*
two_checks_moral = Es liegt dort, wo sich die Kreise schneiden, wie bei Zeile und Spalte. *Ein weiterer Kreis klärt den Rest.*

three_checks = Dazu kommt Kreis C, mit seinem Prüfbit. *Kippe das Bit, das A und C ungerade macht, aber nicht B.*
three_checks_moral = Keine zwei Bits liegen in genau denselben Kreisen. *Also verraten 3 Prüfbits jedes gekippte Bit.*

part_code = Senden und reparieren

encode = Du sendest eine neue Nachricht. *Tippe auf die eckigen Prüfbits,* bis jeder Kreis gerade ist.
encode_moral = Diese 7 Bits können los. Das ist der *Hamming-Code,* den Richard Hamming 1950 veröffentlicht hat.

mend = Du empfängst eine andere Nachricht. Jeder Kreis war gerade, aber ein Bit ist gekippt. *Tippe es an, um es zu reparieren.*
mend_moral = *Du hast eine Nachricht repariert, die du nie gesehen hattest,* ganz ohne Nachfrage.

end = Solche Codes reparieren Bits im Speicher großer Computer. Dank eines stärkeren überstehen QR-Codes Kratzer. *Fordere jetzt jemanden heraus.*

part_two_flips = Und bei zwei Karten?

two_flips = Jemand schummelt und dreht *zwei* Karten um, hier markiert. Was erkennt der Zauberer?
two_flips_both = Welche zwei es sind
two_flips_both_reply = Die ungeraden Zeilen und Spalten kreuzen sich in vier Karten. Die anderen zwei ergäben dasselbe.
two_flips_nothing = Gar nichts
two_flips_nothing_reply = Einige Zeilen und Spalten sind ungerade, also hat sich etwas geändert.
two_flips_change = Nur, dass etwas anders ist
two_flips_change_reply = Die anderen zwei Kreuzungen ergäben dasselbe. *Zwei Fehler fallen auf, lassen sich aber nicht reparieren.*

part_lost = Ein verlorenes Bit

lost_bit = Diese Nachricht hat nur ein Prüfbit, am Ende. Es macht *die Anzahl der Einsen gerade.* Bit 3 ging verloren. Was war es?
lost_bit_zero = 0
lost_bit_zero_reply = Mit einer 0 hat die Nachricht drei Einsen, hier mit blauen Hüten. Das ist ungerade, wurde also nicht gesendet.
lost_bit_one = 1
lost_bit_one_reply = Das macht vier Einsen, also gerade. Sie tragen hier blaue Hüte, denn *derselbe Trick löst unser Rätsel mit den Hüten.*

part_numbers = Gruppen mit Nummern

numbers = Aus den Kreisen werden jetzt die *Prüfgruppen 1, 2 und 4,* wie es unter ihren Bits steht. Eine Waage zählt ihre Einsen. Drück „Weiter“.
numbers_moral = Addiert ergeben die Gruppen eines Bits seine Position. *Die mit ungerade vielen Einsen verraten also das gekippte Bit.*

repair = Ein Bit dieser Nachricht ist gekippt. Die Prüfgruppen 2 und 4 haben jetzt eine ungerade Anzahl Einsen. *Welches Bit ist gekippt?*
repair_two = Bit 2
repair_two_reply = Wäre Bit 2 gekippt, wäre nur Prüfgruppe 2 ungerade, so wie hier.
repair_four = Bit 4
repair_four_reply = Wäre Bit 4 gekippt, wäre nur Prüfgruppe 4 ungerade, so wie hier.
repair_six = Bit 6
repair_six_reply = Diese Prüfgruppen deuten auf Bit 6: 2 + 4 = 6. *Du hast die Nachricht repariert,* mit einem Hamming-Code.

part_longer = Eine längere Nachricht

longer = Kommt *Gruppe 8* dazu, schützt derselbe Code 15 Bits. *Finde das gekippte.*
longer_moral = *Mit jeder neuen Gruppe sind es etwa doppelt so viele Bits.* Schon 10 Gruppen schützen 1023 Bits.

ready = Fertig
again = Noch mal
found = Der Zauberer zeigt auf Zeile { $row }, Spalte { $column }.
found_none = Du hast nichts umgedreht, und er merkt es.
now_odd = Zeile { $row } und Spalte { $column } sind jetzt ungerade.
line_is_odd = Die markierte Reihe ist ungerade. Dreh dort eine deiner Karten um.
both_odd = Ihre Zeile und ihre Spalte sind ungerade.
not_that_card = { $rows ->
    [yes] Die nicht: Ihre Zeile ist gerade.
   *[no] Die nicht: Ihre Spalte ist gerade.
  }
turn_friend = *Publikum:* Dreh eine Karte um und drück „Fertig“.
turn_magician = *Zauberer:* Schau her und tippe die umgedrehte Karte an.
suspects = { $count ->
    [one] Das kann nur das umrandete Bit gewesen sein.
    [2] Das kann jedes der beiden umrandeten Bits gewesen sein.
   *[other] Das kann jedes der { $count } umrandeten Bits gewesen sein.
  }
unwatched = Dieses Bit liegt außerhalb des Kreises, also merkt es niemand.
circle_is_odd = Ein Kreis ist ungerade. Tippe sein Prüfbit noch mal an.
all_even = Jeder Kreis ist wieder gerade.
not_that_bit = { $odd ->
    [yes] Das nicht. Kreis { $circle } ist ungerade, also liegt der Fehler darin.
   *[no] Das nicht. Kreis { $circle } ist gerade, also liegt der Fehler außerhalb.
  }

no_flip = Keine!
circle_reads = { $circle }: { $reading }

the_cards = Die Karten
card = Zeile { $row }, Spalte { $column }: { $bit }
check_bit_in = Prüfbit von { $circles }: { $bit }
bit_in = { $count ->
    [0] Bit außerhalb des Kreises: { $bit }
   *[other] Bit in { $circles }: { $bit }
  }
