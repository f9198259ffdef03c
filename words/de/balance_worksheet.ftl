balance = Die Balkenwaage zeigt nur, welche Schale schwerer ist.
count = Eine Möglichkeit ist: { $example }. Wie viele Möglichkeiten gibt es vor der ersten Wägung?
count_known = { $count }: eine für jede Münze.
count_either = { $count }: Jede der { $coins } Münzen kann schwer oder leicht sein.
unprintable = Dieser Plan ist zu lang für eine Seite, auf die { $weighings } Wägungen mit kurzen Münzlisten passen. Kürze ihn oder lösche ihn, um den besten Plan zu nehmen.
complete = Schreib nach jeder Wägung auf, welche Münzen noch infrage kommen.
column_weighing = Wägung
column_pans = Links gegen rechts
column_result = Ergebnis
conclude = Was weißt du jetzt über die Fälschung?
suppose = Nimm stattdessen an: { $fake }. Was täte die Waage bei Wägung 1? Welche Möglichkeiten blieben übrig?
always = Findet dieser Plan die Fälschung immer? Kommt irgendein Plan sicher mit weniger Wägungen aus? Begründe.
unsuited = Dieses Blatt braucht { $least } bis { $most } Münzen und keine Extramünze. Ändere die Einstellungen oder wähle „Plan üben“.
three_coins = Zum Aufwärmen nur die Münzen 1, 2 und 3: Eine davon ist { $heavy ->
        [yes] schwer
       *[no] leicht
    }. Welche, und woher weißt du das?
halves = Zurück zu allen { $coins } Münzen. Eine Freundin wiegt { $each } gegen { $each }. Wie viele Möglichkeiten bleiben?
left = Übrige Möglichkeiten: { $count }.
first_weighings = Trag ein, wie viele Möglichkeiten jedes Ergebnis einer ersten Wägung übrig lässt. Kreise die Spalte ein, die im schlimmsten Fall am besten ist.
row_each = Münzen je Schale
row_answer = { $result } Übrige Möglichkeiten: { $counts }.
best_start = Am besten ist Spalte { $each }: Kein Ergebnis lässt mehr als { $most } übrig.
second = Beginne mit der eingekreisten Wägung. Was wiegst du danach bei Gleichgewicht? Und wenn die linke Schale sinkt?
second_answer = Viele Antworten sind richtig, wenn sie den Rest möglichst gleichmäßig in drei Gruppen teilen. Beginne zum Beispiel mit { $first }. Bei Gleichgewicht wiege { $if_level }. Sinkt die linke Schale, wiege { $if_left }.
how_many = Wie viele Wägungen reichen immer? Warum kommt kein Plan sicher mit weniger aus?
