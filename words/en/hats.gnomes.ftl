### telling=gnomes. These replace the entries of hats.ftl that have the same ids. No gnome is shot.

-prisoner = gnome
-prisoners = gnomes
-guard = troll
