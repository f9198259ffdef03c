name = العملات
vignette = عملات بجانب ميزان رقمي
vignette_pills = حبّات دواء بجانب ميزان رقمي

version_classic = اللغز الأصلي: عشر كومات من عشر عملات
version_eleven = إحدى عشرة كومة
version_twelve = اثنتا عشرة كومة
version_pills = 20 زجاجة دواء، { "\u2066" }1 g{ "\u2069" } مقابل { "\u2066" }1.1 g{ "\u2069" }
version_bags = عشر صُرر، عملات إحداها أخف
version_lighter = المزيفة أخف
version_either_way = أخف أو أثقل، لا أحد يعلم
version_perhaps_none = ربما لا توجد مزيفة
version_two_fakes = كومتان مزيفتان
version_any_fakes = أي عدد من الصُّرر المزيفة
version_thousand = ألف كومة
typed_bags = صرّة, صرة, صرر, أكياس
typed_bottles = زجاجة, زجاجات
typed_pills = حبّة, حبة, حبات
