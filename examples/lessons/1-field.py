# Go straight on, and turn clockwise at the edge.
def move(view):
    me = next(s for s in view["snakes"] if s["id"] == view["you"])
    head, heading = me["body"][0], me["heading"]
    if heading == "right" and head["x"] == view["width"] - 1:
        return "down"
    if heading == "down" and head["y"] == view["height"] - 1:
        return "left"
    if heading == "left" and head["x"] == 0:
        return "up"
    if heading == "up" and head["y"] == 0:
        return "right"
    return heading
