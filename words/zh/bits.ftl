title = { liang_count }个比特通过有噪声的线路
pose = 一个0或1叫一个比特，也叫一位。一条{ liang_count }位的消息要通过有噪声的线路。{ $erases ->
        [yes] 如果有一位被擦掉，接收方能把它推出来吗？
       *[no] 如果噪声让一位翻转（0变1或1变0），接收方能找到并纠正它吗？
    }
arrival = 这{ $count }个比特刚通过有噪声的线路，是一条消息加上它的校验位。{ $erases ->
    [yes] 有一位被擦掉了，它原来是几？
   *[no] 其中有一位翻转了吗？
  }
from_the_right = 第1位在最右边。

plan_parity_told = 发送方在末尾加一个校验位，让1的个数成为偶数。如果丢了一位，接收方就补上能让1的个数重新成为偶数的值。如果有一位翻转了，1的个数会变成奇数，但看不出是哪一位。
plan_hamming_told = 校验位放在第{ $positions }位。每个校验位负责一组比特，叫作校验组。哪几组的编号加起来等于某一位的位置，这一位就属于哪几组：第3位属于校验组1和2。放到秤上，每个1的重量是1，0没有重量。发送方让每个校验组的重量都是偶数。某一位翻转，就只有它所在的各组变成奇数，所以接收方把这些组的编号加起来，就能找到它。
plan_grid_told = 消息排成一个正方形。发送方给每行、每列各加一个校验位，让其中1的个数成为偶数。如果有一位翻转了，只有它所在的行和列会变成奇数，它就在交叉处。

adds_checks = 发送方加上{ liang_count }个校验位。
set_hamming = 第{ $position }位要让秤上1的个数成为偶数。
ones_are_hats = 每个1都是一顶蓝帽子。
set_parity = 校验位要让1的个数成为偶数。
set_count =
    { $ones ->
        [0] 现在还没有1。
        [1] 已经有一个1。
       *[other] 已经有{ liang_ones }个1。
    }
so_it_is = 所以它是{ $bit }。
set_question = { set_count }它应该是几？
set_brief = 发送方把第{ $position }位（校验位）设为{ $bit }。
label_ones = 1的个数
label_check_bit = 校验位
label_lost_bit = 丢失的位
label_even = 凑成偶数

sending = { liang_count }个比特全部通过线路。
noise =
    { $erases ->
        [yes] 噪声擦掉了一位。
       *[no] { flips_made }
    }
flips_made =
    { $count ->
        [0] 这次噪声没打中，但接收方并不知道。
        [1] 噪声翻转了一位。接收方看不到是哪一位。
       *[other] 噪声翻转了其中{ liang_count }位。接收方看不到是哪几位。
    }

fill_facts = 第{ $position }位在路上丢了。
fill_question = 发送时1的个数是偶数。丢失的那一位是几？
fill_inference =
    { $ones ->
        [0] 其余各位里没有1，而原来的总数是偶数。
        [1] 其余各位里只有一个1，而原来的总数是偶数。
       *[other] 其余各位里有{ liang_ones }个1，而原来的总数是偶数。
    }
fill_brief = 接收方在第{ $position }位补上{ $bit }。
pair_facts = 发送时1的个数是偶数，所以它们应该能两两配对。
pair_question = 看得出有翻转吗？
pair_inference =
    { $fails ->
        [yes] 有一个落单了，所以有一位翻转了。
       *[no] 没有落单的。
    }
pair_outcome =
    { $fails ->
        [yes] 但看不出是哪一位。
       *[no] 所以消息看起来没问题。
    }
pair_brief =
    { $fails ->
        [yes] 接收方发现了错误。
       *[no] 接收方没有发现错误。
    }

weighs_again = 现在轮到接收方来称。
weigh_facts = 把校验组{ $position }的各位放到秤上。
weigh_question = 重量是{ $ones }。这说明有翻转吗？
weigh_count = 重量为{ $ones }，是{ reading }。
weigh_outcome =
    { $fails ->
        [yes] 所以其中有翻转。
       *[no] 所以它们看起来没问题。
    }
weigh_brief = 校验组{ $position }称出{ reading }。
odd_checks =
    { $count ->
        [0] 每个校验组都称出偶数。
        [1] 只有校验组{ $checks }称出奇数。
       *[other] 校验组{ $checks }称出奇数。
    }
repair_question = 这指向哪一位？
bit = 第{ $position }位
no_bit = 都不是
names_bit =
    { $count ->
        [1] 所以第{ $position }位看起来错了：它不属于其他任何一组。
       *[other] 这些组的编号加起来是{ $position }，所以第{ $position }位看起来错了。
    }
names_none = 所以看起来哪一位都没错。
names_too_far = 这些组的编号加起来是{ $position }，可是并没有这一位。
flips_it = 接收方把它翻转过来。
flips_bit = 接收方翻转第{ $position }位。
changes_nothing = 接收方什么也不改。
grid_set = { $rows ->
    [yes] 校验位要让每行1的个数成为偶数。先看最上面一行。
   *[no] 最后一行要让每列1的个数成为偶数。先看最左边一列。
  }
grid_set_brief = { $rows ->
    [yes] 发送方给每行加上一位。
   *[no] 发送方给每列加上一位。
  }
grid_counts = { $rows ->
    [yes] 接收方数出每行有几个1。
   *[no] 接收方数出每列有几个1。
  }
odd_rows = { $count ->
    [0] 每行都是偶数。
    [1] 只有第{ $lines }行是奇数。
   *[other] 第{ $lines }行是奇数。
  }
odd_columns = { $count ->
    [0] 每列都是偶数。
    [1] 只有第{ $lines }列是奇数。
   *[other] 第{ $lines }列是奇数。
  }
grid_names_bit = 它们在第{ $position }位交叉，所以这一位看起来错了。
grid_names_none = 只翻转一位不会这样。

truth_erased = 第{ $position }位丢了，又找了回来。
truth_flips =
    { $count ->
        [0] 哪一位都没有翻转。
       *[other] 第{ $positions }位翻转了。
    }
truth_many = 有{ liang_count }位翻转了。
moral_untouched = 消息原样送到了。
moral_filled = 不管丢的是哪一位，一个校验位就足以把它推出来。
moral_repaired = 错误已找到并纠正。任何两位所在的校验组都不完全相同，所以看哪几组是奇数，就知道哪一位翻转了。
moral_detected =
    { $parity ->
        [yes] 一个校验位只能发现错误，所以消息必须重发。
       *[no] 校验结果不指向任何一位，只能发现错误，所以消息必须重发。
    }
moral_misrepaired = 它们合起来就像只有第{ $position }位翻转了，所以改错了地方。这种编码只能纠正一处翻转。
moral_unnoticed = 几处翻转互相抵消，错的消息被当成了对的。
moral_crossed = 错误已找到并纠正。同时在这一行和这一列的，只有它。
message_read = 去掉校验位，消息是{ $message }。
moral_if_one = 只要翻转的不超过一位，这就是原来发出的消息。

counter_sender = 发送方
counter_wire = 线路
counter_receiver = 接收方

reading =
    { $odd ->
        [yes] 奇数
       *[no] 偶数
    }
display = { $ones }：{ $odd ->
        [yes] 奇
       *[no] 偶
    }
card = 校验组{ $position }
legend_sums = 每一位所在的校验组
sender_starts = 我的消息来啦！
sender_evens = 凑成偶数！
sender_sent = 我发的是{ $message }。
receiver_weighs =
    { $fails ->
        [yes] 这里有翻转！
       *[no] 看着没问题。
    }
receiver_names = 第{ $position }位！
receiver_content = 全是偶数！
receiver_puzzled = 没有这一位！
receiver_cannot_tell = 看不出来！
receiver_looks_away = 我不偷看！
receiver_points = 就是它！
receiver_read = 我读到{ $message }。
receiver_has_it = 收到！
receiver_asks_again = 请再发一遍！
thought_rule = 1必须两两配对。
thought_own =
    { $fails ->
        [yes] 有一个落单，我的值是1。
       *[no] 都配上对了，我的值是0。
    }
thought_count =
    { $fails ->
        [yes] 有一个落单！谁翻转了？
       *[no] 没有落单的。
    }
me = 我

picture_message = 一片雷雨云悬在线路上方，线路上传着消息{ $word }。
picture_unsent = 发送方手里是{ $word }。
picture_storm = 比特正在线路上，上方有一片雷雨云。
picture_received = 接收方收到{ $word }。
picture_hats = 比特排成一队，每个1戴蓝帽子，每个0戴红帽子。
picture_scale = 第{ $positions }位在秤上。
picture_result = 发送方发出的是{ $sent }。接收方最后得到{ $repaired }。
picture_ending = 接收方最后得到{ $repaired }。
picture_grid = 比特是一张张卡片，一行一行排成正方形。

game_strike =
    { $erases ->
        [yes] 你来当噪声。点击一位把它擦掉，然后发送消息。接收方能把它推出来吗？
       *[no] 你来当噪声。点击比特让它们翻转，然后发送消息。最少翻转几位，能骗过接收方？
    }
game_foiled = 接收方赢了你！
game_noticed = 接收方发现了！
game_fooled = 你骗过了接收方！
game_receive = 现在你来当接收方，消息又发来了。
game_arrived = 你是接收方。
game_seek = 有哪一位翻转了吗？称一称各校验组就知道了。
game_weigh_on = 再称下一组。
game_pick = 这是最后一组。如果校验结果指向某一位，就点击它。
grid_seek = 有哪一位翻转了吗？数数有几个1就知道了。
grid_pick = 如果有一位要纠正，就点击它。
game_not_mended = 消息纠正以后，每一组都会称出偶数。
game_filled_wrongly = 这里填{ $bit }，1的个数就成了奇数。可是发送方把它凑成了偶数。
hint_even = 发送方把1的个数凑成了偶数。现在数数看。
hint_pairs = 把1两两配对。有落单的吗？
hint_odd_holds = 如果只有一位翻转了，它就在每个称出奇数的组里，而不在任何称出偶数的组里。
hint_ticks = 每称一次，排除掉的位就会打上钩。
hint_fades = 每称一次，排除掉的位就会变淡。
hint_add_up = 把称出奇数的各组的编号加起来。如果只有一位翻转了，总和是几，翻转的就是第几位。
hint_lines = 发送时每行、每列都有偶数个1。现在哪些是奇数？
hint_cross = 如果只有一位翻转了，它就在有奇数个1的那一行和那一列的交叉处。
send = 发送
retry = 再试一次
be_receiver = 来当接收方
weigh = 称校验组{ $position }
grid_count = { $rows ->
    [yes] 检查各行
   *[no] 检查各列
  }
repair = 纠正第{ $position }位
repair_none = 不用改
the_bits = 各个比特
earlier_bits = 前面几位
later_bits = 后面几位

use_message = 请用1到{ $most }位的消息，如1011。
not_a_bit = { $character }不是比特。请直接用0和1写出消息，最多{ $most }位，如1011。
not_a_position = { $item }不是有效的位置。加上校验位，消息共有{ liang_length }位，所以请用1到{ $length }的位置，或 none。
flipped_twice = { $position }出现了两次。每个位置请只写一次。
erased_several = 一个校验位只能补一个空缺。请只写一个位置。
erased_and_flips = 擦掉和翻转不能同时用。请删掉其中一个。
erased_needs_parity = 它只能和 plan="parity" 一起用。请加上这一项，或改用 flips。
use_square = 方阵需要4、9、16或25位，才能排成正方形。这条消息有{ $count }位。
grid_is_even = 方阵总是用偶校验。请删掉这一项，或换一个方案。
grid_has_order = 方阵总是从左往右一行一行地读。请删掉这一项，或换一个方案。
two_parities = 方案里写的是另一种校验。请删掉两者中的一个。
not_a_received_bit = { $character }不是比特。请用0和1写出收到的内容，如1100010。
received_and_other = 它给出收到的内容，用来代替 { $option }。请删掉两者中的一个。
never_sent = 它的长度是{ $count }，而这个方案不会发出这种长度。最接近的长度是{ $nearest }。
received_gaps = 一个校验位只能补一个空缺。请只写一个“?”。
received_gap_needs_parity = 写成“?”的丢失位只能和 plan="parity" 一起用。

touch_tip = 点某一位就能改变它，在消息里或传输途中都行。
touch_message = 消息是{ $message }
touch_noise = { $strikes ->
        [yes] 噪声击中第{ $position }位
       *[no] 噪声没有击中第{ $position }位
    }
touch_received = 收到的第{ $position }位是{ $bit }
field_bits = 消息
field_bits_hint = 1到26位，每位是0或1。
plan_parity = 奇偶校验
plan_hamming = 汉明码
plan_grid = 方阵
plan_parity_hint = 用一个校验位把1的个数凑成偶数。
plan_hamming_hint = 用几个校验位，合起来指出翻转的是哪一位。
plan_grid_hint = 每行、每列各一个校验位。消息须是4、9、16或25位。
fold_noise = 噪声会做什么
field_flips = 翻转的位
unset_flips = 随机选一位
field_flips_hint = 填位置，如3, 5，校验位也算在内。或填“无”。
field_erased = 丢失的位
field_erased_hint = 填一个位置，或“任意”。
fold_book = 按课本的写法
field_received = 收到的比特
field_received_hint = 从接收方开始，填入收到的各位，包括校验位。
field_parity = 每个校验组里1的个数
parity_even = 偶数
parity_odd = 奇数
field_order = 第1位在哪边
order_left = 左边
order_right = 右边

## 量词前的2说“两”。

liang_count =
    { $count ->
        [2] 两
       *[other] { $count }
    }
liang_length =
    { $length ->
        [2] 两
       *[other] { $length }
    }
liang_ones =
    { $ones ->
        [2] 两
       *[other] { $ones }
    }
