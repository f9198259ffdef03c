-stack = 摞
-coin = 硬币
-piece = 枚
-fake_coin = 假币
-real_coin = 真币
-assayer = 鉴定师

weight = { $number } { $unit }
which_stack = 第{ $stack }{ -stack }
stack_count = { liang_stacks }{ -stack }
piece_count = { liang_coins }{ -piece }
coin_count = { piece_count }{ -coin }
plenty = 足够多的{ -coin }
fake_count = { liang_fakes }{ -piece }{ -fake_coin }
weighing_count = { liang_weighings }次
suspect_count = { liang_suspects }{ -stack }可疑
answer_count = { liang_answers }种可能

stack_names = 第{ $names }{ -stack }
name_with_weight = 第{ $stack }{ -stack }（{ $weight }）
names_left_out = 另外{ liang_count }
weights_left_out = { names_left_out }{ -stack }
claim =
    { $count ->
        [0] 没有一{ -stack }是假的
       *[other] { stack_names }是假的
    }
claim_with_weights =
    { $count ->
        [0] { claim }
       *[other] { $names }是假的
    }
claim_all_but =
    { $count ->
        [0] 每一{ -stack }都是假的
       *[other] 除{ stack_names }外都是假的
    }
claim_stated = { $claim }。

span =
    { $stacks ->
        [2] 第{ $first }和第{ $last }{ -stack }
       *[other] 第{ $first }到{ $last }{ -stack }
    }
take_first_part = { which_stack }的{ coin_count }
take_later_part = { which_stack }的{ piece_count }
take_equal = { $span }的{ -coin }各{ piece_count }
take_listed = { $span }的{ -coin }，依次为{ $counts }{ -piece }
take_total = { $span }的{ -coin }共{ piece_count }

title = { -coin }谜题：{ stack_count }{ -coin }
rules_stacks =
    { $stacks ->
        [1] 只有一{ -stack }，里面有{ $size }。
       *[other] 共有{ stack_count }，每{ -stack }有{ $size }。
    }
rules_none = 没有一{ -stack }是假的。
rules_single_maybe = 它要么全是假的，要么全是真的。
rules_single = 它全是{ -fake_coin }。
rules_all = 每一{ -stack }都是{ -fake_coin }。
rules_any = 全是{ -fake_coin }的可能有任意几{ -stack }，也可能一{ -stack }都没有。
rules_exactly =
    { $stacks ->
        [1] 其中一{ -stack }全是{ -fake_coin }。
       *[other] 其中恰好有{ stack_count }全是{ -fake_coin }。
    }
rules_up_to =
    { $stacks ->
        [1] 可能有一{ -stack }全是{ -fake_coin }，也可能没有。
       *[other] 最多有{ stack_count }全是{ -fake_coin }，也可能没有。
    }
rules_either = 有{ liang_least }{ -stack }或{ stack_count }全是{ -fake_coin }。
rules_range = 有{ $least }到{ $stacks }{ -stack }全是{ -fake_coin }。
rules_weights = { -real_coin }每{ -piece }重{ $real }，{ -fake_coin }每{ -piece }重{ $fake }。
rules_weights_alike = { -real_coin }每{ -piece }重{ $real }，{ -fake_coin }每{ -piece }重{ $fake }，同一{ -stack }里的一样重。
scale_is_exact = 秤能显示准确的重量。
ask_one = 最少称几次，能找出假的那一{ -stack }？
ask_one_and_weight = 最少称几次，能找出假的那一{ -stack }，并知道{ -fake_coin }多重？
ask_several = 最少称几次，能知道哪几{ -stack }是假的？
ask_several_and_weights = 最少称几次，能找出{ -fake_coin }，并知道它们多重？
ask_weights = 最少称几次，能知道{ -fake_coin }多重？

idea_none = 按照规则只有一种可能，所以不用称。
idea_one_by_one = 方案：每{ -stack }取一{ -piece }，挨个称。
idea_halving = 方案：每次从可疑的几{ -stack }里挑大约一半来称。
idea_single = 只有一{ -stack }，称一{ -piece }就够了。
idea_numbered = 方案：从每{ -stack }取不同数量的{ -coin }。
idea_numbered_with_zero = 每{ -stack }只有{ piece_count }，所以{ which_stack }不取：0也是一个不同的数量。
idea_last_left_out = 每{ -stack }只有{ piece_count }，所以{ which_stack }先不取，可能需要再称。
idea_digits = 每{ -stack }只有{ piece_count }，所以有几{ -stack }只好取得一样多，可能需要再称。
idea_labels = 方案：给每{ -stack }定一串不同的数，每称一次按其中一个数来取。
idea_binary = 取的数量依次翻倍，每个数都比前面所有的数加起来还大。
idea_ternary = 每{ -stack }取的是上一{ -stack }的3倍，偏轻和偏重的{ -fake_coin }就不会互相抵消。
idea_distinct = 按这些数量取，每种可能的读数都不同。
idea_blocks = 方案：每次称{ stack_count }，用不同的数量把它们区分开。
idea_sieve = 方案：各{ -stack }取的有多有少，用读数排除一些可能。
idea_overlapping = 方案：把各{ -stack }分成互有重叠的几组来称。
idea_adaptive = 这个方案是计算机找到的。每次的读数决定下一次称什么。
idea_own = 这是自己设计的方案。它能分清每一种可能吗？

plan_digits = 把每{ -stack }的编号写成{ $base }进制数。从最低位起，每次称用一位：这一位是几，就取几{ -piece }。
plan_digits_with_zero = 把每{ -stack }的编号写成{ $base }进制数，最后一{ -stack }写成0。从最低位起，每次称用一位：这一位是几，就取几{ -piece }。
plan_compare = 把每次的读数和全是{ -real_coin }时的重量比一比。
decode_one_by_one = 哪{ -piece }{ -coin }的重量不对，它所在的那{ -stack }就是假的。
decode_halving = 每{ -stack }取一{ -piece }。读数不对，假的就在其中；否则就在其余几{ -stack }里。
decode_numbered = 算出秤盘上有几{ -piece }{ -fake_coin }。从哪{ -stack }正好取了这么多，哪{ -stack }就是假的。
decode_digits = 秤盘上有几{ -piece }{ -fake_coin }，假的那{ -stack }编号的这一位就是几。
decode_binary = 算出秤盘上有几{ -piece }{ -fake_coin }，再从1、2、4……里选几个数凑出它。用到的每个数都对应一{ -stack }{ -fake_coin }。
decode_ternary = 把取的数量加加减减，凑出差值。加上的数对应偏重的一{ -stack }，减去的数对应偏轻的一{ -stack }。
decode_other = 哪种可能得不出这个读数，就把它划掉。
plan_stop = 只剩一种可能时就停下。

weighing = 第{ $number }次称
take = 取{ $take }。
weigh_again = 还剩{ suspect_count }，再称一次。
weights_in_doubt = { -fake_coin }有多重还不能确定。
reads = 秤的读数是{ $reading }。
read_before = 刚才的读数是{ $reading }。
reads_right = 和全是{ -real_coin }时一样重。
reads_off =
    { $light ->
        [yes] 轻了{ $gap }。
       *[no] 重了{ $gap }。
    }

no_fakes = 秤盘上没有{ -fake_coin }。
pan_holds = 秤盘上有{ fake_count }。
each_fake_differs =
    { $light ->
        [yes] 每{ -piece }{ -fake_coin }比{ -real_coin }轻{ $gap }，所以秤盘上有{ fake_count }。
       *[no] 每{ -piece }{ -fake_coin }比{ -real_coin }重{ $gap }，所以秤盘上有{ fake_count }。
    }
fakes_of_weight = { liang_fakes }{ -piece }{ $weight }的{ -fake_coin }
pan_could_hold = 这可能是{ $fakes }。
pan_must_hold = 这只能是{ $fakes }。
only_one_gave =
    { $coins ->
        [0] 只有{ which_stack }没取。
       *[other] 只有{ which_stack }取了{ piece_count }。
    }
only_one_suspect_gave =
    { $coins ->
        [0] 可疑的几{ -stack }里，只有{ which_stack }没取。
       *[other] 可疑的几{ -stack }里，只有{ which_stack }取了{ piece_count }。
    }
fake_gave = 从假的那{ -stack }取了{ piece_count }。
real_gave = 如果有一{ -stack }是真的，从它取的就是{ piece_count }。
cleared =
    { $stacks ->
        [1] { which_stack }是真的。
       *[other] 取过{ -coin }的各{ -stack }都是真的。
    }
only_sum = 只有{ $sum }能凑出这个数。
only_one_sum = 用取的这些数来凑，只有一种凑法。
rest_settled = 其余的也就清楚了。
so = 所以{ $claim }。
in_all = 总之，{ $claim }。
leaves = 还剩{ $left }。
so_and_leaves = 所以{ $claim }。还剩{ $left }。

ask_stack = 哪一{ -stack }是假的？
ask_fakes = 秤盘上有几{ -piece }{ -fake_coin }？
ask_comparison = 和全是{ -real_coin }时相比呢？
too_light = 轻了
just_right = 正好
too_heavy = 重了

label_coins = { -coin }数
label_real = 每{ -piece }{ -real_coin }
label_fake = 每{ -piece }{ -fake_coin }
label_no_fakes = 全真时
label_missing = 少了
label_extra = 多出
label_reads = 读数
label_on_pan = 秤盘上
label_weighed = 称过的{ -coin }
label_at_worst = 最坏情况
label_settled = 能分清的可能

doubt = 这个方案还是分不清：“{ $first }”和“{ $second }”的读数相同。
doubt_moral = 只有每种可能的读数都不同，方案才管用。
it_took = 称了{ weighing_count }就确定了。
lucky = 这次是运气好：这个方案分不清“{ $first }”和“{ $second }”。
one_is_enough = 称一次一定够：每种可能的读数都不同。一次也不称，就只能猜。
at_worst = 最坏情况下要称{ weighing_count }。
proof_counting =
    { $weighings ->
        [1] 没有方案能保证次数更少：称一次有{ liang_readings }种读数，最多分清{ liang_reach }种可能，而这里有{ liang_answers }种。
       *[other] 没有方案能保证次数更少：称{ weighing_count }，每次{ liang_readings }种读数，最多分清{ liang_reach }种可能，而这里有{ liang_answers }种。
    }
proof_every_stack = 没有方案能保证次数更少。对{ -fake_coin }的每种重量，称{ weighing_count }最多有{ liang_reach }种结果。其中一种没称到{ -fake_coin }，也就不知道它多重。剩下的结果不够区分{ stack_count }。
proof_search = 没有方案能保证次数更少：计算机已经排除了所有只称{ weighing_count }的方案。
needless_last =
    { $stacks ->
        [10] 常有人说要{ $stacks }次，其实最后一{ -stack }不用称：前{ $cleared }{ -stack }都是真的，它就一定是假的。
       *[other] 最后一{ -stack }不用称：其余的都是真的，它就一定是假的。
    }
one_with_huge_counts = 称一次其实就够，只是要取的数量太大，这里算不出来。
one_with_more_coins = 如果{ -coin }更多，称一次就够了。

fake = 假
unseen_coins = + 其他{ -stack }的{ coin_count }
legend_would_read = 假如这{ -stack }是假的，读数是多少
legend_would_differ = 如果这{ -stack }是假的，读数差多少
legend_line = 每种可能的读数（{ $unit }），下面是假的那{ -stack }
legend_blocks = 每种读数（{ $unit }）和秤盘上哪几{ -stack }是假的
no_stacks = 无
remark_where = { -fake_coin }在哪儿？
remark_if_real = 全真时{ $weight }
remark_right = 没发现{ -fake_coin }。
remark_off =
    { $light ->
        [yes] 轻了！
       *[no] 重了！
    }
remark_off_by =
    { $light ->
        [yes] 轻了{ $gap }！
       *[no] 重了{ $gap }！
    }
remark_how_heavy = 可它有多重呢？
remark_left = 还剩{ suspect_count }
remark_found =
    { $count ->
        [0] 全是真的！
       *[other] 第{ $names }{ -stack }！
    }
remark_many = { liang_count }{ -stack }是假的！
remark_baffled = 分不清……
remark_works = 成功了！
remark_proven = 证实了！
remark_unsure = 你确定吗？
remark_impossible = 这不可能。

picture = 一位{ -assayer }有{ stack_count }{ -coin }和一台电子秤，{ $coins ->
        [0] 秤上没有{ -coin }
       *[other] 秤上放着{ coin_count }
    }。
picture_reads = 读数是{ $reading }。

how_to_load = 点击或拖动{ -coin }，放到秤上，也可以输入数量。
find_weight_too = 还要找出{ -fake_coin }有多重。
pan_is_empty = 秤盘是空的。点击某一{ -stack }，取出一{ -piece }{ -coin }，或者输入数量。
empty_pan = 清空秤盘
continue_pattern = 按规律填完
go_to_stack = 跳到第几{ -stack }
tag = 第{ $stack }{ -stack }
short_tag = #{ $stack }
counts = 从每{ -stack }取的{ -coin }数
count_of = 从第{ $stack }{ -stack }取的{ -coin }数
earlier_stacks = 前面几{ -stack }
later_stacks = 后面几{ -stack }
gives = 从{ which_stack }取{ coin_count }。
faulty_count = { which_stack }取不出这个数量。请输入0到{ $most }的整数。
faulty_count_of_plenty = { which_stack }取不出这个数量。请输入不超过六位的整数。
hint_scale = 这台秤不只会回答“是”或“否”。读数差多少，取决于秤盘上有几{ -piece }{ -fake_coin }。
hint_enough = 称{ weighing_count }就能做到。如果从两{ -stack }取得一样多，这一次就分不清它们。
hint_start = 先取{ $take }。
record =
    { $proven ->
        [yes] 理论最好成绩
       *[no] 已知最好成绩
    }

try_title = 试玩{ -coin }谜题：{ stack_count }{ -coin }
try_aim = 称的次数越少越好。
weigh = 称一称
start_accusing = 指认…
weigh_more = 接着称
watch_plan = 观看方案
suspects = 要指认哪几{ -stack }
loaded = 秤盘上有{ coin_count }。点击盘上的一堆，可以放回一{ -piece }。
would_read = 如果没有{ -fake_coin }，读数应是{ $real }。
still_fit =
    { $answers ->
        [1] 现在只有一种可能符合了。你能说出来吗？
       *[other] 还有{ answer_count }符合。
    }
already_weighed = 这些{ -coin }刚刚称过。换一换，或者去指认吧。
undone = 已撤销第{ $number }次称量，那次的{ -coin }在秤盘上。
pick_one = 选出假的那一{ -stack }。要有读数作依据，蒙对的不算。
pick_all = 选出每一{ -stack }{ -fake_coin }。要有读数作依据。
pick_all_or_none = 选出每一{ -stack }{ -fake_coin }；如果全是真的，就一{ -stack }也不选。要有读数作依据。
pick_exactly = 请正好选{ stack_count }。
pick_from = 请选{ $least }到{ $stacks }{ -stack }。
pick_weight = { which_stack }的{ -coin }每{ -piece }多重？选一个重量。
accuse =
    { $stacks ->
        [0] 指认
        [1] 指认第{ $stack }{ -stack }
       *[other] 指认这{ stack_count }
    }
all_are_real = 全是真的
not_proven =
    { $weighings ->
        [0] 还没证实。也许{ $claim }，但也许{ $other }：你还一次都没称呢。
       *[other] 还没证实。也许{ $claim }，但也许{ $other }：两种情况的读数完全一样。
    }
contradicted = 不对。如果{ $claim }，第{ $number }次的读数应是{ $would }，可实际是{ $reading }。
proven =
    { $accusations ->
        [1] 证实了：{ $claim }。你称了{ weighing_count }。
       *[other] 证实了：{ $claim }。你称了{ weighing_count }，指认了{ liang_accusations }次。
    }
could_be_fewer = 称{ liang_fewest }次就能做到。你能想出办法吗？
equals_record = 这追平了{ record }。
was_lucky = 这次很顺利，但要每回都有把握，{ record }是{ liang_fewest }次。
one_that_fits = 还有{ answer_count }符合。其中一种是：{ $claim }。
hint_decode_1 = 不用再称了。每次的读数和全是{ -real_coin }时差多少？
hint_decode_2 = 一{ -piece }{ -fake_coin }比{ -real_coin }重多少或轻多少？用相差的总重量除以它，就知道秤盘上有几{ -piece }{ -fake_coin }。
hint_decode_3 = 看看你从每{ -stack }各取了多少。哪{ -stack }是假的，才会有这样的读数？

invent_title = 为{ -coin }谜题设计方案：{ stack_count }{ -coin }
invent_aim = 想想怎样取{ -coin }，才总能从读数看出哪几{ -stack }是假的。
goals = 目标
goal_1 = 10{ -stack }
goal_2 = 11{ -stack }
goal_3 = 10{ -stack }，只用45{ -piece }
goal_4 = 也许没有{ -fake_coin }
goal_5 = 4{ -stack }中任意几{ -stack }是假的
goal = 目标{ $number }：{ $name }
reached_goal = { goal }，已达成
goal_within = { goal }，称{ weighing_count }
own_goal = 目标：称{ weighing_count }，总能找出{ -fake_coin }
check = 检验我的方案
watch_mine = 观看我的方案
next_goal = 下一个目标
weighing_to_edit = 要修改哪一次称量
weighing_of = 第{ $number }次，共{ weighing_count }
add_weighing = 添加一次称量
remove_weighing = 删除这次称量
go_back_to_weighing = 请回到第{ $number }次称量。
mend_count = 改好数量，就能看到可能的读数
add_coins = 放上{ -coin }，就能看到可能的读数
crowded = { answer_count }对应{ liang_readings }种读数
too_crowded = { answer_count }：太多了，画不下
goal_beaten = 超过目标了！原来的{ record }是{ liang_fewest }次。
goal_reached = 目标达成！每种可能的读数都不同，所以你的方案总能成功，还追平了{ record }。
goal_missed = 你的方案总能成功，但可能要称{ weighing_count }。目标是{ liang_fewest }次。
also_thrifty = 它只用了45{ -piece }{ -coin }，所以也达成了目标3。
still_open = 这是最后一个目标，不过目标{ $number }还没达成。
all_reached = 五个目标全部达成。谁也别想拿{ -fake_coin }骗过你！
clash = 读数重复了：如果{ $first }，读数是{ $readings }；如果{ $second }，读数也完全一样。
and_then = { $before }，然后是{ $reading }
long_clash = 读数重复了：“{ $first }”和“{ $second }”每次称的读数都一样。

compare_title = { -coin }谜题：{ stack_count }{ -coin }的方案比较
compare_caption = 每个方案都用{ stack_count }{ -coin }试过，共有{ answer_count }。
yours_is_better = 你的方案比计算机找到的最好方案还好！
none_fewer = 没有方案能保证少于{ weighing_count }。
compare_dots = 最后一张图中，圆点标出的就是这个{ -stack }数。
plan_own = 你的称法
plan_beaten = 计算机的最佳方案
fails_on = { liang_answers }种中有{ liang_count }种分不清
chart = { $plan }。称量次数图：{ $summary }。
none_better = 没有哪个方案的最坏情况比它更好。
legend_tree = 分叉是称量，末端是答案
legend_tree_with_weights = 每个分叉是一次称量，末端是“编号:重量”
legend_path = 最坏情况下还剩几种可能
after =
    { $weighings ->
        [0] 开始时
       *[other] { weighing_count }后
    }
growth = { -stack }数更多时要称几次
growth_terms = 一{ -stack }是假的，重量已知；每{ -stack }有{ $size }
growth_chart = 最坏情况下称量次数随{ -stack }数变化的图（{ growth_terms }）。有{ stack_count }时，{ $plans }
plan_and_count = { $plan }：{ $count }
table_weighings = 称量次数
table_works = 总能成功
table_growth = 最坏情况（一{ -stack }是假的）

or_plenty = 不想限量，请用 plenty。
use_weight = 请用大于0且不超过1000000的数，最多6位小数，如10.5。假币可以写几种可能的重量，如 9 or 11，也可以写差值，如 1 g lighter。
not_a_unit = { $typed }不是单位。
unit_needs_space = { $typed }不是数字，也不是已知的单位。如果它是单位，请在前面加个空格。
unit_too_long = 单位最多可有{ $most }个字符。
other_unit = 单位已经是{ $unit }，而且不会自动换算。请统一用{ $unit }。
comma_thousands = 这里的逗号可能是千位分隔符，也可能是小数点。请写{ $before }{ $after }或{ $before }.{ $after }。
comma_and_space = 如果是一种重量，请写{ $before }.{ $after }。假币也可以有两种：{ $before } or { $after }。
comma_in_list = 这里的逗号可能是小数点，也可能用来分隔两种重量。请写{ $before }.{ $after }，或者写 { $before } or { $after }。
one_genuine_weight = 真币都一样重。请只写一种重量，如10。
too_many_weights = 最多可写{ $most }种重量，用“or”连接。
say_which_way = 请分别说明是偏轻还是偏重，如 1 g lighter or 2 g lighter。
difference_too_large = 一枚真币的重量只有{ $weight }。请用小一些的差值。
same_weight = 重量{ $weight }出现了两次，而秤分不清一样重的东西。请让每个 fake-weight 互不相同，也不同于 genuine-weight。
too_many_possibilities = 有{ $stacks }摞时，这样会超过{ $most }种可能。请减少摞数、调小 fake-count，或减少假币重量的种数。
use_stacks = 请用1到{ $most }的编号、1-{ $most }这样的范围，或 none。
use_weight_of_stack = 请在“{ $stack }:”后面写假币的一种重量，单位是{ $unit }。
stack_twice = 第{ $stack }摞写了两次。每摞请只写一次。
not_a_fake_weight = 第{ $stack }摞的重量必须是 fake-weight 中的一种。请用{ $weights }。
wrong_number_named = 它列出了{ liang_count }摞，但 fake-count 是{ $allowed }。请按这个数量列出，或把 fake-count 设为{ $wider }。
use_count = 请用0到{ $most }的数、从小到大的范围（如0-1），或 any。
count_skips = 数量不能跳着写。请只写一个数，或写整个范围{ $range }。
take_and_plan = take 选项本身也是方案。请删掉其中一个。
halving_needs_one = 二分法要求恰好有一摞是假的。请把 fake-count 设为1，或改用 one-by-one 或 fewest。
use_counts = 请给每摞写一个数量，共{ liang_stacks }个；不取的写0，各次称量之间用“;”隔开。
faulty_place =
    { $weighings ->
        [1] 第{ $stack }摞
       *[other] 第{ $number }次称量中，第{ $stack }摞
    }
count_too_many = { $place }写了数量，但并没有这一摞。
count_missing = { $place }没有写数量。
count_too_large = { $place }没有那么多硬币可取。请取0到{ $most }枚，或调大 coins 选项。
count_unreadable = { $place }的硬币数必须是0到{ $most }的整数。
plan_too_long = 一个方案最多称{ $most }次。请减少次数，或删掉 take 并把 plan 设为 one-by-one。
plan_too_long_for_so_many = 有{ $answers }种可能时，一个方案最多称{ $most }次。请减少次数，或删掉 take 并把 plan 设为 one-by-one。

plan_one_by_one = 逐个法
plan_halving = 二分法
plan_fewest = 次数最少

touch_tip = 点击一{ -stack }，把它变成{ -fake_coin }。
sheet_exact = 秤能显示准确的重量，叫作读数。
sheet_other_fakes = 版本1里的{ -fake_coin }和沙盒里的不同，选的是让这个方案称的次数最多的情况。想自己指定，请修改设置。
sheet_unprintable = 这个方案的各次称量没有规律，次数又太多：一页只能放下{ $stacks }摞的{ weighing_count }称量。请减少摞数，或改用逐个法（one-by-one）。
first_weighings =
    { $weighings ->
        [1] 第一次称量
       *[other] 前{ weighing_count }称量
    }
sheet_none_yet = { first_weighings }没有发现{ -fake_coin }。
sheet_found_so_far = { first_weighings }发现{ $claim }。
sheet_pictured = 图中是第{ $number }次称量。
sheet_complete = 请把表格填完整。
column_weighing = 第几次
column_take = 秤上放了什么
column_reading = 读数
column_real = 全真时的重量
column_difference = 相差
sheet_take_with_total = { $take }，共{ piece_count }
sheet_row = 第{ $number }次：全真时应是{ $real }，相差{ $gap }。
sheet_which_one = 哪一{ -stack }是假的？说说你是怎么知道的。
sheet_which = 有假的吗？是哪几{ -stack }？说说你是怎么知道的。
sheet_two_answers = 写出两个不同的答案，都要符合这些读数。
sheet_from_last = 由最后一次称量可知：{ $working }
sheet_suppose = 假如换成{ $claim }，第{ $number }次的读数会是多少？
sheet_reading = { $reading }。
sheet_one_from_each = 一位朋友从每{ -stack }各取一{ -piece }{ -coin }，一起放到秤上。为什么从读数看不出{ -fake_coin }在哪里？
sheet_all_alike = 这位朋友从每{ -stack }取的数量相同，所以不管{ -fake_coin }在哪一{ -stack }，读数的变化都一样。
sheet_always = 这个方案总能找到答案吗？如果能，最多要称几次？
sheet_not_always = 不能。“{ $first }”和“{ $second }”这两种可能得到的读数相同。
sheet_yes = 能。

discover_unsuited = 这份练习单需要{ $least }到{ $most }{ -stack }，其中一{ -stack }是假的且重量已知，{ -coin }还要多到称一次就能找出它。请修改设置，或改选“练习方案”。
discover_lucky = 另一位朋友称了{ $take }。如果全是真的，读数应是多少？秤上有几{ -piece }{ -fake_coin }？哪一{ -stack }是假的？
discover_lucky_answer = 读数应是{ $real }，实际却是{ $reading }。所以秤上有{ fake_count }，{ which_stack }是假的。
discover_design = 这位朋友是碰上了好运气。请设计一种称法，不管哪一{ -stack }是假的，称一次都能找出来。
discover_row_stack = 编号
discover_row_count = 取几{ -piece }
discover_row_reading = 若它是假的，读数是
discover_design_answer = 只要数量各不相同就行，如{ $counts }。对应的读数是{ $readings }。
discover_why = 你方案里的这些数必须满足什么条件？为什么？
discover_why_answer = 必须各不相同。如果从两{ -stack }取的数量相同，那么不管其中哪一{ -stack }是假的，读数都一样。
discover_most = 每{ -stack }有{ coin_count }。要保证称一次就找出{ -fake_coin }，最多能有多少{ -stack }？为什么？
discover_most_answer = { stack_count }：能取的数量从0到{ $most }，每个数量对应一{ -stack }。如果秤上没有{ -fake_coin }，假的就是没取的那一{ -stack }。

fold_fakes = 假币，或自己设计称法
field_stacks_fewer = 减少一{ -stack }
field_stacks_more = 增加一{ -stack }
field_stacks = { -stack }数
field_coins_fewer = 减少一{ -piece }
field_coins_more = 增加一{ -piece }
field_coins = 每{ -stack }{ -piece }数
field_coins_hint = 填一个数，或“足够多”。
field_genuine_weight = { -real_coin }重量
field_fake_weight = 假币重量
field_fake_weight_hint = 也可填“9或11”“1 g 偏轻”。
plan_one_by_one_hint = 每{ -stack }取一{ -piece }，挨个称。
plan_halving_hint = 每次称可疑的几{ -stack }中的一半。
plan_fewest_hint = 计算机能找到的最少称量次数。
field_fake_count = 有几摞是假的
field_fake_count_hint = 填一个数、范围（如0-1）或“任意”。
field_fake_stacks = 哪几摞是假的
unset_fake_stacks = 随机决定
field_fake_stacks_hint = 填编号或“无”。写成3:9还能指定重量。
field_take = 自己设计称法
field_take_hint = 用来代替方案。每{ -stack }写一个数量，各次称量之间用“;”隔开。
field_unit = 单位
field_telling = 故事里称的是
telling_stacks = 成摞的硬币
telling_bags = 袋装的硬币
telling_pills = 瓶装的药丸

## 量词前的2说“两”。

liang_accusations =
    { $accusations ->
        [2] 两
       *[other] { $accusations }
    }
liang_answers =
    { $answers ->
        [2] 两
       *[other] { $answers }
    }
liang_coins =
    { $coins ->
        [2] 两
       *[other] { $coins }
    }
liang_count =
    { $count ->
        [2] 两
       *[other] { $count }
    }
liang_fakes =
    { $fakes ->
        [2] 两
       *[other] { $fakes }
    }
liang_fewest =
    { $fewest ->
        [2] 两
       *[other] { $fewest }
    }
liang_least =
    { $least ->
        [2] 两
       *[other] { $least }
    }
liang_reach =
    { $reach ->
        [2] 两
       *[other] { $reach }
    }
liang_readings =
    { $readings ->
        [2] 两
       *[other] { $readings }
    }
liang_stacks =
    { $stacks ->
        [2] 两
       *[other] { $stacks }
    }
liang_suspects =
    { $suspects ->
        [2] 两
       *[other] { $suspects }
    }
liang_weighings =
    { $weighings ->
        [2] 两
       *[other] { $weighings }
    }
