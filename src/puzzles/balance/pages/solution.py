PLAN = [
    ({1, 2, 3, 4}, {5, 6, 7, 8}),
    ({1, 2, 3, 5}, {4, 9, 10, 11}),
    ({1, 6, 9, 12}, {2, 5, 7, 10}),
]
WAYS = {"heavier": 1, "lighter": -1}

def weigh(coin, way):
    tips = []
    for left, right in PLAN:
        pan = (coin in left) - (coin in right)
        tips.append(pan * WAYS[way])
    return tips

def find(tips):
    for coin in range(1, 13):
        for way in WAYS:
            if weigh(coin, way) == tips:
                return coin, way

print(find(weigh(7, "lighter")))
# (7, 'lighter')
