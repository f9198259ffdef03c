-prisoner = 囚犯
-guard = 看守

who = { $position }号
prisoner_count = { liang_prisoners }个{ -prisoner }
amount = { $count }{ FORM($color, "short") }
parity =
    { $even ->
        [yes] 偶数
       *[no] 奇数
    }
penalty =
    { $gentle ->
        [yes] 只能留下
       *[no] 被枪决
    }
fate =
    { $right ->
        [yes] 获释
       *[no] { penalty }
    }
first_calls =
    { $calls ->
        [1] 第一个报的颜色
       *[other] 最先报的{ liang_calls }个颜色
    }

title = 帽子谜题：{ prisoner_count }
opening =
    { $prisoners ->
        [1] 一个{ -prisoner }戴着一顶帽子，颜色是{ $colors }。自己看不见，却必须报出它的颜色，报错就{ penalty }。这个{ -prisoner }能保证获释吗？
       *[other] { prisoner_count }各戴一顶帽子，颜色是{ $colors }，每人只看得见前面的帽子。从队尾起，每人都要报出自己帽子的颜色，报错就{ penalty }。{ hearing }如果事先商量好，能保证多少人获释？
    }
one_of_many_colors = { liang_count }种颜色之一
hearing =
    { $hears_verdicts ->
        [yes] 谁报了什么、是对是错，大家都听得见。
       *[no] 谁报了什么，大家都听得见，但不知道对错。
    }

the_plan = 方案：{ $gist }
gist_guess = 全靠猜。
gist_majority = 1号报出前面的帽子里较多的那种颜色，大家都跟着报。
gist_pairs = 两人一组，后面的人报出搭档帽子的颜色。
gist_count = 用{ first_calls }组成二进制数，表示其余的人戴了几顶{ FORM($color, "short") }帽子。
gist_clock = 每种颜色代表一个数，1号在一圈{ liang_hours }格的钟面上，把前面帽子代表的数加起来。
gist_parity = { FORM($color, "short") }帽子的数量是偶数，1号就报“{ $if_even }”；是奇数，就报“{ $if_odd }”。
gist_rule = 人人都按同一套规则报。

detail_guess = 不管谁报什么，都不能给别人提供线索。
detail_majority = 一样多时就报“{ $color }”。前面的帽子里，至少有一半是报出的那种颜色。
detail_pairs = 搭档照着报。没有搭档的人报“{ $color }”。
detail_count = 这就是暗号。“{ $one }”是1，“{ $zero }”是0，从最低位报起。轮到你时，把暗号之后别人报“{ $one }”的次数，加上你看到的{ FORM($one, "short") }帽子数。如果得数比暗号表示的数小，你的帽子就是{ $one }。
detail_clock = 各种帽子代表的数是：{ $key }。1号走到哪一格，就报那一格的颜色，这就是暗号。轮到你时，把暗号之后别人报的数和你看到的帽子代表的数加起来。还要走几格才到暗号，你的帽子就代表几。
color_number = { $color }{ $number }
detail_parity = 这就是暗号。轮到你时，把暗号之后别人报“{ $color }”的次数，加上你看到的{ FORM($color, "short") }帽子数。这样，1号数过的帽子，你只差自己那顶没数。如果你和1号的得数都是偶数或都是奇数，你的帽子就是{ $other }；否则，你的帽子就是{ $color }。
detail_careful = 暗号之后，有人报错就改按另一种颜色算；但如果上一个人报的刚被纠正过，这次就不改。
detail_unaware = 谁也听不到对错，所以报什么就算什么。
detail_naive = 暗号之后，凡是报错的都改按另一种颜色算。
detail_rule = 哪一行最先符合，就按哪一行报。

huddle = 戴帽子之前
whispering = 嘀嘀咕咕……
motto_guess_1 = 没主意？
motto_guess_2 = 那就都猜吧。
motto_majority_1 = 哪种帽子多，1号报哪种。
motto_majority_2 = 我们都跟着报。
motto_pairs_1 = 后面的人报搭档的帽子。
motto_pairs_2 = 搭档照着报。
motto_count_1 = 用{ first_calls }
motto_count_2 = 表示其余有几顶{ FORM($color, "short") }帽子。
motto_clock_1 = 颜色就是数。
motto_clock_2 = 1号报出它们的和。
motto_parity_1 = 1号先数{ FORM($color, "short") }帽子。
motto_parity_2 = 偶数报“{ FORM($if_even, "short") }”，奇数报“{ FORM($if_odd, "short") }”。
motto_rule_1 = 我们有一套规则。
motto_rule_2 = 人人照着做。

fact_guess = { who }毫无线索。
thought_guess = 我猜{ $color }。
fact_majority = { who }看了前面的帽子：{ $first }、{ $second }。
thought_tie = 一样多，所以我报{ $color }。
thought_majority = { FORM($color, "short") }帽子多，所以我报{ $color }。
fact_heard = { who }听到{ $caller }号报了{ $color }。
thought_repeat = 所以我也报{ $color }。
fact_next = { who }看到面前的帽子是{ $color }。
thought_next = 我报{ $color }，好告诉搭档。
fact_alone = { who }没有搭档。
thought_alone = 我试试{ $color }吧。
thought_told = 搭档看得见我的帽子，所以它一定是{ $color }。
fact_digit = { who }负责报右起第{ $place }位。
thought_digit = 我这一位是{ $digit }，所以我报{ $color }。
fact_count = { who }一共数出{ liang_count }顶{ FORM($color, "short") }帽子。
clue_count = 暗号说的是{ $total }。
thought_count_same = 暗号说的也是{ $total }，所以我的帽子是{ $color }。
thought_count_short = 暗号说的是{ $total }，所以我的帽子是{ $color }。
thought_count_wrong = 怎么也对不上{ $total }！我试试{ $color }吧。
fact_sees = { who }看到{ liang_count }顶{ FORM($color, "short") }帽子。
thought_signal = 这是{ parity }，所以我报{ $color }。
fact_parity =
    { $corrections ->
        [0] { who }一共数出{ parity }顶{ FORM($color, "short") }帽子。
       *[other] 纠正{ liang_corrections }处错误后，{ who }的得数是{ parity }。
    }
clue_parity = 暗号表示{ parity }。
thought_parity_same = 1号看到的也是{ parity }顶，所以我的帽子是{ $color }。
thought_parity_other = 1号看到的是{ parity }顶，所以我的帽子是{ $color }。
fact_sum = { who }看到的帽子加起来是{ $sum }。
thought_sum = 绕着钟面走到{ $hour }，所以我报{ $color }。
fact_lands = { who }绕着钟面走到{ $hour }。
clue_lands = 暗号是{ $hour }。
thought_lands = 暗号是{ $hour }，还差{ $own }，所以我的帽子是{ $color }。
fact_rule = { who }查看规则。
thought_rule = 第{ $line }行符合：{ $text }。
ask_hat = { who }的帽子是什么颜色？
ask_call = { who }该报什么？

brief = { who }报“{ $call }”，{ fate }。
outcome = { who }{ fate }。
outcome_slip = 可是{ who }一时失误，报了{ $call }，结果{ fate }。
outcome_lucky = { who }运气好，获释了。
outcome_unlucky = 运气不好，{ who }{ penalty }。
outcome_misled = { who }被别人的失误带偏了，结果{ penalty }。
mistakes_cancel = 错误互相抵消了。
call_corrected = 其他人把这次算作{ $color }。
call_counted = 其他人仍按报出的颜色算。
call_stands = 大家刚纠正过一次，所以这次不改。

label_hats = { FORM($color, "short") }帽子
label_binary = 二进制
label_calls = 身后报的
label_ahead = 前面的帽子
label_total = 合计

wondering = 我的帽子是什么颜色？
guard_asks = 你的帽子？
shout = { $color }！
ruling_right = 对了，走吧！
ruling_wrong =
    { $gentle ->
        [yes] 错了，留下。
       *[no] 错了！
    }
ruling_whispered =
    { $right ->
        [yes] （小声：对了）
       *[no] （小声：错了）
    }
signal = 暗号
thanks = 谢谢你，1号！
me = ← 我
pairs_ask = 奇数还是偶数？
pairs_signal = { parity }，所以我报{ $color }。
pairs_heard = 1号看到{ parity }顶。
pairs_conclusion =
    { $agrees ->
        [yes] 已是{ parity }：我戴{ FORM($color, "short") }帽子。
       *[no] 要凑成{ parity }：我戴{ FORM($color, "short") }帽子。
    }
bubble_guess = 不知道。
bubble_majority = { $more }比{ $fewer }。
bubble_repeat = 跟1号一样。
bubble_next = 面前是{ FORM($color, "short") }帽子。
bubble_alone = 没有搭档。
bubble_told = 搭档告诉我了。
bubble_digit = 我这一位是{ $digit }。
bubble_count = 我数出{ $count }，听到{ $total }。
bubble_sum = 走{ $sum }格，停在{ $hour }。
bubble_lands = 再走{ liang_own }格到{ $hour }。
bubble_rule = 第{ $line }行符合。
bubble_mine = 我戴{ FORM($color, "short") }帽子。
bubble_call = 我报{ $color }。

tally =
    { $free ->
        [0] 无人获释
       *[other] { liang_prisoners }人中有{ liang_free }人获释
    }
tally_all =
    { $prisoners ->
        [1] 这个{ -prisoner }获释了
       *[other] { liang_prisoners }人全部获释
    }
result = { $tally }。
slipped =
    { $prisoners ->
        [1] { who }失误了。
       *[other] 有{ prisoner_count }失误了。
    }
misled =
    { $count ->
        [1] 这误导了{ who }。
       *[other] 这误导了另外{ liang_count }人。
    }
left_to_chance =
    { $count ->
        [1] 按这个方案，{ who }只能碰运气。
       *[other] 按这个方案，另有{ liang_count }人只能碰运气，结果都报错了。
    }
promise_none = 这个方案不能保证任何人获释。
promise =
    { $slips ->
        [0] 不管帽子怎么戴，这个方案都能让至少{ liang_count }人获释。
       *[other] 只要没人失误，不管帽子怎么戴，这个方案都能让至少{ liang_count }人获释。
    }
first_gambles = 谁也看不见1号的帽子，所以任何方案都不能保证1号获释。
first_saved_by_slip = 这一次，失误反倒救了1号。
first_lost_by_slip = 要不是失误，1号本来能报对。
first_lost_anyway = 就算没有失误，1号也会报错。
first_lucky = 这一次，1号运气好。
first_unlucky = 这一次，1号运气不好。

picture_line =
    { $prisoners ->
        [1] 一个戴帽子的{ -prisoner }面朝森林站着。
       *[other] { prisoner_count }戴着帽子排成一队，面朝森林。
    }
picture_turn =
    { $ahead ->
        [0] { -guard }站在{ who }身旁，{ who }一顶帽子也看不到。
       *[other] { -guard }站在{ who }身旁，{ who }看得到前面的{ liang_ahead }顶帽子。
    }
picture_end = 森林边。{ $tally }。

try_title = 帽子谜题：在{ liang_prisoners }人的队伍里当一回{ -prisoner }
your_call = 你报的颜色
numbered_choice = { $color }（{ $number }）
be_next = 来当{ who }
your_score = 你的成绩
you_are = 队里有{ liang_prisoners }人，你是{ who }。
now_you_are = 现在你是{ who }。
line_moves_on = 队伍继续往下报，{ liang_passed }人中有{ liang_right }人报对。
new_hats = 这些帽子你见过，所以你和前面的人都换了新的。
your_aim = 报对自己帽子的颜色就能获释。
no_plan = 大家没有方案。
what_do_you_call = 你报什么？

outlook = 队里有{ liang_prisoners }人，你是{ who }，看不见自己的帽子。
outlook_item = { $label }：{ $value }。
outlook_nothing_ahead = 前面没有帽子。
known_signal = 暗号
known_calls = 听到的颜色
known_calls_since = 之后报的
known_signallers = 报暗号的人的帽子
known_beyond = 再往前的帽子
known_first_call = 第一个报的
known_last_call = 上一个报的
known_next_hat = 面前的帽子
known_wrong = { who }错报成
known_worth = { liang_count }个，加起来是{ $sum }

pointer_guess = 你看到的、听到的，有哪样和你自己的帽子有关吗？
pointer_guess_answer = 都无关。没有方案，你只能猜。
pointer_majority = 数一数前面每种颜色的帽子各有几顶。
pointer_repeat = 只要听1号报了什么。
pointer_next = 你在两人中先报。如果前面有人，就看看面前的帽子。
pointer_told = 搭档就在你身后，看得见你的帽子。搭档报了什么？
pointer_digit = 数一数不报暗号的人里有几顶{ FORM($color, "short") }帽子，写成二进制。你报右起第{ $place }位，“{ $color }”代表1。
pointer_count = 组成暗号的几个颜色依次代表1、2、4……把报“{ $color }”的那几个加起来。再数暗号之后报了几次“{ $color }”，前面有几顶{ FORM($color, "short") }帽子。
pointer_signal = 数一数前面的{ FORM($color, "short") }帽子。是偶数还是奇数？
pointer_parity = 数一数前面有几顶{ FORM($color, "short") }帽子，身后报了几次“{ $color }”。1号报的是暗号，不要算进去。
pointer_corrections = 报错的该怎么算，方案里有说明。
pointer_sum = 绕着钟面走，把前面帽子代表的数加起来。
pointer_lands = 把前面帽子代表的数，和1号之后大家报的数加起来。还要走几格才到暗号？
pointer_rule = 从上往下逐行看方案，遇到第一条符合你的就停。

you_go_free = 你的帽子是{ $hat }，你获释了。
you_are_wrong =
    { $gentle ->
        [yes] 你的帽子是{ $hat }，你只能留下。
       *[no] 你的帽子是{ $hat }，你被枪决了。
    }
you_guessed =
    { $right ->
        [yes] 运气真好！
       *[no] 运气不好。
    }
nothing_told = 站在这里，凭你看到的、听到的，推不出答案。
you_slipped = 报“{ $call }”是失误：按方案该报“{ $meant }”。
followed = 你照方案报了。
followed_and_knew = 你照方案报了，也靠它知道了自己帽子的颜色。
followed_but_misled = 你照方案报了，但身后有人失误，误导了你。
followed_and_lucky = 你照方案报了，自己也正好报对了。
followed_but_unlucky = 你照方案报了，但方案并不保证你获释。

label_followed = 照方案报
label_right = 报对帽子
score = 你报了{ liang_turns }次，有{ liang_right }次报对了自己的帽子。
score_no_plan = 没有方案，{ -prisoner }只能碰运气。一个{ -prisoner }报的颜色，能不能帮到下一个？
score_slips =
    { $slips ->
        [0] 你每次都照方案报了。
       *[other] 你失误了{ liang_slips }次。
    }

invent_title = 帽子谜题：为{ prisoner_count }设计方案
your_rule = 你的规则
rule_brief = 每个{ -prisoner }都照它做。哪一行最先符合，就按哪一行报。
type_it = 或者直接输入
rule_words = 可用的词：{ $words }
watch_worst = 观看最坏情况
revert = 退回上一个可用的规则
too_long_for_menus = 规则太长，菜单里放不下，不过你可以继续输入。
rule_faulty = 规则要先改好才能检验。
rule_testing = 正在用每一种戴法检验规则……
rule_quoted = 你的规则：“{ $rule }”。
sure_to_free = 保证{ liang_prisoners }人中{ liang_count }人获释
chart_average = 平均{ $average }人（▲）。越高处可能性越大。
rule_frees =
    { $count ->
        [0] 按这套规则，最坏时无人获释，平均{ $average }人获释。
       *[other] 按这套规则，最坏时{ liang_count }人获释，平均{ $average }人获释。
    }
rule_guesses = 大家不看也不听，所以全是在猜。
rule_never_listens = 按这套规则，大家只看帽子，不听别人报什么，所以报了也帮不了谁。
rule_never_looks = 按这套规则，大家只听别人报什么，不看帽子，所以报的颜色里没有线索。
rule_first_wrong = 不算1号，最坏情况下第一个报错的是{ who }。

goals = 目标
goal_half = 一半
goal_half_and_luck = 一半加运气
goal_all_but_one = 只差一人
demand = 保证{ liang_count }人
demand_with_average = 保证{ liang_count }人，平均{ $average }人
goal_reached = 目标达成！
first_goal = 第一个目标：{ $demand }获释。
next_goal = 下一个目标：{ $demand }获释。
best_possible = 谁也看不见1号的帽子，所以没有方案能保证更多。
hint_half_1 = 1号看得见其他所有帽子，1号报什么大家也都听得见。这能帮到大家吗？
hint_half_2 = 1号看到的帽子里，总有至少一半是同一种颜色。
hint_half_3 = 专为1号加一行，哪种颜色的帽子多就报哪种。其余的人都跟着报。
hint_luck_1 = 让一半的人稳稳获释，其他人各有一半的机会。
hint_luck_2 = 每个人都能救自己前面那个{ -prisoner }。两人一组会怎样？
hint_luck_3 = 奇数号的人报面前那顶帽子的颜色。偶数号的人该怎么做？
hint_all_1 = 1号只能说一个词。想一个关于所有帽子的是非题：只要有一顶帽子变色，答案就跟着变。
hint_all_2 = 让1号告诉大家，{ FORM($color, "short") }帽子的数量是偶数还是奇数。2号能推出什么？
hint_all_3 = 把你听到{ $color }的次数，加上你看到的{ FORM($color, "short") }帽子数。是偶数吗？
hint_rule = 试试“{ $rule }”。

menu_if = 如果
menu_and = 并且
menu_say = 我报
menu_otherwise = 否则我报
menu_position = 我的编号
menu_seen = 看到的{ FORM($color, "short") }帽子数
menu_heard = 听到“{ $color }”的次数
menu_first = 1号报的颜色
menu_last = 上一人报的颜色
menu_next = 面前帽子的颜色
menu_opposite = 与{ $source }相反
menu_is = 是{ $color }
menu_even = 是偶数
menu_odd = 是奇数
menu_equals = 等于
menu_less = 小于
menu_more = 大于
menu_plus = 加
menu_minus = 减
menu_goes_on = { $sign }……
menu_add_part = （在后面加一项）
menu_remove_part = （删除这一项）
menu_remove_condition = （删除这个条件）
button_add_line = + 添加一行
button_if = + 如果
button_and = + 并且
name_add_line = 添加一行
name_add_condition = { $button }：给第{ $line }行添加条件
name_remove_line = 删除第{ $line }行
name_answer = 第{ $line }行：报什么
name_condition = 第{ $line }行，条件{ $number }
name_other_side = { $name }，另一边
name_keep = { $name }：保留或删除
name_subject = { $name }：看什么
name_test = { $name }：怎么判断
name_term = { $name }：第{ $number }项
name_sign = { $name }：第{ $number }项的符号

compare_title = 帽子谜题：{ prisoner_count }的方案比较
compare_caption = 每张图表示一个方案能让多少{ -prisoner }获释。某个人数上方的图形越高，它出现的可能性就越大。小旗标出保证获释的人数，▲标出平均人数。
random_lines = { liang_lines }支随机队伍
compare_running = 已试了{ random_lines }。金色是试验结果，轮廓是预计的结果。
compare_done = 金色是{ random_lines }的结果，轮廓是预计的结果。最少获释人数：{ $fewest }。
plan_and_count = { $plan }{ $count }人
try_many = 试{ liang_lines }次
stop_trying = 停止试验
trying = 正在试验……
table_freed = 获释的{ -prisoner }
table_usual = 至少九成情况下
table_fewest = 最少获释
chart = { -prisoner }获释人数图：{ $summary }。至少九成情况下有{ $usual }人获释。
named_chart = { $plan }。{ $chart }
percent = { $number }%

too_many_hats = 最多可用{ $most }顶帽子。
wrong_number_of_hats = 它给了{ liang_hats }顶帽子，但 prisoners="{ $prisoners }"。请给每个囚犯一顶帽子，或删掉 prisoners。
not_a_position = { $typed }不是有效的位置。请列出1到{ $most }的位置，或1-{ $most }这样的范围；逗号和空格一律当作分隔符。
invent_needs_two_colors = 设计规则时只能有两种颜色。请改成两种，或换个模式。
invent_too_long = 设计规则时最多可有{ $most }个囚犯。请缩短队伍，或换个模式。
rule_too_long = 规则最多适用于{ $most }个囚犯。请缩短队伍，或用方案代替规则。
rule_and_plan = 规则是用来代替方案的。请删掉 plan 或 rule 中的一个。
rule_needs_two_colors = 规则需要两种颜色，而不是{ $colors }种。请改成两种，或用方案代替规则。
plan_needs_two_colors = 它需要两种颜色，而不是{ $colors }种。请用 guess、pairs 或 parity，或者只用两种颜色。
not_with_rule = 它用于两种颜色的 parity 方案，不能和规则一起用。请删掉它，或改用该方案。
not_with_colors = 它用于两种颜色的 parity 方案，不能用于{ $colors }种颜色。请删掉它，或改用该方案。
not_with_plan = 它用于两种颜色的 parity 方案，不能和 plan="{ $plan }" 一起用。请删掉它，或改用 parity。

rule_empty = 规则是空的。请用{ $words }开头。
rule_bad_start = 规则不能用{ $typed }开头。请用{ $words }。
rule_cut_short = 规则写到{ $previous }就断了。请补上{ $words }。
rule_bad_word = 第{ $line }行中，{ $typed }不能跟在{ $previous }后面。这里请用{ $words }。
rule_ends_with_if = 最后一行带有“if”，有的囚犯可能会不知道报什么。请用不带条件的一行结尾，如“say { $word }”。
expected_line = 新的一行
expected_comparison = 比较符号
expected_number = 0到1000的整数
tip_condition_first = 条件要写在“say”前面。
tip_or = 要表示“or”，请每种情况各写一行。
tip_plus = 链接里的“+”会变成空格，所以请写“plus”。
tip_negative = 要表示−1，请写“0 - 1”。

plan_guess = 乱猜
plan_majority = 多数法
plan_pairs = 配对法
plan_count = 计数法
plan_parity = 奇偶法

touch_tip = 点帽子可以换颜色，点{ -prisoner }可以让他失误。
touch_hat = { who }的帽子
touch_hat_state = { who }戴{ FORM($color, "short") }帽子
touch_call = { who }的回答
touch_call_state = { $slips ->
        [yes] { who }会失误
       *[no] { who }不会失误
    }
sheet_setup = 队伍里有{ prisoner_count }，每顶帽子都是{ $colors }。
sheet_shortened = 练习单要画出每顶帽子，所以只取这支队伍里最先报的{ $most }人。
sheet_rule_words = 这里，“me”是你的编号，“seen”数的是前面的帽子，“heard”数的是之前报过的颜色。“first”和“last”是最先报出和刚刚报出的颜色，“next”是你面前的帽子。如果没有，就算作{ $color }。
sheet_tick = 方框里是每个{ -prisoner }猜的颜色。请给猜对的打钩。
sheet_ticks = 共有{ liang_count }个钩。
sheet_write_calls = 按照方案，把每个{ -prisoner }报的颜色写在方框里。
sheet_call = { who }报“{ $color }”
sheet_calls = { $calls }。
sheet_hats_ahead = 队伍里其余的人只画出了小帽子：{ $amounts }。
sheet_slips =
    { $count ->
        [1] { $who }失误，报成了相反的颜色。
       *[other] { $who }失误，都报成了相反的颜色。
    }
sheet_slips_in_order =
    { $count ->
        [1] { $who }失误，报成了这个顺序中的下一种颜色：{ $colors }。
       *[other] { $who }失误，都报成了这个顺序中的下一种颜色：{ $colors }。
    }
sheet_who_is_wrong = 图中有人报错吗？是谁？图中有多少人获释？
sheet_wrong =
    { $count ->
        [0] 没人报错，所以{ liang_prisoners }人中有{ liang_free }人获释。
       *[other] { $who }报错，所以{ liang_prisoners }人中有{ liang_free }人获释。
    }
sheet_turn = 这是另一支队伍，每个人都按方案来报。图中是{ who }知道的全部情况。请推出这个{ -prisoner }帽子的颜色，并写出过程。
sheet_how_many = 如果没人失误，不管帽子怎么戴，这个方案能保证多少人获释？为什么？
sheet_sure = 能保证{ liang_count }人获释。
sheet_why_alone = 只有一个{ -prisoner }，就没有任何线索。
sheet_why_guess = 可能每个人都猜错。
sheet_why_majority = 前面的帽子里，至少有一半是1号报的那种颜色。
sheet_why_pairs = 每组后报的人都从搭档那里知道了自己帽子的颜色。其他人可能运气都不好。
sheet_why_count = 最先报的几个人把数目告诉大家，他们可能运气不好。其他人都能根据这个数推出自己帽子的颜色。
sheet_why_parity = 1号看到的帽子，其他每个人都知道，只差自己那顶。符合1号暗号的帽子颜色只有一种。
sheet_why_rule = 帽子的戴法对这套规则最不利时，就只有这么多人获释。
sheet_why_not_all = 请说明为什么没有方案能保证所有人都获释。
sheet_not_all = 1号看不见自己的帽子，开口之前也听不到任何线索。只换掉这顶帽子的颜色，1号报的颜色不会变，所以总有报错的时候。
spot_wears = { who }戴{ FORM($hat, "short") }帽子。
spot_called = { who }报了“{ $call }”。
spot_wears_and_called = { who }戴{ FORM($hat, "short") }帽子，报了“{ $call }”。
spot_asked = { who }看不见自己的帽子。
spot_rest = 队伍里其余的帽子是{ $colors }。

discover_too_few = 这份练习单至少需要{ prisoner_count }。请修改设置，或改选“练习方案”。
discover_two = 先从两个{ -prisoner }开始，帽子是{ $other }或{ $color }。站在后面的1号先报。两人可以怎样约定，才能保证2号获释？
discover_two_answer = 1号报出2号帽子的颜色，2号照着报。
discover_cards = 再看三个囚犯的情况。卡片上是1号可能看到的所有情况。请填出1号在其余情况下报的颜色，让2号和3号总能推出自己帽子的颜色。提示：只有一顶帽子不同的两张卡片，能报同一种颜色吗？
discover_cards_answer = 依次报{ $calls }。只有一顶帽子不同的卡片，必须报不同的颜色。
discover_pattern = 数一数每张卡片上的{ FORM($color, "short") }帽子。1号报的每种颜色，分别告诉大家这个数有什么特点？
discover_pattern_answer = “{ $color }”表示它是偶数（0或2），“{ $other }”表示它是奇数（1）。
discover_line = 这里1号用了同样的办法，接下来的人也都报对了。请推出{ who }帽子的颜色，并写出过程。
discover_plan = 请为{ prisoner_count }写一个方案。它能保证多少人获释？
discover_colors = { liang_colors }种颜色都要用上。提示：给每种颜色编一个数。

fold_hats = 谁戴什么，谁会失误
fold_signal = 暗号，或自己写规则
field_fewer = 减少一个{ -prisoner }
field_more = 增加一个{ -prisoner }
field_prisoners = { -prisoner }人数
field_colors = 帽子颜色
field_colors_hint = 选2到10种。
plan_guess_hint = 每个人都随便报。
plan_majority_hint = 哪种颜色的帽子多，1号就报哪种，大家跟着报。
plan_pairs_hint = 两人一组，后面的人报出面前帽子的颜色。
plan_count_hint = 最先开口的几个人用二进制报出帽子数。
plan_parity_hint = 第一个人用一个词概括前面所有的帽子。
field_hats = 各人的帽子
unset_hats = 随机决定
field_hats_hint = 从队尾写起：颜色名称、简称或编号。
field_counted = 要数的颜色
field_even = 表示偶数的颜色
field_slips = 谁会失误
unset_slips = 没有人
field_slips_hint = 会报错颜色的人的编号，如3, 7。
field_listeners = 有人报错时，其他人
listeners_careful = 谨慎纠正
listeners_unaware = 毫不知情
listeners_naive = 一律纠正
field_rule = 自己写规则
field_rule_hint = 用来代替方案。例如：if me is odd say next; say last
field_telling = 故事的主角
telling_prisoners = 囚犯
telling_gnomes = 小矮人

## 量词前的2说“两”。

liang_ahead =
    { $ahead ->
        [2] 两
       *[other] { $ahead }
    }
liang_calls =
    { $calls ->
        [2] 两
       *[other] { $calls }
    }
liang_colors =
    { $colors ->
        [2] 两
       *[other] { $colors }
    }
liang_corrections =
    { $corrections ->
        [2] 两
       *[other] { $corrections }
    }
liang_count =
    { $count ->
        [2] 两
       *[other] { $count }
    }
liang_free =
    { $free ->
        [2] 两
       *[other] { $free }
    }
liang_hats =
    { $hats ->
        [2] 两
       *[other] { $hats }
    }
liang_hours =
    { $hours ->
        [2] 两
       *[other] { $hours }
    }
liang_lines =
    { $lines ->
        [2] 两
       *[other] { $lines }
    }
liang_own =
    { $own ->
        [2] 两
       *[other] { $own }
    }
liang_passed =
    { $passed ->
        [2] 两
       *[other] { $passed }
    }
liang_prisoners =
    { $prisoners ->
        [2] 两
       *[other] { $prisoners }
    }
liang_right =
    { $right ->
        [2] 两
       *[other] { $right }
    }
liang_slips =
    { $slips ->
        [2] 两
       *[other] { $slips }
    }
liang_turns =
    { $turns ->
        [2] 两
       *[other] { $turns }
    }
