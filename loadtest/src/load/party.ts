import type { Client } from "@colyseus/sdk";
import { enteredBy, MATCH_ROOM, MatchState, unpackCell } from "@zmeika/protocol";
import { centreOf, DIRECTIONS, isInside, tickMs } from "@zmeika/rules";
import { steer } from "@zmeika/testkit";
import { type MatchRoom, Player } from "./player.ts";
import type { LoadTotals } from "./tally.ts";

export const PLAYERS_A_ROOM = 4;
export const SPEED = 8;

/**
 * Holds the players of one room. Each has its own socket and sends its own turns. The state is the same for all, so
 * only the first player decodes it, which keeps the generator cheaper than the server.
 */
export class Party {
  readonly #tally: LoadTotals;
  readonly #players: Player[] = [];
  /** This holds each player's unconfirmed turn, by session id. */
  readonly #sent = new Map<string, { facing: number; at: number }>();
  #tick = 0;
  #finishedRound = 0;
  /** The smallest delay of any tick so far is used as the offset between our clock and the server's. */
  #offset = Infinity;

  constructor(tally: LoadTotals) {
    this.#tally = tally;
  }

  get hasStarted(): boolean {
    return this.#tick > 0 || this.#finishedRound > 0;
  }

  async enter(sdk: Client, players: number): Promise<void> {
    const create = (): Promise<MatchRoom> =>
      sdk.create<MatchState>(MATCH_ROOM, { players, speed: SPEED }, MatchState);
    const first = await Player.join(create, this.#tally, true);
    this.#players.push(first);
    first.room.onStateChange((state) => this.#follow(state));
    const join = (): Promise<MatchRoom> => sdk.joinById<MatchState>(first.room.roomId, {}, MatchState);
    while (this.#players.length < players) this.#players.push(await Player.join(join, this.#tally, false));
  }

  async leave(): Promise<void> {
    this.#players[0]?.room.onStateChange.clear();
    await Promise.all(this.#players.map((player) => player.leave()));
  }

  #follow(state: MatchState): void {
    const now = performance.now();
    if (state.tick !== this.#tick) this.#onTick(state, now);
    else if (this.#sent.size > 0) this.#timeTurns(state, now);
    if (state.phase !== "finished" || state.round === this.#finishedRound) return;
    this.#finishedRound = state.round;
    this.#sent.clear();
    for (const { room } of this.#players) room.send("rematch");
  }

  #onTick(state: MatchState, now: number): void {
    const { traffic } = this.#tally;
    traffic.skippedTicks += Math.max(0, state.tick - this.#tick - 1);
    this.#tick = state.tick;
    if (state.phase !== "running") return;
    const behind = now - state.startsAt - (state.tick - 1) * tickMs(state.settings);
    this.#offset = Math.min(this.#offset, behind);
    traffic.tickLateness.add(behind - this.#offset);
    this.#timeTurns(state, now);
    this.#turn(state);
  }

  #turn({ seats, settings, apple, tick }: MatchState): void {
    const goal = isInside(settings, unpackCell(apple)) ? unpackCell(apple) : centreOf(settings);
    seats.forEach(({ occupant, head, size, pausedFor, crashes }) => {
      // A crash drops the unconfirmed turn.
      if (size === 0 || pausedFor > 0) this.#sent.delete(occupant);
      else if (!this.#sent.has(occupant)) {
        const direction = steer(settings, unpackCell(head), enteredBy(head), goal);
        if (direction === enteredBy(head)) return;
        const player = this.#players.find(({ room }) => room.sessionId === occupant);
        this.#sent.set(occupant, { facing: DIRECTIONS.indexOf(direction), at: performance.now() });
        player?.turn({ direction, tick: tick + 1, crashes });
        this.#tally.traffic.turns++;
      }
    });
  }

  #timeTurns({ seats }: MatchState, now: number): void {
    seats.forEach(({ occupant, facing }) => {
      const sent = this.#sent.get(occupant);
      if (sent?.facing !== facing) return;
      this.#sent.delete(occupant);
      this.#tally.traffic.turnLatency.add(now - sent.at);
    });
  }
}
