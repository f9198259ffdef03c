page_title = Eine Unterrichtsreihe mit Logikrätseln · Hats & Coins
description = Kostenlose Stundenentwürfe zu klassischen Logikrätseln, je eine Seite, mit Folien, Aktivitäten ohne Bildschirm, Arbeitsblättern und Hausaufgaben.
lead = Zu jedem Rätsel gibt es eine Unterrichtsstunde ({ $minutes } Minuten), deren Entwurf auf eine Seite passt. Gehen Sie der Reihe nach vor oder wählen Sie eine aus. Die Lernenden müssen nur zählen, dividieren und gerade von ungerade unterscheiden können. Niemand braucht ein Konto.

times = { $from }–{ $to }
minutes = Minuten
what_to_do = Ablauf
extras = Wer früher fertig ist, findet am Ende jeder Lektion Extras.
idea = Der rote Faden
idea_text = Bei jedem Rätsel zählt man ab, wie viel eine Nachricht verraten kann. Hat ein Hinweis k mögliche Ergebnisse, so unterscheiden n Hinweise höchstens kⁿ Fälle. Fragen Sie also in jeder Stunde: Wie viele Fälle gibt es, und liefern zwei davon dieselben Hinweise?
session = Stunde { $number }: { $title }
aim = Lernziel:
needs = Material:
answer = Lösung:
away = Ohne Bildschirm
mistakes = Typische Fehler
exit = Abschlussfrage
exit_do = Alle schreiben in Einzelarbeit eine Antwort mit Begründung auf.
homework = Hausaufgabe
print = Diese Stunde drucken

presenting = Am Beamer
presenting_text = Öffnen Sie eine Lektion und drücken Sie F5, oder wählen Sie „{ $present }“ im Menü ⋯. Ein Presenter oder die Taste „Bild ab“ führt dann durch die ganze Lektion und zeigt in jedem Spiel einen Zug. Die Taste B oder der Punkt blendet das Bild aus, Escape beendet die Vorführung. Jede Vorführung beginnt ohne Antworten und lässt die Arbeit der Lernenden unberührt.
handing_out = Auf den Geräten der Klasse
handing_out_text = Wählen Sie „{ $link }“ im Menü ⋯. Der Link oder QR-Code öffnet nur diese Aufgabe mit ihrer Frage. Die Arbeit bleibt auf dem jeweiligen Gerät, und „{ $start_again }“ löscht sie für das nächste Kind. Keine Schaltfläche zeigt dort die Antwort. Die Lernenden können ihre Ergebnisse als Text kopieren und abgeben. Vor Schummeln schützt das aber nicht.
tone_text = In den Lektionen und Arbeitsblättern kommt ein Gefangener, der falschliegt, lediglich nicht frei. Sie können zur klassischen Geschichte wechseln, in der er erschossen wird.
on_paper = Auf Papier
on_paper_text = Mit einem Arbeitsblatt entdecken die Lernenden den Plan, ein anderes gibt ihn zum Üben vor. Jedes lässt sich in bis zu { $versions } Versionen drucken, mit Lösungen.

worksheet = { $puzzle }: { $kind }
solutions = Die Lösungen

mathematics = Die Mathematik
assumptions = Was das Rätsel voraussetzt
plan = Plan
average = Mittelwert
