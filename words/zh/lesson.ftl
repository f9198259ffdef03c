work_it_out = 动手解题
hint = 提示
show_solution = 查看解法
go_on = 接着学

next = 继续
back = 返回
show_me = 看答案
let_me_try = 我来试试
extras = 拓展题
the_answer = *{ $answer }。*{ $reply }
copy_challenge = 复制挑战题
next_lesson = 下一课：{ $title }
all_puzzles = 全部谜题

the_puzzle = 题目
for_pupils = 给学生的链接
tell_gently = 温和版故事：没有人被枪决
tell_classically = 经典版故事：报错的人被枪决

alone_lead = 这个链接只会打开你当前这一屏和它的问题。学生可以复制自己的结果交上来，不过这不能防止作弊。
alone_iframe = 嵌入你自己的网页：
copy_results = 复制我的结果
results_title = { $lesson }：我的结果
results_line = { $screen }：{ $result }
result_solved = 已解出
result_solved_after_shown = 看过答案后解出
result_shown = 看了答案
result_watched = 已观看
result_unsolved = 还没解出
result_untried = 没做
result_wrong = 答错次数：{ $count }
result_hints = 提示次数：{ $count }
results_plan = 我的方案：{ $plan }
results_caveat = 这段文字可以修改，所以不能防止作弊。

right = 对了！
wrong = 不太对。
done = （已完成）
answers = 答案选项
steps = 课程导航
parts = 各部分
menu = 菜单
parts_done = 共{ liang_count }个部分，已完成{ liang_done }个

## 量词前的2说“两”。

liang_count =
    { $count ->
        [2] 两
       *[other] { $count }
    }
liang_done =
    { $done ->
        [2] 两
       *[other] { $done }
    }
