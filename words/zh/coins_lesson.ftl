title = 哪一摞是假币
page_title = 哪一摞是假币 · Hats & Coins
description = 有一摞硬币是假的，你有一台电子秤。最少称几次能找到它？花十分钟，自己想出来。
teaser = 十摞硬币，一摞是假的。最少称几次能找到？

start = 有十摞硬币，每摞十枚，*其中一摞全是假币*。真币每枚重10克，假币每枚重11克。你可以随意挑硬币放上电子秤，它会显示准确的重量。
start_question = 最少称几次，就一定能找出来？
start_hint = 秤能告诉你的不只是“重了”。而且，谁也没规定每摞只能取一枚。

part_find = 找出假币

first_game = 称一称硬币，直到你有把握，*再指认假的那一摞。*
first_game_moral = 把每次的读数和全是真币时的重量比一比。*线索就是多出的重量。*

part_patient = 有耐心的办法

one_by_one = 每摞取一枚，挨个称，直到有把握为止。*运气最差时*，要称几次？
one_by_one_five = 5
one_by_one_five_reply = 称完5次，还有五摞可疑。
one_by_one_nine = 9
one_by_one_nine_reply = 排除9摞之后，最后一摞一定是假的。*一次没称中，只能排除一摞。*
one_by_one_ten = 10
one_by_one_ten_reply = 看，最后一摞不用称就找出来了。

halving = 现在*挑一半可疑的，每摞各取一枚*，放在一起称，如此反复。运气最差时，要称几次？
halving_two = 2
halving_two_reply = 称完两次，还有三摞可疑。
halving_three = 3
halving_three_reply = 称完3次，还有两摞可疑。
halving_four = 4
halving_four_reply = 可疑的从10摞减到5摞、3摞、2摞、1摞。*可是秤不只会回答“是”或“否”。*

part_listen = 听听秤怎么说

reading = 粗心的助手分别取了2枚、5枚和3枚。本该重100克，读数却是105克。*哪一摞是假的？*
reading_first = 第1摞
reading_first_reply = 如果是它，读数会像图中这样是102克。可刚才是105克。
reading_second = 第2摞
reading_second_reply = 每枚假币多1克，所以秤盘上有5枚。*秤能数出假币有几枚。*
reading_third = 第3摞
reading_third_reply = 如果是它，读数会像图中这样是103克。可刚才是105克。

part_on_purpose = 故意粗心一回

one_weighing = 试试五摞。*决定每摞取几枚*，做到称一次就总能找出假币。
one_weighing_moral = *只要每摞取的枚数都不同*，称一次就够了。

plan = 回到十摞。第1摞取1枚，第2摞取2枚，依此类推。本该重550克，读数却是557克。*哪一摞是假的？*
plan_seven = 第7摞
plan_seven_reply = 550 + 7 = 557。*多出几克，就是第几摞*，称一次就知道。
plan_five = 第5摞
plan_five_reply = 如果是它，就有5枚假币，读数会像图中这样是555克。
plan_ten = 第10摞
plan_ten_reply = 如果是它，就有10枚假币，读数会像图中这样是560克。

part_bits = 口袋里的妙招

parity_bit = 计算机发送的是*比特*：一位一位的0和1。再加上方形的那几位，让三个*校验组*里都各有偶数个1。
parity_bit_moral = 哪一位翻转，它所在的校验组就变成奇数，*就像每一摞都会留下自己的读数。*

repair = 轮到你了。在这条消息里，校验组2和4称出了奇数。*哪一位翻转了？*
repair_two = 第2位
repair_two_reply = 如果是它，就会像图中这样，只有校验组2称出奇数。
repair_four = 第4位
repair_four_reply = 如果是它，就会像图中这样，只有校验组4称出奇数。
repair_six = 第6位
repair_six_reply = 唯有第6位恰好只在这两组里：2 + 4 = 6。你用汉明码*修好了这条消息。*

end = 称一次就够了。*去考考朋友吧*：挑战题不会泄露答案。

part_heavier = 更重的假币

heavier = 一个更笨的造假者把假币做成了12克。取法不变，全是真币应重550克，读数却是556克。*哪一摞是假的？*
heavier_two = 第2摞
heavier_two_reply = 如果是它，两枚假币各多2克，读数会像图中这样是554克。
heavier_three = 第3摞
heavier_three_reply = 现在每枚假币多2克，而*6 ÷ 2 = 3。*
heavier_six = 第6摞
heavier_six_reply = 如果是它，6枚假币各多2克，读数会像图中这样是562克。

part_eleven = 十一摞

eleven = 现在有十一摞，每摞还是十枚，新的那摞取不出11枚。*该从它取几枚呢？*
eleven_ten = 十枚全取
eleven_ten_reply = 那就有两摞都取了十枚，它们的读数一样。
eleven_one = 取一枚
eleven_one_reply = 那就有两摞都取了一枚，它们的读数一样。
eleven_none = 不取
eleven_none_reply = 如果正好是550克，假的就是你没碰过的那一摞。*没有多出重量，也是线索。*

part_twelve = 十二摞

twelve = 有十二摞，每摞十枚，还有办法*只称一次*就找出来吗？
twelve_out = 留两摞不取
twelve_out_reply = 要是没有多出重量，是这两摞中的哪一摞呢？
twelve_again = 再从1枚取起
twelve_again_reply = 取的枚数相同的几摞，读数也一样。
twelve_never = 没有办法
twelve_never_reply = 每摞可以取0到10枚，*只有11种取法*，所以必定有两摞取得一样多。

two_weighings = 那就留下第11摞和第12摞不取。如果假的在这两摞里，*再称一次就知道是哪摞。*
two_weighings_moral = 第一次能从11组里挑出一组，第二次再从这组的11摞里挑出一摞。*所以称两次能分清121摞。*

part_any_fakes = 任意几摞是假的

any_fakes = 现在四摞中*任意几摞*都可能是假的。你分别取1、2、3、4枚，结果重了3克。哪些是假的？
any_fakes_third = 第3摞
any_fakes_third_reply = 有可能。还有什么情况，秤盘上也会有3枚假币？
any_fakes_first_two = 第1和第2摞
any_fakes_first_two_reply = 有可能。还有什么情况，秤盘上也会有3枚假币？
any_fakes_either = 没法确定
any_fakes_either_reply = 两种都符合，因为1 + 2 = 3。*各摞的每种组合，总数都得与众不同。*

doubling = 这几摞更高。分别取1、2、4、8枚，每种组合的总数就都不同。*第五摞该取几枚？*
doubling_thirteen = 13
doubling_thirteen_reply = 1 + 4 + 8 = 13，这三摞合起来，读数就和第五摞一样了。
doubling_fifteen = 15
doubling_fifteen_reply = 1 + 2 + 4 + 8 = 15，其余四摞合起来，读数就和第五摞一样了。
doubling_sixteen = 16
doubling_sixteen_reply = 每次都翻倍。这里多出的21克只能是1 + 4 + 16，*所以哪几摞是假的全清楚了。*

part_invent = 自己来设计

invent = 又是十摞，但*也许没有一摞是假的*。设计一种称一次就总能弄清楚的称法。
invent_moral = 每一摞都得上秤，*这样，没有多出重量就说明没有假币。*

compare = 每个方案都有一张图。*树的层数越多，可能要称的次数就越多。*
