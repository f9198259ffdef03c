stopped = Não foi possível executar esta figura interativa aqui.
title = Figura de Hats & Coins
open = Abrir em nova aba
