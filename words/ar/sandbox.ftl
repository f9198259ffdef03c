settings = الإعدادات
versions = صيغ مشهورة
own_version = صيغتك الخاصة
put_back_version = استعد صيغتك الخاصة
show_spoilers = أظهر الإعدادات التي تكشف الحل
set_aside =
    { $count ->
        [one] الحقل { $fields } لم يتوافق مع هذا، ويمكن استعادته.
        [two] الحقلان { $fields } لم يتوافقا مع هذا، ويمكن استعادتهما.
       *[other] الحقول { $fields } لم تتوافق مع هذا، ويمكن استعادتها.
    }
put_back = استعد { $value }
step_showing = المعروضة: الخطوة { $step } من { $last }
show_earlier = اعرض الخطوة التي قبلها
show_later = اعرض الخطوة التي بعدها
two_ways = يمكن قراءة هذا العدد بطريقتين. اكتب { $whole } أو { $decimal }.

typed_and = و
typed_or = أو, او
typed_none = لا شيء, لاشيء, لا شئ, لا أحد, لا احد
typed_any = أي, اي, أيّ, أي عدد, اي عدد
typed_plenty = كثير, كثيرة, الكثير
typed_lighter = أخف, اخف, أخفّ, خفيفة, خفيف
typed_heavier = أثقل, اثقل, ثقيلة, ثقيل
typed_end = النهاية, نهاية
