# Keep enough territory: the cells that we reach before the rival.
STEPS = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}
FAR = 1_000_000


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


def spread(free, x, y):
    """Returns the matrix of distances from a cell, and the list of the cells that can be reached."""
    width, height = len(free[0]), len(free)
    distance = [[FAR] * width for _ in range(height)]
    distance[y][x] = 0
    queue = [(x, y)]
    for x, y in queue:
        for nx, ny in (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y):
            if 0 <= nx < width and 0 <= ny < height and free[ny][nx] and distance[ny][nx] == FAR:
                distance[ny][nx] = distance[y][x] + 1
                queue.append((nx, ny))
    return distance, queue


def gap(cell, x, y):
    return abs(cell["x"] - x) + abs(cell["y"] - y)


def move(view):
    me = next(s for s in view["snakes"] if s["id"] == view["you"])
    head = me["body"][0]
    apple = view["apple"] or head
    free = free_cells(view)
    to_apple, _ = spread(free, apple["x"], apple["y"])
    rival = next((s["body"][0] for s in view["snakes"] if s is not me and s["body"]), None)
    centre = {"x": view["width"] // 2, "y": view["height"] // 2}
    from_rival = rival and spread(free, rival["x"], rival["y"])[0]

    def moves_to_apple(cell):
        return min((to_apple[y][x] for _, x, y in exits(free, cell["x"], cell["y"])), default=FAR)

    is_lost = rival and moves_to_apple(rival) < moves_to_apple(head)

    best, lowest = me["heading"], float("inf")
    for direction, x, y in exits(free, head["x"], head["y"]):
        cost = gap(centre, x, y) if is_lost else min(to_apple[y][x], 999)
        from_me, room = spread(free, x, y)
        if len(room) < len(me["body"]):
            cost += 10_000 - 10 * len(room)
        for hunter in view["hunters"]:
            if gap(hunter, x, y) <= 1:
                cost += 20_000
            refuge = sum(from_me[ry][rx] + 1 < gap(hunter, rx, ry) for rx, ry in room)
            if refuge < 30:
                cost += 5000 - 20 * refuge
        if rival and gap(rival, x, y) == 1:
            cost += 3000
        if rival:
            territory = sum(from_me[ry][rx] + 1 < from_rival[ry][rx] for rx, ry in room)
            if territory < 2 * len(me["body"]):
                cost += 5000 - 20 * territory
            if is_lost:
                cost -= territory
        if cost < lowest:
            best, lowest = direction, cost
    return best
