# Stacks and coins are feminine in every telling. A stem takes the endings of the dual.
-stack = كومة
-stack_stem = كومت
-stacks = كومات
-coin = عملة
-coin_stem = عملت
-coins = عملات
-an_assayer = صائغ

weight = { $number } { $unit }
which_stack = ال{ -stack } { $stack }
# A count is nominative, and its "oblique" is accusative or genitive. Only coin_count is always oblique.
stack_count =
    { $stacks ->
        [one] { -stack } واحدة
        [two] { -stack_stem }ان
        [few] { $stacks } { -stacks }
       *[other] { $stacks } { -stack }
    }
stacks_oblique =
    { $stacks ->
        [two] { -stack_stem }ين
       *[other] { stack_count }
    }
coin_count =
    { $coins ->
        [0] 0 من ال{ -coins }
        [one] { -coin } واحدة
        [two] { -coin_stem }ين
        [few] { $coins } { -coins }
       *[other] { $coins } { -coin }
    }
plenty = { -coins } كثيرة
fake_count =
    { $fakes ->
        [0] 0 من ال{ -coins } المزيفة
        [one] { -coin } مزيفة واحدة
        [two] { -coin_stem }ان مزيفتان
        [few] { $fakes } { -coins } مزيفة
       *[other] { $fakes } { -coin } مزيفة
    }
weighing_count =
    { $weighings ->
        [one] وزنة واحدة
        [two] وزنتان
        [few] { $weighings } وزنات
       *[other] { $weighings } وزنة
    }
weighings_oblique =
    { $weighings ->
        [two] وزنتين
       *[other] { weighing_count }
    }
fewest_oblique =
    { $fewest ->
        [one] وزنة واحدة
        [two] وزنتين
        [few] { $fewest } وزنات
       *[other] { $fewest } وزنة
    }
suspect_count =
    { $suspects ->
        [one] { -stack } مشبوهة
        [two] { -stack_stem }ان مشبوهتان
        [few] { $suspects } { -stacks } مشبوهة
       *[other] { $suspects } { -stack } مشبوهة
    }
answer_count =
    { $answers ->
        [one] إجابة ممكنة واحدة
        [two] إجابتان ممكنتان
        [few] { $answers } إجابات ممكنة
       *[other] { $answers } إجابة ممكنة
    }

stack_names =
    { $count ->
        [one] ال{ -stack } { $names }
        [two] ال{ -stack_stem }ان { $names }
       *[other] ال{ -stacks } { $names }
    }
name_with_weight = { $stack } ({ $weight })
names_left_out = { $count } غيرها
weights_left_out = { names_left_out }
claim =
    { $count ->
        [0] لا توجد { -stack } مزيفة
        [two] { stack_names } مزيفتان
       *[other] { stack_names } مزيفة
    }
claim_with_weights = { claim }
claim_all_but =
    { $count ->
        [0] كل ال{ -stacks } مزيفة
        [two] كل ال{ -stacks } مزيفة إلا ال{ -stack_stem }ين { $names }
       *[other] كل ال{ -stacks } مزيفة إلا { stack_names }
    }
claim_stated = { $claim }.

span =
    { $stacks ->
        [2] ال{ -stack_stem }ين { $first } و{ $last }
       *[other] ال{ -stacks } { $first } إلى { $last }
    }
take_first_part = { coin_count } من { which_stack }
take_later_part =
    { $coins ->
        [one] واحدة
        [two] اثنتين
       *[other] { $coins }
    } من { which_stack }
take_equal = { coin_count } من كلٍّ من { $span }
take_listed = { $counts } من { -coins } { $span } بالترتيب
take_total = { coin_count } إجمالًا من { $span }

title = لغز ال{ -coins } مع { stacks_oblique }
rules_stacks =
    { $stacks ->
        [1] لدينا { -stack } واحدة تضم { $size }.
        [two] لدينا { stack_count }، تضم كل منهما { $size }.
       *[other] لدينا { stack_count }، تضم كل منها { $size }.
    }
rules_none = لا توجد { -stack } مزيفة.
rules_single_maybe = وهي إما مزيفة كلها وإما أصلية كلها.
rules_single = وهي مزيفة كلها.
rules_all = كل { -stack } مزيفة بالكامل.
rules_any = قد يكون أي عدد من ال{ -stacks } مزيفًا بالكامل، وقد تكون كلها أصلية.
rules_exactly =
    { $stacks ->
        [1] إحدى ال{ -stacks } مزيفة بالكامل.
        [two] { stack_count } بالضبط مزيفتان بالكامل.
       *[other] { stack_count } بالضبط مزيفة بالكامل.
    }
rules_up_to =
    { $stacks ->
        [1] قد تكون إحدى ال{ -stacks } مزيفة بالكامل، وقد تكون كلها أصلية.
       *[other] عدد ال{ -stacks } المزيفة بالكامل { $stacks } على الأكثر، وقد يكون صفرًا.
    }
rules_either = عدد ال{ -stacks } المزيفة بالكامل { $least } أو { $stacks }.
rules_range = عدد ال{ -stacks } المزيفة بالكامل من { $least } إلى { $stacks }.
rules_weights = تزن ال{ -coin } الأصلية { $real } والمزيفة { $fake }.
rules_weights_alike = تزن ال{ -coin } الأصلية { $real } والمزيفة { $fake }، ولا يختلف الوزن داخل ال{ -stack }.
scale_is_exact = يعرض الميزان الوزن بدقة.
ask_one = ما أقل عدد من الوزنات يكشف ال{ -stack } المزيفة؟
ask_one_and_weight = ما أقل عدد من الوزنات يكشف ال{ -stack } المزيفة ووزن { -coins }ها؟
ask_several = ما أقل عدد من الوزنات يكشف ال{ -stacks } المزيفة؟
ask_several_and_weights = ما أقل عدد من الوزنات يكشف المزيفة وأوزانها؟
ask_weights = ما أقل عدد من الوزنات يكشف أوزان المزيفة؟

idea_none = لا تترك القواعد إلا إجابة ممكنة واحدة، فلا حاجة إلى الوزن.
idea_one_by_one = الخطة: زِن { -coin } واحدة من كل { -stack } بالدور.
idea_halving = الخطة: زِن نحو نصف ال{ -stacks } المشبوهة كل مرة.
idea_single = مع { -stack } واحدة، يكفي أن تزن { -coin } واحدة.
idea_numbered = الخطة: خذ عددًا مختلفًا من ال{ -coins } من كل { -stack }.
idea_numbered_with_zero = تضم كل { -stack } { coin_count } فقط، فلا تأخذ شيئًا من { which_stack }: الصفر أيضًا عدد مختلف.
idea_last_left_out = تضم كل { -stack } { coin_count } فقط، فنترك { which_stack }. وقد تحتاج إلى وزنة أخرى.
idea_digits = تضم كل { -stack } { coin_count } فقط، فنكرر بعض الأعداد، وقد تلزم وزنة أخرى.
idea_labels = الخطة: خذ من كل { -stack } سلسلة مختلفة من الأعداد، عددًا في كل وزنة.
idea_binary = ضاعف كل مرة، ليفوق كل عدد مجموع الأعداد التي قبله.
idea_ternary = اضرب العدد في ثلاثة كل مرة، فلا يعوّض نقصُ الخفيفة زيادةَ الثقيلة أبدًا.
idea_distinct = بهذه الأعداد تكون لكل إجابة ممكنة قراءة مختلفة.
idea_blocks = الخطة: زِن { stacks_oblique } كل مرة، بأعداد تميّز كل واحدة.
idea_sieve = الخطة: خذ أعدادًا متنوعة، لتستبعد القراءة بعض الإجابات.
idea_overlapping = الخطة: زِن مجموعات متداخلة من ال{ -stacks }.
idea_adaptive = وجد حاسوبٌ هذه الخطة. كل قراءة تحدد الوزنة التالية.
idea_own = هذه خطة لم يضعها الحاسوب. هل تميّز بين كل الإجابات؟

plan_digits = اكتب رقم كل { -stack } بالأساس { $base }. لكل وزنة منزلة واحدة، بدءًا بالآحاد: خذ من ال{ -coins } بقدر الرقم الذي فيها.
plan_digits_with_zero = اكتب رقم كل { -stack } بالأساس { $base }، واكتب 0 للأخيرة. لكل وزنة منزلة واحدة، بدءًا بالآحاد: خذ من ال{ -coins } بقدر الرقم الذي فيها.
plan_compare = قارن كل قراءة بوزن ال{ -coins } لو كانت أصلية.
decode_one_by_one = إن اختلف وزن { -coin }، ف{ -stack_stem }ها مزيفة.
decode_halving = خذ { -coin } من كل واحدة. إن خالفت القراءة المتوقع فالمزيفة بينها، وإلا فهي بين الباقي.
decode_numbered = احسب عدد ال{ -coins } المزيفة على الكفة. ال{ -stack } المزيفة هي التي أخذت منها هذا العدد.
decode_digits = عدد ال{ -coins } المزيفة على الكفة هو ما في تلك المنزلة من رقم ال{ -stack } المزيفة.
decode_binary = احسب عدد المزيفة على الكفة، وكوّنه بجمع بعض الأعداد 1 و2 و4 وهكذا. كل عدد تستعمله يدل على { -stack } مزيفة.
decode_ternary = كوّن الفرق بجمع الأعداد التي أخذتها وطرحها. ما تجمعه يدل على { -stack } ثقيلة، وما تطرحه يدل على خفيفة.
decode_other = اشطب كل إجابة ممكنة كانت ستعطي قراءة مختلفة.
plan_stop = توقف متى بقيت إجابة ممكنة واحدة.

weighing = الوزنة { $number }
take = خذ { $take }.
weigh_again = بقيت { suspect_count }، فزِن من جديد.
weights_in_doubt = ما زال وزن المزيفة غير مؤكد.
reads = يقرأ الميزان { $reading }.
read_before = قرأ الميزان { $reading }.
reads_right = وهذا وزن ال{ -coins } لو كانت أصلية.
reads_off = وهذا { $light ->
        [yes] أخف
       *[no] أثقل
    } من المتوقع بمقدار { $gap }.

no_fakes = لا { -coin } مزيفة على الكفة.
pan_holds = على الكفة { fake_count }.
each_fake_differs = المزيفة { $light ->
        [yes] أخف
       *[no] أثقل
    } بمقدار { $gap }، إذن على الكفة { fake_count }.
fakes_of_weight = { fake_count } من وزن { $weight }
pan_could_hold = ربما على الكفة { $fakes }.
pan_must_hold = على الكفة حتمًا { $fakes }.
only_one_gave =
    { $coins ->
        [0] لم نترك إلا { which_stack }.
       *[other] لم نأخذ { coin_count } إلا من { which_stack }.
    }
only_one_suspect_gave = من بين المشبوهة، { $coins ->
        [0] لم نترك إلا { which_stack }
       *[other] لم نأخذ { coin_count } إلا من { which_stack }
    }.
fake_gave = أخذنا { coin_count } من ال{ -stack } المزيفة.
real_gave = إن وُجدت { -stack } أصلية فقد أخذنا منها { coin_count }.
cleared =
    { $stacks ->
        [1] { which_stack } أصلية.
       *[other] كل { -stack } أخذنا منها أصلية.
    }
only_sum = لا يَنتج ذلك إلا من { $sum }.
only_one_sum = لا يتكوّن ذلك من أعدادنا إلا بطريقة واحدة.
rest_settled = ومنه نعرف الباقي.
so = إذن { $claim }.
in_all = الخلاصة: { $claim }.
leaves = تبقى { $left }.
so_and_leaves = إذن { $claim }. وتبقى { $left }.

ask_stack = أي { -stack } هي المزيفة؟
ask_fakes = كم { -coin } مزيفة على الكفة؟
ask_comparison = قارن ذلك بوزن { -coins } أصلية. ماذا تجد؟
too_light = أخف
just_right = مطابق
too_heavy = أثقل

label_coins = ال{ -coins }
label_real = { -coin } أصلية
label_fake = { -coin } مزيفة
label_no_fakes = بلا تزييف
label_missing = النقص
label_extra = الزيادة
label_reads = القراءة
label_on_pan = على الكفة
label_weighed = { -coins } موزونة
label_at_worst = أسوأ حالة
label_settled = إجابات تكشفها

doubt = تترك الخطة شكًّا: «{ $first }» و«{ $second }» تعطيان القراءات نفسها.
doubt_moral = لا تنجح الخطة إلا إذا اختلفت قراءات كل إجابة ممكنة عن غيرها.
it_took = احتجنا إلى { weighings_oblique } لنتأكد.
lucky = كان ذلك حظًا: هذه الخطة لا تميّز بين «{ $first }» و«{ $second }».
one_is_enough = وزنة واحدة تكفي دائمًا: لكل إجابة ممكنة قراءة مختلفة. ومن دونها ليس لك إلا التخمين.
at_worst = في أسوأ حالة تحتاج إلى { weighings_oblique }.
proof_counting = لا خطة تضمن أقل: عدد قراءات الوزنة { $readings } على الأكثر، { $weighings ->
        [1] فلا تميّز
       *[other] فلا تميّز { weighing_count }
    } بين أكثر من { $reach } من الإجابات، والإجابات الممكنة { $answers }.
proof_every_stack = لا خطة تضمن أقل. لكل وزن للمزيفة، عدد النواتج بعد { weighings_oblique } هو { $reach } على الأكثر. أحدها لا يُظهر مزيفة، فلا يكشف وزنها. والباقي لا يكفي { stacks_oblique }.
proof_search = لا خطة تضمن أقل: استبعد الحاسوب كل خطة من { weighings_oblique }.
needless_last =
    { $stacks ->
        [10] يقول كثيرون { $stacks }، لكن لا حاجة إلى وزن ال{ -stack } الأخيرة: إن كانت أول { $cleared } أصلية، فهي المزيفة حتمًا.
       *[other] لا حاجة إلى وزن ال{ -stack } الأخيرة: إن كانت البقية أصلية، فهي المزيفة حتمًا.
    }
one_with_huge_counts = تكفي وزنة واحدة، لكن أعدادها أكبر من أن تُحسب هنا.
one_with_more_coins = لو زادت ال{ -coins } لكفت وزنة واحدة.

fake = مزيفة
unseen_coins = + { $coins ->
        [two] { -coin_stem }ان
       *[other] { coin_count }
    } من { -stacks } أخرى
legend_would_read = قراءة الميزان إن كانت تلك ال{ -stack } هي المزيفة
legend_would_differ = فرق القراءة إن كانت تلك ال{ -stack } هي المزيفة
legend_line = كل قراءة ممكنة ({ $unit })، وتحتها ال{ -stack } المزيفة
legend_blocks = كل قراءة ({ $unit }) وال{ -stacks } المزيفة على الكفة
no_stacks = لا شيء
remark_where = أين المزيفة؟
remark_if_real = بلا تزييف: { $weight }
remark_right = لا أثر للتزييف.
remark_off =
    { $light ->
        [yes] أخف مما يجب!
       *[no] أثقل مما يجب!
    }
remark_off_by =
    { $light ->
        [yes] أخف
       *[no] أثقل
    } بـ { $gap }!
remark_how_heavy = لكن كم تزن؟
remark_left = بقيت { suspect_count }
remark_found =
    { $count ->
        [0] كلها أصلية!
       *[other] { stack_names }!
    }
remark_many = { $count } { $count ->
        [few] { -stacks }
       *[other] { -stack }
    } مزيفة!
remark_baffled = لا أدري…
remark_works = الخطة ناجحة!
remark_proven = ثبت بالدليل!
remark_unsure = هل أنت متأكد؟
remark_impossible = هذا مستحيل.

picture = أمام { -an_assayer } { stack_count } من ال{ -coins } وميزان رقمي { $coins ->
        [0] لا شيء عليه
       *[other] يحمل { coin_count }
    }.
picture_reads = يقرأ الميزان { $reading }.

how_to_load = انقر ال{ -coins } أو اسحبها إلى الميزان، أو اكتب عددها.
find_weight_too = واكشف أيضًا وزن المزيفة.
pan_is_empty = الكفة فارغة. انقر { -stack } لتأخذ منها { -coin }، أو اكتب العدد.
empty_pan = أفرغ الكفة
continue_pattern = أكمل النمط
go_to_stack = إلى ال{ -stack }
tag = { -stack } { $stack }
short_tag = #{ $stack }
counts = عدد ال{ -coins } من كل { -stack }
count_of = ال{ -coins } من { which_stack }
earlier_stacks = ال{ -stacks } السابقة
later_stacks = ال{ -stacks } اللاحقة
gives =
    { $coins ->
        [0] لا تأخذ شيئًا من { which_stack }.
       *[other] تأخذ { coin_count } من { which_stack }.
    }
faulty_count = لا يمكن أخذ ذلك من { which_stack }. اكتب عددًا صحيحًا من ال{ -coins } من 0 إلى { $most }.
faulty_count_of_plenty = لا يمكن أخذ ذلك من { which_stack }. اكتب عددًا صحيحًا من ال{ -coins }، من ست منازل على الأكثر.
hint_scale = هذا الميزان يقول أكثر من نعم أو لا. فالفرق في قراءته يتوقف على عدد ال{ -coins } المزيفة على الكفة.
hint_enough = يمكن الحل في { weighings_oblique }. إن أخذت العدد نفسه من { -stack_stem }ين، فلن تميّز تلك الوزنة بينهما.
hint_start = ابدأ بأخذ { $take }.
record =
    { $proven ->
        [yes] أفضل نتيجة ممكنة
       *[no] أفضل نتيجة معروفة
    }

try_title = جرّب لغز ال{ -coins } مع { stacks_oblique }
try_aim = استخدم أقل ما تستطيع من الوزنات.
weigh = زِن
start_accusing = اتّهم…
weigh_more = تابع الوزن
watch_plan = شاهد الخطة
suspects = ال{ -stacks } التي تتهمها
loaded = تحمل الكفة { coin_count }. انقر ما عليها لتعيد { -coin }.
would_read = بلا تزييف سيقرأ الميزان { $real }.
still_fit =
    { $answers ->
        [1] بقيت إجابة واحدة فقط. هل تعرفها؟
       *[other] بقيت { answer_count }.
    }
already_weighed = وزنت هذه ال{ -coins } للتو. غيّرها، أو اتّهم.
undone = أُلغيت الوزنة { $number }، و{ -coins }ها على الكفة.
pick_one = اختر ال{ -stack } المزيفة. يجب أن تثبت قراءاتك ذلك: التخمين الموفّق لا يُحسب.
pick_all = اختر كل { -stack } مزيفة. يجب أن تثبت قراءاتك ذلك.
pick_all_or_none = اختر كل { -stack } مزيفة، أو لا تختر شيئًا إن كانت كلها أصلية. يجب أن تثبت قراءاتك ذلك.
pick_exactly = اختر { stacks_oblique } بالضبط.
pick_from = اختر من { $least } إلى { $stacks } من ال{ -stacks }.
pick_weight = كم تزن كل { -coin } في { which_stack }؟ اختر وزنًا.
accuse =
    { $stacks ->
        [0] اتّهم
        [1] اتّهم { which_stack }
       *[other] اتّهم { stacks_oblique }
    }
all_are_real = كلها أصلية
not_proven = لم يثبت. ربما { $claim }، وربما { $other }: { $weighings ->
        [0] فأنت لم تزن شيئًا بعد
       *[other] فالقراءات واحدة في الحالتين
    }.
contradicted = لا. لو صحّ قولك «{ $claim }» لكانت قراءة الوزنة { $number } هي { $would }، لكنها كانت { $reading }.
proven = ثبت: { $claim }. استخدمت { $accusations ->
        [1] { weighings_oblique }
       *[other] { weighings_oblique } و{ accusation_count }
    }.
accusation_count =
    { $accusations ->
        [two] اتهامين
        [few] { $accusations } اتهامات
        [many] { $accusations } اتهامًا
       *[other] { $accusations } اتهام
    }
could_be_fewer = يمكن الحل في { fewest_oblique }. هل تعرف كيف؟
equals_record = وهذا يعادل { record }.
was_lucky = حالفك الحظ. أما للتأكد في كل مرة، ف{ record } هي { $fewest }.
one_that_fits = بقيت { answer_count }. مثلًا: { $claim }.
hint_decode_1 = وزنت ما يكفي. كم تبعد كل قراءة عن وزن ال{ -coins } لو كانت أصلية؟
hint_decode_2 = بكم تزيد المزيفة على ال{ -coin } الأصلية أو تنقص؟ اقسم على هذا الفرق لتعرف عدد المزيفة على الكفة.
hint_decode_3 = انظر كم أخذت من كل { -stack }. أيها يفسّر القراءات؟

invent_title = ابتكر خطة للغز ال{ -coins } مع { stacks_oblique }
invent_aim = خذ ال{ -coins } بحيث تكشف القراءة ال{ -stacks } المزيفة دائمًا.
goals = الأهداف
goal_1 = 10 { -stacks }
goal_2 = 11 { -stack }
goal_3 = 10 { -stacks } بـ45 { -coin }
goal_4 = ربما لا تزييف
goal_5 = أي عدد من 4 { -stacks } مزيف
goal = الهدف { $number }: { $name }
reached_goal = { goal }، تحقّق
goal_within = { goal }، في { weighings_oblique }
own_goal = الهدف: كشف المزيفة دائمًا في { weighings_oblique }
check = افحص خطتي
watch_mine = شاهد خطتي
next_goal = الهدف التالي
weighing_to_edit = الوزنة المراد تعديلها
weighing_of = الوزنة { $number } من { $weighings }
add_weighing = أضف وزنة
remove_weighing = احذف هذه الوزنة
go_back_to_weighing = عُد إلى الوزنة { $number }.
mend_count = صحّح العدد لترى القراءات الممكنة
add_coins = أضف { -coins } لترى القراءات الممكنة
crowded = { answer_count } { $answers ->
        [two] تعطيان
       *[other] تعطي
    } { $readings ->
        [one] قراءة واحدة
        [two] قراءتين
        [few] { $readings } قراءات
       *[other] { $readings } قراءة
    }
too_crowded = { answer_count }: أكثر من أن تُرسم
goal_beaten = تفوّقت على الهدف! { record } كانت { $fewest }.
goal_reached = تحقّق الهدف! لكل إجابة قراءات مختلفة، فخطتك تنجح دائمًا. وهي تعادل { record }.
goal_missed = خطتك تنجح دائمًا، لكنها قد تحتاج إلى { weighings_oblique }. والهدف { $fewest }.
also_thrifty = ولأنها تكتفي بـ45 { -coin }، فهي تحقق الهدف 3 أيضًا.
still_open = كان هذا آخر هدف، لكن الهدف { $number } لم يتحقق بعد.
all_reached = حققت الأهداف الخمسة. لن يخدعك أحد بمزيفة بعد اليوم!
clash = التباس: في حالة «{ $first }» يقرأ الميزان { $readings }. وفي حالة «{ $second }» يقرأ الشيء نفسه.
and_then = { $before }، ثم { $reading }
long_clash = التباس: «{ $first }» و«{ $second }» تعطيان القراءة نفسها في كل وزنة.

compare_title = لغز ال{ -coins }: مقارنة الخطط مع { stacks_oblique }
compare_caption = جُرّبت كل خطة مع { stacks_oblique }، على { $answers ->
        [two] إجابتين ممكنتين
       *[other] { answer_count }
    }.
yours_is_better = خطتك تتفوق على أفضل ما وجده الحاسوب!
none_fewer = لا خطة تضمن أقل من { weighings_oblique }.
compare_dots = في المخطط الأخير، تشير النقاط إلى هذا العدد من ال{ -stacks }.
plan_own = وزناتك
plan_beaten = أفضل خطة للحاسوب
fails_on = تفشل في { $count } من { $answers }
chart = { $plan }. مخطط الوزنات: { $summary }.
none_better = لا خطة أفضل منها في أسوأ حالة.
legend_tree = كل تفرّع وزنة، وكل طرف إجابة
legend_tree_with_weights = كل تفرّع وزنة، وفي الأطراف ال{ -stack } والوزن
legend_path = الإجابات الممكنة الباقية في أسوأ حالة
after =
    { $weighings ->
        [0] في البدء
       *[other] بعد { $weighings }
    }
growth = الوزنات مع { -stacks } أكثر
growth_terms = مزيفة واحدة معلومة الوزن؛ تضم ال{ -stack } { $size }
growth_chart = مخطط الوزنات في أسوأ حالة مقابل عدد ال{ -stacks } ({ growth_terms }). مع { stacks_oblique }، { $plans }
plan_and_count = { $plan }: { $count }
table_weighings = الوزنات
table_works = تنجح دائمًا
table_growth = أسوأ حالة، بمزيفة واحدة

or_plenty = لعدد بلا حد، استخدم plenty.
use_weight = استخدم عددًا أكبر من 0 ولا يتجاوز 1,000,000، وبـ6 منازل عشرية على الأكثر، مثل 10.5. ويجوز للمزيفة بدائل، مثل { "\u2066" }9 or 11{ "\u2069" }، أو فرق، مثل { "\u2066" }1 g lighter{ "\u2069" }.
not_a_unit = { $typed } ليست وحدة قياس.
unit_needs_space = { $typed } ليست رقمًا ولا وحدة معروفة. إن كانت وحدة، فضع قبلها مسافة.
unit_too_long = استخدم وحدة لا يزيد عدد أحرفها على { $most }.
other_unit = الوحدة المختارة هي { $unit }، والوحدات لا تُحوَّل. استخدم { $unit } في كل موضع.
comma_thousands = قد تكون فاصلته للآلاف أو للكسر العشري. استخدم { "\u2066" }{ $before }{ $after }{ "\u2069" } أو { "\u2066" }{ $before }.{ $after }{ "\u2069" }.
comma_and_space = استخدم { "\u2066" }{ $before }.{ $after }{ "\u2069" } لوزن واحد. ويجوز للمزيفة وزنان: { "\u2066" }{ $before } or { $after }{ "\u2069" }.
comma_in_list = قد تكون فاصلته للكسر العشري أو للفصل بين وزنين. استخدم { "\u2066" }{ $before }.{ $after }{ "\u2069" }، أو { "\u2066" }{ $before } or { $after }{ "\u2069" }.
one_genuine_weight = للعملات الأصلية كلها وزن واحد. استخدم وزنًا واحدًا، مثل 10.
too_many_weights = استخدم { $most } أوزان على الأكثر، تفصل بينها «or».
say_which_way = حدّد اتجاه كل فرق، مثل { "\u2066" }1 g lighter or 2 g lighter{ "\u2069" }.
difference_too_large = العملة الأصلية تزن { $weight } فقط. استخدم فرقًا أصغر.
same_weight = الوزن { $weight } مكرر، والميزان لا يميّز بين وزنين متساويين. اجعل كل قيمة في fake-weight مختلفة عن genuine-weight وعن غيرها.
too_many_possibilities = حين يكون عدد الكومات { $stacks }، يزيد عدد الحالات الممكنة على { $most }. قلّل الكومات، أو fake-count، أو الأوزان المزيفة.
use_stacks = استخدم أرقام كومات من 1 إلى { $most }، أو مدى مثل { "\u2066" }1-{ $most }{ "\u2069" }، أو none.
use_weight_of_stack = بعد «{ "\u2066" }{ $stack }:{ "\u2069" }» ضع أحد الأوزان المزيفة، بوحدة { $unit }.
stack_twice = ذُكرت الكومة { $stack } مرتين. اذكر كل كومة مرة واحدة.
not_a_fake_weight = يجب أن يكون وزن الكومة { $stack } من fake-weight. استخدم { $weights }.
wrong_number_named = إنه يذكر { $count } من الكومات، لكن fake-count يساوي { $allowed }. اذكر هذا العدد، أو اجعل fake-count يساوي { $wider }.
use_count = استخدم عددًا من 0 إلى { $most }، أو مدى تصاعديًا مثل { "\u2066" }0-1{ "\u2069" }، أو any.
count_skips = لا يجوز تخطّي أعداد. استخدم عددًا واحدًا، أو المدى كله { $range }.
take_and_plan = الخيار take خطة أيضًا. احذف أحدهما.
halving_needs_one = التنصيف يحتاج إلى كومة مزيفة واحدة بالضبط. اجعل fake-count يساوي 1، أو استخدم one-by-one أو fewest.
use_counts = أعطِ عددًا لكل كومة، أي { $stacks } إجمالًا، مع 0 لترك كومة و«;» بين الوزنات.
faulty_place =
    { $weighings ->
        [1] الكومة { $stack }
       *[other] في الوزنة { $number }، الكومة { $stack }
    }
count_too_many = { $place } لها عدد، لكنها غير موجودة.
count_missing = { $place } ليس لها عدد.
count_too_large = { $place } مطلوب منها أكثر مما فيها من عملات. خذ من 0 إلى { $most }، أو زِد قيمة الخيار coins.
count_unreadable = { $place } تحتاج إلى عدد صحيح من العملات، من 0 إلى { $most }.
plan_too_long = لا يزيد عدد وزنات الخطة على { $most }. قلّلها، أو احذف take واضبط plan على one-by-one.
plan_too_long_for_so_many = لا يزيد عدد وزنات الخطة على { $most } حين يكون عدد الحالات الممكنة { $answers }. قلّلها، أو احذف take واضبط plan على one-by-one.

plan_one_by_one = واحدة واحدة
plan_halving = التنصيف
plan_fewest = أقل الوزنات

touch_tip = انقر { -stack } لتجعلها المزيفة.
sheet_exact = يُظهر الميزان الوزن الدقيق، ويسمى القراءة.
sheet_other_fakes = ال{ -coins } المزيفة في النموذج 1 ليست هي التي في المختبر، بل التي تحتاج معها هذه الخطة إلى أكبر عدد من الوزنات. لتختارها بنفسك، غيّر الإعدادات.
sheet_unprintable = وزنات هذه الخطة لا تتبع نمطًا، وهي أكثر من أن تسعها صفحة، فالصفحة تستوعب { weighings_oblique } مع { $stacks } من الكومات. قلّل الكومات، أو استخدم الخطة one-by-one.
first_weighings =
    { $weighings ->
        [one] الوزنة الأولى
       *[other] أول { weighings_oblique }
    }
sheet_none_yet = لم تظهر أي مزيفة في { first_weighings }.
sheet_found_so_far = عرفنا من { first_weighings } ما يلي: { $claim }.
sheet_pictured = تعرض الصورة الوزنة { $number }.
sheet_complete = أكمل الجدول.
column_weighing = الوزنة
column_take = نضع على الميزان
column_reading = القراءة
column_real = لو كانت أصلية
column_difference = الفرق
sheet_take_with_total = { $take }: أي { coin_count } إجمالًا
sheet_row = الوزنة { $number }: { $real } لو كانت كلها أصلية، والفرق { $gap }.
sheet_which_one = أي { -stack } هي المزيفة؟ اشرح كيف عرفت.
sheet_which = ما ال{ -stacks } المزيفة، إن وُجدت؟ اشرح كيف عرفت.
sheet_two_answers = اذكر إجابتين مختلفتين توافق كلتاهما هذه القراءات.
sheet_from_last = من الوزنة الأخيرة: { $working }
sheet_suppose = افترض حالة أخرى: { $claim }. كم ستكون قراءة الوزنة { $number }؟
sheet_reading = { $reading }.
sheet_one_from_each = يضع صديق { -coin } واحدة من كل { -stack } على الميزان، دفعة واحدة. لماذا لا تبيّن القراءة أين المزيفة؟
sheet_all_alike = يأخذ الصديق العدد نفسه من ال{ -coins } من كل { -stack }، فتغيّر المزيفة القراءة بالمقدار نفسه أيًّا كانت { -stack_stem }ها.
sheet_always = هل تجد هذه الخطة الإجابة دائمًا؟ إن كانت كذلك، فكم وزنة تحتاج على الأكثر؟
sheet_not_always = لا. هاتان الحالتان تعطيان القراءات نفسها: «{ $first }» و«{ $second }».
sheet_yes = نعم.

discover_unsuited = تحتاج هذه الورقة إلى عدد من ال{ -stacks } من { $least } إلى { $most }، ومزيفة واحدة معلومة الوزن، و{ -coins } تكفي لكشفها بوزنة واحدة. غيّر الإعدادات، أو اختر «تدرّب على الخطة».
discover_lucky = يزن صديق آخر { $take }. كم سيقرأ الميزان لو كانت كلها أصلية؟ كم { -coin } مزيفة عليه؟ وأي { -stack } هي المزيفة؟
discover_lucky_answer = كان سيقرأ { $real }، لكنه يقرأ { $reading }. إذن عليه { fake_count }، و{ which_stack } هي المزيفة.
discover_design = كان ذلك الصديق محظوظًا. خطّط لوزنة واحدة تكشف ال{ -stack } المزيفة أيًّا كانت.
discover_row_stack = ال{ -stack }
discover_row_count = عدد ال{ -coins }
discover_row_reading = القراءة إن كانت مزيفة
discover_design_answer = تصلح أي أعداد ما دامت كلها مختلفة، مثل { $counts }. وهي تعطي القراءات { $readings }.
discover_why = ما الشرط الذي يجب أن تحققه أعداد خطتك؟ ولماذا؟
discover_why_answer = يجب أن تكون كلها مختلفة. إن أخذت العدد نفسه من ال{ -coins } من { -stack_stem }ين، كانت القراءة واحدة أيًّا كانت المزيفة منهما.
discover_most = إذا ضمّت كل { -stack } { coin_count }، فما أكبر عدد من ال{ -stacks } تكفيه وزنة واحدة؟ ولماذا؟
discover_most_answer = { stack_count }: واحدة لكل عدد من ال{ -coins } يمكنك أخذه، من 0 إلى { $most }. إن لم تكن على الميزان أي مزيفة، فالمزيفة هي ال{ -stack } التي لم تأخذ منها شيئًا.

fold_fakes = المزيفة، أو وزنات من عندك
field_stacks_fewer = أنقص { -stack }
field_stacks_more = زِد { -stack }
field_stacks = ال{ -stacks }
field_coins_fewer = أنقص { -coin }
field_coins_more = زِد { -coin }
field_coins = { -coins } كل { -stack }
field_coins_hint = عدد، أو «كثير».
field_genuine_weight = وزن الأصلية
field_fake_weight = وزن المزيفة
field_fake_weight_hint = أو «9 أو 11»، أو «{ "\u2066" }1 g{ "\u2069" } أخف».
plan_one_by_one_hint = زِن { -coin } من كل { -stack } بالدور.
plan_halving_hint = زِن نصف الكومات المشبوهة كل مرة.
plan_fewest_hint = أقل عدد من الوزنات يجده الحاسوب.
field_fake_count = عدد المزيفة
field_fake_count_hint = عدد، أو مدى مثل { "\u2066" }0-1{ "\u2069" }، أو «أي».
field_fake_stacks = أرقام المزيفة
unset_fake_stacks = اختيار عشوائي
field_fake_stacks_hint = أرقام ال{ -stacks }، أو «لا شيء». والصيغة { "\u2066" }3:9{ "\u2069" } تحدد الوزن أيضًا.
field_take = وزنات من عندك
field_take_hint = بدل الخطة. عدد لكل { -stack }، مع «;» بين الوزنات.
field_unit = الوحدة
field_telling = القصة عن
telling_stacks = كومات عملات
telling_bags = صُرر عملات
telling_pills = زجاجات دواء
