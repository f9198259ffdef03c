wire = Un bit vaut 0 ou 1. Des messages de bits parcourent un fil où du bruit peut inverser un bit. L’émetteur ajoute donc des bits de contrôle.
hamming = Les bits de contrôle sont aux positions 1, 2, 4, etc. Chacun surveille un groupe de bits, appelé test, que les points indiquent ci-dessous. { $odd ->
    [yes] L’émetteur donne à chaque test un nombre impair de 1. Si un bit s’inverse, additionne les numéros des tests pairs pour avoir sa position.
   *[no] L’émetteur donne à chaque test un nombre pair de 1. Si un bit s’inverse, additionne les numéros des tests impairs pour avoir sa position.
  }
send = Tu es l’émetteur. Remplis toutes les cases vides.
receive = Voici ce qui est arrivé. Entoure le bit que les tests désignent, s’il y en a un. Quel était le message, sans ses bits de contrôle ?
receive_parity = Voici ce qui est arrivé. Voit-on une inversion ? Comment le sais-tu ?
receive_gap = Voici ce qui est arrivé, avec un bit perdu. Retrouve-le. Comment le sais-tu ?
two_flips = Suppose que deux bits s’inversent. Le récepteur le remarque-t-il ? Peut-il les réparer ?
position = position
value = bit

crossing = L’inversion est à leur croisement.
two_flips_parity = Non aux deux. Les deux inversions se compensent, et le test ne voit rien.
two_flips_hamming = Un test au moins échoue toujours. Mais les tests désignent un troisième bit, ou aucun : on ne peut pas réparer.
two_flips_grid = Une ligne ou une colonne devient toujours impaire : on le remarque. Mais deux autres inversions donneraient la même chose : on ne peut pas réparer.

trick = Chaque carte a un 0 d’un côté et un 1 de l’autre. Un magicien les pose, puis se détourne. Tu en retournes une, et il la retrouve sans rien mémoriser. Comment ?
pattern = Voici les cartes avant et après qu’on en a retourné une. Compte les 1 de chaque ligne et colonne. Que remarques-tu ?
pattern_answer = Avant, tous les totaux sont pairs. { $after }
find = Le magicien a posé ces autres cartes, puis on en a retourné une. Entoure-la. Comment le sais-tu ?
lay = À toi de faire le tour. Remplis la dernière ligne et la dernière colonne pour qu’il marche.
cheat = Un tricheur retourne deux cartes. Le remarques-tu ? Peux-tu les retrouver ?
only_the_trick = Cette fiche porte toujours sur le tour avec une seule carte retournée : elle n’utilise pas tes réglages.
