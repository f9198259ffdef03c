settings = 设置
versions = 常见版本
own_version = 你自己的版本
put_back_version = 恢复你自己的版本
show_spoilers = 显示会泄露答案的设置
set_aside = { $fields }与这项修改冲突，已清除，可以恢复。
put_back = 恢复{ $value }

typed_and = 和, 与, 及
typed_or = 或, 或者
typed_none = 无, 没有
typed_any = 任意, 任何
typed_plenty = 足够多, 足够, 充足, 不限, 无限
typed_lighter = 偏轻, 较轻, 更轻, 轻
typed_heavier = 偏重, 较重, 更重, 重
typed_end = 结尾, 结束, 最后
