// Serves the real page and a game that no real one reaches in a benchmark's time: four snakes of 100 cells.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { matchMaker, Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { MATCH_ROOM, MatchState, writeState } from "@zmeika/protocol";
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
import { moveOf, onLoop } from "../looping-snake.ts";
import { stagedGame } from "../staged-game.ts";

const LENGTH = 100;
const SETTINGS = { ...STANDARD_OFFER.defaults, width: 31, height: 31, players: 4, duration: 3600 };

const run = (direction: Direction, cells: number): Direction[] => Array<Direction>(cells).fill(direction);
const sweep = [...run("right", 11), ...run("down", 2), ...run("left", 11), ...run("down", 2)];
/** A comb of 120 cells that fills a quarter of the field. */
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

class StagedRoom extends Room<{ state: MatchState }> {
  override state = new MatchState();
  override autoDispose = false;

  override onCreate(): void {
    this.roomId = "staged";
    const start = createMatch(SETTINGS);
    const snakes = start.snakes.map((snake, seat) =>
      onLoop(snake, COMB, { x: 1 + (seat % 2) * 15, y: 1 + (seat >> 1) * 15 }, 0, LENGTH),
    );
    const startsAt = performance.now();
    const play = (before: Match): void => {
      const direction = moveOf(COMB, before.tick);
      const { match } = step(
        before.snakes.reduce((queued, { seat }) => queueTurn(queued, seat, { direction }), before),
      );
      writeState(this.state, { ...stagedGame(match), startsAt });
      this.broadcastPatch();
      setTimeout(() => play(match), startsAt + match.tick * tickMs(SETTINGS) - performance.now());
    };
    play({ ...start, snakes });
    this.onMessage("clock", (client) => client.send("clock", performance.now()));
  }
}

const http = createServer();
const server = new Server({
  transport: new WebSocketTransport({ server: http }),
  express: (app) =>
    void app.use(express.static(fileURLToPath(new URL("../../../dist/web", import.meta.url)))),
  greet: false,
});
server.define(MATCH_ROOM, StagedRoom);
await server.listen(0, "127.0.0.1");
await matchMaker.createRoom(MATCH_ROOM, {});
console.log(`http://127.0.0.1:${(http.address() as AddressInfo).port}`);
