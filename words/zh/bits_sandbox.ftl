name = 比特
vignette = 闪电击中了线路上的一个比特

version_hamming = 汉明码：4位编成7位发送
version_grid = 卡片魔术
version_received = 收到七位，哪一位错了？
version_lost_bit = 丢了一位，像猜帽子那样找回
version_one_flip = 奇偶校验位，翻转一位
version_two_flips = 奇偶校验位，翻转两位
version_letter = 字母 H，加奇偶校验位
version_letter_note = 在 ASCII 码中，H 是1001000。
version_hamming_two_flips = 汉明码，翻转两位
version_one_bit = 一个比特发三遍
version_eleven_bits = 11位编成15位发送
version_longest = 26位编成31位发送
