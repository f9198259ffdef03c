name = Waage
vignette = Münzen in den zwei Schalen einer Balkenwaage

version_classic = Der Klassiker: zwölf Münzen
version_nine = Neun Münzen, eine leichter
version_balls = Acht Kugeln, eine schwerer
version_balls_note = Jede Kugel ist als Münze gezeichnet.
version_twenty_seven = 27 Münzen, eine schwerer
version_thirteen = Dreizehn Münzen
version_coin_only = Dreizehn Münzen, nur die Münze ist gesucht
version_spare = Dreizehn Münzen und eine extra
version_thirty_nine = 39 Münzen
version_hundred_and_twenty = 120 Münzen
typed_against = gegen
typed_if = wenn, falls, sonst
