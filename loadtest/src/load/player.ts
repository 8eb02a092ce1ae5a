import { Protocol, type Room } from "@colyseus/sdk";
import { ProbeSchedule } from "@zmeika/client";
import type { RoomNotices, MatchState } from "@zmeika/protocol";
import type { TurnRequest } from "@zmeika/rules";
import pTimeout from "p-timeout";
import type { LoadTotals } from "./tally.ts";

export type MatchRoom = Room<unknown, MatchState>;

const JOIN_TIMEOUT_MS = 15_000;
const LEAVE_TIMEOUT_MS = 5000;

/** The SDK would wait for ever on a dead connection. */
export function inTime<Value>(joining: Promise<Value>): Promise<Value> {
  return pTimeout(joining, {
    milliseconds: JOIN_TIMEOUT_MS,
    message: `No answer in ${JOIN_TIMEOUT_MS / 1000} s`,
  });
}

/** Shows each frame to `wanted` first, and lets the SDK decode only those that it accepts. */
export function filterFrames(
  { connection }: Pick<Room, "connection">,
  wanted: (frame: Uint8Array) => boolean,
): void {
  const events = connection.events as { onmessage: (event: { data: ArrayBuffer }) => void };
  const decode = events.onmessage;
  events.onmessage = (event) => {
    if (wanted(new Uint8Array(event.data))) decode(event);
  };
}

/** Holds one simulated player's socket. */
export class Player {
  readonly room: MatchRoom;
  #present = true;
  #serial = 0;
  readonly #probes = new ProbeSchedule(() => this.room.send("clock"));

  static async join(
    enter: () => Promise<MatchRoom>,
    tally: LoadTotals,
    readsState: boolean,
  ): Promise<Player> {
    const began = performance.now();
    const room = await inTime(enter());
    tally.joinTime.add(performance.now() - began);
    return new Player(room, tally, readsState);
  }

  private constructor(room: MatchRoom, tally: LoadTotals, readsState: boolean) {
    this.room = room;
    tally.connected++;
    room.reconnection.enabled = false;
    filterFrames(room, (frame) => {
      tally.traffic.messages++;
      tally.traffic.bytes += frame.length;
      return readsState || frame[0] !== Protocol.ROOM_STATE_PATCH;
    });
    room.onMessage("*", () => undefined);
    room.onMessage("refused", ({ message }: RoomNotices["refused"]) => tally.fail(`Refused: ${message}`));
    room.onLeave((code) => {
      this.#probes.stop();
      tally.connected--;
      if (!this.#present) return;
      this.#present = false;
      tally.lost++;
      tally.fail(`A connection ended with code ${code}`);
    });
  }

  turn(request: TurnRequest): void {
    this.room.send("turn", { ...request, serial: ++this.#serial });
    this.#probes.afterOrder();
  }

  async leave(): Promise<void> {
    if (!this.#present) return;
    this.#present = false;
    this.#probes.stop();
    await pTimeout(this.room.leave(), { milliseconds: LEAVE_TIMEOUT_MS, message: false });
  }
}
