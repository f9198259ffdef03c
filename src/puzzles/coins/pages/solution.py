STACKS = range(1, 11)

def weigh(fake):
    return sum(
        stack * (11 if stack == fake else 10)
        for stack in STACKS
    )

def find(reading):
    return reading - 10 * sum(STACKS)

print(weigh(7), find(weigh(7)))
# 557 7
