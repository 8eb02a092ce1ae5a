# Turn towards the apple, but never straight back.
def move(view):
    me = next(s for s in view["snakes"] if s["id"] == view["you"])
    head, heading, apple = me["body"][0], me["heading"], view["apple"] or me["body"][0]
    if apple["x"] > head["x"] and heading != "left":
        return "right"
    if apple["x"] < head["x"] and heading != "right":
        return "left"
    if apple["y"] > head["y"] and heading != "up":
        return "down"
    if apple["y"] < head["y"] and heading != "down":
        return "up"
    # The apple is straight behind, so turn aside, away from the edge.
    if apple["y"] == head["y"]:
        return "up" if head["y"] > 0 else "down"
    return "left" if head["x"] > 0 else "right"
