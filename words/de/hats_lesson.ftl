title = Die Gefangenen und ihre Hüte
page_title = Die Gefangenen und ihre Hüte · Hats & Coins
description = 100 Gefangene sehen nur die Hüte vor sich, und jeder muss seinen eigenen nennen. Wie viele kann ein Plan retten? Finde es in zehn Minuten heraus.
teaser = 100 Gefangene, jeder hat ein Wort. Wie viele rettest du?

start = 100 Gefangene mit roten und blauen Hüten stehen in einer Reihe. Jeder sieht nur die Hüte vor sich. Von hinten an ruft jeder eine Farbe, und alle hören sie. Frei kommt nur, wer seine eigene nennt. *Vorher dürfen sie einen Plan verabreden.*
start_question = Wie viele können sicher freikommen?
start_hint = Mit einem Ruf kann man raten, aber auch etwas mitteilen. Probier es mit nur drei Gefangenen.

part_luck = Auf gut Glück

first_game = Zuerst drei Gefangene ohne Plan. *Ruf für jeden eine Farbe.* Wie viele kannst du befreien?
first_game_moral = Die Hüte vor dir verraten nichts über deinen. *Die Hilfe muss von hinten kommen.*

guessing = Diese vier haben keinen Plan, also raten sie. Wie viele kommen *sicher* frei?
guessing_two = Zwei
guessing_two_reply = Zwei sind es im Schnitt. An diesem Pechtag raten alle falsch.
guessing_one = Mindestens einer
guessing_one_reply = Welcher denn? Jeder kann falsch raten, und heute tun es alle.
guessing_nobody = Niemand
guessing_nobody_reply = Alle können falsch raten. *Miss einen Plan an seinem schlimmsten Tag.*

part_friend = Hilf einem Freund

pairs = Jeden Ruf hören alle, also kann er eine *Nachricht* sein. Nr. 1 will Nr. 2 retten. Was soll Nr. 1 rufen?
pairs_guess = Einfach raten
pairs_guess_reply = Raten verrät Nr. 2 nichts, also muss Nr. 2 auch raten.
pairs_color = Die Farbe von Nr. 2
pairs_color_reply = Nr. 2 wiederholt sie und kommt frei. Nur Nr. 1 braucht Glück.
pairs_red = Immer „rot“
pairs_red_reply = Das wusste Nr. 2 schon vorher und erfährt nichts Neues.

pairs_guarantee = Vier Gefangene bilden solche Paare: Nr. 1 hilft Nr. 2, und Nr. 3 hilft Nr. 4. Wie viele kommen *sicher* frei?
pairs_guarantee_two = Zwei
pairs_guarantee_two_reply = Einer pro Paar. Das macht 50 von 100, aber *die Gefangenen können viel mehr schaffen.*
pairs_guarantee_three = Drei
pairs_guarantee_three_reply = Dazu müsste ein Helfer dieselbe Farbe tragen wie sein Freund. Heute tut das keiner.
pairs_guarantee_four = Alle vier
pairs_guarantee_four_reply = Die Helfer nutzen ihr einziges Wort für den Hut des Freundes, nicht für ihren.

part_three = Knack es zu dritt

one_word = Nr. 1 sieht alle anderen Hüte, darf aber nur „rot“ oder „blau“ rufen. Was kann *diese eine Wahl* der ganzen Reihe sagen?
one_word_count = Wie viele Hüte blau sind
one_word_count_reply = Zwei Wörter reichen nicht für jede Zahl. Hier müssen drei dafür rufen, und alle drei brauchen Glück.
one_word_colors = Die Farbe von jedem
one_word_colors_reply = Wiederholen alle ein Wort, liegen die mit der anderen Farbe falsch.
one_word_bit = Ein Ja oder Nein
one_word_bit_reply = Hier heißt „blau“: „Ja, die meisten Hüte sind blau.“ *Finde nun eine bessere Frage.*

three = Nr. 1 sieht zwei Freunde, wie auf einer dieser Karten. *Tippe Karten an, um den Ruf zu ändern,* bis beide Freunde immer Bescheid wissen.
three_moral = Es klappt! Ein Wort heißt: *„Eure Hüte sind gleich.“* Nr. 2 schaut nach vorn und weiß Bescheid, und dann auch Nr. 3.

even = Für „gleich“ taugen beide Wörter, nehmen wir „blau“. Eine lange Reihe braucht eine *Regel:* Was haben die „blau“-Karten gemeinsam?
even_second = Denselben Hut bei Nr. 2
even_second_reply = Auf einer Karte ist er rot, auf der anderen blau.
even_many = Mehr blaue Hüte als rote
even_many_reply = Auf einer ist gar kein blauer Hut.
even_count = Gerade Zahl blauer Hüte
even_count_reply = Sie haben 0 und 2, die anderen 1. *Die Frage ist also: gerade oder ungerade?*

part_your_place = Stell dich in die Reihe

plan = Du hast den Plan gefunden! Der Ruf von Nr. 1 ist ein *Signal* für gerade oder ungerade. Geh die Schritte durch.
plan_moral = Du kannst alle Hüte zählen, die Nr. 1 gezählt hat, außer deinem. *Passt deine Zahl nicht zum Signal, ist der fehlende blaue Hut deiner.*

be_a_prisoner = Jetzt du. Zähle die anderen blauen Hüte, ohne den von Nr. 1. *Passt das zum Signal, trägst du Rot.* Sonst Blau.
be_a_prisoner_moral = Die Hüte hinter dir siehst du nicht, aber *du hast sie gehört.*

part_whole_line = Die ganze Reihe

hundred = Sieh zu, wie alle 100 *genau diesen Plan* nutzen.
hundred_moral = Ein Wort von hinten, und *99 kommen sicher frei,* egal welche Hüte sie tragen.

part_limit = Der ganz hinten

limit = Könnte ein schlauerer Plan auch Nr. 1 retten? *Du bist Nr. 1,* in einer dieser zwei Reihen. Was rufst du?
limit_red = Rot
limit_reply = Du siehst in beiden dasselbe, also ist jeder Ruf in einer falsch. *Kein Plan rettet mehr als 99 sicher.*
limit_blue = Blau

part_bits = Der Trick in deiner Tasche

parity_bit = Computer senden *Bits:* Nullen und Einsen. Das eckige kommt dazu, damit *die Zahl der Einsen gerade* ist. Bit 3 ging verloren. Was war es?
parity_bit_zero = 0
parity_bit_zero_reply = Mit einer 0 bilden die Einsen keine Paare: Es sind drei. Das wurde also nicht gesendet.
parity_bit_one = 1
parity_bit_one_reply = Das macht vier Einsen. *Dieses „Paritätsbit“ holt ein verlorenes Bit zurück,* so wie das Signal deinen Hut verriet.

end = Ein Wort rettet 99. *Lass jetzt Freunde knobeln:* Die Aufgabe verrät nichts.

part_slips = Jemand patzt

slips = Nr. 3 gerät in Panik und ruft die falsche Farbe. Alle hören, dass sie falsch war. Was wird aus den dreien weiter vorn?
slips_wrong = Alle liegen falsch
slips_wrong_reply = Sie haben das Urteil gehört und zählen den Ruf als die andere Farbe.
slips_guess = Sie müssen raten
slips_guess_reply = War eine Farbe falsch, hat der Hut die andere. Nichts ist verloren.
slips_free = Alle kommen frei
slips_free_reply = Sie zählen den Ruf als die andere Farbe, *und der Plan läuft weiter.*

unnoticed = Jetzt hält der Wärter die Urteile geheim, und niemand merkt, dass Nr. 3 patzt. Wer liegt noch falsch?
unnoticed_nobody = Niemand
unnoticed_nobody_reply = Nr. 4 glaubt dem falschen Ruf und verzählt sich um eins.
unnoticed_next = Nur Nr. 4
unnoticed_next_reply = Dieser falsche Ruf rückt die Zählung zurecht. *Die zwei Fehler heben sich auf.*
unnoticed_all = Alle vorn
unnoticed_all_reply = Nr. 4 wird getäuscht. Doch zwei falsche Rufe ändern „gerade oder ungerade“ nicht.

part_colors = Drei Farben

colours = Der Wärter holt grüne Hüte dazu. Rot ist 0, Blau 1 und Grün 2. Nr. 1 addiert sie auf *einer Uhr mit drei Stunden.*
colours_moral = Dein Hut ist das, was der Summe noch fehlt. *Gerade und ungerade war eine Uhr mit zwei Stunden.*

clock = Jetzt gibt es *zehn* Farben, also zehn Wörter zum Rufen. Wie viele der 100 kommen sicher frei?
clock_tenth = 10
clock_tenth_reply = So viele befreit Raten im Schnitt. Sieh, wie viel mehr sie schaffen.
clock_all_but_one = 99
clock_all_but_one_reply = Auch eine Uhr mit zehn Stunden braucht *nur ein Signal,* wie vorher.
clock_most = 91
clock_most_reply = Mehr Signale sind nicht nötig, denn Nr. 1 hat für jede Stunde ein Wort.

part_invent = Dein eigener Plan

invent = Kannst du einen Plan so genau sagen, dass ein Computer ihm folgen kann? *Ändere die Regel und prüfe sie.*
invent_moral = Eine Regel wird an *jeder* Verteilung der Hüte geprüft. So steht ihr schlimmster Tag fest.

compare = Jeder Plan hat ein Diagramm. *Je weiter rechts seine Fahne, desto mehr befreit er sicher.*

codebook = Code von Nr. 1
codebook_calls = Nr. 1 ruft
called = „{ $color }“
codebook_sight = Nr. 2 trägt { CAPITAL($second) } und Nr. 3 trägt { CAPITAL($third) }.
codebook_changed = Bei dieser Karte ruft Nr. 1 jetzt „{ $color }“.
codebook_mixed_up = wirkt gleich
codebook_second_stuck = *Nr. 2 ist ratlos.* Nr. 1 ruft „{ $signal }“, und der Hut vorn ist { $other }. Beide markierten Karten passen dazu.
codebook_third_stuck = *Nr. 3 ist ratlos.* Nr. 1 ruft „{ $signal }“, und Nr. 2 ruft „{ $other }“. Beide markierten Karten passen dazu.
codebook_second_wears = Nr. 2: { $color }
codebook_blue_hats =
    { $count ->
        [one] { $count } blauer Hut
       *[other] { $count } blaue Hüte
    }

twins_line = Nr. 1 sieht { $ahead }.
twins_right = Nr. 1 trägt { CAPITAL($color) }, also stimmt der Ruf.
twins_wrong = Nr. 1 trägt { CAPITAL($color) }, also ist der Ruf falsch.
