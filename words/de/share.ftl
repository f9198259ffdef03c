how = So teilst du
link = Link
embed = Code
picture = Bild
gif = GIF
files = Dateien

preview = Das sehen die anderen
what = Was du teilst
whole = Ganze Grafik
moment = Dieser Moment
range = Ausschnitt
from = Von Schritt
to = Bis Schritt
at = Bild von Schritt
last_step = Die Schritte gehen von 0 bis { $last }.
no_such_step = Schritt { $step } gibt es nicht. Nimm einen Schritt von 0 bis { $last }.
stray_caption = Ein Bildtext gehört zu Schritt { $step }, aber der letzte Schritt ist { $last }.
colours = Farben
light = Hell
dark = Dunkel

link_lead = Verschick ihn oder zeig ihn an der Tafel.
opens = Was der Link öffnet
with_settings = Mit Optionen
alone = Nur die Grafik
copy_link = Link kopieren
qr_code = QR-Code
qr_alt = QR-Code des Links
qr_lead = Scanne den Code mit dem Handy
save_qr = QR-Code speichern
too_long_for_qr = Dieser Link hat { $length } Zeichen. Ein QR-Code, den eine Klasse scannen kann, fasst nur { $most }. Kopiere stattdessen den Link oder kürze ihn: Eine Startzahl braucht weniger Platz als eine Hutliste oder ein langer Plan.
long_link = Viele Server lehnen so lange Links ab. Für die Webseite unter „Dateien“ gilt das nicht.

embed_lead = Bette eine interaktive Grafik in deinen Beitrag ein.
code_kind = Art des Codes
script = Skript
iframe = Iframe
script_advice = Für HTML und Markdown. Wo keine Skripte laufen, erscheinen stattdessen Bild, Text und Link.
iframe_advice = Für Folien, Kursseiten und Websites, die keine Skripte erlauben.
hugo_advice = Speichere die Vorlage einmal pro Website als layouts/shortcodes/puzzle.html.
save_template = Vorlage speichern
embed_code = Code zum Einbetten
copy_code = Code kopieren
open_figure = Interaktive Grafik öffnen

picture_lead = Ein Standbild mit seinem Text.
save_png = PNG speichern
save_svg = SVG speichern
alt_text = Alt-Text
copy_alt = Alt-Text kopieren

gif_preview = Diese Schritte kommen hinein
gif_lead = Für Seiten, die nur Bilder erlauben.
make_gif = GIF erstellen
making_gif = GIF wird erstellt …
cancel = Abbrechen
save_gif = GIF speichern
no_steps = Nur im Modus „Ansehen“ hat eine Grafik Schritte zum Animieren. Teile diese als Bild.
gif_limit = Ein GIF fasst bis zu { $most } Schritte.
too_many_steps = Das sind { $asked } Schritte. { gif_limit } Hör spätestens bei Schritt { $last } auf.
gif_ready = Das GIF ist fertig: { $kilobytes } kB.
gif_alt =
    { $steps ->
        [one] { $title }: eine Animation in { $steps } Schritt. { $opening } Am Ende: { $ending }
       *[other] { $title }: eine Animation in { $steps } Schritten. { $opening } Am Ende: { $ending }
    }

files_lead = Behalte eine eigene Kopie.
save_page = Webseite speichern
page_advice = Diese Grafik in einer einzigen HTML-Datei, die ohne Internet läuft.
save_steps = Ohne Skript speichern
steps_advice = Eine viel kleinere Datei für Websites, die keine Skripte erlauben. Man kann vor- und zurückblättern, aber nichts bewegt sich.
save_script = { $file } speichern
script_file_advice = Das Skript, mit dem diese Grafik läuft. Lade es neben deinem Beitrag hoch und trag seine Adresse im Code bei src ein.

copied = Kopiert
copied_but = Kopiert, aber Vorsicht: { $warning }
copy_denied = Dieser Browser erlaubt der Seite das Kopieren nicht. Der Text ist markiert, du kannst ihn selbst kopieren.
text_to_copy = Text zum Kopieren
preparing = Wird vorbereitet …
not_loaded = Ein Teil der App wurde nicht geladen. Prüfe deine Verbindung und versuch es noch einmal.
not_drawn = Dieser Browser konnte das Bild nicht zeichnen. Versuch es mit dem SVG, das muss nicht gezeichnet werden.
refused = Die Optionen dieser Grafik sind noch ungültig. Andere würden nur eine Meldung sehen.
on_localhost = Das verweist auf localhost und funktioniert deshalb nur auf diesem Computer.
in_a_file = Das verweist auf eine Datei und funktioniert deshalb nur auf diesem Computer.
link_remedy = Nutze für andere eine veröffentlichte Kopie der App, oder verschick die Webseite aus „Teilen“, „Dateien“.
embed_remedy = Nutze für einen Beitrag eine veröffentlichte Kopie der App, oder lade das Skript aus „Teilen“, „Dateien“ hoch.
