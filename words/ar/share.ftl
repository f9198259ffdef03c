how = طريقة المشاركة
link = رابط
embed = تضمين
picture = صورة
gif = GIF
files = ملفات

preview = ما سيرونه
what = ما تشاركه
whole = الشكل كله
moment = هذه اللحظة
range = بعض الخطوات
from = من الخطوة
to = إلى الخطوة
at = صورة الخطوة
last_step = الخطوات من 0 إلى { $last }.
no_such_step = لا توجد خطوة { $step }. استخدم خطوة من 0 إلى { $last }.
stray_caption = أحد الشروح للخطوة { $step }، لكن آخر خطوة هي { $last }.
colours = الألوان
light = فاتحة
dark = داكنة

link_lead = أرسله، أو اعرضه على السبورة.
opens = ما يفتحه الرابط
with_settings = مع الإعدادات
alone = وحده، للتلاميذ
copy_link = انسخ الرابط
qr_code = رمز QR
qr_alt = رمز QR للرابط
qr_lead = وجّه كاميرا الهاتف إلى هنا
save_qr = نزّل رمز QR
too_long_for_qr = عدد أحرف هذا الرابط { $length }، ورمز QR الذي يستطيع التلاميذ مسحه يسع { $most }. انسخ الرابط بدلًا منه، أو اختصره: رقم الخلط أقصر من قائمة قبعات أو خطة طويلة.
long_link = ترفض خوادم كثيرة رابطًا بهذا الطول. أما صفحة الويب في «ملفات» فلا حد لها.

embed_lead = ألصق شكلًا تفاعليًا في منشورك.
code_kind = نوع الكود
script = سكربت
iframe = Iframe
script_advice = لصفحات HTML وMarkdown. حيث لا تعمل السكربتات، تظهر صورة ونص ورابط.
iframe_advice = للشرائح وصفحات المقررات والمواقع التي تمنع السكربتات.
hugo_advice = احفظ القالب مرة واحدة لموقعك باسم { "\u2066" }layouts/shortcodes/puzzle.html{ "\u2069" }.
save_template = نزّل القالب
embed_code = كود التضمين
copy_code = انسخ كود التضمين
open_figure = افتح الشكل التفاعلي

picture_lead = صورة ثابتة مع شرحها.
save_png = نزّل PNG
save_svg = نزّل SVG
alt_text = النص البديل
copy_alt = انسخ النص البديل

gif_preview = الخطوات التي تتضمنها
gif_lead = للأماكن التي لا تقبل إلا الصور.
make_gif = أنشئ GIF
making_gif = جارٍ إنشاء GIF…
cancel = إلغاء
save_gif = نزّل GIF
no_steps = لا خطوات للتحريك إلا في وضع المشاهدة. شارك هذا الشكل كصورة.
gif_limit = تستوعب صورة GIF حتى { $most } خطوة.
too_many_steps = عدد هذه الخطوات { $asked }. { gif_limit } توقف عند الخطوة { $last } أو قبلها.
gif_ready = صورة GIF جاهزة: { $kilobytes } كيلوبايت.
gif_alt = { $title }: رسم متحرك في { $steps ->
        [one] خطوة واحدة
        [two] خطوتين
        [few] { $steps } خطوات
       *[other] { $steps } خطوة
    }. { $opening } وفي النهاية: { $ending }

files_lead = احتفظ بنسخة خاصة بك.
save_page = نزّل صفحة الويب
page_advice = هذا الشكل في ملف HTML واحد يعمل بلا إنترنت.
save_steps = نزّل نسخة بلا سكربت
steps_advice = ملف أصغر بكثير، للمواقع التي تمنع السكربتات. يمكن التنقل فيه بين الخطوات، لكن بلا حركة.
save_script = نزّل { $file }
script_file_advice = السكربت الذي يشغّل هذا الشكل. ارفعه بجانب منشورك، وضع عنوانه في src داخل كود التضمين.

copied = تم النسخ
copied_but = تم النسخ، لكن انتبه. { $warning }
copy_denied = هذا المتصفح لا يسمح للصفحة بالنسخ. النص محدد وجاهز لتنسخه بنفسك.
text_to_copy = النص المراد نسخه
preparing = جارٍ التجهيز…
not_loaded = لم يُحمَّل جزء من التطبيق. تحقق من اتصالك، ثم حاول ثانية.
not_drawn = تعذّر على هذا المتصفح رسم الصورة. ملف SVG لا يحتاج إلى رسم، فجرّبه.
refused = خيارات هذا الشكل لا تصلح بعد، فلن يرى القراء إلا رسالة.
on_localhost = هذا يشير إلى localhost، فلا يعمل إلا على هذا الحاسوب.
in_a_file = هذا يشير إلى ملف، فلا يعمل إلا على هذا الحاسوب.
link_remedy = للآخرين، استخدم نسخة منشورة من التطبيق، أو أرسل صفحة الويب من «ملفات» في «شارك».
embed_remedy = للمنشورات، استخدم نسخة منشورة من التطبيق، أو ارفع السكربت من «ملفات» في «شارك».
