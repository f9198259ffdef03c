skip = انتقل إلى المحتوى
pages = الصفحات
sandbox = المختبر
lesson = الدرس
worksheet = ورقة عمل
teachers = للمعلمين
footer = الاستخدام والمشاركة والتضمين مجانية، برخصة MIT أو { "\u2066" }Apache 2.0{ "\u2069" }. لا ملفات تعريف ارتباط، ولا تتبّع.

language_name = العربية
language = اللغة
language_note = الترجمات من إعداد نموذج ذكاء اصطناعي، ولم يراجعها أهل اللغة بعد.

open_in_sandbox = افتح في المختبر
start_again = ابدأ من جديد
undo_start_again = استرجع عملي
share = شارك
share_title = شارك هذا الشكل
present = اعرض
presenting = وضع العرض
stop_presenting = أوقف العرض
close = أغلق

loading = جارٍ تجهيز اللغز…
no_script = لغة JavaScript معطّلة، فيمكنك قراءة هذه الصفحات لكن الأشكال لن تتحرك.
failure = توقفت الأشكال عن العمل. أعد تحميل الصفحة، أو جرّب متصفحًا أحدث.
missing = لم يُحمَّل جزء من هذه الصفحة. تحقق من اتصالك.
try_again = حاول ثانية

home_title = Hats & Coins: ألغاز مشهورة للّعب والحل والمشاركة
home_description = على كل سجين في الصف أن يذكر لون قبعته. وإحدى كومات العملات مزيفة. جرّب هذين اللغزين وغيرهما، واكتشف الخطط التي تحلّها، وافهم لماذا تنجح.
sandbox_title = المختبر · Hats & Coins
sandbox_description = غيّر الأعداد والألوان والخطة، وشاهد حل صيغتك الخاصة.
worksheet_title = ورقة عمل · Hats & Coins
worksheet_description = أوراق عمل للألغاز جاهزة للطباعة، لكل ورقة توزيع مختلف، مع مفتاح إجابات منفصل.
