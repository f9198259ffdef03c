name = 天平
vignette = 天平两个盘上的硬币

version_classic = 经典版：12枚硬币
version_nine = 9枚硬币，一枚偏轻
version_balls = 8个球，一个偏重
version_balls_note = 每个球都画成一枚硬币。
version_twenty_seven = 27枚硬币，一枚偏重
version_thirteen = 13枚硬币
version_coin_only = 13枚硬币，只找是哪一枚
version_spare = 13枚硬币，另有一枚备用
version_thirty_nine = 39枚硬币
version_hundred_and_twenty = 120枚硬币
typed_against = 对, 比
typed_if = 如果, 若, 否则
