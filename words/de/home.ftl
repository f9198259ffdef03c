title = Zwei scheinbar unlösbare Rätsel
solutions = Du willst nur die Lösung?
relatives = Mehr solche Rätsel
more = Mach was Eigenes daraus
sandbox = Ändere die Regeln
sandbox_about = Füge Farben, Stapel oder Fehler hinzu. Sieh zu, wie deine Variante gelöst wird, und bau sie in deinen Beitrag ein.
teachers = Für den Unterricht
teachers_about = Entwürfe für 30 und 50 Minuten, eine Lektion für den Beamer und Arbeitsblätter zum Ausdrucken.
