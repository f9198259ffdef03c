# These nouns are masculine in every telling, and take their article and endings where they are used.
-prisoner = سجين
-prisoners = سجناء
-guard = حارس

who = رقم { $position }
# Genitive. The next one is nominative.
prisoner_count =
    { $prisoners ->
        [one] { -prisoner } واحد
        [two] { -prisoner }ين
        [few] { $prisoners } { -prisoners }
        [many] { $prisoners } { -prisoner }ًا
       *[other] { $prisoners } { -prisoner }
    }
prisoner_count_subject =
    { $prisoners ->
        [two] { -prisoner }ان
       *[other] { prisoner_count }
    }
# Accusative.
colored_hats =
    { $count ->
        [one] قبعة { FORM($color, "f") } واحدة
        [two] قبعتين { FORM($color, "dual") }
        [few] { $count } قبعات { FORM($color, "f") }
       *[other] { $count } قبعة { FORM($color, "f") }
    }
color_count =
    { $colors ->
        [two] لونين
        [few] { $colors } ألوان
       *[other] { $colors } لونًا
    }
amount = { $count } { FORM($color, "f") }
parity =
    { $even ->
        [yes] زوجي
       *[no] فردي
    }
penalty =
    { $gentle ->
        [yes] يبقى مكانه
       *[no] يُعدَم
    }
fate =
    { $right ->
        [yes] ينجو
       *[no] { penalty }
    }
first_calls =
    { $calls ->
        [one] أول نداء
        [two] أول نداءين
        [few] أول { $calls } نداءات
       *[other] أول { $calls } نداءً
    }

title = لغز القبعات مع { prisoner_count }
opening =
    { $prisoners ->
        [1] على رأس { -prisoner } قبعة لونها { $colors }. هو لا يراها، وعليه أن ينادي بلونها. ومن يخطئ { penalty }. هل يمكنه أن يضمن النجاة؟
       *[other] يصطف { prisoner_count_subject }، ولكل واحد قبعة لونها { $colors }، ولا يرى إلا القبعات التي أمامه. بدءًا من الخلف، ينادي كل واحد بلون قبعته، ومن يخطئ { penalty }. { hearing } كم واحدًا يمكن أن تضمن خطةٌ نجاته؟
    }
one_of_many_colors = واحد من { $count } ألوان
hearing =
    { $hears_verdicts ->
        [yes] يسمع الجميع كل نداء، ويعلمون هل أصاب.
       *[no] يسمع الجميع النداء، ولا يعلمون هل أصاب.
    }

the_plan = الخطة: { $gist }
gist_guess = التخمين فقط.
gist_majority = ينادي رقم 1 باللون الغالب على القبعات أمامه، ويكرره الجميع.
gist_pairs = يتعاون كل اثنين، فينادي أولهما بلون قبعة زميله.
gist_count = نستخدم { first_calls } لنقول بالنظام الثنائي كم قبعة { FORM($color, "f") } عند الباقين.
gist_clock = لكل لون قيمة، ويجمع رقم 1 قيم القبعات أمامه على ساعة فيها { $hours ->
        [two] علامتان
       *[other] { $hours } علامات
    }.
gist_parity = ينادي رقم 1 «{ $if_even }» إن كان عدد القبعات ال{ FORM($color, "f") } زوجيًا، و«{ $if_odd }» إن كان فرديًا.
gist_rule = يتبع الجميع القاعدة نفسها.

detail_guess = النداءات لا تخبر الآخرين بشيء.
detail_majority = عند التعادل يكون النداء «{ $color }». وهكذا يوافق نداؤه نصف القبعات التي أمامه على الأقل.
detail_pairs = يكرره زميله. ومن بقي بلا زميل ينادي «{ $color }».
detail_count = هذه هي الإشارة. «{ $one }» يعني 1 و«{ $zero }» يعني 0، بدءًا بأصغر منزلة. إن جاء دورك لاحقًا، فعُدّ نداءات «{ $one }» بعد الإشارة والقبعات ال{ FORM($one, "f") } التي تراها. فإن كان المجموع أقل من الإشارة، فقبعتك { FORM($one, "f") }.
detail_clock = قيم القبعات هي: { $key }. ينادي رقم 1 بالعلامة التي يبلغها، وهذه هي الإشارة. إن جاء دورك لاحقًا، فاجمع قيم النداءات بعد الإشارة وقيم القبعات التي تراها. قيمة قبعتك هي عدد الخطوات الباقية على الساعة لبلوغ الإشارة.
color_number = { $color } { $number }
detail_parity = هذا النداء هو الإشارة. إن جاء دورك لاحقًا، فعُدّ نداءات «{ $color }» بعدها والقبعات ال{ FORM($color, "f") } التي تراها. هكذا تعدّ ما عدّه رقم 1، إلا قبعتك. إن كان العددان زوجيين معًا أو فرديين معًا، فقبعتك { FORM($other, "f") }، وإلا فقبعتك { FORM($color, "f") }.
detail_careful = بعد الإشارة، يُحسب النداء الخاطئ باللون الآخر، إلا إذا كان النداء الذي قبله مباشرة قد صُحّح أيضًا.
detail_unaware = لا أحد يعلم هل أصاب النداء، فتُحسب النداءات كما قيلت.
detail_naive = بعد الإشارة، يُحسب كل نداء خاطئ باللون الآخر.
detail_rule = يُعمل بأول سطر ينطبق.

huddle = قبل وضع القبعات
whispering = بصوت خافت…
motto_guess_1 = لا فكرة لدينا؟
motto_guess_2 = إذن نخمّن جميعًا.
motto_majority_1 = رقم 1 ينادي بلون أكثر القبعات.
motto_majority_2 = ونكرره جميعًا.
motto_pairs_1 = واحد ينادي بلون القبعة أمامه.
motto_pairs_2 = والتالي يكرره.
motto_count_1 = نعرف من { first_calls }
motto_count_2 = كم قبعة { FORM($color, "f") } عند الباقين.
motto_clock_1 = لكل لون قيمة.
motto_clock_2 = رقم 1 ينادي بالمجموع.
motto_parity_1 = رقم 1 يعدّ القبعات ال{ FORM($color, "f") }.
motto_parity_2 = زوجي: «{ $if_even }». فردي: «{ $if_odd }».
motto_rule_1 = لدينا قاعدة.
motto_rule_2 = يتبعها الجميع.

fact_guess = { who } لا يملك أي دليل.
thought_guess = سأخمّن: { $color }.
fact_majority = { who } يرى من القبعات { $first } و{ $second }.
thought_tie = تعادل، فأنادي: { $color }.
thought_majority = أكثر القبعات { FORM($color, "f") }، فأنادي: { $color }.
fact_heard = { who } سمع رقم { $caller } ينادي: { $color }.
thought_repeat = إذن أنادي مثله: { $color }.
fact_next = { who } يرى أن القبعة التالية { FORM($color, "f") }.
thought_next = لأخبر زميلي، أنادي: { $color }.
fact_alone = { who } بلا زميل.
thought_alone = سأجرّب ال{ $color }.
thought_told = زميلي يرى قبعتي، فهي حتمًا { FORM($color, "f") }.
fact_digit = { who } يرسل ما في المنزلة { $place } من اليمين.
thought_digit = الرقم هو { $digit }، فأنادي: { $color }.
fact_count = { who } { $count ->
        [0] لا يجد أي قبعة { FORM($color, "f") }
       *[other] يعدّ { colored_hats }
    }.
clue_count = الإشارة تعني { $total }.
thought_count_same = الإشارة تعني { $total } أيضًا، فقبعتي حتمًا { FORM($color, "f") }.
thought_count_short = الإشارة تعني { $total }، فقبعتي حتمًا { FORM($color, "f") }.
thought_count_wrong = لا يمكن أن يكون المجموع { $total }! سأجرّب ال{ $color }.
fact_sees = { who } { $count ->
        [0] يرى 0 من القبعات ال{ FORM($color, "f") }
       *[other] يرى { colored_hats }
    }.
thought_signal = هذا عدد { parity }، فأنادي: { $color }.
fact_parity =
    { $corrections ->
        [0] { who } يجد عددًا { parity }ًا من القبعات ال{ FORM($color, "f") }.
       *[other] بعد تصحيح { $corrections ->
            [one] نداء واحد
            [two] نداءين
            [few] { $corrections } نداءات
           *[other] { $corrections } نداء
        }، يجد { who } عددًا { parity }ًا.
    }
clue_parity = الإشارة تعني عددًا { parity }ًا.
thought_parity_same = رقم 1 رأى عددًا { parity }ًا أيضًا، فقبعتي حتمًا { FORM($color, "f") }.
thought_parity_other = رقم 1 رأى عددًا { parity }ًا، فقبعتي حتمًا { FORM($color, "f") }.
fact_sum = { who } يرى قبعات مجموع قيمها { $sum }.
thought_sum = بالعدّ حول الساعة أبلغ { $hour }، فأنادي: { $color }.
fact_lands = { who } يعدّ حول الساعة فيبلغ { $hour }.
clue_lands = كانت الإشارة { $hour }.
thought_lands = كانت الإشارة { $hour }. ينقصني { $own }، فقبعتي { FORM($color, "f") }.
fact_rule = { who } يقرأ القاعدة.
thought_rule = ينطبق السطر { $line }: { $text }.
ask_hat = ما لون قبعة { who }؟
ask_call = بماذا يجب أن ينادي { who }؟

brief = { who } ينادي «{ $call }» ف{ fate }.
outcome = { who } { fate }.
outcome_slip = لكن { who } يزلّ، وينادي «{ $call }» ف{ fate }.
outcome_lucky = حالفه الحظ: { who } ينجو.
outcome_unlucky = حظ عاثر: { who } { penalty }.
outcome_misled = { who } ضلّلته زلّة غيره، ف{ penalty }.
mistakes_cancel = ألغى بعض الأخطاء بعضًا.
call_corrected = يحسبه الآخرون «{ $color }».
call_counted = يحسب الآخرون النداء كما قيل.
call_stands = لقد صحّحوا نداءً للتو، فيتركون هذا كما هو.

label_hats = قبعات { FORM($color, "f") }
label_binary = نظام ثنائي
label_calls = نداءات خلفه
label_ahead = قبعات أمامه
label_total = المجموع

wondering = ما لون قبعتي؟
guard_asks = ما لون قبعتك؟
shout = { $color }!
ruling_right = صحيح. أنت حر!
ruling_wrong =
    { $gentle ->
        [yes] خطأ. ستبقى.
       *[no] خطأ!
    }
ruling_whispered =
    { $right ->
        [yes] (همسًا: صحيح)
       *[no] (همسًا: خطأ)
    }
signal = إشارة
thanks = شكرًا يا رقم 1!
me = ← أنا
pairs_ask = فردي أم زوجي؟
pairs_signal = { parity }، فأنادي: { $color }.
pairs_heard = رأى رقم 1 عددًا { parity }ًا.
pairs_conclusion =
    { $agrees ->
        [yes] { parity } أصلًا: قبعتي { FORM($color, "f") }.
       *[no] ليصير { parity }ًا: قبعتي { FORM($color, "f") }.
    }
bubble_guess = لا أدري.
bubble_majority = { $more } مقابل { $fewer }.
bubble_repeat = مثل رقم 1.
bubble_next = القبعة التالية { FORM($color, "f") }.
bubble_alone = لا زميل لي.
bubble_told = أخبرني زميلي.
bubble_digit = أرسل الرقم { $digit }.
bubble_count = عددت { $count }، وسمعت { $total }.
bubble_sum = { $sum } على الساعة يقابل { $hour }.
bubble_lands = يلزم { $own } لبلوغ { $hour }.
bubble_rule = ينطبق السطر { $line }.
bubble_mine = قبعتي { FORM($color, "f") }.
bubble_call = سأنادي: { $color }.

tally =
    { $free ->
        [0] لا ينجو أحد
       *[other] ينجو { $free } من { $prisoners }
    }
tally_all =
    { $prisoners ->
        [1] ينجو ال{ -prisoner }
        [two] ينجو الاثنان
       *[other] ينجو الجميع: { $prisoners } من { $prisoners }
    }
result = { $tally }.
slipped =
    { $prisoners ->
        [1] زلّ { who }.
       *[other] زلّ { prisoner_count_subject }.
    }
misled =
    { $count ->
        [1] وهذا ضلّل { who }.
        [two] وهذا ضلّل اثنين آخرين.
       *[other] وهذا ضلّل { $count } من الآخرين.
    }
left_to_chance =
    { $count ->
        [1] تركت الخطة { who } للحظ.
        [two] تركت الخطة اثنين آخرين للحظ، فأخطآ.
       *[other] تركت الخطة { $count } من الآخرين للحظ، فأخطؤوا.
    }
promise_none = هذه الخطة لا تضمن نجاة أحد.
promise =
    { $slips ->
        [0] مهما كانت القبعات، تضمن هذه الخطة نجاة { $count } على الأقل.
       *[other] بلا زلّات، ومهما كانت القبعات، تضمن هذه الخطة نجاة { $count } على الأقل.
    }
first_gambles = لا خطة تضمن نجاة رقم 1، فلا أحد يرى قبعته.
first_saved_by_slip = هذه المرة نجا رقم 1 بفضل زلّة.
first_lost_by_slip = لولا الزلّة لأصاب رقم 1.
first_lost_anyway = كان رقم 1 سيخطئ حتى من دون الزلّة.
first_lucky = هذه المرة حالف الحظ رقم 1.
first_unlucky = هذه المرة لم يحالف الحظ رقم 1.

picture_line =
    { $prisoners ->
        [1] { -prisoner } على رأسه قبعة يقف أمام غابة.
       *[other] صف من { prisoner_count } بالقبعات يواجه غابة.
    }
picture_turn = يقف ال{ -guard } بجانب { who }، الذي { $ahead ->
        [0] لا يرى أي قبعة
        [one] يرى أمامه قبعة واحدة
        [two] يرى أمامه قبعتين
        [few] يرى أمامه { $ahead } قبعات
       *[other] يرى أمامه { $ahead } قبعة
    }.
picture_end = عند الغابة. { $tally }.

try_title = لغز القبعات: كن { -prisoner }ًا في صف من { $prisoners }
your_call = نداؤك
numbered_choice = { $color } ({ $number })
be_next = كن { who }
your_score = نتيجتك
you_are = أنت { who } من { $prisoners }.
now_you_are = أنت الآن { who }.
line_moves_on = يتقدم الصف، وقد أصاب { $right } من { $passed }.
new_hats = سبق أن رأيت هذه القبعات، فبدّلنا قبعتك وما أمامك.
your_aim = نادِ بلون قبعتك لتنجو.
no_plan = لا توجد خطة.
what_do_you_call = بماذا تنادي؟

outlook = أنت { who } من { $prisoners }، ولا ترى قبعتك.
outlook_item = { $label }: { $value }.
outlook_nothing_ahead = لا قبعات أمامك.
known_signal = الإشارة
known_calls = ما سمعته
known_calls_since = النداءات بعدها
known_signallers = قبعات مرسلي الإشارة
known_beyond = القبعات بعدهم
known_first_call = أول نداء
known_last_call = آخر نداء
known_next_hat = القبعة التالية
known_wrong = { who } نادى خطأً
known_worth = عددها { $count }، ومجموع قيمها { $sum }

pointer_guess = هل يتوقف أي شيء تراه أو تسمعه على قبعتك؟
pointer_guess_answer = لا شيء يتوقف عليها. بلا خطة، ليس لك إلا التخمين.
pointer_majority = عُدّ قبعات كل لون أمامك.
pointer_repeat = لا يهم إلا نداء رقم 1.
pointer_next = أنت تنادي قبل زميلك. انظر إلى القبعة التي أمامك مباشرة، إن وُجدت.
pointer_told = زميلك خلفك مباشرة، وكان يرى قبعتك. بماذا نادى؟
pointer_digit = عُدّ القبعات ال{ FORM($color, "f") } عند من لا يرسلون الإشارة، واكتب العدد بالنظام الثنائي. نداؤك هو ما في المنزلة { $place } من اليمين، و«{ $color }» يعني 1.
pointer_count = قيم نداءات الإشارة 1 ثم 2 ثم 4 وهكذا. اجمع قيم ما كان منها «{ $color }». ثم عُدّ نداءات «{ $color }» بعد الإشارة والقبعات ال{ FORM($color, "f") } أمامك.
pointer_signal = عُدّ القبعات ال{ FORM($color, "f") } أمامك. هل العدد زوجي أم فردي؟
pointer_parity = عُدّ القبعات ال{ FORM($color, "f") } أمامك ونداءات «{ $color }» خلفك. لا تعدّ نداء رقم 1، فهو الإشارة.
pointer_corrections = تبيّن الخطة كيف يُحسب النداء الخاطئ.
pointer_sum = اجمع قيم القبعات التي أمامك بالعدّ حول الساعة.
pointer_lands = اجمع قيم القبعات أمامك والنداءات بعد الإشارة. كم خطوة على الساعة بقيت حتى الإشارة؟
pointer_rule = اقرأ سطور الخطة بالترتيب، وقف عند أول سطر ينطبق عليك.

you_go_free = قبعتك { FORM($hat, "f") }، فتنجو.
you_are_wrong = قبعتك { FORM($hat, "f") }، { $gentle ->
        [yes] فتبقى مكانك
       *[no] فتُعدَم
    }.
you_guessed =
    { $right ->
        [yes] يا لحسن حظك!
       *[no] حظ عاثر.
    }
nothing_told = لا شيء مما تراه أو تسمعه هنا يدلّك على الجواب.
you_slipped = «{ $call }» زلّة: الخطة تقول «{ $meant }».
followed = اتبعت الخطة.
followed_and_knew = اتبعت الخطة، فدلّتك على لون قبعتك.
followed_but_misled = اتبعت الخطة، لكن زلّة خلفك ضلّلتك.
followed_and_lucky = اتبعت الخطة، ونجحت معك أنت أيضًا.
followed_but_unlucky = اتبعت الخطة، وهي لا تضمن نجاتك.

label_followed = اتبعت الخطة
label_right = أصبت لون القبعة
score = أصبت لون قبعتك في { $right } من { $turns ->
        [one] دور واحد
        [two] دورين
        [few] { $turns } أدوار
        [many] { $turns } دورًا
       *[other] { $turns } دور
    }.
score_no_plan = بلا خطة، ليس لل{ -prisoner } إلا الحظ. هل يمكن لنداء { -prisoner } أن يساعد من يليه؟
score_slips =
    { $slips ->
        [0] اتبعت الخطة في كل مرة.
        [one] وقعت في زلّة واحدة.
        [two] وقعت في زلّتين.
        [few] وقعت في { $slips } زلّات.
       *[other] وقعت في { $slips } زلّة.
    }

invent_title = لغز القبعات: ابتكر خطة لصف من { prisoner_count }
your_rule = قاعدتك
rule_brief = يتبعها كل { -prisoner }. وأول سطر ينطبق يحدد النداء.
type_it = أو اكتبها
rule_words = الكلمات: { $words }
watch_worst = شاهد أسوأ حالاتها
revert = عُد إلى آخر قاعدة سليمة
too_long_for_menus = هذه القاعدة أطول من أن تسعها القوائم، لكن يمكنك متابعة كتابتها.
rule_faulty = يجب إصلاح القاعدة قبل اختبارها.
rule_testing = نختبر القاعدة على كل صفوف القبعات…
rule_quoted = قاعدتك: «{ $rule }».
sure_to_free = تضمن نجاة { $count } من { $prisoners }
chart_average = المتوسط { $average } (▲). القمة هي الأكثر احتمالًا.
rule_frees = بهذه القاعدة { $count ->
        [0] لا ينجو أحد
       *[other] ينجو { $count }
    } في أسوأ حالة، وينجو { $average } في المتوسط.
rule_guesses = لا أحد ينظر أو يصغي، فكل نداء تخمين.
rule_never_listens = في هذه القاعدة ينظرون إلى القبعات، لكن لا أحد يصغي إلى النداءات، فلا تفيد أحدًا.
rule_never_looks = في هذه القاعدة يصغون، لكن لا أحد ينظر إلى القبعات، فلا تفيد النداءات.
rule_first_wrong = باستثناء رقم 1، أول من يخطئ في أسوأ حالاتها هو { who }.

goals = الأهداف
goal_half = النصف
goal_half_and_luck = النصف مع الحظ
goal_all_but_one = الكل إلا واحدًا
demand = { $count } بالتأكيد
demand_with_average = { $count } بالتأكيد، و{ $average } في المتوسط
goal_reached = تحقّق الهدف!
first_goal = الهدف الأول: نجاة { $demand }.
next_goal = الهدف التالي: نجاة { $demand }.
best_possible = لا خطة تضمن أكثر، فلا أحد يرى قبعة رقم 1.
hint_half_1 = رقم 1 يرى كل القبعات الأخرى، والجميع يسمعون نداءه. هل يمكن أن يفيدهم؟
hint_half_2 = في القبعات التي يراها رقم 1 دائمًا لون يتكرر في نصفها على الأقل.
hint_half_3 = أضف سطرًا للموقع 1 وحده ينادي باللون الغالب على القبعات. والباقون جميعًا يكررون نداءه.
hint_luck_1 = اضمن نجاة نصفهم، واترك لكل من الباقين فرصة 50%.
hint_luck_2 = يستطيع أي واحد إنقاذ ال{ -prisoner } الذي أمامه مباشرة. ماذا لو تعاون كل اثنين؟
hint_luck_3 = أصحاب المواقع الفردية ينادون بلون القبعة التالية. فماذا يفعل أصحاب المواقع الزوجية؟
hint_all_1 = لا يقول رقم 1 إلا كلمة. جد سؤالًا عن القبعات كلها جوابه «نعم» أو «لا»، ويتغيّر إذا تغيّرت أي قبعة.
hint_all_2 = ليخبرهم رقم 1 هل عدد القبعات ال{ FORM($color, "f") } زوجي أم فردي. ماذا يستنتج رقم 2؟
hint_all_3 = اجمع عدد نداءات «{ $color }» التي سمعتها وعدد القبعات ال{ FORM($color, "f") } أمامك. هل المجموع زوجي؟
hint_rule = جرّب «{ $rule }».

menu_if = إذا كان
menu_and = و
menu_say = أنادي
menu_otherwise = وإلا أنادي
menu_position = موقعي
menu_seen = عدد القبعات ال{ FORM($color, "f") } أمامي
menu_heard = عدد نداءات «{ $color }» قبلي
menu_first = نداء رقم 1
menu_last = آخر نداء
menu_next = لون القبعة التالية
menu_opposite = عكس { $source }
menu_is = هو ال{ $color }
menu_even = زوجيًا
menu_odd = فرديًا
menu_equals = يساوي
menu_less = أقل من
menu_more = أكبر من
menu_plus = زائد
menu_minus = ناقص
menu_goes_on = { $sign }…
menu_add_part = (أضف جزءًا بعد هذا)
menu_remove_part = (احذف هذا الجزء)
menu_remove_condition = (احذف هذا الشرط)
button_add_line = + أضف سطرًا
button_if = + إذا
button_and = + و
name_add_line = أضف سطرًا
name_add_condition = { $button }: أضف شرطًا إلى السطر { $line }
name_remove_line = احذف السطر { $line }
name_answer = السطر { $line }: النداء
name_condition = السطر { $line }، الشرط { $number }
name_other_side = { $name }، الطرف الآخر
name_keep = { $name }: إبقاء أو حذف
name_subject = { $name }: ما يُنظر إليه
name_test = { $name }: الاختبار
name_term = { $name }: الحد { $number }
name_sign = { $name }: إشارة الحد { $number }

compare_title = لغز القبعات: مقارنة الخطط لصف من { prisoner_count }
compare_caption = يبيّن كل مخطط كم { -prisoner }ًا ينجو بالخطة. وكلما علا فوق عدد كان أكثر تكرارًا. تشير الراية إلى عدد من تضمن نجاتهم، و▲ إلى المتوسط.
random_lines =
    { $lines ->
        [one] صف عشوائي واحد
        [two] صفان عشوائيان
        [few] { $lines } صفوف عشوائية
        [many] { $lines } صفًا عشوائيًا
       *[other] { $lines } صف عشوائي
    }
compare_running = { random_lines } حتى الآن. الذهبي يبيّن النتائج، والخطوط تبيّن المتوقع.
compare_done = { random_lines }: الذهبي للنتائج، والخطوط للمتوقع. أقل عدد من الناجين: { $fewest }.
plan_and_count = { $plan } { $count }
try_many = جرّب { $lines } { $lines ->
        [few] مرات
       *[other] مرة
    }
stop_trying = أوقف التجربة
trying = نجرّب…
table_freed = ال{ -prisoners } الناجون
table_usual = 9 مرات من 10 على الأقل
table_fewest = أقل عدد ناجين
chart = مخطط ال{ -prisoners } الناجين: { $summary }. في تسع مرات من عشر على الأقل ينجو { $usual }.
named_chart = { $plan }. { $chart }
percent = { $number }%

too_many_hats = لا تتجاوز { $most } قبعة.
wrong_number_of_hats = عدد القبعات فيه { $hats }، لكن { "\u2066" }prisoners="{ $prisoners }"{ "\u2069" }. أعطِ كل سجين قبعة واحدة، أو احذف prisoners.
not_a_position = { $typed } ليس موقعًا. اذكر مواقع من 1 إلى { $most }، أو مدى مثل { "\u2066" }1-{ $most }{ "\u2069" }؛ الفواصل والمسافات تفصل دائمًا.
invent_needs_two_colors = ابتكار قاعدة يحتاج إلى لونين. استخدم لونين، أو وضعًا آخر.
invent_too_long = عند ابتكار قاعدة لا يزيد عدد السجناء على { $most }. استخدم صفًا أقصر، أو وضعًا آخر.
rule_too_long = مع القاعدة لا يزيد عدد السجناء على { $most }. استخدم صفًا أقصر، أو خطة بدل القاعدة.
rule_and_plan = القاعدة تحل محل الخطة. احذف plan أو rule.
rule_needs_two_colors = القاعدة تحتاج إلى لونين، لا { $colors }. استخدم لونين، أو خطة بدل القاعدة.
plan_needs_two_colors = إنه يحتاج إلى لونين، لا { $colors }. استخدم guess أو pairs أو parity، أو لونين فقط.
not_with_rule = إنه يصلح مع خطة parity بلونين، لا مع قاعدة. احذفه، أو استخدم تلك الخطة.
not_with_colors = إنه يصلح مع خطة parity بلونين، لا مع { color_count }. احذفه، أو استخدم تلك الخطة.
not_with_plan = إنه يصلح مع خطة parity بلونين، لا مع { "\u2066" }plan="{ $plan }"{ "\u2069" }. احذفه، أو استخدم تلك الخطة.

rule_empty = القاعدة فارغة. ابدأ بـ { $words }.
rule_bad_start = لا تبدأ القاعدة بـ { $typed }. استخدم { $words }.
rule_cut_short = تنقطع القاعدة قبل تمامها، بعد { $previous }. أضف { $words }.
rule_bad_word = في السطر { $line }، لا تأتي { $typed } بعد { $previous }. استخدم هناك { $words }.
rule_ends_with_if = في السطر الأخير «if»، فقد لا يجد بعض السجناء ما يقولونه. اختم بسطر يخلو منها، مثل «{ "\u2066" }say { $word }{ "\u2069" }».
expected_line = سطرًا جديدًا
expected_comparison = مقارنة
expected_number = عددًا صحيحًا من 0 إلى 1,000
tip_condition_first = يأتي الشرط قبل «say».
tip_or = بدل «or»، اكتب سطرًا لكل حالة.
tip_plus = تتحول «+» في الرابط إلى مسافة، فاكتب «plus».
tip_negative = للعدد { "\u2066" }−1{ "\u2069" }، اكتب «{ "\u2066" }0 - 1{ "\u2069" }».

plan_guess = التخمين
plan_majority = الأغلبية
plan_pairs = اثنان اثنان
plan_count = العدّ
plan_parity = فردي أم زوجي

touch_tip = انقر قبعة لتغيّرها، أو { -prisoner }ًا ليزلّ.
touch_hat = قبعة { who }
touch_hat_state = قبعة { who } { FORM($color, "f") }
touch_call = نداء { who }
touch_call_state = { $slips ->
        [yes] { who } يزلّ
       *[no] { who } لا يزلّ
    }
sheet_setup = الصف مكوّن من { prisoner_count }، ولون كل قبعة { $colors }.
sheet_shortened = تعرض الورقة كل القبعات، لذا تقتصر على أول { $most } من هذا الصف.
sheet_rule_words = هنا «me» هو موقعك، و«seen» يعدّ القبعات أمامك، و«heard» يعدّ النداءات السابقة. و«first» أول نداء، و«last» آخر نداء، و«next» القبعة التي أمامك مباشرة. وما لم يوجد منها يُحسب «{ $color }».
sheet_tick = تخمين كل { -prisoner } مكتوب في المربع. ضع علامة صح عند التخمينات الصحيحة.
sheet_ticks = عدد علامات الصح: { $count }.
sheet_write_calls = اتبع الخطة، واكتب نداء كل { -prisoner } في المربع.
sheet_call = { who } ينادي «{ $color }»
sheet_calls = { $calls }.
sheet_hats_ahead = بقية الصف مرسومة على شكل قبعات صغيرة: { $amounts }.
sheet_slips =
    { $count ->
        [one] يزلّ { $who }، فينادي باللون المعاكس.
        [two] يزلّ { $who }، فينادي كل منهما باللون المعاكس.
       *[other] يزلّ { $who }، فينادي كل منهم باللون المعاكس.
    }
sheet_slips_in_order = يزلّ { $who }، { $count ->
        [one] فينادي
        [two] فينادي كل منهما
       *[other] فينادي كل منهم
    } باللون التالي في هذا الترتيب: { $colors }.
sheet_who_is_wrong = هل في الصورة من يخطئ في ندائه؟ ومن هو؟ وكم واحدًا ممن في الصورة ينجو؟
sheet_wrong =
    { $count ->
        [0] لا أحد
       *[other] { $who }
    }، فينجو { $free } من { $prisoners }.
sheet_turn = هذا صف آخر، يتبع الجميع فيه الخطة. تعرض الصورة كل ما يعرفه { who }. استنتج لون قبعة هذا ال{ -prisoner }، ووضّح طريقتك.
sheet_how_many = إذا لم يخطئ أحد، فكم واحدًا تضمن هذه الخطة نجاته مهما كانت القبعات؟ ولماذا؟
sheet_sure = عدد من تضمن نجاتهم: { $count }.
sheet_why_alone = ليس لل{ -prisoner } الوحيد ما يستدل به.
sheet_why_guess = قد تكون التخمينات كلها خاطئة.
sheet_why_majority = نداء رقم 1 يوافق نصف القبعات التي أمامه على الأقل.
sheet_why_pairs = الثاني من كل اثنين يُخبَر بلون قبعته. أما الباقون فقد يخونهم الحظ جميعًا.
sheet_why_count = أول المنادين ينقلون العدد، وقد يخونهم الحظ. ومن ذلك العدد يستنتج الباقون ألوان قبعاتهم.
sheet_why_parity = كل من بعد رقم 1 يعرف القبعات التي رآها رقم 1، إلا قبعته هو. ولا يوافق النداء الأول إلا لون واحد لقبعته.
sheet_why_rule = هذا عدد من ينجون بهذه القاعدة في أسوأ توزيع للقبعات.
sheet_why_not_all = اشرح لماذا لا توجد خطة تضمن نجاة الجميع.
sheet_not_all = لا يرى رقم 1 قبعته، ولا يسمع شيئًا قبل ندائه. إذا تغير لون تلك القبعة وحدها بقي نداؤه كما هو، فلا بد أن يخطئ أحيانًا.
spot_wears = { who } قبعته { FORM($hat, "f") }.
spot_called = { who } نادى «{ $call }».
spot_wears_and_called = { who } قبعته { FORM($hat, "f") }، ونادى «{ $call }».
spot_asked = { who } لا يرى قبعته.
spot_rest = قبعات بقية الصف: { FORM($colors, "f") }.

discover_too_few = تحتاج هذه الورقة إلى { prisoner_count } على الأقل. غيّر الإعدادات، أو اختر «تدرّب على الخطة».
discover_two = ابدأ ب{ -prisoner }ين فقط، قبعة كل منهما { FORM($other, "f") } أو { FORM($color, "f") }. رقم 1 في الخلف، وينادي أولًا. علامَ يتفقان ليضمنا نجاة رقم 2؟
discover_two_answer = ينادي رقم 1 بلون قبعة رقم 2، ويكرره رقم 2.
discover_cards = والآن هم ثلاثة. تعرض البطاقات كل ما قد يراه رقم 1. أكمل بقية نداءاته، بحيث يستطيع رقم 2 ورقم 3 دائمًا معرفة لون قبعتيهما. تلميح: هل يصلح نداء واحد لبطاقتين تختلفان في قبعة واحدة فقط؟
discover_cards_answer = النداءات بالترتيب: { $calls }. البطاقتان المختلفتان في قبعة واحدة فقط تحتاجان إلى نداءين مختلفين.
discover_pattern = عُدّ القبعات ال{ FORM($color, "f") } في كل بطاقة. ماذا يقول كل نداء للآخرين عن هذا العدد؟
discover_pattern_answer = «{ $color }» يعني أنه زوجي (0 أو 2)، و«{ $other }» يعني أنه فردي (1).
discover_line = هنا استخدم رقم 1 الفكرة نفسها، وأصاب كل من جاء بعده. استنتج لون قبعة { who }، ووضّح طريقتك.
discover_plan = اكتب خطة لصف من { prisoner_count }. كم واحدًا تضمن نجاته؟
discover_colors = استخدم الألوان كلها، وعددها { $colors }. تلميح: أعطِ كل لون قيمة.

fold_hats = قبعة كل واحد، ومن يزلّ
fold_signal = الإشارة، أو قاعدة من عندك
field_fewer = أنقص { -prisoner }ًا
field_more = زِد { -prisoner }ًا
field_prisoners = ال{ -prisoners }
field_colors = ألوان القبعات
field_colors_hint = اختر من 2 إلى 10.
plan_guess_hint = ينادي الجميع عشوائيًا.
plan_majority_hint = ينادي الأول باللون الغالب على القبعات، ويكرره الجميع.
plan_pairs_hint = يتعاون كل اثنين، فينادي أولهما بلون القبعة التي أمامه.
plan_count_hint = يرسل الأوائل عددًا بالنظام الثنائي.
plan_parity_hint = النداء الأول يلخّص كل القبعات في الأمام.
field_hats = القبعات
unset_hats = اختيار عشوائي
field_hats_hint = بدءًا من خلف الصف: أسماء الألوان أو أرقامها أو أحرفها الأولى بالإنجليزية.
field_counted = اللون المعدود
field_even = النداء الذي يعني «زوجي»
field_slips = من يزلّ
unset_slips = لا أحد
field_slips_hint = مواقع من ينادون بالكلمة الخاطئة، مثل { "\u2066" }3, 7{ "\u2069" }.
field_listeners = بعد نداء خاطئ، الآخرون
listeners_careful = يصحّحونه بحذر
listeners_unaware = لا يعلمون به
listeners_naive = يصحّحونه دائمًا
field_rule = قاعدة من عندك
field_rule_hint = بدل الخطة. مثال: { "\u2066" }if me is odd say next; say last{ "\u2069" }
field_telling = القصة عن
telling_prisoners = سجناء
telling_gnomes = أقزام
