how = 分享方式
link = 链接
embed = 嵌入
picture = 图片
gif = 动图
files = 文件

preview = 对方会看到
what = 分享什么
whole = 整幅互动图
moment = 当前画面
range = 部分步骤
from = 起始步骤
to = 结束步骤
at = 截取的步骤
last_step = 步骤编号从0到{ $last }。
no_such_step = 没有第{ $step }步。请用0到{ $last }的步骤编号。
stray_caption = 有一条解说写给第{ $step }步，但最后一步是第{ $last }步。
colours = 配色
light = 浅色
dark = 深色

link_lead = 发给别人，或投到大屏幕上。
opens = 链接打开的内容
with_settings = 带设置
alone = 只有图，给学生
copy_link = 复制链接
qr_code = 二维码
qr_alt = 链接的二维码
qr_lead = 用手机扫一扫
save_qr = 下载二维码
too_long_for_qr = 这个链接有{ $length }个字符，而能让全班扫出的二维码最多容纳{ $most }个。请改为复制链接，或把它缩短：随机种子比一串帽子或很长的方案更省地方。
long_link = 许多服务器不接受这么长的链接。“文件”里的网页没有长度限制。

embed_lead = 把互动图粘贴到你的文章里。
code_kind = 代码类型
script = 脚本
iframe = Iframe
script_advice = 适用于 HTML 和 Markdown。在不能运行脚本的地方，会改为显示图片、文字和链接。
iframe_advice = 适用于幻灯片、课程页面和不允许脚本的网站。
hugo_advice = 把模板保存为 layouts/shortcodes/puzzle.html，每个网站只需一次。
save_template = 下载模板
embed_code = 嵌入代码
copy_code = 复制嵌入代码
open_figure = 打开互动图

picture_lead = 一张带解说的静态图片。
save_png = 下载 PNG
save_svg = 下载 SVG
alt_text = 替代文本
copy_alt = 复制替代文本

gif_preview = 动图包含的步骤
gif_lead = 适用于只能发图片的地方。
make_gif = 制作动图
making_gif = 正在制作动图……
cancel = 取消
save_gif = 下载动图
no_steps = 只有“观看”模式的互动图才有步骤可以做成动图。这一幅请用图片分享。
gif_limit = 一张动图最多容纳{ $most }步。
too_many_steps = 这样共有{ $asked }步。{ gif_limit }请在第{ $last }步或之前结束。
gif_ready = 动图做好了：{ $kilobytes } kB。
gif_alt = { $title }：共{ liang_steps }步的动画。{ $opening }最后：{ $ending }

files_lead = 给自己留一份。
save_page = 下载网页
page_advice = 把这幅互动图存成一个 HTML 文件，不联网也能用。
save_steps = 下载无脚本版
steps_advice = 文件小得多，适合不允许脚本的网站。可以前后翻页，但没有动画。
save_script = 下载 { $file }
script_file_advice = 运行这幅互动图的脚本。把它上传到文章所在的位置，再把它的地址填进嵌入代码的 src。

copied = 已复制
copied_but = 已复制，但请注意：{ $warning }
copy_denied = 这个浏览器不允许页面复制。文字已选中，你可以自己复制。
text_to_copy = 要复制的文字
preparing = 正在准备……
not_loaded = 应用有一部分没加载出来。请检查网络后再试。
not_drawn = 这个浏览器画不出这张图片。SVG 不需要绘制，可以试试它。
refused = 这幅互动图的选项还有问题，读者只会看到一条提示。
on_localhost = 它指向 localhost，所以只能在这台电脑上用。
in_a_file = 它指向本地文件，所以只能在这台电脑上用。
link_remedy = 要给别人用，请使用已发布到网上的应用，或发送“分享”中“文件”里的网页。
embed_remedy = 要放进文章，请使用已发布到网上的应用，或上传“分享”中“文件”里的脚本。

## 量词前的2说“两”。

liang_steps =
    { $steps ->
        [2] 两
       *[other] { $steps }
    }
