skip = 跳到正文
pages = 页面
sandbox = 沙盒
lesson = 课程
worksheet = 练习单
teachers = 教师专区
footer = 可按 MIT 或 Apache 2.0 许可证免费使用、分享和嵌入。不用 Cookie，不追踪。

language_name = 简体中文
language = 语言
language_note = 译文由 AI 模型生成，尚未经母语人士校对。

open_in_sandbox = 在沙盒中打开
start_again = 重新开始
undo_start_again = 找回我的进度
share = 分享
share_title = 分享这幅互动图
present = 演示
presenting = 正在演示
stop_presenting = 结束演示
close = 关闭

loading = 正在准备谜题……
no_script = JavaScript 已关闭。你可以阅读这些页面，但互动图不会动。
failure = 互动图停止运行了。请刷新页面，或换个新一些的浏览器。
missing = 本页有一部分没加载出来。请检查网络。
try_again = 重试

home_title = Hats & Coins：经典谜题，玩一玩、解一解、考考朋友
home_description = 一队囚犯要报出自己帽子的颜色。几摞硬币中有一摞是假的。试试这些谜题，找到破解的方案，再看看它们为什么管用。
sandbox_title = 沙盒 · Hats & Coins
sandbox_description = 改改数量、颜色和方案，看看你自己的版本怎么解。
worksheet_title = 练习单 · Hats & Coins
worksheet_description = 这些谜题都有可打印的练习单，每份题目各不相同，另附参考答案。
