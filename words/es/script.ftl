stopped = Esta figura interactiva no pudo funcionar aquí.
title = Figura de Hats & Coins
open = Abrir en otra pestaña
