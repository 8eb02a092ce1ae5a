import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { z } from "zod";

const { strictObject: object, string, int, boolean } = z;
const point = object({ x: int().min(0), y: int().min(0) });
const snake = object({
  id: string().min(1),
  name: string(),
  health: int(),
  body: point.array().min(1),
  head: point,
  length: int(),
  latency: string().regex(/^\d+$/),
  shout: string(),
  squad: string(),
  customizations: object({ color: string(), head: string(), tail: string() }),
}).refine(({ body, head, length }) => length === body.length && head.x === body[0].x && head.y === body[0].y);
const settings = object({
  foodSpawnChance: int(),
  minimumFood: int(),
  hazardDamagePerTurn: z.literal(100),
  hazardMap: string(),
  hazardMapAuthor: string(),
  royale: object({ shrinkEveryNTurns: int() }),
  squad: object({
    allowBodyCollisions: boolean(),
    sharedElimination: boolean(),
    sharedHealth: boolean(),
    sharedLength: boolean(),
  }),
});
export const snakeRequest = object({
  game: object({
    id: string().min(1),
    ruleset: object({ name: string(), version: string(), settings }),
    map: string(),
    timeout: int().min(1),
    source: string(),
  }),
  turn: int(),
  board: object({
    width: int(),
    height: int(),
    food: point.array(),
    hazards: point.array(),
    snakes: snake.array(),
  }),
  you: snake,
});
export type SnakeRequest = z.infer<typeof snakeRequest>;

const STEPS = { up: [0, 1], down: [0, -1], left: [-1, 0], right: [1, 0] };

/** Heads for the food in Battlesnake's own coordinates, so it eats only if they are right. */
export function seekFood({ board, you: { head } }: SnakeRequest, response: ServerResponse): void {
  const [food = head] = board.food;
  const taken = board.snakes.flatMap(({ body }) => body);
  const [best] = Object.entries(STEPS)
    .map(([move, [dx, dy]]) => ({ move, x: head.x + dx, y: head.y + dy }))
    .filter(({ x, y }) => !taken.some((cell) => cell.x === x && cell.y === y))
    .map(({ move, x, y }) => ({ move, distance: Math.abs(food.x - x) + Math.abs(food.y - y) }))
    .sort((a, b) => a.distance - b.distance);
  response.end(JSON.stringify({ move: best?.move ?? "up" }));
}

/** A Battlesnake server on loopback, under a path, that rejects any request with a field missing or extra. */
export async function mockBattlesnake(onMove = seekFood) {
  const received: Record<string, SnakeRequest[]> = { start: [], move: [], end: [] };
  const rejected: string[] = [];
  const server = createServer(async (request, response) => {
    if (request.url?.startsWith("/moved"))
      return response.writeHead(308, { location: request.url.replace("moved", "snake") }).end();
    if (request.url === "/page") return response.end("<!doctype html><title>Home</title>");
    if (request.method === "GET" && request.url === "/snake") return response.end(`{"apiversion":"1"}`);
    const action = /^\/snake\/(start|move|end)$/.exec(request.url ?? "")?.[1];
    const { data, error } = snakeRequest.safeParse(await json(request).catch(() => null));
    if (!action || !data || request.headers["content-type"] !== "application/json") {
      rejected.push(`${request.method} ${request.url} ${error?.message}`);
      return response.writeHead(400).end();
    }
    received[action].push(data);
    return action === "move" ? onMove(data, response) : response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/snake`,
    received,
    rejected,
    stop() {
      server.close().closeAllConnections();
    },
  };
}
