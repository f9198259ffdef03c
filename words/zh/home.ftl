title = 看似无解的谜题
solutions = 只想看解法？
more = 玩出自己的花样
sandbox = 改改规则
sandbox_about = 多加几种颜色、几摞硬币或几次失误，看看你的版本怎么解，再把它放进自己的文章。
teachers = 带到课堂上
teachers_about = 每道谜题一份教案，还有可投影的课程和可打印的练习单。
