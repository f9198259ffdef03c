# Genitive. The next one is nominative.
bit_count =
    { $count ->
        [one] بت واحد
        [two] بتّين
        [few] { $count } بتات
        [many] { $count } بتًا
       *[other] { $count } بت
    }
bits_subject =
    { $count ->
        [two] بتّان
       *[other] { bit_count }
    }

title =
    { $count ->
        [one] بت واحد يعبر
        [two] بتّان يعبران
       *[other] { bit_count } تعبر
    } سلكًا مشوَّشًا
pose = البت إما 0 وإما 1. على رسالة من { bit_count } أن تعبر سلكًا مشوَّشًا. { $erases ->
        [yes] إذا مُحي بت، فهل يستطيع المستقبِل استنتاجه؟
       *[no] إذا انقلب بت، فهل يستطيع المستقبِل كشفه وإصلاحه؟
    }
arrival = عبرت هذه البتات سلكًا مشوَّشًا، وعددها { $count }. وهي رسالة مع بتات فحصها. { $erases ->
    [yes] مُحي أحدها. فماذا كان؟
   *[no] هل انقلب أحدها؟
  }
from_the_right = البت 1 على اليمين.

plan_parity_told = يضيف المرسل بت فحص واحدًا في النهاية، ليجعل عدد الواحدات زوجيًا. إذا ضاع بت، اختار المستقبِل القيمة التي تعيد العدد زوجيًا. وإذا انقلب بت، صار العدد فرديًا، لكن لا شيء يدل على البت المقلوب.
plan_hamming_told = توضع بتات الفحص في المواقع { $positions }. يراقب كل منها مجموعة من البتات تسمى فحصًا. يدخل كل بت في الفحوص التي مجموع أرقامها يساوي موقعه: البت 3 في الفحصين 1 و2. على الميزان، الواحد يزن 1 والصفر لا يزن شيئًا. يجعل المرسل وزن كل فحص زوجيًا. وإذا انقلب بت واحد صارت فحوصه وحدها فردية، فيكون مجموع أرقامها هو موقعه.
plan_grid_told = تملأ الرسالة مربعًا. يضيف المرسل بت فحص إلى كل صف وكل عمود، ليجعل عدد الواحدات فيه زوجيًا. إذا انقلب بت صار صفه وعموده وحدهما فرديين، وهو عند تقاطعهما.

adds_checks = يضيف المرسل { $count ->
        [two] بتّين
       *[other] { bit_count }
    } للفحص.
set_hamming = على البت { $position } أن يجعل عدد الواحدات على الميزان زوجيًا.
ones_are_hats = كل 1 قبعة زرقاء.
set_parity = على بت الفحص أن يجعل عدد الواحدات زوجيًا.
set_count =
    { $ones ->
        [0] لا واحدات حتى الآن.
       *[other] عددها حتى الآن { $ones }.
    }
so_it_is = إذن هو { $bit }.
set_question = { set_count } فماذا يجب أن يكون؟
set_brief = يضع المرسل { $bit } في بت الفحص { $position }.
label_ones = الواحدات
label_check_bit = بت الفحص
label_lost_bit = البت الضائع
label_even = مجموع زوجي

sending =
    { $count ->
        [two] يعبر البتّان السلك.
       *[other] تعبر السلكَ البتات كلها، وعددها { $count }.
    }
noise =
    { $erases ->
        [yes] يمحو التشويش أحدها.
       *[no] { $count ->
            [0] هذه المرة لا يصيبها التشويش. لكن المستقبِل لا يعلم ذلك.
            [one] يقلب التشويش بتًا واحدًا. والمستقبِل لا يرى أين.
            [two] يقلب التشويش بتّين. والمستقبِل لا يرى أين.
           *[other] يقلب التشويش { $count } منها. والمستقبِل لا يرى أين.
        }
    }

fill_facts = ضاع البت { $position } في الطريق.
fill_question = كان عدد الواحدات المرسلة زوجيًا. فما البت الضائع؟
fill_inference =
    { $ones ->
        [0] لا واحدات في الباقي
       *[other] عدد الواحدات في الباقي { $ones }
    }، وكان المجموع زوجيًا.
fill_brief = يضع المستقبِل { $bit } مكان البت { $position }.
pair_facts = عدد الواحدات المرسلة زوجي، فيجب أن تنتظم اثنين اثنين.
pair_question = هل تدل على بت مقلوب؟
pair_inference =
    { $fails ->
        [yes] بقي واحد منفردًا، إذن انقلب بت.
       *[no] لم يبقَ واحد منفردًا.
    }
pair_outcome =
    { $fails ->
        [yes] لكن لا شيء يبيّن أي بت هو.
       *[no] إذن تبدو الرسالة سليمة.
    }
pair_brief =
    { $fails ->
        [yes] يكتشف المستقبِل وجود خطأ.
       *[no] لا يجد المستقبِل أي خطأ.
    }

weighs_again = والآن يزن المستقبِل.
weigh_facts = توضع على الميزان البتات الداخلة في الفحص { $position }.
weigh_question = وزنها { $ones }. هل يدل ذلك على بت مقلوب؟
weigh_count = وزنها { $ones }، وهو عدد { reading }.
weigh_outcome =
    { $fails ->
        [yes] إذن فيها بت مقلوب.
       *[no] إذن تبدو سليمة.
    }
weigh_brief = الفحص { $position } { reading }.
odd_checks =
    { $count ->
        [0] كل الفحوص زوجية.
        [one] الفحص { $checks } وحده فردي.
        [two] الفحصان { $checks } فرديان.
       *[other] الفحوص { $checks } فردية.
    }
repair_question = على أي بت يدل ذلك؟
bit = البت { $position }
no_bit = لا شيء
names_bit =
    { $count ->
        [one] إذن يبدو البت { $position } خاطئًا: فهو لا يدخل في فحص آخر.
        [two] مجموع رقميهما { $position }، إذن يبدو البت { $position } خاطئًا.
       *[other] مجموع أرقامها { $position }، إذن يبدو البت { $position } خاطئًا.
    }
names_none = إذن لا يبدو أي بت خاطئًا.
names_too_far = مجموع الأرقام { $position }، لكن لا يوجد بت بهذا الرقم.
flips_it = يقلبه المستقبِل.
flips_bit = يقلب المستقبِل البت { $position }.
changes_nothing = لا يغيّر المستقبِل شيئًا.
grid_set = { $rows ->
    [yes] بت الفحص يجعل عدد واحدات كل صف زوجيًا. انظر إلى الصف الأعلى.
   *[no] صف أخير يجعل عدد واحدات كل عمود زوجيًا. انظر إلى العمود الأيسر.
  }
grid_set_brief = { $rows ->
    [yes] يضيف المرسل بتًا إلى كل صف.
   *[no] يضيف المرسل بتًا إلى كل عمود.
  }
grid_counts = { $rows ->
    [yes] يعدّ المستقبِل الواحدات في كل صف.
   *[no] يعدّ المستقبِل الواحدات في كل عمود.
  }
odd_rows = { $count ->
    [0] كل الصفوف زوجية.
    [one] الصف { $lines } وحده فردي.
    [two] الصفان { $lines } فرديان.
   *[other] الصفوف { $lines } فردية.
  }
odd_columns = { $count ->
    [0] كل الأعمدة زوجية.
    [one] العمود { $lines } وحده فردي.
    [two] العمودان { $lines } فرديان.
   *[other] الأعمدة { $lines } فردية.
  }
grid_names_bit = يتقاطعان عند البت { $position }، فيبدو أنه الخاطئ.
grid_names_none = لا يحدث هذا بانقلاب بت واحد.

truth_erased = ضاع البت { $position }، ثم استُعيد.
truth_flips =
    { $count ->
        [0] لم ينقلب أي بت.
        [one] انقلب البت { $positions }.
        [two] انقلب البتّان { $positions }.
       *[other] انقلبت البتات { $positions }.
    }
truth_many = انقلبت { bits_subject }.
moral_untouched = وصلت الرسالة كما أُرسلت تمامًا.
moral_filled = يكفي بت فحص واحد لاستنتاج أي بت واحد ضائع.
moral_repaired = وقد كُشف وأُصلح. لا يدخل بتان في الفحوص نفسها تمامًا، فتدل الفحوص الفردية على البت المقلوب.
moral_detected =
    { $parity ->
        [yes] بت فحص واحد يكشف وجود الخطأ فقط، فيجب إرسال الرسالة من جديد.
       *[no] لا تدل الفحوص على أي موقع. إنها تكشف وجود الخطأ فقط، فيجب إرسال الرسالة من جديد.
    }
moral_misrepaired = بدا ذلك كأنه خطأ واحد في البت { $position }، فجاء الإصلاح خاطئًا. هذه الشفرة لا تُصلح إلا بتًا واحدًا.
moral_unnoticed = يلغي بعض الأخطاء بعضًا، فتمر رسالة خاطئة على أنها سليمة.
moral_crossed = وقد كُشف وأُصلح. لا يقع بت آخر في صفه وعموده معًا.
message_read = الرسالة من دون بتات الفحص هي { $message }.
moral_if_one = وهذا ما أُرسل، إلا إذا انقلب أكثر من بت.

counter_sender = المرسل
counter_wire = السلك
counter_receiver = المستقبِل

reading =
    { $odd ->
        [yes] فردي
       *[no] زوجي
    }
display = { $ones }: { reading }
card = فحص { $position }
legend_sums = الفحوص التي يدخل فيها كل بت
sender_starts = ها هي رسالتي!
sender_evens = ليكن العدد زوجيًا!
sender_sent = أرسلتُ { $message }.
receiver_weighs =
    { $fails ->
        [yes] بت مقلوب!
       *[no] تبدو سليمة.
    }
receiver_names = البت { $position }!
receiver_content = كلها زوجية!
receiver_puzzled = لا بت بهذا الرقم!
receiver_cannot_tell = لا أعرف!
receiver_looks_away = لن أنظر!
receiver_points = هناك!
receiver_read = قرأتُ { $message }.
receiver_has_it = وصلت!
receiver_asks_again = أعد إرسالها رجاءً!
thought_rule = الواحدات اثنان اثنان.
thought_own =
    { $fails ->
        [yes] بقي واحد منفردًا، إذن أنا 1.
       *[no] لا واحد منفرد، إذن أنا 0.
    }
thought_count =
    { $fails ->
        [yes] بقي واحد! أيّنا قُلب؟
       *[no] لم يبقَ واحد منفردًا.
    }
me = أنا

picture_message = سحابة رعدية فوق سلك يحمل الرسالة { $word }.
picture_unsent = لدى المرسل { $word }.
picture_storm = البتات على السلك، تحت سحابة رعدية.
picture_received = يتلقى المستقبِل { $word }.
picture_hats = تقف البتات في صف، كل 1 بقبعة زرقاء وكل 0 بقبعة حمراء.
picture_scale = على الميزان البتات { $positions }.
picture_result = أرسل المرسل { $sent }. وانتهى المستقبِل إلى { $repaired }.
picture_ending = ينتهي المستقبِل إلى { $repaired }.
picture_grid = البتات بطاقات مرتبة في مربع، صفًا بعد صف.

game_strike =
    { $erases ->
        [yes] أنت التشويش. انقر بتًا لتمحوه، ثم أرسل الرسالة. هل يستطيع المستقبِل استنتاجه؟
       *[no] أنت التشويش. انقر البتات لتقلبها، ثم أرسل الرسالة. ما أقل عدد منها يخدع المستقبِل؟
    }
game_foiled = غلبك المستقبِل!
game_noticed = انتبه المستقبِل!
game_fooled = خدعتَ المستقبِل!
game_receive = أنت الآن المستقبِل، والرسالة قادمة من جديد.
game_arrived = أنت المستقبِل.
game_seek = هل انقلب بت؟ زِن الفحوص لتعرف.
game_weigh_on = زِن الفحص التالي.
game_pick = كان هذا آخرها. انقر البت الذي تدل عليه الفحوص، إن وُجد.
grid_seek = هل انقلب بت؟ عُدّ الواحدات لتعرف.
grid_pick = انقر البت الذي يلزم إصلاحه، إن وُجد.
game_not_mended = في الرسالة المُصلَحة تكون كل الفحوص زوجية.
game_filled_wrongly = إذا وضعنا { $bit } هنا صار عدد الواحدات فرديًا. لكن المرسل جعله زوجيًا.
hint_even = جعل المرسل عدد الواحدات زوجيًا. عُدّها الآن.
hint_pairs = رتّب الواحدات اثنين اثنين. هل بقي واحد منفردًا؟
hint_odd_holds = إذا انقلب بت واحد فقط، فهو موجود في كل فحص فردي، وليس في أي فحص زوجي.
hint_ticks = وكلما وزنت، ظهرت علامة صح على البتات الأخرى.
hint_fades = وكلما وزنت، بهتت البتات الأخرى.
hint_add_up = اجمع أرقام الفحوص التي وزنها فردي. إذا انقلب بت واحد فقط، فالمجموع هو موقعه.
hint_lines = أُرسل كل صف وكل عمود بعدد زوجي من الواحدات. أيها فردي الآن؟
hint_cross = إذا انقلب بت واحد فقط، فهو عند تقاطع الصف الفردي والعمود الفردي.
send = أرسل
retry = حاول ثانية
be_receiver = كن المستقبِل
weigh = زِن الفحص { $position }
grid_count = { $rows ->
    [yes] افحص الصفوف
   *[no] افحص الأعمدة
  }
repair = أصلح البت { $position }
repair_none = لا تُصلح شيئًا
the_bits = البتات
earlier_bits = البتات السابقة
later_bits = البتات اللاحقة

use_message = استخدم رسالة من 1 إلى { $most } بتًا، مثل 1011.
not_a_bit = { $character } ليس بتًا. اكتب الرسالة نفسها بالرقمين 0 و1، في { $most } بتًا على الأكثر، مثل 1011.
not_a_position = { $item } ليس موقعًا. طول الرسالة مع بتات الفحص { $length }، فاستخدم مواقع من 1 إلى { $length }، أو none.
flipped_twice = ورد فيه { $position } مرتين. اذكر كل موقع مرة واحدة.
erased_several = بت فحص واحد لا يملأ إلا فراغًا واحدًا. اذكر موقعًا واحدًا.
erased_and_flips = محو بت يحل محل قلب البتات. احذف أحد الخيارين.
erased_needs_parity = إنه لا يصلح إلا مع { "\u2066" }plan="parity"{ "\u2069" }. أضف ذلك، أو استخدم flips.
use_square = تحتاج الشبكة إلى 4 أو 9 أو 16 أو 25 بتًا لتملأ مربعًا. وطول هذه الرسالة { $count }.
grid_is_even = الشبكة زوجية دائمًا. احذف هذا، أو اختر خطة أخرى.
grid_has_order = تُقرأ الشبكة دائمًا من اليسار، صفًا بعد صف. احذف هذا، أو اختر خطة أخرى.
two_parities = تذكر الخطة نوع التكافؤ الآخر. احذف أحدهما.
not_a_received_bit = { $character } ليس بتًا. اكتب ما وصل بالأصفار والواحدات، مثل 1100010.
received_and_other = إنه يحدد ما وصل، بدلًا من { $option }. احذف أحدهما.
never_sent = طوله { $count }، وهذه الخطة لا ترسل هذا الطول أبدًا. أقرب طول ترسله هو { $nearest }.
received_gaps = بت الفحص الواحد يسد فراغًا واحدًا فقط. اكتب «?» مرة واحدة.
received_gap_needs_parity = البت الضائع، ويُكتب «?»، لا يصلح إلا مع { "\u2066" }plan="parity"{ "\u2069" }.

touch_tip = انقر بتًا لتغيّره، في الرسالة أو في طريقه.
touch_message = الرسالة هي { $message }
touch_noise = { $strikes ->
        [yes] يصيب التشويش البت { $position }
       *[no] لا يصيب التشويش البت { $position }
    }
touch_received = يصل البت { $position } بالقيمة { $bit }
field_bits = الرسالة
field_bits_hint = من 1 إلى 26 بتًا، كل منها 0 أو 1.
plan_parity = التكافؤ
plan_hamming = هامينغ
plan_grid = شبكة
plan_parity_hint = بت فحص واحد يجعل عدد الواحدات زوجيًا.
plan_hamming_hint = بضعة بتات فحص تدل معًا على البت المقلوب.
plan_grid_hint = بت فحص لكل صف ولكل عمود. تقبل 4 أو 9 أو 16 أو 25 بتًا.
fold_noise = ما يفعله التشويش
field_flips = البتات المقلوبة
unset_flips = واحد عشوائي
field_flips_hint = مواقع مثل { "\u2066" }3, 5{ "\u2069" }، مع عدّ بتات الفحص. أو «لا شيء».
field_erased = البت الضائع
field_erased_hint = موقع، أو «أي».
fold_book = كما في كتابك
field_received = البتات التي وصلت
field_received_hint = ابدأ عند المستقبِل بهذه البتات، ومعها بتات الفحص.
field_parity = عدد الواحدات في كل فحص
parity_even = زوجي
parity_odd = فردي
field_order = مكان البت 1
order_left = على اليسار
order_right = على اليمين
