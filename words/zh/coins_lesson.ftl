title = 哪一摞是假币
page_title = 哪一摞是假币 · Hats & Coins
description = 有一摞硬币是假的，你有一台电子秤。最少称几次能找到它？花十分钟，自己想出来。
teaser = 十摞硬币，一摞是假的。最少称几次能找到？

start = 有十摞硬币，每摞十枚，*其中一摞全是假币*。真币每枚重10 g，假币每枚重11 g。你可以随意挑硬币放上电子秤，它会显示准确的重量。
start_question = 最少称几次，就一定能找出来？
start_hint = 秤能告诉你的不只是“重了”。而且，谁也没规定每摞只能取一枚。
given_one_fake = 有一摞全是假币，其余都是真币。
given_weights = 真币每枚重10 g，假币每枚重11 g。秤会显示准确的重量。
given_real = 真币每枚重10 g。
given_rising = 你从第1摞取1枚，从第2摞取2枚，依此类推。

part_find = 找出假币

first_game = 称一称硬币，直到你有把握，*再指认假的那一摞。*
first_game_moral = 秤上显示的数叫*读数*。把它和全是真币时的重量比一比。*线索就是多出的重量。*

part_patient = 慢慢来的办法

one_by_one = 每摞取一枚，挨个称，直到知道哪摞是假的。*运气最差时*，要称几次？
one_by_one_five = 5
one_by_one_five_reply = 称完5次，还有五摞可能是假的。
one_by_one_nine = 9
one_by_one_nine_reply = 如果9摞是真的，最后一摞一定是假的。*称到一枚真币，只能排除一摞。*
one_by_one_ten = 10
one_by_one_ten_reply = 看，最后一摞不用称就找出来了。

halving = *从可能是假的几摞里挑一半*，每摞各取一枚，放在一起称，如此反复。运气最差时，要称几次？
halving_two = 2
halving_two_reply = 称完两次，还有三摞可能是假的。
halving_three = 3
halving_three_reply = 称完3次，还有两摞可能是假的。
halving_four = 4
halving_four_reply = 起初10摞都可能是假的，然后是5摞、3摞、2摞、1摞。*可是秤不只会回答“是”或“否”。*

part_listen = 听听秤怎么说

reading = 粗心的助手从这几摞里分别取了2枚、5枚和3枚。全是真币应重100 g，读数却是105 g。*哪一摞是假的？*
reading_first = 第1摞
reading_first_reply = 如果第1摞是假的，读数会像图中这样是102 g。可刚才是105 g。
reading_second = 第2摞
reading_second_reply = 每枚假币多1 g，*多出5 g就是有5枚假币*。助手正好从第2摞取了5枚。
reading_third = 第3摞
reading_third_reply = 如果第3摞是假的，读数会像图中这样是103 g。可刚才是105 g。

part_on_purpose = 故意粗心一回

one_weighing = *决定从每摞取几枚*，做到称一次就总能找出假币。
one_weighing_moral = *只要从每摞取的枚数都不同*，称一次就够了。

plan = 你从第1摞取1枚，从第2摞取2枚，依此类推。全是真币应重550 g，读数却是557 g。*哪一摞是假的？*
plan_seven = 第7摞
plan_seven_reply = 多出7 g就是有7枚假币，而你从第7摞取了7枚。*多出的重量指明了是哪一摞。*
plan_five = 第5摞
plan_five_reply = 如果第5摞是假的，读数会像图中这样是555 g。
plan_ten = 第10摞
plan_ten_reply = 如果第10摞是假的，读数会像图中这样是560 g。

end = 称一次就够了。*把题目发给朋友吧*，里面不带答案。

part_heavier = 更重的假币

heavier = 这次假币每枚重12 g。全是真币应重550 g，读数却是556 g。*哪一摞是假的？*
heavier_two = 第2摞
heavier_two_reply = 如果第2摞是假的，它的两枚各多2 g，读数会是554 g。
heavier_three = 第3摞
heavier_three_reply = 现在每枚假币多2 g，*多出6 g就是有3枚假币。*
heavier_six = 第6摞
heavier_six_reply = 如果第6摞是假的，它的6枚各多2 g，读数会是562 g。

part_eleven = 十一摞

eleven = 现在有十一摞，每摞十枚。你从前十摞分别取1到10枚。*该从第11摞取几枚？*
eleven_ten = 十枚全取
eleven_ten_reply = 那样，不管假的是第10摞还是第11摞，读数都一样。
eleven_one = 取一枚
eleven_one_reply = 那样，不管假的是第1摞还是第11摞，读数都一样。
eleven_none = 不取
eleven_none_reply = 如果读数正好是550 g，假的就是你没取的那一摞。*没有多出重量，也是线索。*

part_twelve = 十二摞

twelve = 现在有十二摞，每摞十枚。*只称一次*，还总能找出假币吗？
twelve_out = 留两摞不取
twelve_out_reply = 要是没有多出重量，你就分不清这两摞中哪摞是假的。
twelve_again = 再从1枚取起
twelve_again_reply = 那样，不管假的是第2摞还是第12摞，读数都一样。
twelve_never = 没有办法
twelve_never_reply = 从一摞里可以取0到10枚，*只有11种取法*，而十二摞需要12种不同的取法。

two_weighings = 有十二摞时，留下第11摞和第12摞不取。如果没有多出重量，*再称一次就知道其中哪摞是假的。*
two_weighings_moral = 分成11组，每组11摞。第一次找出是哪组，第二次找出是哪摞。*所以称两次能分清121摞。*

part_any_fakes = 任意几摞是假的

any_fakes = *不知道有几摞*是假的，假币每枚重11 g。你分别取1、2、3、4枚，结果多出3 g。哪些是假的？
any_fakes_third = 第3摞
any_fakes_third_reply = 有可能。还有什么情况，秤上也会有3枚假币？
any_fakes_first_two = 第1摞和第2摞
any_fakes_first_two_reply = 有可能。还有什么情况，秤上也会有3枚假币？
any_fakes_either = 没法确定
any_fakes_either_reply = 两种都有可能，因为1 + 2 = 3。*假币的每种组合，读数都必须不同。*

doubling = 每摞有16枚，哪一摞都可能是假的。你从前四摞分别取1、2、4、8枚。*该从第5摞取几枚？*
doubling_thirteen = 13
doubling_thirteen_reply = 1 + 4 + 8 = 13，所以分不清假的是第1、3、4摞，还是第5摞。
doubling_fifteen = 15
doubling_fifteen_reply = 1 + 2 + 4 + 8 = 15，所以分不清假的是前四摞，还是第5摞。
doubling_sixteen = 16
doubling_sixteen_reply = 每次都翻倍。这里多出的21 g只能是1 + 4 + 16：*第1、3、5摞是假的。*

part_invent = 自己来设计

invent = 现在要么有一摞是假的，*要么一摞也没有*。设计一种称法，保证称一次就弄清楚。
invent_moral = 每一摞都要取。*这样，没有多出重量就说明没有假币。*

compare = 每棵树是一个方案。*树的层数越多，可能要称的次数就越多。*
