### What is said around a figure in someone else's page, even if the figure itself cannot run. Plain text only.

stopped = This interactive figure could not run here.
# The title of a page that holds just one figure, and a link under it.
title = Hats & Coins figure
open = Open in new tab
