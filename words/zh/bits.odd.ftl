plan_parity_told = 发送方在末尾加一个校验位，让1的个数成为奇数。如果丢了一位，接收方就补上能让1的个数重新成为奇数的值。如果有一位翻转了，1的个数会变成偶数，但看不出是哪一位。
plan_hamming_told = 校验位放在第{ $positions }位。每个校验位负责一组比特，叫作校验组。哪几组的编号加起来等于某一位的位置，这一位就属于哪几组：第3位属于校验组1和2。放到秤上，每个1的重量是1，0没有重量。发送方让每个校验组的重量都是奇数。某一位翻转，就只有它所在的各组变成偶数，所以接收方把这些组的编号加起来，就能找到它。
set_hamming = 第{ $position }位要让秤上1的个数成为奇数。
set_parity = 校验位要让1的个数成为奇数。
label_even = 凑成奇数
fill_question = 发送时1的个数是奇数。丢失的那一位是几？
fill_inference =
    { $ones ->
        [0] 其余各位里没有1，而原来的总数是奇数。
        [1] 其余各位里只有一个1，而原来的总数是奇数。
       *[other] 其余各位里有{ liang_ones }个1，而原来的总数是奇数。
    }
odd_checks =
    { $count ->
        [0] 每个校验组都称出奇数。
        [1] 只有校验组{ $checks }称出偶数。
       *[other] 校验组{ $checks }称出偶数。
    }
moral_repaired = 错误已找到并纠正。任何两位所在的校验组都不完全相同，所以看哪几组是偶数，就知道哪一位翻转了。
sender_evens = 凑成奇数！
receiver_content = 全是奇数！
game_not_mended = 消息纠正以后，每一组都会称出奇数。
game_filled_wrongly = 这里填{ $bit }，1的个数就成了偶数。可是发送方把它凑成了奇数。
hint_even = 发送方把1的个数凑成了奇数。现在数数看。
hint_odd_holds = 如果只有一位翻转了，它就在每个称出偶数的组里，而不在任何称出奇数的组里。
hint_add_up = 把称出偶数的各组的编号加起来。如果只有一位翻转了，总和是几，翻转的就是第几位。
plan_parity_hint = 用一个校验位把1的个数凑成奇数。

pair_facts = 发送时1的个数是奇数，所以应该有一个落单。
pair_inference = { $fails ->
    [yes] 没有落单的，所以有一位翻转了。
   *[no] 有一个落单了。
  }
thought_rule = 必须有一个1落单。
thought_own = { $fails ->
    [yes] 都配上对了，我的值是1。
   *[no] 有一个落单，我的值是0。
  }
thought_count = { $fails ->
    [yes] 没有落单的！谁翻转了？
   *[no] 有一个落单。
  }
