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
