import type { Cell, SnakeView, View } from "@zmeika/brains";

/** A request needs these facts in addition to the view. */
export interface Circumstances {
  readonly gameId: string;
  readonly health: number;
  readonly latencyMs: number;
  /** This is the bot's snake as it was last seen on the board, because `you` must have a head. */
  readonly own: SnakeView;
}

const SETTINGS = {
  foodSpawnChance: 0,
  minimumFood: 1,
  hazardDamagePerTurn: 100,
  hazardMap: "",
  hazardMapAuthor: "",
  royale: { shrinkEveryNTurns: 0 },
  squad: { allowBodyCollisions: false, sharedElimination: false, sharedHealth: false, sharedLength: false },
};

/** Builds the body of `/start`, `/move` and `/end` in version 1 of the Battlesnake API. */
export function requestOf(view: View, { gameId, health, latencyMs, own }: Circumstances): object {
  // In Battlesnake y grows upwards, and in Zmeika downwards. After the flip, `up` means the same in both.
  const flip = ({ x, y }: Cell): Cell => ({ x, y: view.height - 1 - y });
  const snakeOf = ({ id, body }: SnakeView): object => ({
    id,
    name: `Snake ${id}`,
    health,
    body: body.map(flip),
    head: body[0] && flip(body[0]),
    length: body.length,
    latency: String(id === view.you ? Math.round(latencyMs) : 0),
    shout: "",
    squad: "",
    customizations: { color: "#888888", head: "default", tail: "default" },
  });
  return {
    game: {
      id: gameId,
      ruleset: { name: view.snakes.length > 1 ? "standard" : "solo", version: "v1.0.0", settings: SETTINGS },
      map: "standard",
      timeout: Math.max(1, Math.floor(view.timeLimitMs)),
      source: "custom",
    },
    turn: view.tick,
    board: {
      width: view.width,
      height: view.height,
      food: view.apple ? [flip(view.apple)] : [],
      hazards: [...view.walls, ...view.hunters].map(flip),
      snakes: view.snakes.filter(({ body }) => body.length > 0).map(snakeOf),
    },
    you: snakeOf(own),
  };
}
