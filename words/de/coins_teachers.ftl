opening = Das Rätsel
opening_do = Betonen Sie, dass die Waage eine Zahl anzeigt. Viele denken an eine Balkenwaage.
game = Ein erster Versuch
game_do = Lassen Sie die Klasse wählen, was gewogen wird, und notieren Sie die Zahl der Wägungen.
slow = Langsame Pläne
slow_do = Fragen Sie bei jedem Plan nach dem schlimmsten Fall, nicht nach dem Glücksfall.
reading = Was die Anzeige verrät
reading_do = Fragen Sie, wie viele Fälschungen auf der Waage liegen und woran man das erkennt.
design = Eine Wägung
design_do = Zu zweit wählen die Lernenden, wie viele Münzen sie aus jedem Stapel nehmen. Fragen Sie, warum zwei gleiche Anzahlen scheitern.
eleven = Ein Stapel mehr
eleven_do = Achten Sie auf Sätze wie „Jeder Stapel muss gewogen werden“.
bit = Ein gekipptes Bit
bit_do = Gehen Sie die Prüfgruppen durch und lassen Sie abstimmen, welches Bit gekippt ist. Fragen Sie, was beide Rätsel gemeinsam haben.

table = Wägungen für 10 Stapel
worst = Höchstens
plan_one_by_one = Stapel für Stapel
plan_halving = Immer die Hälfte der Verdächtigen
plan_fewest = Aus jedem Stapel eine andere Anzahl
proof = Teilt man das Mehrgewicht durch das einer einzelnen Fälschung, erhält man die Zahl der Fälschungen auf der Waage. Eine Wägung reicht also genau dann, wenn alle Anzahlen verschieden sind.
bound = Ein Stapel mit c Münzen erlaubt c + 1 Anzahlen, also unterscheiden w Wägungen höchstens (c + 1)ʷ Stapel. Diese Schranke erreicht man, indem man jede Stapelnummer zur Basis c + 1 schreibt und Stelle für Stelle wiegt.

assumes_scale = Die Waage ist genau. Beide Gewichte sind bekannt, und ein falscher Stapel enthält nur Fälschungen.
assumes_weighing = Nach jeder Wägung kommen die Münzen zurück auf ihre Stapel. Für den Durchschnitt ist jeder Stapel mit gleicher Wahrscheinlichkeit der falsche.
assumes_game = Im Spiel ist die Waage ehrlich, lässt einen aber so lange wie möglich im Ungewissen. Mit Glück gewinnt man also nie.
