who = { $position }号
amount = { liang_count }顶{ FORM($color, "short") }帽子
title = 谁知道自己戴什么帽子？{ $people }人谜题
rules_circle = { liang_people }个人，每人都能看到别人的帽子，却看不到自己的。
rules_line = { liang_people }个人排成一队，只能看到前面的帽子。
rules_wall = 一堵墙挡住了{ who }。
told_box = 大家都知道，帽子取自一个装有{ $counted }的箱子。
told_at_least = 有人当众宣布：他们戴的帽子里至少有{ $counted }。
told_nothing = 他们只知道每顶帽子不是{ $first }就是{ $second }。
rules_turns =
    { $together ->
        [yes] 他们同时说出自己帽子的颜色，或者说“不知道”。
       *[no] 他们依次说出自己帽子的颜色，或者说“不知道”。
    }
who_can = 谁能确定？
method = 每张卡片是一种戴法。每听到一个回答，就把得不出这个回答的卡片划掉。再从剩下的卡片里，找出和你看到的相符的。如果这些卡片上你的帽子都是同一种颜色，你就知道答案了。
asked_again = 再问一轮。
sees = { $who }看到{ $counted }。
sees_nothing = { $who }看不到任何帽子。
ask_answer = { $who }会说什么？
one_color_fits = 在剩下的相符的卡片上，{ $who }的帽子都是{ $color }。
both_colors_fit = 在相符的卡片上，{ $who }的帽子两种颜色都有可能。
says_dont_know = { $who }说“不知道”。
all_say_dont_know = 被问到的人都说“不知道”。
say_color = { $who }说“我的帽子是{ $color }”。
ask_count = 这能划掉几张卡片？
on_cards = 有{ liang_count }张卡片
would_know = { on_cards }能让{ $who }知道答案。
someone_would_know = { on_cards }能让某个人知道答案。
would_differ = { on_cards }得不出这样的回答。
crossing =
    { $count ->
        [0] 剩下的每张卡片都是这样，所以没有新线索。
       *[other] 所以要划掉。
    }
knew_first = { $who }最先知道。
all_know = 每个人都推出了自己帽子的颜色。
nobody_knows = 永远没有人能知道。
never_know = { $who }永远无法知道。
why_stuck = 帽子仍然两种颜色都有可能，再问也划不掉更多卡片。
dont_know = 不知道
you = 你
round = 第{ $round }轮
sign_only = 只有{ $count }顶
sign_at_least = 至少{ $count }顶
heading_ways = 帽子有{ $count }种戴法
heading_answer = { $who }会怎么说？
heading_sight = { $who }可能看到什么
heading_yours = 按你看到的分组
cards_left = 还剩{ $count }张卡片
pile_size = { $count }张
key_not_said = 没这么说
key_knows = 知道
picture = 从1号起的帽子：{ $hats }。
hidden = 看不到
game_you = 你是{ who }。
keys = 换成某人的视角，或划掉一张卡片
and_alike = 以及{ $count }张同类卡片
game_heard = 到现在还没有人知道。
game_ask = 你的帽子是什么颜色？点卡片可以划掉它。
game_one_color_fits = 剩下的卡片里，凡是和你看到的相符的，你的帽子都是{ $color }。
game_both_colors_fit = 和你看到的相符的卡片上，你的帽子两种颜色都有可能。
game_guessed = 这只是猜的。
game_could_know = 其实你能推出来。
retry = 再试一次
next_round = 下一轮
hint_supply = 还没有人回答。想想你看到的，以及大家都知道的。
hint_fitting = 黄底的卡片和你看到的相符。其中仍有可能的几张上，你的帽子都同色吗？
hint_others = 点一个人，换成对方的视角。哪些卡片能让对方知道答案？
hint_crossed = 之前的回答排除了现在划掉的卡片。看看相符的卡片上你的帽子。
use_two_colors = 请从{ $words }中选两种。
use_hat_count = 请给出{ $least }到{ $most }顶帽子。
wrong_number_of_hats = people="{ $people }"，请给每人一顶帽子，或去掉people。
not_supplied = supply="{ $supply }"不允许这样的帽子。请修改hats或supply。
use_supply = 请写一箱帽子，如“3 { $first }, 2 { $second }”；或一个条件，如“at least 1 { $second }”；或any。
supply_too_large = 每种颜色最多{ $most }顶帽子。
supply_does_not_fit = 这样无法给{ $people }个人每人一顶帽子。请修改supply或people。
field_people = 人数
field_fewer = 减少一人
field_more = 增加一人
field_sight = 站法
sight_circle = 围成圈
sight_line = 排成队
sight_wall = 隔着墙
field_turns = 回答方式
turns_in_order = 依次
turns_together = 同时
field_supply = 大家都知道的
field_supply_hint = 一箱帽子，如“3红，2蓝”；一个条件，如“至少1蓝”；或“任意”。
fold_hats = 帽子
field_colors = 两种颜色
field_hats = 谁戴哪顶
unset_hats = 最难的，或由随机种子决定
field_hats_hint = 从1号写起：颜色名称、简称或编号。
touch_tip = 点一个人可以换帽子，点一张卡片可以按它来戴。
touch_hat = { who }的帽子
touch_card = 卡片：{ $hats }
touch_state = 帽子依次是{ $hats }

## 量词前的2说“两”。

liang_count =
    { $count ->
        [2] 两
       *[other] { $count }
    }
liang_people =
    { $people ->
        [2] 两
       *[other] { $people }
    }
