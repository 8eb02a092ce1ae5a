"""This bot plays in a world. It strikes any snake next to it, and otherwise wanders."""

import json, random, sys

STEPS = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}

for line in sys.stdin:
    view = json.loads(line)
    me, field = view["you"], view["map"]
    rows = field["text"].split("\n")
    prey = [cell for other in view["others"] for cell in other["body"]]
    ahead = {name: {"x": me["head"]["x"] + dx, "y": me["head"]["y"] + dy} for name, (dx, dy) in STEPS.items()}
    at_hand = [name for name, cell in ahead.items() if cell in prey]
    free = [
        name
        for name, cell in ahead.items()
        if 0 <= cell["x"] < field["width"] and 0 <= cell["y"] < field["height"] and rows[cell["y"]][cell["x"]] != "X"
    ]
    if at_hand and me["canStrike"]:
        print(at_hand[0], "strike")
    elif me["facing"] in free and random.random() < 0.8:
        print(me["facing"])
    else:
        print(random.choice(free or ["wait"]))
