from itertools import product

BOX = {"red": 3, "blue": 2}
CARDS = [
    card for card in product(BOX, repeat=3)
    if all(card.count(c) <= BOX[c] for c in BOX)
]


def answer(me, hats, cards):
    def seen(card):
        return card[:me] + card[me + 1:]

    mine = {c[me] for c in cards if seen(c) == seen(hats)}
    return mine.pop() if len(mine) == 1 else "?"


def play(hats):
    cards, answers = CARDS, []
    for me in range(3):
        said = answer(me, hats, cards)
        answers.append(said)
        cards = [
            c for c in cards
            if answer(me, c, cards) == said
        ]
    return answers


print(play(("red", "red", "red")))
# ['?', '?', 'red']
