"""A Zmeika bot. It reads a view on each line of its input, and prints a direction.

Whatever else it prints, best with print(..., file=sys.stderr), is kept by tick and shown in the replay.
"""

from __future__ import annotations

import json
import random
import sys
from typing import Literal, TypedDict

Direction = Literal["up", "down", "left", "right"]


class Cell(TypedDict):
    """(0, 0) is the top left, and up is y - 1."""

    x: int
    y: int


class Hunter(Cell):
    restingFor: int


class Snake(TypedDict):
    id: str
    body: list[Cell]  # head first; empty while off the board
    heading: Direction  # the way it last moved, or faces after a respawn
    score: int
    pausedFor: int  # coming ticks on which it stands still


class View(TypedDict):
    mode: Literal["match"]
    tick: int  # the last tick played; 0 before the start
    ticksLeft: int
    timeLimitMs: int  # for this answer
    wasLate: bool  # the last answer came too late, and was dropped
    width: int
    height: int
    walls: list[Cell]  # inside the field; the border is not listed
    hunters: list[Hunter]
    apple: Cell | None
    appleMovesIn: int | None  # if the apple is about to move, the moves left to eat it
    you: str  # the id of the snake to steer
    snakes: list[Snake]


STEPS: dict[Direction, tuple[int, int]] = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}


def move(view: View) -> Direction:
    """Takes the free cell nearest to the apple.

    It still walks into dead ends, and into cells that a rival enters too.
    """
    me = next(snake for snake in view["snakes"] if snake["id"] == view["you"])
    head = me["body"][0]
    goal = view["apple"] or head
    bodies = [cell for snake in view["snakes"] for cell in snake["body"]]
    taken = {(cell["x"], cell["y"]) for cell in [*view["walls"], *view["hunters"], *bodies]}

    costs: dict[Direction, float] = {}
    for direction, (dx, dy) in STEPS.items():
        x, y = head["x"] + dx, head["y"] + dy
        if 0 <= x < view["width"] and 0 <= y < view["height"] and (x, y) not in taken:
            # Chance parts equal moves. The arena seeds it, so a game can be played again.
            costs[direction] = abs(goal["x"] - x) + abs(goal["y"] - y) + random.random()
    return min(costs, key=lambda direction: costs[direction], default=me["heading"])


if __name__ == "__main__":
    for line in sys.stdin:
        print(move(json.loads(line)), flush=True)
