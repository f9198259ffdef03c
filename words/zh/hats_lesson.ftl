title = 囚犯和他们的帽子
page_title = 囚犯和他们的帽子 · Hats & Coins
description = 100个囚犯只看得见前面的帽子，却要各自报出自己帽子的颜色。一个方案能救多少人？花十分钟，自己想出来。
teaser = 100个囚犯，每人只说一个词。你能救多少人？

start = 100个囚犯排成一队，戴着红帽子或蓝帽子，每人只看得见前面的帽子。从队尾起，每人报一种颜色，大家都听得见。只有报对自己帽子颜色的人才能获释。*他们可以事先商量一个方案。*
start_question = 能保证多少人获释？
start_hint = 报颜色不光是猜，还能传消息。先用三个囚犯试试。

part_luck = 碰碰运气

first_game = 先从三个囚犯开始，没有方案。*替每个人报颜色。*你能让几个人获释？
first_game_moral = 从前面的帽子，根本看不出你自己的。*只能靠身后的人帮忙。*

guessing = 这四个人没有方案，只好猜。有几个人*一定*能获释？
guessing_two = 两个
guessing_two_reply = 两个是平均数。今天不走运，全都猜错了。
guessing_one = 至少一个
guessing_one_reply = 哪一个呢？谁都可能猜错，今天就全错了。
guessing_nobody = 一个也没有
guessing_nobody_reply = 可能人人都猜错。*方案好不好，要看最倒霉的那一天。*

part_friend = 帮帮同伴

pairs = 报的颜色大家都听得见，所以能用来*传消息*。1号想救2号，该报什么？
pairs_guess = 随便猜
pairs_guess_reply = 随便猜给不了2号任何线索，2号也只好猜。
pairs_color = 2号的颜色
pairs_color_reply = 2号照着报就能获释。只有1号要碰运气。
pairs_red = 总报“红色”
pairs_red_reply = 2号早知道会听到这个，听了也白听。

pairs_guarantee = 四个囚犯照这样两人一组：1号帮2号，3号帮4号。有几个人*一定*能获释？
pairs_guarantee_two = 两个
pairs_guarantee_two_reply = 每组一个。100人里就是50人，不过*囚犯们还能做得好得多。*
pairs_guarantee_three = 三个
pairs_guarantee_three_reply = 那得有个帮忙的人，帽子正好和同伴的同色。今天两组都不同色。
pairs_guarantee_four = 四个都能
pairs_guarantee_four_reply = 帮忙的人只能说一个词，说了同伴的帽子，就顾不上自己的了。

part_three = 从三个人入手

one_word = 1号看得见其他所有帽子，却只能说“红色”或“蓝色”。*这一次二选一*，能告诉全队什么？
one_word_count = 有几顶蓝帽子
one_word_count_reply = 两个词表示不了所有的数。这里要三个人来报，三个人都得碰运气。
one_word_colors = 每个人的颜色
one_word_colors_reply = 如果大家都跟着报同一个词，戴另一种颜色的人就错了。
one_word_bit = 一个“是”或“否”
one_word_bit_reply = 这里的“蓝色”表示“是的，蓝帽子占多数”。*再找个更好的问题吧。*

three = 1号看到的两个同伴，就像其中一张卡片上那样。*点按卡片，改变1号报的颜色*，直到两个同伴总能有把握。
three_moral = 成功了！其中一个词表示*“你俩的帽子同色”*。于是2号往前一看就知道了，接着3号也知道了。

even = 哪个词表示“同色”都行，我们就用“蓝色”。队伍长了，就得有条*规则*：报“蓝色”的卡片有什么共同点？
even_second = 2号的帽子相同
even_second_reply = 它在一张卡片上是红色，在另一张上是蓝色。
even_many = 蓝帽子比红的多
even_many_reply = 其中一张连一顶蓝帽子都没有。
even_count = 蓝帽子数是偶数
even_count_reply = 它们有0顶和2顶，其他的都是1顶。*所以该问的是：偶数还是奇数？*

part_your_place = 站到队伍里来

plan = 你找到方案了！1号报的颜色是个*暗号*，表示偶数或奇数。一步一步看看吧。
plan_moral = 1号数过的帽子，除了你自己那顶，你都能数到。*如果你数的和暗号对不上，少的那顶蓝帽子就在你头上。*

be_a_prisoner = 轮到你了。数数别人的蓝帽子，1号的不算。*和暗号对得上，你就是红色*；对不上，就是蓝色。
be_a_prisoner_moral = 身后的帽子你看不见，但*你已经听见了。*

part_whole_line = 整支队伍

hundred = 现在看看100个人一起用*同一个方案。*
hundred_moral = 不管帽子怎么戴，队尾只说一个词，*就有99人一定能获释。*

part_limit = 队尾的那个人

limit = 更聪明的方案能不能连1号也救下？*你就是1号*，站在这两支队伍中的一支里。报颜色吧。
limit_red = 红色
limit_reply = 你在两支队伍里看到的都一样，所以不管报什么，总在一支里是错的。*没有方案能保证超过99人。*
limit_blue = 蓝色

part_bits = 口袋里的妙招

parity_bit = 计算机发送的是*比特*：一位一位的0和1。再加上方形的那一位，让*1的个数成为偶数*。第3位丢了，它原来是几？
parity_bit_zero = 0
parity_bit_zero_reply = 如果是0，就有三个1，没法两两配对。所以发送的不是它。
parity_bit_one = 1
parity_bit_one_reply = 这样就有四个1了。*这个“奇偶校验位”能找回丢失的一位*，就像暗号能告诉你帽子的颜色。

end = 一个词救了99人。*去考考朋友吧*：挑战题不会泄露答案。

part_slips = 有人失误

slips = 3号一慌，报错了颜色。大家都听到这次报错了。前面的三个人会怎样？
slips_wrong = 全都报错
slips_wrong_reply = 他们听到了对错，所以会把那次算作另一种颜色。
slips_guess = 只能靠猜
slips_guess_reply = 一种颜色错了，帽子就是另一种。线索一点也没少。
slips_free = 全都获释
slips_free_reply = 他们把那次算作另一种颜色，*方案照常进行。*

unnoticed = 现在看守不公布对错，所以没人察觉3号的失误。还有谁会报错？
unnoticed_nobody = 没有人
unnoticed_nobody_reply = 4号信了那个错的颜色，数出来就差了1。
unnoticed_next = 只有4号
unnoticed_next_reply = 4号这一错，反倒让后报的人又数对了。*两个错误互相抵消。*
unnoticed_all = 前面所有人
unnoticed_all_reply = 4号上当了。但是错上两次，奇偶又和原来一样了。

part_colors = 三种颜色

colours = 看守又加了绿帽子。红是0，蓝是1，绿是2。1号在*一圈只有三格的钟*上把它们加起来。
colours_moral = 总和还差几，你的帽子就是几。*奇数和偶数，其实就是一圈两格的钟。*

clock = 现在有*十种*颜色，也就有十个词可报。100人里能保证多少人获释？
clock_tenth = 10
clock_tenth_reply = 那是全靠猜时平均获释的人数。看看他们能多救多少人。
clock_all_but_one = 99
clock_all_but_one_reply = 一圈十格的钟，和之前一样，*只要一个暗号。*
clock_most = 91
clock_most_reply = 不需要更多暗号，因为钟上每一格，1号都有一个词可用。

part_invent = 自己写方案

invent = 你能把方案写得清清楚楚，连计算机都能照着做吗？*改一改规则，再检验一下。*
invent_moral = 规则要经过*每一种*戴法的检验，所以它最倒霉时会怎样，是确定无疑的。

compare = 每个方案都有一张图。*小旗越靠右，保证获释的人就越多。*

codebook = 1号的暗号表
codebook_calls = 1号报
called = “{ $color }”
codebook_sight = 2号戴{ FORM($second, "short") }帽子，3号戴{ FORM($third, "short") }帽子。
codebook_changed = 对这张卡片，1号现在报“{ $color }”。
codebook_mixed_up = 线索相同
codebook_second_stuck = *2号犯难了。*1号报“{ $signal }”，前面的帽子是{ $other }。标出的两张卡片都符合。
codebook_third_stuck = *3号犯难了。*1号报“{ $signal }”，2号报“{ $other }”。标出的两张卡片都符合。
codebook_second_wears = 2号：{ $color }
codebook_blue_hats = { $count }顶蓝帽子

twins_line = 1号看到{ $ahead }。
twins_right = 1号戴{ FORM($color, "short") }帽子，所以报对了。
twins_wrong = 1号戴{ FORM($color, "short") }帽子，所以报错了。
