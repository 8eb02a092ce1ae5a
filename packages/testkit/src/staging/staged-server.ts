// Serves the real page with scripted games in each place. A real game would take too long to reach these positions.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { matchMaker, Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { MATCH_ROOM, MatchState, type PlaceName, PLACES, writeState } from "@zmeika/protocol";
import {
  createMatch,
  type Direction,
  type Match,
  queueTurn,
  STANDARD_OFFER,
  step,
  tickMs,
} from "@zmeika/rules";
import express from "express";
import { moveOf, onLoop, stagedGame } from "./staged-game.ts";

const LENGTH = 100;
const SETTINGS = { ...STANDARD_OFFER.defaults, players: 4, duration: 3600 };

const run = (direction: Direction, cells: number): Direction[] => Array<Direction>(cells).fill(direction);
const sweep = [...run("right", 11), ...run("down", 2), ...run("left", 11), ...run("down", 2)];
/** This comb-shaped loop of 120 cells fills a quarter of the field. */
const COMB = [
  ...run("right", 2),
  ...sweep,
  ...sweep,
  ...sweep,
  ...run("right", 11),
  "down",
  ...run("left", 13),
  ...run("up", 13),
] as const;

/** Four snakes of 100 cells each follow a loop. */
function longSnakes(): Match {
  const start = createMatch({ ...SETTINGS, width: 31, height: 31 });
  const snakes = start.snakes.map((snake, seat) =>
    onLoop(snake, COMB, { x: 1 + (seat % 2) * 15, y: 1 + (seat >> 1) * 15 }, 0, LENGTH),
  );
  return { ...start, snakes };
}

/** This match has the apple and four snakes of 3 cells, without start markers. */
function newSnakes(): Match {
  const start = createMatch(SETTINGS);
  return { ...start, snakes: start.snakes.map((snake) => ({ ...snake, standing: false, pausedFor: 0 })) };
}

/** This match has the same players, but their snakes are off the board. */
function bareField(): Match {
  const start = createMatch(SETTINGS);
  return { ...start, apple: null, snakes: start.snakes.map((snake) => ({ ...snake, body: [] })) };
}

const GAMES = { long: longSnakes, new: newSnakes, bare: bareField };

class StagedRoom extends Room<{ state: MatchState }> {
  override state = new MatchState();
  override autoDispose = false;
  #begin = (): void => undefined;

  override onCreate({ place, game }: { place: PlaceName; game: keyof typeof GAMES }): void {
    this.roomId = `${place}-${game}`;
    let match = GAMES[game]();
    // A game that must not move is scheduled to start in a day.
    let startsAt = 86_400_000;
    const publish = (): void => {
      writeState(this.state, { ...stagedGame(match), place, startsAt });
      this.broadcastPatch();
    };
    const play = (): void => {
      const direction = moveOf(COMB, match.tick);
      match = step(
        match.snakes.reduce((queued, { seat }) => queueTurn(queued, seat, { direction }), match),
      ).match;
      publish();
      if (this.clients.length > 0)
        setTimeout(play, startsAt + match.tick * tickMs(SETTINGS) - performance.now());
    };
    this.#begin = () => {
      if (game !== "long") return;
      startsAt = performance.now() - match.tick * tickMs(SETTINGS);
      play();
    };
    publish();
    this.onMessage("clock", (client) => client.send("clock", performance.now()));
  }

  override onJoin(): void {
    if (this.clients.length === 1) this.#begin();
  }
}

const http = createServer();
const server = new Server({
  transport: new WebSocketTransport({ server: http }),
  express(app) {
    app.use(express.static(fileURLToPath(new URL("../../../../dist/web", import.meta.url))));
    app.get(
      "/api/games/:id",
      (_, response) => void response.json({ seatWaits: false, metadata: { phase: "running" } }),
    );
  },
  greet: false,
});
server.define(MATCH_ROOM, StagedRoom);
await server.listen(0, "127.0.0.1");
for (const place of PLACES)
  for (const game of Object.keys(GAMES)) await matchMaker.createRoom(MATCH_ROOM, { place, game });
console.log(`The server is ready at http://127.0.0.1:${(http.address() as AddressInfo).port}`);
