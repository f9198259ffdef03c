opening = L’énigme
opening_do = Insistez : la balance affiche un nombre. Beaucoup d’élèves imagineront une balance à deux plateaux.
game = Un premier essai
game_do = Laissez la classe choisir quoi peser, et notez le nombre de pesées qu’il a fallu.
slow = Les plans lents
slow_do = Demandez le pire cas de chaque plan, et non le cas chanceux.
reading = Ce que dit une mesure
reading_do = Demandez combien de fausses pièces sont sur la balance, et comment les élèves le savent.
design = Une seule pesée
design_do = En binômes, les élèves choisissent combien de pièces prendre dans chaque pile. Demandez pourquoi deux nombres égaux font échouer le plan.
eleven = Une pile de plus
eleven_do = Guettez l’idée qu’« il faut peser chaque pile ».
bit = Un bit inversé
bit_do = Déroulez les tests, puis faites voter : quel bit a été inversé ? Demandez ce que les deux énigmes ont en commun.

table = Pesées pour 10 piles
worst = Au pire
plan_one_by_one = Une pile à la fois
plan_halving = La moitié des suspectes à la fois
plan_fewest = Un nombre différent par pile
proof = En divisant l’excès de poids par ce qu’ajoute une fausse pièce, on obtient le nombre de fausses pièces sur la balance. Une pesée suffit donc si et seulement si les nombres de pièces prises sont tous différents.
bound = Une pile de c pièces offre c + 1 choix, donc w pesées distinguent au plus (c + 1)ʷ piles. Pour atteindre cette borne, on écrit le numéro de chaque pile en base c + 1, et on pèse un chiffre à la fois.

assumes_scale = La balance est exacte. Les deux poids sont connus, et une fausse pile ne contient que des fausses pièces.
assumes_weighing = Les pièces retournent à leur pile après chaque pesée. Pour les moyennes, chaque pile a la même probabilité d’être la fausse.
assumes_game = Dans le jeu, la balance est honnête, mais entretient le doute aussi longtemps qu’elle le peut. La chance ne fait donc jamais gagner.
