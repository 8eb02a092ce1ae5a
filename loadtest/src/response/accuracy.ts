import { Client } from "@colyseus/sdk";
import { GameServer, type MatchSession } from "@zmeika/client";
import { ahead, type Cell, type Direction, sameCell } from "@zmeika/rules";
import { firstSnake, inwardTurn, OPEN_FIELD, randomPause, when, whenRunning } from "./driving.ts";

interface Player {
  /** The player sees the frames of this session. */
  readonly screen: MatchSession;
  press(direction: Direction, now: number): void;
  leave(): Promise<unknown>;
}

export async function predictingPlayer(origin: string): Promise<Player> {
  const screen = await new GameServer(origin).create("match", { ...OPEN_FIELD, players: 1 });
  return {
    screen,
    press: (direction, now) => screen.turn(direction, screen.landingTick(now)),
    leave: () => screen.leave(),
  };
}

/** This player sees its snake as a spectator does, and sends turns without a tick number. */
export async function naivePlayer(origin: string): Promise<Player> {
  const room = await new Client(origin).create("match", { ...OPEN_FIELD, players: 1 });
  const screen = await new GameServer(origin).join("match", room.roomId, { watch: true });
  return {
    screen,
    press: (direction) => room.send("turn", { direction }),
    leave: () => Promise.all([room.leave(), screen.leave()]),
  };
}

/** For each key press, reports whether the server turned on the cell into which the drawn head was moving. */
export async function measureAccuracy(player: Player, seconds: number): Promise<boolean[]> {
  const { screen } = player;
  await whenRunning(screen);
  const drawing = setInterval(() => screen.frame(), 1000 / 60);
  const hits: boolean[] = [];
  for (const end = performance.now() + seconds * 1000; performance.now() < end;) {
    await randomPause();
    const direction = inwardTurn(firstSnake(screen));
    const now = performance.now();
    const meant = cellBeingEntered(screen, now);
    player.press(direction, now);
    const turned = await when(
      screen,
      () => firstSnake(screen).heading === direction && firstSnake(screen).body[1],
    );
    hits.push(sameCell(turned, meant));
  }
  clearInterval(drawing);
  await player.leave();
  return hits;
}

function cellBeingEntered(screen: MatchSession, now: number): Cell | undefined {
  const behind = screen.frame(now).snakes[0]?.path[1];
  return behind && ahead({ x: Math.round(behind.x), y: Math.round(behind.y) }, firstSnake(screen).heading);
}
