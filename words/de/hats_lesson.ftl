title = Die Gefangenen und ihre Hüte
page_title = Die Gefangenen und ihre Hüte · Hats & Coins
description = 100 Gefangene sehen nur die Hüte vor sich, und jeder muss die Farbe seines Huts nennen. Wie viele kann ein Plan retten? Finde es in zehn Minuten heraus.
teaser = 100 Gefangene, jeder sagt ein Wort. Wie viele rettest du?

start = 100 Gefangene mit roten und blauen Hüten stehen in einer Reihe. Jeder sieht nur die Hüte vor sich. Jeder ruft eine Farbe, der Hinterste zuerst. Alle hören mit. Frei kommt nur, wer die Farbe seines Huts ruft. *Vorher dürfen sie einen Plan verabreden.*
start_question = Wie viele können sicher freikommen?
start_hint = Mit einem Ruf kann man raten, aber auch etwas mitteilen. Probier es mit nur drei Gefangenen.
given_rules = Jeder Gefangene sieht nur die Hüte vor sich. Jeder ruft eine Farbe, der Hinterste zuerst. Alle hören mit. Frei kommt nur, wer die Farbe seines Huts ruft.
given_plan = Der Plan: Nr. 1 ruft „blau“ bei einer geraden Anzahl blauer Hüte und „rot“ bei einer ungeraden.

part_luck = Auf gut Glück

first_game = Zuerst nur drei Gefangene. Du stehst in der Mitte. *Rate die Farbe deines Huts.*
first_game_moral = Du konntest nur raten. *Aber wer hinter dir steht, sieht deinen Hut.*

guessing = Diese vier haben keinen Plan, also raten sie. Wie viele kommen *sicher* frei?
guessing_two = Zwei
guessing_two_reply = Zwei ist der Mittelwert. An diesem Pechtag raten alle falsch.
guessing_one = Mindestens einer
guessing_one_reply = Welcher denn? Jeder kann falsch raten, und heute tun es alle.
guessing_nobody = Niemand
guessing_nobody_reply = Alle können falsch raten. *Bei einem Plan zählt der schlimmste Fall,* also der größte Pechtag.

part_friend = Hilf einem Freund

pairs = Jeden Ruf hören alle, also kann er eine *Nachricht* sein. Nr. 1 sieht den Hut von Nr. 2. Was soll Nr. 1 rufen, um Nr. 2 zu retten?
pairs_guess = Einfach raten
pairs_guess_reply = Ein geratener Ruf verrät nichts. Also muss auch Nr. 2 raten.
pairs_color = Die Hutfarbe von Nr. 2
pairs_color_reply = Nr. 2 wiederholt sie und kommt frei. In solchen Paaren werden 50 der 100 gerettet. *Geht es noch besser?*
pairs_red = Immer „rot“
pairs_red_reply = Das wusste Nr. 2 schon vorher und erfährt nichts Neues.

pairs_guarantee = Diese vier bilden Paare. Nr. 1 ruft die Hutfarbe von Nr. 2, und Nr. 3 die von Nr. 4. Wie viele kommen *sicher* frei?
pairs_guarantee_two = Zwei
pairs_guarantee_two_reply = Einer pro Paar. Das macht 50 von 100, aber *die Gefangenen können viel mehr schaffen.*
pairs_guarantee_three = Drei
pairs_guarantee_three_reply = Dazu müssten beide Hüte eines Paars dieselbe Farbe haben. Heute ist das nicht so.
pairs_guarantee_four = Alle vier
pairs_guarantee_four_reply = Nr. 1 und Nr. 3 nutzen ihren einzigen Ruf für den Hut des Freundes. Sie selbst brauchen Glück.

part_three = Erst mal drei Gefangene

one_word = Nr. 1 sieht alle anderen Hüte, darf aber nur „rot“ oder „blau“ rufen. Was kann *dieser eine Ruf* der ganzen Reihe sagen?
one_word_count = Wie viele Hüte blau sind
one_word_count_reply = Zwei Wörter reichen nicht für jede Zahl. Hier braucht es drei Rufe, und alle drei können falsch sein.
one_word_colors = Die Farbe jedes Huts
one_word_colors_reply = Ein Ruf nennt nur eine Farbe. Wiederholen alle sie, liegen die mit dem anderen Hut falsch.
one_word_bit = Ein Ja oder Nein
one_word_bit_reply = Hier heißt „blau“: „Ja, die meisten Hüte sind blau.“ *Ein Ruf beantwortet eine Ja-Nein-Frage.*

three = Kann ein Ruf zwei Freunde retten? Jede Karte zeigt, was Nr. 1 sehen könnte. *Ändere die Rufe durch Antippen,* bis keiner mehr ratlos ist.
three_moral = Es klappt! Ein Ruf bedeutet: *„Eure Hüte sind gleich.“* Nr. 2 sieht den Hut von Nr. 3 und weiß Bescheid. Nr. 3 hört Nr. 2 und weiß es auch.

even = Hier ruft Nr. 1 „blau“, wenn beide Hüte gleich sind. Eine lange Reihe braucht eine *Regel.* Was haben die „blau“-Karten noch gemeinsam?
even_second = Denselben Hut bei Nr. 2
even_second_reply = Der Hut von Nr. 2 ist auf einer rot, auf der anderen blau.
even_many = Mehr blaue Hüte als rote
even_many_reply = Auf einer ist gar kein blauer Hut.
even_count = Gerade Anzahl blauer Hüte
even_count_reply = Sie haben 0 und 2 blaue Hüte, und auch 0 ist gerade. *„Blau“ steht für gerade, „rot“ für ungerade.*

part_your_place = Stell dich in die Reihe

plan = Das ist der Plan: Nr. 1 zählt die blauen Hüte und ruft ein *Signal* für gerade oder ungerade. „Weiter“ zeigt, wie das Nr. 2 hilft.
plan_moral = Zähle die blauen Hüte vor dir und die Rufe „blau“ nach dem Signal. *Ist von deiner Anzahl und der von Nr. 1 nur eine gerade, ist dein Hut blau.*

be_a_prisoner = Du bist Nr. 3. Das Signal von Nr. 1 heißt: „Ich sehe eine *gerade* Anzahl blauer Hüte.“ Nr. 2 rief „blau“ und hatte recht. *Welche Farbe hat dein Hut?*
be_a_prisoner_red = Rot
be_a_prisoner_red_reply = Von einem blauen Hut weißt du, einen siehst du. *Zwei ist schon gerade,* also kann dein Hut nicht blau sein.
be_a_prisoner_blue = Blau
be_a_prisoner_blue_reply = Dann sähe Nr. 1 drei blaue Hüte: den von Nr. 2, deinen und den von Nr. 4. Drei ist aber ungerade. Versuch es noch mal.

part_whole_line = Die ganze Reihe

hundred = Sieh zu, wie alle 100 *genau diesen Plan* nutzen.
hundred_moral = Nach einem Signal von Nr. 1 *kommen 99 sicher frei,* egal welche Hüte sie tragen.

part_limit = Ganz hinten

limit = Könnte ein schlauerer Plan auch Nr. 1 retten? *Du bist Nr. 1,* in einer dieser zwei Reihen. Was rufst du?
limit_red = Rot
limit_reply = Du siehst in beiden Reihen dasselbe, also ist dein Ruf in einer falsch. *Kein Plan befreit alle 100 sicher.*
limit_blue = Blau

end = Ein Ruf rettet 99. *Schick das Rätsel an Freunde,* ohne die Lösung.
part_sure = Sicher oder nur Glück?

part_slips = Jemand patzt

slips = Nr. 3 gerät in Panik und ruft die falsche Farbe. Alle hören den Wärter „Falsch“ sagen. Was wird aus den dreien weiter vorn?
slips_wrong = Alle liegen falsch
slips_wrong_reply = Sie haben „Falsch“ gehört und wissen: Der Hut von Nr. 3 hat die andere Farbe.
slips_guess = Sie müssen raten
slips_guess_reply = War eine Farbe falsch, hat der Hut die andere. Nichts ist verloren.
slips_free = Alle kommen frei
slips_free_reply = Sie wissen, dass der Hut von Nr. 3 die andere Farbe hat, *und können ihn mitzählen.*

unnoticed = Nr. 3 ruft die falsche Farbe, doch diesmal sagt der Wärter das nicht laut. Niemand merkt den Fehler. *Wer liegt auch falsch?*
unnoticed_nobody = Niemand
unnoticed_nobody_reply = Nr. 4 glaubt Nr. 3 und verzählt sich deshalb bei den blauen Hüten.
unnoticed_next = Nur Nr. 4
unnoticed_next_reply = Der Fehler von Nr. 4 gleicht den von Nr. 3 aus. *Die zwei Fehler heben sich auf.*
unnoticed_all = Alle vorn
unnoticed_all_reply = Nr. 4 wird getäuscht. Doch zwei Fehler ändern nichts daran, ob die Anzahl gerade oder ungerade ist.

part_colors = Drei Farben

colours = Die Hüte sind jetzt rot (0), blau (1) oder gelb (2). Nr. 1 addiert sie auf *einer Uhr mit 0, 1, 2* und ruft die Farbe, bei der der Zeiger landet.
colours_moral = Addiere dieselben Hüte wie Nr. 1, nur ohne deinen. *Zähle von dort die Schritte bis zum Signal. Das ist die Zahl deines Huts.*

clock = Jetzt gibt es Hüte in *zehn* Farben, also zehn Wörter zum Rufen. Wie viele der 100 kommen sicher frei?
clock_tenth = 10
clock_tenth_reply = So viele kommen beim Raten im Mittel frei. Es geht viel besser!
clock_all_but_one = 99
clock_all_but_one_reply = Nr. 1 addiert die Hüte auf einer Uhr mit zehn Zahlen. *Ein Signal reicht immer noch.*
clock_most = 91
clock_most_reply = Sie brauchen nur ein Signal, denn Nr. 1 hat zehn Wörter zur Auswahl.

part_invent = Dein eigener Plan

invent = Schreib einen Plan als *Regel,* der alle folgen. *Wie viele befreist du sicher?*
invent_moral = Der Computer prüft die Regel an *jeder* möglichen Reihe von Hüten. So findet er immer den schlimmsten Fall.

compare = Jedes Diagramm ist ein Plan. *Je weiter rechts seine Fahne, desto mehr kommen sicher frei.*

codebook = Code von Nr. 1
codebook_calls = Nr. 1 ruft
called = „{ $color }“
codebook_sight = Der Hut von Nr. 2 ist { $second }, der von Nr. 3 ist { $third }.
codebook_changed = Bei dieser Karte ruft Nr. 1 jetzt „{ $color }“.
codebook_entry = sind die Hüte { $second } und { $third }, rufe „{ $color }“
codebook_mixed_up = gleiche Hinweise
codebook_second_stuck = *Nr. 2 ist ratlos.* Nr. 1 ruft „{ $signal }“, und der Hut von Nr. 3 ist { $other }. Das gilt für beide markierten Karten.
codebook_third_stuck = *Nr. 3 ist ratlos.* Nr. 1 ruft „{ $signal }“, und Nr. 2 ruft „{ $other }“. Das gilt für beide markierten Karten.
codebook_second_wears = Hut von Nr. 2: { $color }
codebook_blue_hats =
    { $count ->
        [one] { $count } blauer Hut
       *[other] { $count } blaue Hüte
    }

twins_line = Die Hüte, die Nr. 1 sieht, sind { $ahead }.
twins_right = Der Hut von Nr. 1 ist { $color }, also stimmt der Ruf.
twins_wrong = Der Hut von Nr. 1 ist { $color }, also ist der Ruf falsch.
