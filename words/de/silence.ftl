who = Nr. { $position }
amount =
    { $count ->
        [one] { $count } { FORM($color, "en") } Hut
       *[other] { $count } { FORM($color, "e") } Hüte
    }
title = Wer kennt den eigenen Hut? Ein Rätsel für { $people }
rules_circle = { $people } Personen sehen alle Hüte außer dem eigenen.
rules_line = { $people } Personen stehen hintereinander und sehen nur die Hüte vor sich.
rules_wall = Eine Mauer verdeckt { who }.
told_box = Alle wissen: Die Kiste, aus der die Hüte stammen, enthielt { $counted }.
told_at_least = Allen wird gesagt: Zusammen tragen sie mindestens { $counted }.
told_nothing = Sie erfahren nur, dass jeder Hut { $first } oder { $second } ist.
rules_turns =
    { $together ->
        [yes] Alle nennen zugleich ihre Hutfarbe oder sagen „Weiß ich nicht“.
       *[no] Der Reihe nach nennen sie ihre Hutfarbe oder sagen „Weiß ich nicht“.
    }
who_can = Wer kann sicher sein?
method = Jede Karte ist eine Möglichkeit, die Hüte zu verteilen. Streiche nach jeder Antwort die Karten, bei denen sie anders gelautet hätte. Du kennst deinen Hut, wenn er auf allen Karten dieselbe Farbe hat, die noch übrig sind und zu dem passen, was du siehst.
asked_again = Sie werden noch einmal gefragt.
sees = { $who } sieht { $counted }.
sees_nothing = { $who } sieht keinen Hut.
ask_answer = Was sagt { $who }?
one_color_fits = Auf jeder Karte, die noch passt, ist der Hut von { $who } { $color }.
both_colors_fit = Auf den passenden Karten kommt der Hut von { $who } in beiden Farben vor.
says_dont_know = { $who } sagt „Weiß ich nicht“.
all_say_dont_know = Alle Gefragten sagen „Weiß ich nicht“.
say_color =
    { $count ->
        [one] { $who } sagt „Mein Hut ist { $color }“.
       *[other] { $who } sagen „Mein Hut ist { $color }“.
    }
ask_count = Wie viele Karten fallen dadurch weg?
on_cards =
    { $count ->
        [one] Bei { $count } Karte
       *[other] Bei { $count } Karten
    }
would_know = { on_cards } hätte { $who } es gewusst.
someone_would_know = { on_cards } hätte es jemand gewusst.
would_differ = { on_cards } hätten wir etwas anderes gehört.
crossing =
    { $count ->
        [0] Das ist bei jeder übrigen Karte so, verrät also nichts Neues.
       *[other] Also streichen wir sie.
    }
knew_first =
    { $count ->
        [one] { $who } wusste es zuerst.
       *[other] { $who } wussten es zuerst.
    }
all_know = Alle kennen jetzt ihre Hutfarbe.
nobody_knows = Niemand kann es je wissen.
never_know =
    { $count ->
        [one] { $who } kann es nie wissen.
       *[other] { $who } können es nie wissen.
    }
why_stuck = Beide Hutfarben bleiben möglich, und durch weiteres Fragen fällt keine Karte mehr weg.
dont_know = Weiß ich nicht
you = Du
round = Runde { $round }
sign_only = Nur { $count }
sign_at_least = Mind. { $count }
heading_ways =
    { $count ->
        [one] { $count } mögliche Verteilung der Hüte
       *[other] { $count } mögliche Verteilungen der Hüte
    }
heading_answer = Was würde { $who } sagen?
heading_sight = Was { $who } sehen könnte
heading_yours = Sortiert: was du siehst
cards_left = Übrige Karten: { $count }
pile_size = { $count } Karten
key_not_said = nicht gesagt
key_knows = weiß es
picture = Die Hüte, ab Nr. 1: { $hats }.
hidden = verdeckt
game_you = Du bist { who }.
keys = Sieh mit den Augen der anderen, oder streiche eine Karte
and_alike = und { $count } von derselben Art
game_heard = Bisher wusste es niemand.
game_ask = Welchen Hut hast du? Tippe Karten an, um sie zu streichen.
game_one_color_fits = Auf jeder Karte, die für dich noch passt, ist dein Hut { $color }.
game_both_colors_fit = Auf den Karten, die für dich noch passen, kommt dein Hut in beiden Farben vor.
game_guessed = Das war nur geraten.
game_could_know = Du hättest es wissen können.
retry = Noch mal
next_round = Nächste Runde
hint_supply = Noch hat niemand geantwortet. Nutze, was du siehst und was allen gesagt wurde.
hint_fitting = Die Karten auf Gelb passen zu dem, was du siehst. Ist dein Hut auf allen möglichen gleich?
hint_others = Tippe eine Person an, um mit ihren Augen zu sehen. Bei welchen Karten hätte sie es gewusst?
hint_crossed = Die Antworten schließen die jetzt gestrichenen Karten aus. Sieh dir deinen Hut auf den passenden an.
use_two_colors = Nenne zwei von { $words }.
use_hat_count = Gib { $least } bis { $most } Hüte an.
wrong_number_of_hats = Gib für people="{ $people }" je einen Hut an, oder entferne people.
not_supplied = Mit supply="{ $supply }" sind diese Hüte nicht möglich. Ändere hats oder supply.
use_supply = Nimm eine Kiste wie „3 { $first }, 2 { $second }“, eine Ansage wie „at least 1 { $second }“ oder any.
supply_too_large = Nimm höchstens { $most } Hüte von jeder Farbe.
supply_does_not_fit = So können { $people } Personen nicht je einen Hut bekommen. Ändere supply oder people.
field_people = Personen
field_fewer = Eine Person weniger
field_more = Eine Person mehr
field_sight = Aufstellung
sight_circle = Kreis
sight_line = Reihe
sight_wall = Mauer
field_turns = Sie antworten
turns_in_order = Nacheinander
turns_together = Zugleich
field_supply = Was alle erfahren
field_supply_hint = Eine Kiste wie „3 rot, 2 blau“. Eine Ansage wie „mindestens 1 blau“. Oder „beliebig“.
fold_hats = Die Hüte
field_colors = Zwei Farben
field_hats = Wer was trägt
unset_hats = am schwierigsten oder nach Startzahl
field_hats_hint = Ab Nr. 1: Farbnamen, englische Anfangsbuchstaben oder Farbnummern.
touch_tip = Tippe jemanden an, um den Hut zu ändern, oder wähle eine Karte.
touch_hat = Hut von { who }
touch_card = Karte: { $hats }
touch_state = Die Hüte sind { $hats }
