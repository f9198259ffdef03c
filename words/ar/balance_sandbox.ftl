name = الميزان
vignette = عملات على كفتي ميزان

version_classic = اللغز الأصلي: اثنتا عشرة عملة
version_nine = تسع عملات، إحداها أخف
version_balls = ثماني كرات، إحداها أثقل
version_balls_note = تُرسم كل كرة على شكل عملة.
version_twenty_seven = 27 عملة، إحداها أثقل
version_thirteen = ثلاث عشرة عملة
version_coin_only = ثلاث عشرة عملة، والمطلوب العملة فقط
version_spare = ثلاث عشرة عملة وعملة احتياطية
version_thirty_nine = 39 عملة
version_hundred_and_twenty = 120 عملة
typed_against = v, مقابل, ضد
typed_if = إذا, اذا
