lead = Drucke bis zu { $most } verschiedene Versionen, eine pro Seite. Die Lösungen stehen auf eigenen Seiten.
none = Zu diesem Rätsel gibt es kein Arbeitsblatt.
kind = Ziel
practice = Plan üben
discover = Plan entdecken
versions = Versionen
too_few_deals =
    { $deals ->
        [one] Diese Einstellungen ergaben nur { $deals } Version, die übrigen wiederholen sie.
       *[other] Diese Einstellungen ergaben nur { $deals } verschiedene Versionen, die übrigen wiederholen sie.
    }
include = Umfang
both = Beides
sheets = Blätter
key_only = Lösung
print = Drucken
change_setup = Einstellungen ändern
other_puzzle = Zum Rätsel „{ $puzzle }“

name = Name
version = Version { $number }
key = Lösungen
key_version = { version }: { $title }
watch = Lösung ansehen
