stopped = 这幅互动图无法在这里运行。
title = Hats & Coins 互动图
open = 在新标签页中打开
