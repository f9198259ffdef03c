title = 囚犯和他们的帽子
page_title = 囚犯和他们的帽子 · Hats & Coins
description = 100个囚犯只看得见前面的帽子，却要各自报出自己帽子的颜色。一个方案能救多少人？花十分钟，自己想出来。
teaser = 100个囚犯，每人只说一个词。你能救多少人？

start = 100个囚犯排成一队，戴着红帽子或蓝帽子，每人只看得见前面的帽子。从队尾起，每人报一种颜色，大家都听得见。只有报对自己帽子颜色的人才能获释。*他们可以事先商量一个方案。*
start_question = 能保证多少人获释？
start_hint = 报颜色不光是猜，还能传消息。先用三个囚犯试试。
given_rules = 每个囚犯只看得见前面的帽子。从队尾起，每人报一种颜色，大家都听得见。只有报对自己帽子颜色的人才能获释。
given_plan = 方案：1号看到偶数顶蓝帽子就报“蓝色”，看到奇数顶就报“红色”。

part_luck = 碰碰运气

first_game = 先从三个囚犯开始，你站在中间。*猜猜你的帽子是什么颜色。*
first_game_moral = 你只能靠猜。*可是你身后的人看得见你的帽子。*

guessing = 这四个人没有方案，只好猜。有几个人*一定*能获释？
guessing_two = 两个
guessing_two_reply = 两个是平均数。今天不走运，全都猜错了。
guessing_one = 至少一个
guessing_one_reply = 哪一个呢？谁都可能猜错，今天就全错了。
guessing_nobody = 一个也没有
guessing_nobody_reply = 可能人人都猜错。*方案好不好，要看最坏情况*，也就是最倒霉的那一天。

part_friend = 帮帮同伴

pairs = 报的颜色大家都听得见，所以能用来*传消息*。1号看得见2号的帽子。想救2号，1号该报什么？
pairs_guess = 随便猜
pairs_guess_reply = 随便猜给不了2号任何线索，2号也只好猜。
pairs_color = 2号帽子的颜色
pairs_color_reply = 2号照着报就能获释。像这样两人一组，100人里能救50人。*还能多救些吗？*
pairs_red = 总报“红色”
pairs_red_reply = 2号早知道会听到这个，听了也白听。

pairs_guarantee = 这四个人两人一组：1号报2号帽子的颜色，3号报4号帽子的颜色。有几个人*一定*能获释？
pairs_guarantee_two = 两个
pairs_guarantee_two_reply = 每组一个。100人里就是50人，不过*还有办法多救很多人。*
pairs_guarantee_three = 三个
pairs_guarantee_three_reply = 那得有一组的两顶帽子正好同色。今天两组都不同色。
pairs_guarantee_four = 四个都能
pairs_guarantee_four_reply = 1号和3号只能报一次，报了同伴的帽子，自己就只能碰运气。

part_three = 从三个人入手

one_word = 1号看得见其他所有帽子，却只能报“红色”或“蓝色”。*只报这一次*，能告诉全队什么？
one_word_count = 有几顶蓝帽子
one_word_count_reply = 两个词表示不了所有的数。这里要三个人来报，三个人都可能报错。
one_word_colors = 每顶帽子的颜色
one_word_colors_reply = 一次只能报一种颜色。如果大家都跟着报，戴另一种帽子的人就错了。
one_word_bit = 一个“是”或“否”
one_word_bit_reply = 这里的“蓝色”表示“是的，蓝帽子占多数”。*报一次，能回答一道是非题。*

three = 1号报一次，能救两个同伴吗？每张卡片是1号可能看到的一种情况。*点击卡片，改变1号报的颜色*，直到两个同伴都不犯难。
three_moral = 成功了！其中一个词表示*“你俩的帽子同色”*。2号看见3号的帽子，就知道该报什么。3号听了，也就知道了。

even = 这里，两顶帽子同色时1号报“蓝色”。队伍长了，就得有条*规则*。报“蓝色”的两张卡片还有什么共同点？
even_second = 2号的帽子同色
even_second_reply = 2号的帽子在一张上是红色，在另一张上是蓝色。
even_many = 蓝帽子比红的多
even_many_reply = 其中一张连一顶蓝帽子都没有。
even_count = 蓝帽子有偶数顶
even_count_reply = 它们分别有0顶和2顶蓝帽子，0也是偶数。*所以“蓝色”表示偶数，“红色”表示奇数。*

part_your_place = 站到队伍里来

plan = 方案是：1号先数蓝帽子，再报一个表示偶数或奇数的*暗号*。按“继续”，看2号怎么用它。
plan_moral = 把你看到的蓝帽子数，加上1号之后报“蓝色”的次数。*如果你和1号的得数一奇一偶，你的帽子就是蓝色。*

be_a_prisoner = 你是3号。1号的暗号表示“我看到*偶数*顶蓝帽子”。接着2号报“蓝色”，报对了。*你的帽子是什么颜色？*
be_a_prisoner_red = 红色
be_a_prisoner_red_reply = 2号戴一顶蓝帽子，你又看到一顶。*两顶已经是偶数*，所以你的帽子不会是蓝色。
be_a_prisoner_blue = 蓝色
be_a_prisoner_blue_reply = 那样1号会看到三顶蓝帽子：2号的、你的和4号的。可三是奇数。再试一次。

part_whole_line = 整支队伍

hundred = 现在看看100个人一起用*同一个方案。*
hundred_moral = 不管帽子怎么戴，1号只给一个暗号，*就有99人一定能获释。*

part_limit = 队尾的那个人

limit = 更巧的方案能连1号也救下吗？*你就是1号*，站在这两支队伍中的一支里。你报什么？
limit_red = 红色
limit_reply = 你在两支队伍里看到的都一样，所以不管报什么，总有一支里会报错。*没有方案能保证100人都获释。*
limit_blue = 蓝色

end = 一个词救了99人。*把题目发给朋友吧*，里面不带答案。
part_sure = 有把握，还是靠运气？

part_slips = 有人失误

slips = 3号一慌，报错了颜色。大家都听到看守说“错了”。前面的三个人会怎样？
slips_wrong = 全都报错
slips_wrong_reply = 他们听见看守说“错了”，所以知道3号的帽子是另一种颜色。
slips_guess = 只能靠猜
slips_guess_reply = 一种颜色错了，帽子就是另一种。线索一点也没少。
slips_free = 全都获释
slips_free_reply = 他们知道3号的帽子是另一种颜色，*所以照样能把它数进去。*

unnoticed = 3号报错了颜色，但这次看守没有大声说出来，没人察觉。*还有谁会报错？*
unnoticed_nobody = 没有人
unnoticed_nobody_reply = 4号信了3号，所以把蓝帽子数错了。
unnoticed_next = 只有4号
unnoticed_next_reply = 4号的错正好补上了3号的错。*两个错误互相抵消。*
unnoticed_all = 前面所有人
unnoticed_all_reply = 4号上当了。但是错上两次，偶数还是偶数，奇数还是奇数。

part_colors = 三种颜色

colours = 现在帽子有红（0）、蓝（1）、黄（2）三种。1号在*标着0、1、2的钟面*上把它们相加，停在哪种颜色就报哪种。
colours_moral = 把1号加过的数再加一遍，只是不算你自己的帽子。*还差几格才到1号的暗号，你的帽子就代表几。*

clock = 现在帽子有*十种*颜色，也就有十个词可报。100人里能保证多少人获释？
clock_tenth = 10
clock_tenth_reply = 那是全靠猜时平均获释的人数。看看他们能多救多少人。
clock_all_but_one = 99
clock_all_but_one_reply = 1号改用一圈十格的钟面来加。*还是只要一个暗号。*
clock_most = 91
clock_most_reply = 只要一个暗号就够了，因为1号有十个词可选。

part_invent = 自己写方案

invent = 把方案写成一套人人照做的*规则*。*你能保证多少人获释？*
invent_moral = 计算机会用*每一种*戴法检验规则，所以总能找到最坏情况。

compare = 每张图是一个方案。*小旗越靠右，保证获释的人就越多。*

codebook = 1号的暗号表
codebook_calls = 1号报
called = “{ $color }”
codebook_sight = 2号戴{ FORM($second, "short") }帽子，3号戴{ FORM($third, "short") }帽子。
codebook_changed = 这张卡片上，1号改报“{ $color }”。
codebook_entry = 看到{ FORM($second, "short") }帽子和{ FORM($third, "short") }帽子，报“{ $color }”
codebook_mixed_up = 线索相同
codebook_second_stuck = *2号犯难了。*1号报“{ $signal }”，3号的帽子是{ $other }。标出的两张卡片都是这样。
codebook_third_stuck = *3号犯难了。*1号报“{ $signal }”，2号报“{ $other }”。标出的两张卡片都是这样。
codebook_second_wears = 2号的帽子：{ $color }
codebook_blue_hats = { $count }顶蓝帽子

twins_line = 1号看到的帽子是{ $ahead }。
twins_right = 1号戴{ FORM($color, "short") }帽子，所以报对了。
twins_wrong = 1号戴{ FORM($color, "short") }帽子，所以报错了。
