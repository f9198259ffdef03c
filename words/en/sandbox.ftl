### The sandbox: the page where a reader changes a puzzle's rules. Each field's words are in its puzzle's file.

settings = Settings
# The label of a menu, and its entry for settings that match none of the others.
versions = Well-known versions
own_version = Your own version
put_back_version = Put back your own version
show_spoilers = Show settings that give the answer away
# A change has cleared $count other fields. $fields lists their labels, each in quotation marks.
set_aside =
    { $count ->
       *[other] { $fields } did not fit with this, and can be put back.
    }
# A button. $value is what the field held, in quotation marks.
put_back = Put back { $value }
