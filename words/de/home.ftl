title = Scheinbar unlösbare Rätsel
solutions = Du willst nur die Lösung?
more = Mach was Eigenes daraus
sandbox = Ändere die Regeln
sandbox_about = Füge Farben, Stapel oder Fehler hinzu. Sieh zu, wie deine Variante gelöst wird, und bau sie in deinen Beitrag ein.
teachers = Für den Unterricht
teachers_about = Ein Stundenentwurf zu jedem Rätsel, Lektionen für den Beamer und Arbeitsblätter zum Ausdrucken.
