# Of the free cells beside the head, take the one nearest to the apple.
STEPS = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}


def free_cells(view):
    """free[y][x] says whether a head can enter that cell."""
    free = [[True] * view["width"] for _ in range(view["height"])]
    for cell in view["walls"] + [cell for snake in view["snakes"] for cell in snake["body"]]:
        free[cell["y"]][cell["x"]] = False
    return free


def exits(free, x, y):
    return [
        (direction, x + dx, y + dy)
        for direction, (dx, dy) in STEPS.items()
        if 0 <= y + dy < len(free) and 0 <= x + dx < len(free[0]) and free[y + dy][x + dx]
    ]


def gap(cell, x, y):
    return abs(cell["x"] - x) + abs(cell["y"] - y)


def move(view):
    me = next(s for s in view["snakes"] if s["id"] == view["you"])
    head = me["body"][0]
    apple = view["apple"] or head
    free = free_cells(view)

    best, lowest = me["heading"], float("inf")
    for direction, x, y in exits(free, head["x"], head["y"]):
        cost = gap(apple, x, y)
        if cost < lowest:
            best, lowest = direction, cost
    return best
