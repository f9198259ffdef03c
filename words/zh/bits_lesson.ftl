title = 被翻过的卡片
page_title = 被翻过的卡片 · Hats & Coins
description = 偷偷翻一张卡片，魔术师总能找到它。花十分钟学会这个魔术，再看看计算机怎样用它纠正自己的错误。
teaser = 偷偷翻一张卡片，魔术师是怎么找到它的？

start = 每张卡片一面是0，一面是1。魔术师摆好卡片，蒙上眼睛。有一张被翻了过来。*魔术师总能找到它*，而且什么都不用记。
start_question = 这是怎么做到的？
start_hint = 卡片看着像乱摆的，其实不是。数数每行有几个1。

given_cards = 每张卡片一面是0，一面是1。
given_lines = 摆好时，每行、每列都有偶数个1。
given_bits = 一个0或1叫一个比特，也叫一位。圆形的是消息，方形的是另外加上的。
given_circles = 一个0或1叫一个比特，也叫一位。起初每个圈里都有偶数个1。
given_checks = 一个0或1叫一个比特，也叫一位。校验组是一组比特，发送时里面有偶数个1。每一位下面的数表示它在哪些校验组里。
given_sum = 校验组是一组比特。把有奇数个1的各组的编号相加，得几就是第几位翻转了。

part_trick = 考考魔术师

trick = 魔术师看不见。*点击任意一张卡片把它翻过来*，再按“好了”。
trick_moral = 找到了！想试几次都可以。*秘密就在卡片的摆法里。*

part_secret = 找出秘密

secret = 翻卡片之前，魔术师是这样摆的。*每一行、每一列都有什么特点？*
secret_same = 1的个数相同
secret_same_reply = 旁边的数表示1的个数。这些数不全相同，但有什么共同点？
secret_even = 有偶数个1
secret_even_reply = 都是0、2或4个，0也是偶数。*魔术师是故意这样摆的。*
secret_more = 1比0多
secret_more_reply = 旁边的数表示1的个数。有几行是0更多。这些数有什么共同点？

cross = 旁边的数表示1的个数，全是偶数。*随便翻一张卡片*，看看它们怎么变。
cross_moral = 有一行和一列，1的个数变成了奇数。*被翻的卡片就在交叉处。*

part_practise = 练习魔术

lay = 朋友摆了这16张卡片。*请补上其余的，让每行、每列都有偶数个1。*点一下放卡片，再点一下翻面。
lay_moral = 不管朋友怎么摆，都能凑成偶数。*靠的就是每行、每列的最后一张。*

find = 这是一副新卡片，先照你的方法摆好，又被翻了一张。*数数有几个1，点出被翻的那张。*
find_moral = *你会变这个魔术了！*多练几次就快了。

part_perform = 让朋友吃一惊

perform = 现在你是魔术师。*把屏幕交给朋友，别偷看。*如果只有你一个人，就两个角色都演。
perform_moral = 用*真的硬币*也行，正面算1。让朋友摆一个正方形，你再加上一行一列，说是“为了更难一点”。

part_fewer = 计算机怎么做

wire = 计算机发送的是0和1，每个叫一个*比特*，也叫一位。噪声可能让某一位翻转，所以发送方要加上*校验位*，就像你加卡片。
wire_moral = 接收方纠正了错误。可是4位消息用了5个校验位。*能不能再少一些？*

one_check = 4个圆形比特是消息。方形的校验位让A圈里有偶数个1，就像一行卡片。*翻转圈里的一位。*
one_check_moral = 圈里有了奇数个1，接收方就知道有一位翻转了。*但不知道是哪一位。*

two_checks = 加上B圈和它的校验位。*翻转一位，让两个圈都变成奇数。*
two_checks_moral = 它一定在两圈重叠的地方，就像行和列的交叉处。*再加一个圈就能确定了。*

three_checks = 加上C圈和它的校验位。*翻转一位，让A和C变成奇数，B不变。*
three_checks_moral = 任何两位所在的圈都不完全相同。*所以3个校验位就能指出翻转的是哪一位。*

part_code = 发送与纠错

encode = 你是发送方，有一条新消息。*点击方形的校验位*，让每个圈都有偶数个1。
encode_moral = 这7位可以发送了。这就是*汉明码*，由理查德·汉明在1950年发表。

mend = 你收到了另一条消息。发送时每圈都有偶数个1，但有一位翻转了。*点击它来纠正。*
mend_moral = *没见过原来的消息，你也纠正了错误*，发送方也不用重发。

end = 大型计算机的内存就用这类编码纠错。二维码用的编码更强，划花了也能扫。*现在去考考朋友吧。*

part_two_flips = 翻两张会怎样？

two_flips = 有人作弊，翻了*两张*卡片，图中已标出。魔术师能看出什么？
two_flips_both = 是哪两张
two_flips_both_reply = 变成奇数的行和列交叉在四张卡片上。翻另外两张，奇偶情况也完全一样。
two_flips_nothing = 什么也看不出
two_flips_nothing_reply = 有些行和列是奇数，所以一定有变化。
two_flips_change = 只知道被翻过
two_flips_change_reply = 翻另外两个交叉处，奇偶情况也一样。*翻转两处能被发现，但无法纠正。*

part_lost = 丢了一位

lost_bit = 这条消息只在末尾有一个校验位，它让*1的个数成为偶数*。第3位丢了，它原来是几？
lost_bit_zero = 0
lost_bit_zero_reply = 如果是0，消息里就有三个1，图中戴蓝帽子。三是奇数，所以发送的不是它。
lost_bit_one = 1
lost_bit_one_reply = 这样就有四个1，是偶数。图中的1戴着蓝帽子，因为*这一招也能解开帽子谜题。*

part_numbers = 给校验组编号

numbers = 前面的三个圈现在成了*校验组1、2和4*，标在每一位下面。秤会数出每组有几个1。请按“继续”。
numbers_moral = 每一位所在各组的编号之和就是它的位置。*所以把称出奇数的各组编号相加，就知道第几位翻转了。*

repair = 这条消息里有一位翻转了。现在校验组2和4里都有奇数个1。*哪一位翻转了？*
repair_two = 第2位
repair_two_reply = 如果是第2位，就会像图中这样，只有校验组2是奇数。
repair_four = 第4位
repair_four_reply = 如果是第4位，就会像图中这样，只有校验组4是奇数。
repair_six = 第6位
repair_six_reply = 这两组指向第6位：2 + 4 = 6。你用汉明码*纠正了错误。*

part_longer = 更长的消息

longer = 再加上*校验组8*，同样的编码就能保护15位。*找出翻转的那一位。*
longer_moral = *每多一个校验组，能保护的位数大约翻一倍。*只要10组，就能保护1023位。

ready = 好了
again = 再来
found = 魔术师指向第{ $row }行第{ $column }列。
found_none = 你一张也没翻，魔术师看出来了。
now_odd = 第{ $row }行和第{ $column }列变成了奇数。
line_is_odd = 标出的行或列有奇数个1。把你放在那里的一张卡片翻过来。
both_odd = 它所在的行和列都有奇数个1。
not_that_card = { $rows ->
    [yes] 不是这张：它所在的行有偶数个1。
   *[no] 不是这张：它所在的列有偶数个1。
  }
turn_friend = *朋友*：翻一张卡片，再按“好了”。
turn_magician = *魔术师*：可以看了，点出被翻的卡片。
suspects = { $count ->
    [1] 只可能是标出的这一位。
    [2] 标出的两位都有可能。
   *[other] 标出的{ $count }位都有可能。
  }
unwatched = 这一位在圈外，所以没人发现。
circle_is_odd = 有个圈里有奇数个1。再点一下它的校验位。
all_even = 每个圈里又都有偶数个1了。
not_that_bit = { $odd ->
    [yes] 不是这一位。{ $circle }圈有奇数个1，翻转的在圈内。
   *[no] 不是这一位。{ $circle }圈有偶数个1，翻转的在圈外。
  }

no_flip = 没翻！
circle_reads = { $circle }：{ $reading }

the_cards = 卡片
card = 第{ $row }行第{ $column }列：{ $bit }
check_bit_in = { $circles }圈的校验位：{ $bit }
bit_in = { $count ->
    [0] 圈外的一位：{ $bit }
   *[other] { $circles }圈里的一位：{ $bit }
  }
