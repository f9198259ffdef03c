name = 硬币
vignette = 电子秤旁的硬币
vignette_pills = 电子秤旁的药丸

version_classic = 经典版：10摞，每摞10枚
version_eleven = 11摞
version_twelve = 12摞
version_pills = 20瓶药丸，1 g与1.1 g
version_bags = 10袋硬币，一袋偏轻
version_lighter = 假币偏轻
version_either_way = 不知道偏轻还是偏重
version_perhaps_none = 也许没有假币
version_two_fakes = 两摞是假的
version_any_fakes = 任意几袋是假的
version_thousand = 一千摞
typed_bags = 袋
typed_bottles = 瓶
typed_pills = 粒
