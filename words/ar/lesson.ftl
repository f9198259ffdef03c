work_it_out = هيا نحلّه
hint = تلميح
show_solution = أظهر الحل
go_on = تابع

next = التالي
back = رجوع
show_me = أرني
let_me_try = دعني أجرّب
extras = إضافات
the_answer = *{ $answer }.* { $reply }
copy_challenge = انسخ التحدي

the_puzzle = اللغز
for_pupils = رابط للتلاميذ
tell_gently = قصة لطيفة: لا يُعدَم أحد
tell_classically = القصة التقليدية: يُعدَم من يخطئ

alone_lead = يفتح هذا الرابط شاشتك الحالية وحدها، مع سؤالها.
alone_iframe = لوضعها في صفحتك:

right = صحيح!
wrong = ليس تمامًا.
done = (مكتمل)
answers = الإجابات
steps = التنقل في الدرس
parts = الأجزاء
menu = القائمة
parts_done = الأجزاء المكتملة: { $done } من { $count }
