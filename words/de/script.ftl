stopped = Diese interaktive Grafik konnte hier nicht laufen.
title = Grafik von Hats & Coins
open = In neuem Tab öffnen
