page_title = { $title } · Hats & Coins
hint = 给点提示
show = 查看解法
work_it_out = 一步一步想出来
try_it = 自己试试
hide = 收起解法

answer = 答案
works = 为什么总能成功
proof = 为什么没有更好的方案
code = 用 Python 实现方案
follow_ups = 这道题的其他版本
follow_ups_lead = 每道题先自己想一想，再点开答案。
others = 更多解法

watch_in_sandbox = 在沙盒中观看
copy = 复制代码
