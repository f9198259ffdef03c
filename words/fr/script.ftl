stopped = Cette figure interactive n’a pas pu fonctionner ici.
title = Figure Hats & Coins
open = Ouvrir dans un onglet
