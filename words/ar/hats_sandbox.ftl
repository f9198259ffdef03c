name = القبعات
vignette = شخص لا يرى قبعته

version_classic = اللغز الأصلي: 100 قبعة حمراء وزرقاء
version_short = صف قصير من 5
version_black_and_white = 10 قبعات سوداء وبيضاء
version_gnomes = 10 أقزام وغول
version_red_and_black = 100 قبعة حمراء وسوداء
version_three_colors = 12 قبعة بثلاثة ألوان
version_ten_colors = 100 قبعة بعشرة ألوان
version_slip = أحدهم يزلّ
version_unnoticed_slip = زلّة لا يلاحظها أحد
version_first_slips = أول المنادين يزلّ
version_long = صف من 10,000

slider = القبعات ال{ FORM($color, "f") }
slider_value = { $count } من { $hats ->
        [one] قبعة واحدة
        [two] قبعتين
        [few] { $hats } قبعات
       *[other] { $hats } قبعة
    }

# The last of each has "and" joined to it.
typed_red = أحمر, احمر, حمراء, الأحمر, واحمر, وأحمر
typed_blue = أزرق, ازرق, زرقاء, الأزرق, وازرق, وأزرق
typed_green = أخضر, اخضر, خضراء, الأخضر, واخضر, وأخضر
typed_yellow = أصفر, اصفر, صفراء, الأصفر, واصفر, وأصفر
typed_purple = بنفسجي, بنفسجية, البنفسجي, وبنفسجي
typed_orange = برتقالي, برتقالية, البرتقالي, وبرتقالي
typed_pink = وردي, وردية, الوردي, زهري, ووردي
typed_brown = بنّي, بني, بنية, البني, وبني
typed_black = أسود, اسود, سوداء, الأسود, واسود, وأسود
typed_white = أبيض, ابيض, بيضاء, الأبيض, وابيض, وأبيض
typed_grey = رمادي, رمادية, الرمادي, ورمادي
