page_title = { $title } · Hats & Coins
hint = أعطني تلميحًا
show = أظهر الحل
work_it_out = توصّل إلى الحل خطوة خطوة
try_it = جرّبه بنفسك
hide = أخفِ الحل

answer = الجواب
works = لماذا تنجح الخطة دائمًا
proof = لماذا لا توجد خطة أفضل
code = الخطة بلغة بايثون
follow_ups = صيغ أخرى للغز
follow_ups_lead = حاول حل كل سؤال قبل أن تفتح جوابه.
others = حلول أخرى

watch_in_sandbox = شاهده في المختبر
copy = انسخ البرنامج
