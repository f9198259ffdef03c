lead = اطبع حتى { $most } { $most ->
        [few] نماذج مختلفة
        [many] نموذجًا مختلفًا
       *[other] نموذج مختلف
    }، كل نموذج في صفحة. ولمفتاح الإجابات صفحات خاصة.
none = ليس لهذا اللغز ورقة عمل.
kind = الهدف
practice = تدرّب على الخطة
discover = اكتشف الخطة
versions = النماذج
too_few_deals = لم تعطِ هذه الإعدادات إلا { $deals ->
        [one] نموذجًا واحدًا، فالباقي تكرار له
        [two] نموذجين مختلفين، فالباقي تكرار لهما
        [few] { $deals } نماذج مختلفة، فالباقي تكرار لها
       *[other] { $deals } نموذجًا مختلفًا، فالباقي تكرار لها
    }.
include = المحتوى
both = الكل
sheets = الأوراق
key_only = الإجابات
print = اطبع
change_setup = غيّر الإعدادات
other_puzzle = انتقل إلى { $puzzle }

name = الاسم
version = النموذج { $number }
key = مفتاح الإجابات
key_version = { version }: { $title }
watch = شاهد الحل
