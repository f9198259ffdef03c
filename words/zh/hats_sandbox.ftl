name = 帽子
vignette = 一个看不见自己帽子的人

version_classic = 经典版：100人，红蓝帽子
version_short = 5人的小队
version_black_and_white = 10人，黑白帽子
version_gnomes = 10个小矮人和一个巨怪
version_red_and_black = 100人，红黑帽子
version_three_colors = 12人，三色帽子
version_ten_colors = 100人，十色帽子
version_slip = 有人失误
version_unnoticed_slip = 没人察觉的失误
version_first_slips = 第一个人就失误
version_long = 10000人的长队

slider = { FORM($color, "short") }帽子
slider_value = { liang_hats }顶中有{ liang_count }顶

## 量词前的2说“两”。

liang_count =
    { $count ->
        [2] 两
       *[other] { $count }
    }
liang_hats =
    { $hats ->
        [2] 两
       *[other] { $hats }
    }
