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
next_lesson = التالي: { $title }
all_puzzles = كل الألغاز

the_puzzle = اللغز
for_pupils = رابط للتلاميذ
tell_gently = قصة لطيفة: لا يُعدَم أحد
tell_classically = القصة التقليدية: يُعدَم من يخطئ

alone_lead = يفتح هذا الرابط شاشتك الحالية وحدها، مع سؤالها. ويستطيع التلاميذ نسخ نتائجهم لتسليمها، لكن ذلك لا يمنع الغش.
alone_iframe = لوضعها في صفحتك:
copy_results = انسخ نتائجي
results_title = { $lesson }: نتائجي
results_line = { $screen }: { $result }
result_solved = تم الحل
result_solved_after_shown = تم الحل بعد عرض الإجابة
result_shown = عُرضت الإجابة
result_watched = تمت المشاهدة
result_unsolved = لم يُحل بعد
result_untried = لم يُنجز
result_wrong = الإجابات الخاطئة: { $count }
result_hints = التلميحات المستخدمة: { $count }
results_plan = خطتي: { $plan }
results_caveat = يمكن تعديل هذا النص، فهو لا يمنع الغش.

right = صحيح!
wrong = ليس تمامًا.
done = (مكتمل)
answers = الإجابات
steps = التنقل في الدرس
parts = الأجزاء
menu = القائمة
parts_done = الأجزاء المكتملة: { $done } من { $count }
