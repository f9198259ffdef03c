who = رقم { $position }
amount =
    { $count ->
        [one] قبعة { FORM($color, "f") } واحدة
        [two] قبعتين { FORM($color, "dual") }
        [few] { $count } قبعات { FORM($color, "f") }
       *[other] { $count } قبعة { FORM($color, "f") }
    }
title = من يعرف لون قبعته؟ { people_count }
people_count =
    { $people ->
        [two] شخصان
       *[other] { $people } أشخاص
    }
rules_circle = { people_count }، يرى كل واحد جميع القبعات إلا قبعته.
rules_line = { people_count } في صف، ولا يرى كل واحد إلا القبعات التي أمامه.
rules_wall = يحجب جدارٌ { who }.
told_box = يعلم الجميع أن القبعات من صندوق يحوي { $counted }.
told_at_least = قيل للجميع إن على رؤوسهم على الأقل { $counted }.
told_nothing = لم يُقل لهم إلا أن كل قبعة { FORM($first, "f") } أو { FORM($second, "f") }.
rules_turns =
    { $together ->
        [yes] في وقت واحد، يذكر كل واحد لون قبعته أو يقول «لا أعرف».
       *[no] بالدور، يذكر كل واحد لون قبعته أو يقول «لا أعرف».
    }
who_can = من يستطيع أن يتأكد؟
method = كل بطاقة طريقة لتوزيع القبعات. بعد كل جواب، اشطب البطاقات التي كان الجواب سيختلف فيها. تعرف قبعتك حين يكون لها اللون نفسه في كل بطاقة باقية توافق ما تراه.
asked_again = يُسألون مرة أخرى.
sees = { $who } يرى { $counted }.
sees_nothing = لا يرى { $who } أي قبعة.
ask_answer = ماذا يقول { $who }؟
one_color_fits = في كل بطاقة باقية توافق ذلك، قبعة { $who } { FORM($color, "f") }.
both_colors_fit = في البطاقات التي توافق ذلك، تظهر قبعة { $who } باللونين.
says_dont_know = يقول { $who } «لا أعرف».
all_say_dont_know = كل من سُئل يقول «لا أعرف».
say_color =
    { $count ->
        [one] يقول { $who } «قبعتي { FORM($color, "f") }».
       *[other] يقول كل من { $who } «قبعتي { FORM($color, "f") }».
    }
ask_count = كم بطاقة نشطب بهذا الجواب؟
on_cards =
    { $count ->
        [one] في بطاقة واحدة
        [two] في بطاقتين
        [few] في { $count } بطاقات
       *[other] في { $count } بطاقة
    }
would_know = { on_cards }، كان { $who } سيعرف.
someone_would_know = { on_cards }، كان أحدهم سيعرف.
would_differ = { on_cards }، كنا سنسمع شيئًا آخر.
crossing =
    { $count ->
        [0] هذا يصح في كل بطاقة باقية، فلا يفيدنا بجديد.
        [two] لذلك نشطبهما.
       *[other] لذلك نشطبها.
    }
knew_first = أول من عرف: { $who }.
all_know = استنتج كل واحد لون قبعته.
nobody_knows = لن يعرف أحد أبدًا.
never_know = لن يعرف { $who } أبدًا.
why_stuck = ما زال اللونان ممكنين لقبعة كل من لم يعرف، وتكرار السؤال لن يشطب أي بطاقة أخرى.
dont_know = لا أعرف
you = أنت
round = الجولة { $round }
sign_only = { $count } فقط
sign_at_least = { $count } على الأقل
heading_ways = طرق توزيع القبعات: { $count }
heading_answer = ماذا كان { $who } سيقول؟
heading_sight = ما قد يراه { $who }
heading_yours = مرتبة بحسب ما تراه
cards_left = البطاقات الباقية: { $count }
pile_size =
    { $count ->
        [two] بطاقتان
        [few] { $count } بطاقات
       *[other] { $count } بطاقة
    }
key_not_said = لم يقلها
key_knows = يعرف
picture = القبعات بدءًا من رقم 1: { $hats }.
hidden = مخفي
game_you = أنت { who }.
keys = انظر بعيني أحدهم، أو اشطب بطاقة
and_alike = و{ $count } من نوعها
game_heard = لم يعرف أحد حتى الآن.
game_ask = ما لون قبعتك؟ انقر البطاقات لتشطبها.
game_one_color_fits = في كل بطاقة باقية توافق ما تراه، قبعتك { FORM($color, "f") }.
game_both_colors_fit = في البطاقات التي توافق ما تراه، ما زالت قبعتك تظهر باللونين.
game_guessed = كان ذلك مجرد تخمين.
game_could_know = كان بإمكانك أن تعرف.
retry = حاول ثانية
next_round = الجولة التالية
hint_supply = لم يتكلم أحد بعد. اعتمد على ما تراه وما قيل للجميع.
hint_fitting = البطاقات المظللة بالأصفر توافق ما تراه. هل لقبعتك اللون نفسه في كل الممكن منها؟
hint_others = انقر أحدهم لتنظر بعينيه. في أي البطاقات كان سيعرف؟
hint_crossed = الأجوبة تستبعد البطاقات المشطوبة الآن. انظر إلى قبعتك في البطاقات الموافقة.
use_two_colors = اختر اثنين من { $words }.
use_hat_count = اذكر من { $least } إلى { $most } قبعات.
wrong_number_of_hats = اذكر قبعة لكل شخص، وعددهم { $people }، أو احذف people.
not_supplied = لا يسمح «{ $supply }» بهذه القبعات. غيّر hats أو supply.
use_supply = استخدم صندوقًا مثل «{ "\u2066" }3 { $first }, 2 { $second }{ "\u2069" }»، أو إعلانًا مثل «{ "\u2066" }at least 1 { $second }{ "\u2069" }»، أو any.
supply_too_large = استخدم { $most } قبعة على الأكثر من كل لون.
supply_does_not_fit = لا يمكن هكذا إعطاء قبعة لكل شخص، وعددهم { $people }. غيّر supply أو people.
field_people = الأشخاص
field_fewer = أنقص شخصًا
field_more = زِد شخصًا
field_sight = كيف يقفون
sight_circle = حلقة
sight_line = صف
sight_wall = جدار
field_turns = يجيبون
turns_in_order = بالدور
turns_together = معًا
field_supply = ما يُقال للجميع
field_supply_hint = صندوق مثل «3 حمراء و 2 زرقاء». إعلان مثل «على الأقل 1 زرقاء». أو «أي».
fold_hats = القبعات
field_colors = لونان
field_hats = قبعة كل واحد
unset_hats = الأصعب، أو بحسب رقم الخلط
field_hats_hint = بدءًا من رقم 1: أسماء الألوان أو أرقامها أو أحرفها الأولى بالإنجليزية.
touch_tip = انقر شخصًا لتغيّر قبعته، أو بطاقة لتوزّع قبعاتها.
touch_hat = قبعة { who }
touch_card = بطاقة: { $hats }
touch_state = القبعات هي { $hats }
