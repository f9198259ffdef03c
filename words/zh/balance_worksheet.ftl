balance = 天平只能显示哪一边更重。
count = “{ $example }”是一种可能。还没称的时候，一共有多少种可能？
count_known = { $count }种：每枚硬币一种。
count_either = { $count }种：{ $coins }枚硬币，每枚都可能偏重或偏轻。
unprintable = 这个方案一页放不下。一页只能放{ $weighings }次称量，而且硬币编号不能太长。请缩短方案，或清空它以使用最佳方案。
complete = 每称一次，写出哪些硬币仍可能是假币。
column_weighing = 第几次
column_pans = 左盘对右盘
column_result = 结果
conclude = 关于假币，你现在知道了什么？
suppose = 假设换成{ $fake }。第1次称时天平会怎样？会剩下哪些可能？
always = 这个方案总能找出假币吗？有没有方案能保证次数更少？说说理由。
unsuited = 这份练习单需要{ $least }到{ $most }枚硬币，且没有备用真币。请修改设置，或改选“练习方案”。
three_coins = 先热热身，只看1、2、3号。其中一枚偏{ $heavy ->
        [yes] 重
       *[no] 轻
    }。是哪一枚？你是怎么知道的？
halves = 回到全部{ $coins }枚硬币。一位朋友在两盘各放了{ $each }枚。还剩多少种可能？
left = 剩下{ $count }种可能。
first_weighings = 写出第一次称的每种结果各会剩下多少种可能。按最坏情况比较，圈出最好的一列。
row_each = 每盘的枚数
row_answer = { $result }剩下的可能：{ $counts }。
best_start = 每盘放{ $each }枚最好：不管结果如何，最多剩下{ $most }种。
second = 第一次按你圈出的称。如果平衡，接下来怎么称？如果左盘下沉呢？
second_answer = 答案不唯一，只要把剩下的可能尽量平均地分成三组即可。例如先称{ $first }。如果平衡，称{ $if_level }。如果左盘下沉，称{ $if_left }。
how_many = 称几次一定够？为什么没有方案能保证次数更少？
