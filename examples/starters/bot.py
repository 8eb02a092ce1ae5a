"""A Zmeika bot. It reads a view on each line of its input, and prints a direction.

Print your own notes with print(..., file=sys.stderr). The replay shows them on their tick.
"""

from __future__ import annotations

import json
import random
import sys
from typing import Literal, TypedDict

Direction = Literal["up", "down", "left", "right"]


class Cell(TypedDict):
    """The top left cell is (0, 0), and moving up subtracts 1 from y."""

    x: int
    y: int


class Hunter(Cell):
    restingFor: int


class Snake(TypedDict):
    id: str
    body: list[Cell]  # The head comes first. It is empty while off the board.
    heading: Direction  # The direction of the last move, or after a respawn.
    score: int
    pausedFor: int  # The snake will stand still for this many ticks.


class View(TypedDict):
    mode: Literal["match"]
    tick: int  # The last tick that was played, or 0 before the start.
    ticksLeft: int
    timeLimitMs: int  # The time that the bot has for this answer.
    wasLate: bool  # The last answer came too late and was dropped.
    width: int
    height: int
    walls: list[Cell]  # The border of the field is not listed.
    hunters: list[Hunter]
    apple: Cell | None
    appleMovesIn: int | None  # The moves left to eat an apple that is about to move.
    you: str  # The id of the snake to steer.
    snakes: list[Snake]


STEPS: dict[Direction, tuple[int, int]] = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}


def move(view: View) -> Direction:
    """Moves to the free cell nearest to the apple.

    This bot does not yet avoid dead ends, or cells that a rival enters too.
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
            # A random number breaks ties. The arena seeds it, so a match can be repeated.
            costs[direction] = abs(goal["x"] - x) + abs(goal["y"] - y) + random.random()
    return min(costs, key=lambda direction: costs[direction], default=me["heading"])


if __name__ == "__main__":
    for line in sys.stdin:
        print(move(json.loads(line)), flush=True)
