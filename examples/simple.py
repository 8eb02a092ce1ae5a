import json, sys

STEPS = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}

for line in sys.stdin:
    view = json.loads(line)
    me = next(snake for snake in view["snakes"] if snake["id"] == view["you"])
    head, goal = me["body"][0], view["apple"] or me["body"][0]
    taken = view["walls"] + [cell for snake in view["snakes"] for cell in snake["body"]]
    moves = []
    for direction, (dx, dy) in STEPS.items():
        x, y = head["x"] + dx, head["y"] + dy
        if 0 <= x < view["width"] and 0 <= y < view["height"] and {"x": x, "y": y} not in taken:
            moves.append((abs(goal["x"] - x) + abs(goal["y"] - y), direction))
    print(min(moves)[1] if moves else me["heading"])
