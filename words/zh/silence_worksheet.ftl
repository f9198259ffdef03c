too_many = 这些帽子有{ $count }种戴法，而一页只放得下{ $most }种。请减少人数。
real_hats = 图中是实际戴的帽子，每张卡片是一种戴法。边做边划掉卡片，并写下它们的字母。
in_round = 现在是第{ $round }轮。
turn = { $who }会说什么？这能排除哪些卡片？
round = 他们会说什么？这能排除哪些卡片？
crossed =
    { $count ->
        [0] 不划掉任何卡片。
       *[other] 划掉：{ $cards }。
    }
who_never = 有没有人永远无法知道？为什么？
new_hats = 他们换了帽子，重新开始。
why = 请说明理由。
riddle_answer = “{ $answer }”。从1号起，只有这些戴法与看到的、听到的都相符：{ $ways }。
list = 从1号起，列出帽子的所有戴法。一共有几种？
first_knows = 其中哪些戴法能让1号马上知道？
anyone_knows = 其中哪些戴法能让某个人在第一轮就知道？
ways =
    { $count ->
        [0] 没有。
       *[other] 共{ $count }种：{ $ways }。
    }
explain = 为什么“不知道”也能给别人提供线索？
explain_answer = 凡是能让回答者知道答案的戴法，都被它排除了。如果没有这样的戴法，它就给不了线索。
