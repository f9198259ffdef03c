title = { $coins }枚硬币中的假币
rules_either_way = { $coins }枚硬币中有一枚是假币，比其他的稍重或稍轻。
rules_known_way = { $coins }枚硬币中有一枚是假币，比其他的稍{ way }。
rules_spare = 0号是真币。
rules_question =
    { $asks_way ->
        [yes] 是哪一枚？偏重还是偏轻？
       *[no] 是哪一枚？
    }
best_plan = 天平有三种结果：左盘下沉、平衡、右盘下沉。所以每次称，都把各种可能尽量平均地分给这三种结果。这样不管结果如何，都只剩下大约三分之一。
numbered = { $weighing }：{ $text }
weighing = 第{ $weighing }次称
the_plan = 方案
way =
    { $heavy ->
        [yes] 重
       *[no] 轻
    }
coin_is = { $coin }号偏{ way }

weigh_these = 左盘放{ $left }号，右盘放{ $right }号。
weigh_so_many = 左盘放{ liang_each }枚，右盘也放{ liang_each }枚。
at_most_left =
    { $most ->
        [1] 不管结果如何，都只会剩下一种可能。
       *[other] 不管结果如何，最多剩下{ liang_most }种可能。
    }
tells_nothing = 这样称得不到任何新线索。
beam_freed = 撤掉横梁下面的垫块。
pans_balance = 天平保持平衡。
pan_sinks =
    { $left ->
        [yes] 左盘下沉。
       *[no] 右盘下沉。
    }
so_all_are_real = 所以盘上的都是真币，假币在其余的硬币里。
so_heavy_or_light =
    { $left ->
        [yes] 所以假币要么在左盘且偏重，要么在右盘且偏轻。
       *[no] 所以假币要么在右盘且偏重，要么在左盘且偏轻。
    }
so_heavy_pan = 偏重的假币会把盘压下去，所以假币在{ $left ->
        [yes] 左盘
       *[no] 右盘
    }。
so_light_pan = 偏轻的假币会让盘升起来，所以假币在{ $left ->
        [yes] 右盘
       *[no] 左盘
    }。
so_heavy =
    { $left ->
        [yes] 右盘的都不可能偏轻，所以假币在左盘，而且偏重。
       *[no] 左盘的都不可能偏轻，所以假币在右盘，而且偏重。
    }
so_light =
    { $left ->
        [yes] 左盘的都不可能偏重，所以假币在右盘，而且偏轻。
       *[no] 右盘的都不可能偏重，所以假币在左盘，而且偏轻。
    }
only_coin_fits = 只有{ $coin }号符合。
what_about_coin = 由此可知，{ $coin }号是哪种情况？
answer_heavy = 可能偏重
answer_light = 可能偏轻
answer_real = 是真的
answer_either = 轻重未定

verdict = { $coin }号是假币，它偏{ way }。
verdict_without_way = { $coin }号是假币。它没上过天平，所以可能偏重，也可能偏轻。
that_took = 一共称了{ liang_weighings }次。
still_in_doubt = 按方案已经称完了。也许是{ $one }，也许是{ $other }。
every_way = 这是所有可能的结果。
does_it_always_work = 假币换成别的呢？
plan_can_fail = 这个方案可能失败。
clash = 不管是{ $one }还是{ $other }，每次称的结果都一样。这个方案分不清它们。
works_but_longer = 这个方案总能成功，但可能要称{ liang_worst_case }次。最佳方案最多只要{ liang_fewest }次。
always_enough = 称{ liang_fewest }次一定够。
proof_one = 一次也不称，什么方案都做不到。
proof_possibilities = 称{ liang_weighings }次不够：只有{ $endings }种结果，分不清{ $count }种可能。
proof_coins = 称{ liang_weighings }次不够：只有{ $endings }种结果，分不清{ $coins }枚硬币。
proof_two_endings_each = 称{ liang_weighings }次不够：只有{ $endings }种结果。称过的每枚硬币都要占两种：偏重一种，偏轻一种。最多只有一枚可以不称，所以需要{ $needed }种。
proof_first_weighing = 称{ liang_weighings }次不够。称完第一次，后面几次只能分清{ $third }种可能。可是{ liang_each }枚对{ liang_each }枚若平衡，或{ liang_more }枚对{ liang_more }枚若倾斜，剩下的可能都比这多。别的称法更差。

chip_coins = 硬币
chip_ways = 偏重或偏轻
chip_possibilities = 可能的情况
chip_left_sinks = 左盘下沉
chip_level = 平衡
chip_right_sinks = 右盘下沉
chip_in_all = 合计
chip_ruled_out = 已排除
chip_still_possible = 仍有可能
chip_weighings = 称量次数

remark_which = 哪枚是假币？
remark_down_to = 只剩{ liang_count }种了！
remark_found = 是{ $coin }号！
remark_won = 万无一失！
coins_on_pan = { $count }枚
flag_fake = 假
key_may_be = 可能偏{ way }
key_missed = 偏{ way }会漏掉
key_tick =
    { $misses ->
        [yes] 能查出
       *[no] 真币
    }
tree_weighings = 称{ $weighings }次
tree_endings = { $endings }种结果

scene = 鉴定师有{ $coins }枚硬币和一架天平。
pans_hold = 左盘：{ $left }。右盘：{ $right }。
nothing = 空
marked_coins = { $mark }：{ $list }。
tree_description = 一幅树状图，画出了方案所有可能的结果。每称一次，每个分支又分成三支。

how_to_load = 点击或拖动硬币，放到盘上。
how_to_type = 输入每个盘要放的硬币，如1-9。
left_pan = 左盘
right_pan = 右盘
empty = 清空两盘
goal = 目标：称{ liang_fewest }次找出假币。

try_title = 从{ $coins }枚硬币中找出假币
weigh = 称一称
begin_accusing = 指认…
accuse = 指认
weigh_more = 接着称
watch_best = 观看最佳方案
against = { $left }对{ $right }
fake_coin = 假币
heavy_button = 偏重
light_button = 偏轻
loaded = 左盘{ $left }，右盘{ $right }。{ $is_even ->
        [yes] 可以再放一些，或者按“称一称”。
       *[no] 两边放得一样多才能称。
    }
now_accuse = 现在可以指认了。
undone = 已撤销第{ $weighing }次称量，那次的硬币回到了盘上。
pick_a_coin = 哪枚是假币？点击它，或输入1到{ $coins }的编号。
tap_a_coin = 哪一枚是假币？点击它。
pick_a_way = 它偏重还是偏轻？
ready_to_accuse = 如果没有别的答案符合你称的结果，就按“指认”。
refuted = 这不可能：那样的话，第{ $weighing }次称的结果就不同了。
unproven = 这和结果相符，但你还没有证实。也可能是{ $rival }。
score_best = 你称了{ liang_weighings }次。没有方案能保证次数更少。
score_longer = 你称了{ liang_weighings }次。只称{ liang_fewest }次，你能做到吗？
score_lucky = 你称了{ liang_weighings }次。这是运气好：没有方案能保证少于{ liang_fewest }次。
gave_up = 这一次是{ $fake }。不管假币是哪枚，最佳方案称{ liang_fewest }次都能找到。
hint_three_results = 每个标记是一种可能。天平可能左盘下沉、右盘下沉或平衡。试着让每种结果都只留下大约三分之一的标记。
hint_weighings_left =
    { $weighings ->
        [1] 再称一次就够了，只要每种结果都只指向一枚硬币。
       *[other] 再称{ liang_weighings }次就够了。试着做到：不管结果如何，最多剩下{ liang_most }种可能。
    }
hint_how_many = 每个盘放{ liang_each }枚。
hint_use_real = 已经确定的真币能帮上忙。
hint_settled = 不用再称了。找找唯一没打钩的那枚硬币。

invent_title = 为{ $coins }枚硬币设计称法
invent_aim =
    { $fewest ->
        [1] 设计一次称量，保证能找出假币。
       *[other] 事先定好全部{ liang_fewest }次称量，保证能找出假币。
    }
your_weighings = 你的称法
add_weighing = 添加一次称量
remove_weighing = 删除这次称量
check = 检验我的方案
watch_mine = 观看我的方案
caught_so_far =
    { $caught ->
        [0] 继续吧：你的方案要分清{ $all }种可能。能查出哪一种，它的标记就会消失。
       *[other] 在{ $all }种可能中，你的方案已能查出{ liang_caught }种。其余的都带着标记。
    }
plan_wins = 你的方案称{ liang_fewest }次就能查出任何假币。没有比这更好的方案了！
hint_patterns = 每枚硬币都有自己的放法：每次称时，它在左盘、在右盘，或者不上天平。
hint_same_patterns = 放法相同的两枚硬币是分不清的。给每枚安排不同的放法。
hint_mirror_patterns = 一枚偏轻的硬币，效果就像另一个盘里有一枚偏重的。所以任何两枚的放法都不能正好左右相反。
hint_opposite_patterns = 两枚硬币总是一左一右，两盘增加的枚数就一样多。
hint_thirds = 每次都在每个盘放大约{ liang_each }枚。

in_weighing = 第{ $weighing }次称量：{ $advice }
unequal_pans = 两盘的硬币必须一样多。现在左盘有{ liang_left }枚，右盘有{ liang_right }枚。
empty_pans = 请先往盘上放些硬币。
repeated_coin = { $coin }号{ $same_pan ->
        [yes] 写了两次
       *[no] 不能同时在两个盘上
    }。请去掉一个。
no_such_coin = 这些硬币里没有{ $item }。请用1到{ $coins }的编号，或1-3这样的范围。
no_spare = 0号是备用的真币，而这道题里没有。
use_versus = 请在两盘之间写 v，如 1,2 v 3,4。
too_many_weighings = 最多可称{ $most }次。
use_fake_coin = 请写1到{ $coins }中的一个编号，还可以写上轻重，如 3、3 heavier 或 3 lighter。
fake_goes_other_way = 它和 fake="{ $fake }" 矛盾。请只写{ $coin }，或修改 fake。

touch_tip = { $either_way ->
        [yes] 点一枚硬币，它就成为假币。再点一次，切换偏重和偏轻。
       *[no] 点一枚硬币，它就成为假币。
    }
touch_coin = { $coin }号硬币
field_coins = 硬币数
one_coin_fewer = 减少一枚
one_coin_more = 增加一枚
field_fake = 假币的轻重
fake_either = 都有可能
field_goal = 要找出
goal_which_way = 哪一枚，以及轻重
goal_coin = 只找哪一枚
field_spare = 一枚备用真币
fold_fake_and_plan = 假币，或自己设计称法
field_fake_coin = 哪枚是假币
unset_fake_coin = 随机决定
field_fake_coin_hint = 如“7”或“7 偏轻”。
field_weigh = 自己设计称法
field_weigh_hint = 如 1,2 对 3,4; 1 对 3。

## 量词前的2说“两”。

liang_caught =
    { $caught ->
        [2] 两
       *[other] { $caught }
    }
liang_count =
    { $count ->
        [2] 两
       *[other] { $count }
    }
liang_each =
    { $each ->
        [2] 两
       *[other] { $each }
    }
liang_fewest =
    { $fewest ->
        [2] 两
       *[other] { $fewest }
    }
liang_left =
    { $left ->
        [2] 两
       *[other] { $left }
    }
liang_more =
    { $more ->
        [2] 两
       *[other] { $more }
    }
liang_most =
    { $most ->
        [2] 两
       *[other] { $most }
    }
liang_right =
    { $right ->
        [2] 两
       *[other] { $right }
    }
liang_weighings =
    { $weighings ->
        [2] 两
       *[other] { $weighings }
    }
liang_worst_case =
    { $worst_case ->
        [2] 两
       *[other] { $worst_case }
    }
no_such_letter = 这些硬币里没有{ $item }。请用A到{ $last }的字母，或者用编号。
unclear_dash = 方案里有1-2-3这样的写法，所以1-3可能指两枚，也可能指三枚。请用逗号隔开硬币。
no_conditions = 你的方案是事先定好的，不能有“如果”。请只写一定要做的称量。
two_coins = 只有两枚硬币时，天平分不清是这枚偏重还是那枚偏轻。请增加硬币，说明假币偏重还是偏轻，或加一枚备用真币。
remark_spent = 次数用完了！
left_too_many = 第{ $weighing }次称后还剩{ liang_count }种可能，{ $weighings ->
        [0] 而这已是最后一次
       *[other] 而再称{ liang_weighings }次只能分清{ $endings }种
    }。
retry = 再试一次
retried = 第{ $weighing }次换个称法试试。
hint_undo = 按“撤销”，退回那次称量之前。
field_strict = 只允许称最少的次数
