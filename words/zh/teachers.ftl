page_title = 两道逻辑谜题的教案 · Hats & Coins
description = 免费的30分钟和50分钟教案，含幻灯片、学生链接、练习单，以及两道经典谜题背后的数学。
lead = 两节课讲的是同一个道理：只要每种可能的答案都留下不同的痕迹，一条很短的消息就能解决问题。学生只需要会数数、分奇偶、做除法。谁都不用注册账号。

plans = 30分钟和50分钟的教案
plans_lead = 每个链接都会打开课程中相应的部分。时间是从上课开始算起的分钟数。
plan_length = { $minutes }分钟
times = { $from }–{ $to }
skip = 跳过
what_to_do = 教学活动
extras = 提前完成的学生可以做每节课末尾的拓展题。

presenting = 用投影仪
presenting_text = 打开一节课后按 F5，或在它的 ⋯ 菜单中选择“{ $present }”。之后用翻页笔或 Page Down 键就能放完整节课，每个游戏也会示范一步。按 B 键或句点键可暂时清屏，按 Esc 键结束。每次演示都从没作答的状态开始，也不会改动学生的作答记录。
handing_out = 用学生的设备
handing_out_text = 在 ⋯ 菜单中选择“{ $link }”。得到的链接或二维码只会打开这一项活动和它的问题。作答记录留在学生的设备上，点“{ $start_again }”即可清除，供下一位学生使用。那一屏没有显示答案的按钮。学生可以把结果复制成文字交上来，不过这不能防止作弊。
tone_text = 在课程和练习单中，报错的囚犯只是留下。你也可以切换到经典故事，其中报错的囚犯会被枪决。
on_paper = 用纸笔
on_paper_text = 一种练习单引导学生自己探索方案，另一种直接给出方案供练习。每种最多可打印{ $versions }个版本，并附参考答案。

worksheet = { $puzzle }：{ $kind }
solutions = 解法

mathematics = 数学原理
assumptions = 题目的假设
plan = 方案
average = 平均
