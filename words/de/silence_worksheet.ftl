too_many = Diese Hüte lassen sich auf { $count } Arten verteilen, und auf eine Seite passen { $most }. Nimm weniger Personen.
real_hats = Das Bild zeigt die wahren Hüte, jede Karte eine mögliche Verteilung. Streiche nach und nach Karten und notiere ihre Buchstaben.
in_round = Es ist Runde { $round }.
turn = Was sagt { $who }, und welche Karten fallen dadurch weg?
round = Was sagen sie, und welche Karten fallen dadurch weg?
crossed =
    { $count ->
        [0] Keine Karte wird gestrichen.
       *[other] Gestrichen: { $cards }.
    }
who_never = Gibt es jemanden, der es nie wissen kann? Warum?
new_hats = Sie fangen mit anderen Hüten neu an.
why = Begründe.
riddle_answer = „{ $answer }“. Nur diese Hüte, ab Nr. 1, passen zu allem Gesehenen und Gehörten: { $ways }.
list = Schreibe alle möglichen Verteilungen der Hüte auf, ab Nr. 1. Wie viele sind es?
first_knows = Bei welchen davon wüsste es Nr. 1 sofort?
anyone_knows = Bei welchen davon wüsste es jemand in der ersten Runde?
ways =
    { $count ->
        [0] Bei keiner.
       *[other] Insgesamt { $count }: { $ways }.
    }
explain = Wie kann „Weiß ich nicht“ den anderen etwas verraten?
explain_answer = Es schließt jede Verteilung aus, bei der die Person es gewusst hätte. Gibt es keine solche, verrät es nichts.
