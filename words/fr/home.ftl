title = Des énigmes impossibles ?
solutions = Tu veux juste la solution ?
more = À ta façon
sandbox = Change les règles
sandbox_about = Ajoute des couleurs, des piles ou des erreurs. Puis regarde la solution de ta version, et mets-la dans ton propre article.
teachers = Pour la classe
teachers_about = Une séance par énigme, des leçons à projeter et des fiches à imprimer.
