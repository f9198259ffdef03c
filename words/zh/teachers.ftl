page_title = 逻辑谜题单元教案 · Hats & Coins
description = 免费的经典逻辑谜题教案，每课时一页，含幻灯片、不插电活动、练习单和课后作业。
lead = 每道谜题一课时（{ $minutes }分钟），教案正好打印一页。可以按顺序上，也可以任选一课。学生只需要会数数、分奇偶、做除法。师生都不用注册账号。

times = { $from }–{ $to }
minutes = 分钟
what_to_do = 教学活动
extras = 提前完成的学生可以做每节课末尾的拓展题。
idea = 贯穿各课的主线
idea_text = 每道谜题归根结底都是在数：一条消息能区分多少种情况。如果一条线索有 k 种可能的结果，那么 n 条线索最多能区分 kⁿ 种情况。所以每节课都可以问：一共有多少种情况？有没有两种情况给出的线索完全相同？
session = 第{ $number }课时：{ $title }
aim = 教学目标：
needs = 教具：
answer = 答案：
away = 不插电活动
mistakes = 常见错误
exit = 当堂检测
exit_do = 每位学生独立写出答案，并说明理由。
homework = 课后作业
print = 打印本课时

presenting = 用投影仪
presenting_text = 打开一节课后按 F5，或在它的 ⋯ 菜单中选择“{ $present }”。之后用翻页笔或 Page Down 键就能放完整节课，每个游戏也会示范一步。按 B 键或句点键可暂时清屏，按 Esc 键结束。每次演示都从没作答的状态开始，也不会改动学生的作答记录。
handing_out = 用学生的设备
handing_out_text = 在 ⋯ 菜单中选择“{ $link }”。得到的链接或二维码只会打开这一项活动和它的问题。作答记录留在学生的设备上，点“{ $start_again }”即可清除，供下一位学生使用。那一屏没有显示答案的按钮。学生可以把结果复制成文字交上来，不过这不能防止作弊。
tone_text = 在课程和练习单中，报错的囚犯只是留下。你也可以切换到经典版故事，其中报错的囚犯会被枪决。
on_paper = 用纸笔
on_paper_text = 一种练习单引导学生自己探索方案，另一种直接给出方案供练习。每种最多可打印{ $versions }个版本，并附参考答案。

worksheet = { $puzzle }：{ $kind }
solutions = 解法

mathematics = 数学原理
assumptions = 题目的前提
plan = 方案
average = 平均
