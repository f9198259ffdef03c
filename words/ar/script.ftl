stopped = تعذّر تشغيل هذا الشكل التفاعلي هنا.
title = شكل من Hats & Coins
open = افتح في تبويب جديد
