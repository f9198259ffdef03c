def call(heard, seen):
    blues = (heard + seen).count("blue")
    return "red" if blues % 2 else "blue"

def play(hats):
    calls = []
    for me in range(len(hats)):
        seen = hats[me + 1:]
        calls.append(call(calls, seen))
    return calls

print(play(["red", "blue", "red", "blue"]))
# ['blue', 'blue', 'red', 'blue']
