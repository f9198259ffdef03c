# These counts are accusative or genitive, unless they are called a subject.
coin_count =
    { $coins ->
        [two] عملتين
        [few] { $coins } عملات
       *[other] { $coins } عملة
    }
each_count =
    { $each ->
        [one] عملة واحدة
        [two] عملتين
        [few] { $each } عملات
       *[other] { $each } عملة
    }
weighing_count =
    { $weighings ->
        [one] وزنة واحدة
        [two] وزنتين
        [few] { $weighings } وزنات
       *[other] { $weighings } وزنة
    }
weighings_subject =
    { $weighings ->
        [two] وزنتان
       *[other] { weighing_count }
    }
fewest_count =
    { $fewest ->
        [one] وزنة واحدة
        [two] وزنتين
        [few] { $fewest } وزنات
       *[other] { $fewest } وزنة
    }
ending_count =
    { $endings ->
        [few] { $endings } نواتج
       *[other] { $endings } ناتجًا
    }
most_count =
    { $most ->
        [one] حالة واحدة
        [two] حالتين
        [few] { $most } حالات
        [many] { $most } حالة
       *[other] { $most } حالة
    }
way =
    { $heavy ->
        [yes] ثقيلة
       *[no] خفيفة
    }
not_enough =
    { $weighings ->
        [one] وزنة واحدة لا تكفي: لها
        [two] وزنتان لا تكفيان: لهما
       *[other] { weighing_count } لا تكفي: لها
    } { ending_count } فقط

title = المزيفة بين { coin_count }
rules_either_way = لدينا { coins_and_one } مزيفة: أثقل أو أخف قليلًا من البقية.
rules_known_way = لدينا { coins_and_one } مزيفة: { $heavy ->
        [yes] أثقل
       *[no] أخف
    } قليلًا من البقية.
rules_spare = العملة 0 أصلية.
rules_question =
    { $asks_way ->
        [yes] أي عملة هي؟ وهل هي ثقيلة أم خفيفة؟
       *[no] أي عملة هي؟
    }
best_plan = للميزان ثلاث نتائج: يميل يسارًا، أو يتوازن، أو يميل يمينًا. لذا تقسم كل وزنة الحالات إلى ثلاث مجموعات متساوية قدر الإمكان، لكل نتيجة مجموعة. فمهما حدث، لا يبقى إلا نحو ثلثها.
numbered = { $weighing }. { $text }
weighing = الوزنة { $weighing }
the_plan = الخطة
coin_is = العملة { $coin } { way }

weigh_these =
    { $each ->
        [one] زِن العملة { $left } مقابل العملة { $right }.
        [two] زِن العملتين { $left } مقابل { $right }.
       *[other] زِن العملات { $left } مقابل { $right }.
    }
weigh_so_many = زِن { each_count } مقابل { $each }.
at_most_left =
    { $most ->
        [one] مهما حدث، لن تبقى إلا حالة واحدة.
       *[other] مهما حدث، لن يبقى أكثر من { most_count }.
    }
tells_nothing = لن يخبرنا هذا بجديد.
beam_freed = تُسحب المساند من تحت ذراع الميزان.
pans_balance = تتوازن الكفتان.
pan_sinks = تهبط الكفة { $left ->
        [yes] اليسرى
       *[no] اليمنى
    }.
so_all_are_real = إذن كل ما على الكفتين أصلي. والمزيفة بين البقية.
so_heavy_or_light =
    { $left ->
        [yes] إذن المزيفة ثقيلة وفي اليسرى، أو خفيفة وفي اليمنى.
       *[no] إذن المزيفة ثقيلة وفي اليمنى، أو خفيفة وفي اليسرى.
    }
so_heavy_pan = المزيفة الثقيلة تُنزل كفتها، إذن هي في { $left ->
        [yes] اليسرى
       *[no] اليمنى
    }.
so_light_pan = المزيفة الخفيفة ترتفع كفتها، إذن هي في { $left ->
        [yes] اليمنى
       *[no] اليسرى
    }.
so_heavy =
    { $left ->
        [yes] لا عملة في اليمنى يمكن أن تكون خفيفة، إذن المزيفة ثقيلة وفي اليسرى.
       *[no] لا عملة في اليسرى يمكن أن تكون خفيفة، إذن المزيفة ثقيلة وفي اليمنى.
    }
so_light =
    { $left ->
        [yes] لا عملة في اليسرى يمكن أن تكون ثقيلة، إذن المزيفة خفيفة وفي اليمنى.
       *[no] لا عملة في اليمنى يمكن أن تكون ثقيلة، إذن المزيفة خفيفة وفي اليسرى.
    }
only_coin_fits = لا يوافق ذلك إلا العملة { $coin }.
what_about_coin = ماذا نعرف من ذلك عن العملة { $coin }؟
answer_heavy = ربما ثقيلة
answer_light = ربما خفيفة
answer_real = أصلية
answer_either = هذا أو ذاك

verdict = العملة { $coin } هي المزيفة، وهي { way }.
verdict_without_way = العملة { $coin } هي المزيفة. لم توزن قط، فقد تكون ثقيلة أو خفيفة.
that_took = احتجنا إلى { weighing_count }.
still_in_doubt = نفدت وزنات الخطة. ربما { $one }، وربما { $other }.
every_way = إليك كل المسارات الممكنة.
does_it_always_work = وماذا لو كانت المزيفة غيرها؟
plan_can_fail = قد تفشل هذه الخطة.
clash = ربما { $one }، وربما { $other }. لا تميّز الخطة بينهما، فنتائج الوزنات واحدة في الحالتين.
works_but_longer = هذه الخطة تنجح دائمًا، لكنها قد تحتاج إلى { $worst_case ->
        [two] وزنتين
        [few] { $worst_case } وزنات
       *[other] { $worst_case } وزنة
    }. وأفضل خطة لا تحتاج أبدًا إلى أكثر من { $fewest }.
always_enough = تكفي { $fewest ->
        [two] وزنتان
       *[other] { fewest_count }
    } دائمًا.
proof_one = لا خطة تنجح بلا أي وزنة.
proof_possibilities = { not_enough }، وهذا أقل من أن يميّز بين { $count ->
        [few] { $count } حالات
        [many] { $count } حالة
       *[other] { $count } حالة
    }.
proof_coins = { not_enough }، وهذا أقل من أن يميّز بين { coin_count }.
proof_two_endings_each = { not_enough }. كل عملة توزن تحتاج إلى ناتجين: واحد إن كانت ثقيلة وآخر إن كانت خفيفة. ولا تبقى خارج الميزان إلا عملة واحدة، فيلزم { $needed } من النواتج.
proof_first_weighing = لا تكفي { weighings_subject }. بعد الوزنة الأولى، لا تميّز بقية الوزنات إلا بين { $third } من الحالات. لكن يبقى أكثر من ذلك إن توازنت { $each } مقابل { $each }، أو مالت { $more } مقابل { $more }. والبدايات الأخرى أسوأ.

chip_coins = العملات
chip_ways = ثقيلة أو خفيفة
chip_possibilities = الحالات
chip_left_sinks = تهبط اليسرى
chip_level = توازن
chip_right_sinks = تهبط اليمنى
chip_in_all = المجموع
chip_ruled_out = المستبعد
chip_still_possible = الباقي
chip_weighings = الوزنات

remark_which = أين المزيفة؟
remark_down_to = بقي { $count }!
remark_found = العملة { $coin }!
remark_won = لا تفشل أبدًا!
coins_on_pan =
    { $count ->
        [one] عملة واحدة
        [two] عملتان
        [few] { $count } عملات
       *[other] { $count } عملة
    }
flag_fake = مزيفة
key_may_be = ربما { way }
key_missed = تفلت إن كانت { way }
key_tick =
    { $misses ->
        [yes] تُكشف
       *[no] أصلية
    }
tree_weighings = { weighings_subject }
tree_endings = { ending_count }

scene = لدى الصائغ { coin_count } وميزان ذو كفتين.
pans_hold = الكفة اليسرى: { $left }. الكفة اليمنى: { $right }.
nothing = لا شيء
marked_coins = { $mark }: { $list }.
tree_description = شجرة بكل مسارات الخطة. كل وزنة تقسم كل فرع إلى ثلاثة.

how_to_load = انقر العملات أو اسحبها إلى الكفتين.
how_to_type = اكتب عملات كل كفة، مثل { "\u2066" }1-9{ "\u2069" }.
left_pan = الكفة اليسرى
right_pan = الكفة اليمنى
empty = أفرغ الكفتين
goal = الهدف: كشف المزيفة في { fewest_count }.

try_title = اكشف المزيفة بين { coin_count }
weigh = زِن
begin_accusing = اتّهم…
accuse = اتّهم
weigh_more = تابع الوزن
watch_best = شاهد الأفضل
against = { $left } مقابل { $right }
fake_coin = العملة المزيفة
heavy_button = ثقيلة
light_button = خفيفة
loaded = في اليسرى { $left }، وفي اليمنى { $right }. { $is_even ->
        [yes] أضف عملات، أو اضغط «زِن».
       *[no] ضع العدد نفسه في الكفتين.
    }
now_accuse = يمكنك الآن أن تتّهم.
undone = أُلغيت الوزنة { $weighing }. وعادت عملاتها إلى الكفتين.
pick_a_coin = أي عملة هي المزيفة؟ انقرها، أو اكتب رقمًا من 1 إلى { $coins }.
tap_a_coin = أي عملة هي المزيفة؟ انقرها.
pick_a_way = هل هي ثقيلة أم خفيفة؟
ready_to_accuse = إن كانت هذه الإجابة الوحيدة الممكنة، فاضغط «اتّهم».
refuted = هذا مستحيل: لو صحّ لاختلفت نتيجة الوزنة { $weighing }.
unproven = هذا ممكن، لكنك لم تثبته. فربما { $rival }.
score_best = استخدمت { weighing_count }. لا خطة تضمن أقل.
score_longer = استخدمت { weighing_count }. هل تستطيع الحل في { fewest_count }؟
score_lucky = استخدمت { weighing_count }. كان ذلك حظًا: لا خطة تضمن أقل من { fewest_count }.
gave_up = هذه المرة، { $fake }. أفضل خطة تكشف أي مزيفة في { fewest_count }.
hint_three_results = كل علامة حالة ممكنة. قد يميل الميزان يسارًا أو يمينًا أو يتوازن. حاول أن تُبقي كل نتيجة نحو ثلث العلامات.
hint_weighings_left =
    { $weighings ->
        [one] تكفي وزنة أخرى، إن دلّت كل نتيجة على عملة واحدة فقط.
       *[other] تكفي { weighings_subject } من الآن. حاول ألا يبقى أكثر من { most_count }، مهما حدث.
    }
hint_how_many = ضع { each_count } في كل كفة.
hint_use_real = ستفيدك عملة تعرف أنها أصلية.
hint_settled = وزنت ما يكفي. ابحث عن العملة الوحيدة التي بلا علامة صح.

invent_title = خطّط لوزن { coin_count }
invent_aim =
    { $fewest ->
        [one] خطّط لوزنة واحدة تكشف المزيفة دائمًا.
       *[other] حدّد مسبقًا { fewest_count }، بحيث تنكشف المزيفة دائمًا.
    }
your_weighings = وزناتك
add_weighing = أضف وزنة
remove_weighing = احذف هذه الوزنة
check = افحص خطتي
watch_mine = شاهد خطتي
caught_so_far =
    { $caught ->
        [0] تابع: على خطتك أن تميّز بين { $all } من الحالات الممكنة. تختفي العلامة متى كشفت الخطة تلك المزيفة.
       *[other] تكشف خطتك حتى الآن المزيفة في { $caught } من أصل { $all } من الحالات الممكنة. وتبيّن العلامات الباقي.
    }
plan_wins = تكشف خطتك المزيفة دائمًا في { fewest_count }. لا خطة أفضل منها!
hint_patterns = لكل عملة نمط: في كل وزنة تكون في اليسرى، أو في اليمنى، أو خارج الميزان.
hint_same_patterns = لا يمكن التمييز بين عملتين لهما النمط نفسه. أعطِ كل عملة نمطًا خاصًا.
hint_mirror_patterns = العملة الخفيفة تُميل الميزان كثقيلة في الكفة الأخرى. فلا تعطِ عملة نمط أخرى مع تبديل اليمين واليسار.
hint_opposite_patterns = إن كانت عملتان دائمًا في كفتين متقابلتين، أضافتا العدد نفسه إلى كل كفة.
hint_thirds = ضع نحو { each_count } في كل كفة، كل مرة.

in_weighing = الوزنة { $weighing }: { $advice }
unequal_pans = يجب أن يتساوى عدد العملات في الكفتين. في اليسرى { $left } وفي اليمنى { $right }.
empty_pans = ضع عملات في الكفتين أولًا.
repeated_coin = العملة { $coin } { $same_pan ->
        [yes] مذكورة مرتين
       *[no] لا تكون في الكفتين معًا
    }. احذفها من أحد الموضعين.
no_such_coin = { $item } ليست بين العملات. استخدم أرقامًا من 1 إلى { $coins }، أو مدى مثل { "\u2066" }1-3{ "\u2069" }.
no_spare = العملة 0 هي الاحتياطية، ولا احتياطية في هذا اللغز.
use_versus = ضع v بين الكفتين، مثل { "\u2066" }1,2 v 3,4{ "\u2069" }.
too_many_weighings = لا تتجاوز { $most } وزنة.
use_fake_coin = استخدم عملة واحدة من 1 إلى { $coins }، مع الاتجاه إن شئت، مثل 3 أو { "\u2066" }3 heavier{ "\u2069" } أو { "\u2066" }3 lighter{ "\u2069" }.
fake_goes_other_way = إنه يناقض { "\u2066" }fake="{ $fake }"{ "\u2069" }. استخدم { $coin } فقط، أو غيّر fake.

touch_tip = { $either_way ->
        [yes] انقر عملة لتجعلها المزيفة. وانقرها ثانية للتبديل بين ثقيلة وخفيفة.
       *[no] انقر عملة لتجعلها المزيفة.
    }
touch_coin = العملة { $coin }
field_coins = العملات
one_coin_fewer = أنقص عملة
one_coin_more = زِد عملة
field_fake = المزيفة
fake_either = هذا أو ذاك
field_goal = المطلوب
goal_which_way = العملة، وثقيلة أم خفيفة
goal_coin = العملة فقط
field_spare = عملة أصلية احتياطية
fold_fake_and_plan = المزيفة، أو وزنات من عندك
field_fake_coin = رقم المزيفة
unset_fake_coin = اختيار عشوائي
field_fake_coin_hint = مثل 7، أو «7 أخف».
field_weigh = وزنات من عندك
field_weigh_hint = مثل { "\u2066" }1,2 v 3,4; 1 v 3{ "\u2069" }.
coins_and_one =
    { $coins ->
        [two] عملتان، إحداهما
       *[other] { coin_count }، إحداها
    }
no_such_letter = { $item } ليست بين العملات. استخدم حروفًا من A إلى { $last }، أو أرقامًا.
unclear_dash = في الخطة قوائم مثل { "\u2066" }1-2-3{ "\u2069" }، فقد تعني { "\u2066" }1-3{ "\u2069" } عملتين أو ثلاثًا. ضع فواصل بين العملات.
no_conditions = خطتك محددة مسبقًا، فلا مكان فيها لكلمة «إذا». اكتب الوزنات التي تُجرى دائمًا فقط.
two_coins = مع عملتين لا يبيّن الميزان هل هذه ثقيلة أم تلك خفيفة. زد العملات، أو حدّد هل المزيفة أثقل أم أخف، أو أضف عملة احتياطية.
remark_spent = نفدت الوزنات!
left_too_many = عدد الحالات بعد الوزنة { $weighing } هو { $count }، { $weighings ->
        [0] وكانت آخر وزناتك
       *[other] ولا يمكن أن تميّز إلا بين { $endings } منها في { weighing_count }
    }.
retry = حاول ثانية
retried = جرّب الوزنة { $weighing } بطريقة أخرى.
hint_undo = ألغِ تلك الوزنة بزر «تراجع».
field_strict = السماح بأقل عدد من الوزنات فقط
