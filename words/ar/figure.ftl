direction = rtl
thousands_mark = { "," }
decimal_mark = { "." }
times = ×
capital = { $text }
list_separator = { "، " }
list_and = { $most } و{ $last }
list_or = { $most } أو { $last }
quoted = «{ $text }»
range = { $from } إلى { $to }
place = { $index } من { $count }

red = أحمر
    .f = حمراء
    .dual = حمراوين
blue = أزرق
    .f = زرقاء
    .dual = زرقاوين
green = أخضر
    .f = خضراء
    .dual = خضراوين
yellow = أصفر
    .f = صفراء
    .dual = صفراوين
purple = بنفسجي
    .f = بنفسجية
    .dual = بنفسجيتين
orange = برتقالي
    .f = برتقالية
    .dual = برتقاليتين
pink = وردي
    .f = وردية
    .dual = ورديتين
brown = بنّي
    .f = بنّية
    .dual = بنّيتين
black = أسود
    .f = سوداء
    .dual = سوداوين
white = أبيض
    .f = بيضاء
    .dual = بيضاوين
grey = رمادي
    .f = رمادية
    .dual = رماديتين

play = شغّل
pause = أوقف
next = التالي
hint = تلميح
play_again = العب ثانية
back = رجوع
previous_step = الخطوة السابقة
next_step = الخطوة التالية
go_to_start = إلى البداية
go_to_end = إلى النهاية
more = المزيد
step = الخطوة
the_puzzle = اللغز
the_result = النتيجة

options = الخيارات
plan = الخطة
transcript = النص
earlier_steps = خطوات سابقة
later_steps = خطوات لاحقة
shuffle = اخلط
put_back = استعادة
touch_effect = بعد التغيير: { $state }.
touch_other_deal = لقد غيّرت اللغز.
touch_place = ما تريد تغييره
touch_change = غيّر
speed = السرعة
view = الصورة
view_speaker = ما يعرفونه
view_all = كل شيء
reasoning = التعليل
reasoning_shown = ظاهر
reasoning_ask = اسألني
reasoning_hidden = مخفي

your_answer = إجابتك
right = صحيح!
wrong = ليس تمامًا.
numbered_hint = التلميح { $stage } من { $stages }: { $text }
undo = تراجع
give_up = أرني
keyboard = لوحة المفاتيح
fixed_fake = في هذه اللعبة، المزيف هو نفسه دائمًا.
log = وزناتك
reached = تحقّق

thinking = لنفكّر…
more_on_the_left = ← بقي { $count }
more_on_the_right = بقي { $count } →

as_a_table = في جدول
worst_case = أسوأ حالة
worst_case_of = أسوأ حالة: { $plan }
at_worst = أسوأ حالة
average = المتوسط
worst_and_average = { $worst } في أسوأ حالة، و{ $average } في المتوسط
yes = نعم
no = لا

untitled = لغز
working = جارٍ الحساب…
cannot_draw = لا يمكن رسم هذا الشكل بعد

refusal = الإعداد { $setting } لا يصلح. { $advice }
use_one_of = استخدم { $words }.
use_whole_number = استخدم عددًا صحيحًا من { $least } إلى { $most }.
use_fewer_characters = لا تتجاوز { $most } { $most ->
        [few] أحرف
        [many] حرفًا
       *[other] حرف
    }.
use_step = استخدم رقم خطوة ابتداءً من 0، أو end.
use_speed = استخدم عددًا من 0.25 إلى 16، بمنزلتين عشريتين على الأكثر.
use_captions = السطر { $line } لا يبدأ بخطواته. استخدم عددًا ابتداءً من 0، أو مدى تصاعديًا مثل { "\u2066" }2-5{ "\u2069" }، أو end.
from_after_to = إنه يأتي بعد { "\u2066" }to="{ $to }"{ "\u2069" }. استخدم خطوة من 0 إلى { $to }.
use_colors = اذكر من 2 إلى 10 ألوان من بين { $words }، أو اذكر عددها، من 2 إلى 10.
no_such_color = لا يوجد لون اسمه { $typed }.
color_twice = ورد فيه { $word } مرتين.
use_hats = استخدم { $words }، بالاسم أو برقم اللون من 0 إلى { $most }.
other_color = { $typed } ليس من ألوان هذا اللغز.
no_such_number = لا يوجد لون رقمه { $number }.
unclear_initial = قد يعني { $typed } اللون { $words }.
no_hats = لم يُذكر فيه أي لون.
mixed_hats = إنه يخلط الأرقام بالأسماء أو بأحرفها الأولى.
other_puzzle = إنه يخص لغزًا آخر، وهذا اللغز هو { $puzzle }. احذفه.
left_out = هذا السكربت لا يتضمن ذلك. استخدم السكربت الكامل.
no_such_option = لا يوجد خيار بهذا الاسم. استخدم { $words }.
no_such_option_and_faulty = لا يوجد خيار بهذا الاسم. وإن كان المقصود { $option }، فإن { $refusal }

field_puzzle = اللغز
field_mode = الوضع
mode_watch = شاهد
mode_try = جرّب
mode_invent = ابتكر
mode_compare = قارن
field_seed = رقم الخلط
field_seed_hint = لكل رقم توزيع خاص به.
field_label = العنوان
field_captions = شروح من عندك
field_captions_hint = شرح في كل سطر، مثل «0: عشرة أقزام…» أو «{ "\u2066" }2-5{ "\u2069" }: …» أو «end: …».
field_hide = أخفِ
layer_scenery = الخلفية
layer_bubbles = الفقاعات
layer_overview = النظرة العامة
layer_working = الحساب
layer_caption = الشرح
layer_frame = الإطار
unset_none = لا شيء
field_view = تعرض الصورة
field_theme = المظهر
theme_auto = مثل الصفحة
theme_light = فاتح
theme_dark = داكن
field_tone = الأسلوب
tone_classic = تقليدي
tone_gentle = لطيف
field_language = اللغة
field_controls = الأزرار
controls_full = كلها
controls_steps = الخطوات فقط
controls_none = لا شيء
field_autoplay = تشغيل فوري
field_loop = تكرار عند النهاية
field_editable = يمكن للقرّاء تغييره
field_from = أول خطوة
field_to = آخر خطوة
field_speed = سرعة التشغيل
field_speed_hint = من 0.25 إلى 16.
field_step = افتح عند الخطوة
unset_step = الأولى
fold_telling = طريقة السرد
fold_playing = طريقة التشغيل

steps_left_out = { $count ->
        [two] حُذفت خطوتان
        [few] حُذفت { $count } خطوات
       *[other] حُذفت { $count } خطوة
    }
