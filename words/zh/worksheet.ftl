lead = 最多可打印{ $most }个不同的版本，每页一个。参考答案另起一页。
none = 这道谜题没有练习单。
kind = 目的
practice = 练习方案
discover = 探索方案
versions = 版本数
too_few_deals =
    { $deals ->
        [1] 这组设置只生成了一个版本，其余的都和它相同。
       *[other] 这组设置只生成了{ liang_deals }个不同的版本，其余的会重复。
    }
include = 打印内容
both = 全部
sheets = 练习单
key_only = 答案
print = 打印
change_setup = 修改设置
other_puzzle = 换成“{ $puzzle }”

name = 姓名
version = 版本{ $number }
key = 参考答案
key_version = { version }：{ $title }
watch = 观看解法

## 量词前的2说“两”。

liang_deals =
    { $deals ->
        [2] 两
       *[other] { $deals }
    }
