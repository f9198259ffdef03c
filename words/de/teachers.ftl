page_title = Stundenentwürfe zu zwei Logikrätseln · Hats & Coins
description = Kostenlose Entwürfe für 30 oder 50 Minuten Unterricht, mit Folien, Links für die Klasse, Arbeitsblättern und der Mathematik hinter zwei klassischen Rätseln.
lead = Beide Lektionen vermitteln eine Idee: Eine kurze Nachricht kann eine Frage entscheiden, wenn jede mögliche Antwort eine andere Spur hinterlässt. Die Lernenden müssen nur zählen, dividieren und gerade von ungerade unterscheiden können. Niemand braucht ein Konto.

plans = Entwürfe für 30 und 50 Minuten
plans_lead = Jeder Link öffnet seinen Teil der Lektion. Die Zeiten sind Minuten ab Stundenbeginn.
plan_length = { $minutes } min
times = { $from }–{ $to }
skip = entfällt
what_to_do = Was zu tun ist
extras = Wer früher fertig ist, findet am Ende jeder Lektion Extras.

presenting = Am Beamer
presenting_text = Öffnen Sie eine Lektion und drücken Sie F5, oder wählen Sie „{ $present }“ im Menü ⋯. Ein Presenter oder die Taste Bild ab führt dann durch die ganze Lektion und zeigt in jedem Spiel einen Zug. Die Taste B oder der Punkt blendet das Bild aus, Escape beendet die Vorführung. Jede Vorführung beginnt ohne Antworten und lässt die Arbeit der Lernenden unberührt.
handing_out = Auf den Geräten der Klasse
handing_out_text = Wählen Sie „{ $link }“ im Menü ⋯. Der Link oder QR-Code öffnet nur diese Aufgabe mit ihrer Frage. Die Arbeit bleibt auf dem jeweiligen Gerät, und „{ $start_again }“ löscht sie für das nächste Kind. Keine Schaltfläche zeigt dort die Antwort. Die Lernenden können ihre Ergebnisse als Text kopieren und abgeben. Vor Schummeln schützt das aber nicht.
tone_text = In den Lektionen und Arbeitsblättern muss ein Gefangener, der falschliegt, nur bleiben. Sie können zur klassischen Geschichte wechseln, in der er erschossen wird.
on_paper = Auf Papier
on_paper_text = Mit einem Arbeitsblatt entdecken die Lernenden den Plan, ein anderes gibt ihn zum Üben vor. Jedes lässt sich in bis zu { $versions } Versionen drucken, mit Lösungen.

worksheet = { $puzzle }: { $kind }
solutions = Die Lösungen

mathematics = Die Mathematik
assumptions = Was das Rätsel voraussetzt
plan = Plan
average = Im Schnitt
