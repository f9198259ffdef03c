def failed_checks(word):
    total = 0
    for position, bit in enumerate(word, 1):
        if bit:
            total ^= position
    return total

def send(message):
    word, rest = [], list(message)
    while rest:
        is_check = (len(word) + 1) & len(word) == 0
        word.append(0 if is_check else rest.pop(0))
    failed = failed_checks(word)
    for check in (1, 2, 4, 8, 16):
        if failed & check:
            word[check - 1] = 1
    return word

word = send([1, 0, 1, 1])
word[5 - 1] ^= 1
print(failed_checks(word))
# 5
