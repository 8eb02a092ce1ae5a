# A Zmeika bot. Zmeika calls move once a tick, and move returns "up", "right", "down" or "left".
# The replay shows what you print on each tick. Try print(view) to see all that the bot knows.
def move(view):
    """Moves to the free cell nearest to the apple. This bot does not yet avoid dead ends."""
    me = next(snake for snake in view["snakes"] if snake["id"] == view["you"])
    head = me["body"][0]
    goal = view["apple"] or head
    bodies = [cell for snake in view["snakes"] for cell in snake["body"]]
    taken = {(cell["x"], cell["y"]) for cell in view["walls"] + view["hunters"] + bodies}

    distances = {}
    # The top left cell is (0, 0), and moving up subtracts 1 from y.
    for direction, dx, dy in ("up", 0, -1), ("right", 1, 0), ("down", 0, 1), ("left", -1, 0):
        x, y = head["x"] + dx, head["y"] + dy
        if 0 <= x < view["width"] and 0 <= y < view["height"] and (x, y) not in taken:
            distances[direction] = abs(goal["x"] - x) + abs(goal["y"] - y)
    return min(distances, key=distances.get, default=me["heading"])


# Zmeika calls move itself, and sets ZMEIKA. These lines let you start the file as a program too.
if "ZMEIKA" not in globals() and __name__ == "__main__":
    import json, sys
    for line in sys.stdin:
        print(move(json.loads(line)), flush=True)
