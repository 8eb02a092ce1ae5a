import { randomInt } from "node:crypto";
import { type Client, CloseCode, Room } from "@colyseus/core";
import type { Level } from "@zmeika/brains";
import { pairByRating } from "@zmeika/competition";
import { type LadderNotices, OFFER_AFTER_SECONDS, Refusal } from "@zmeika/protocol";
import { closeOnFault, guardedClock } from "../colyseus/contain-faults.ts";
import { patchByHand } from "../colyseus/patch-by-hand.ts";
import { disconnectPromptly } from "../colyseus/prompt-disconnect.ts";
import type { Context } from "../context.ts";
import { SERVER_ITSELF } from "../net/address-counts.ts";
import { guardMessages } from "../net/receiving.ts";
import type { Visitor } from "../players/roster.ts";
import type { Clock } from "../rooms/clock.ts";
import type { RegisteredRoom } from "../rooms/room-registry.ts";
import { RESERVATION_SECONDS } from "../rooms/seat-holds.ts";
import { sendOff } from "../rooms/send-off.ts";
import { nearestBot } from "./bot-ratings.ts";
import type { Duel, Ladder, Seeking } from "./ladder.ts";

const LOOK_EVERY_MS = 1000;
/** Whoever has not come by then has left, and is last. */
const KEEP_SECONDS = 15;

interface Seeker extends Seeking {
  readonly client: Client;
  readonly sinceMs: number;
  offered: Level | null;
}

/** The queue for rated matches. */
export class LadderRoom extends Room implements RegisteredRoom {
  override seatReservationTimeout = RESERVATION_SECONDS;
  readonly playerCount = 0;
  /** By session id. */
  readonly #seekers = new Map<string, Seeker>();
  #ladder!: Ladder;
  #time!: Clock;
  #stopLooking = (): void => undefined;
  #unregister = (): void => undefined;

  override onCreate(options: { context: () => Context; ladder: () => Ladder }): void {
    const { clock, rooms } = options.context();
    this.#ladder = options.ladder();
    this.#time = guardedClock(this, clock);
    this.#unregister = rooms.add(this, { address: SERVER_ITSELF, cost: 0 });
    patchByHand(this);
    disconnectPromptly(this);
    guardMessages(this);
    this.onMessage("accept", ({ sessionId }: Client) => {
      const seeker = this.#seekers.get(sessionId);
      if (seeker?.offered) void this.#open(seeker, { level: seeker.offered });
    });
    this.#lookRegularly();
  }

  get visitors(): Visitor[] {
    return [...this.#seekers].map(([id, { player, name, address }]) => ({
      id,
      player,
      address,
      shownAs: { name, unnamed: false },
    }));
  }

  override onJoin(client: Client, seeking: Seeking): void {
    for (const [id, { player }] of this.#seekers)
      if (player.id === seeking.player.id)
        this.sendOff(id, new Refusal("taken", "This player has joined the queue from elsewhere."));
    this.#seekers.set(client.sessionId, { ...seeking, client, sinceMs: this.#time.now(), offered: null });
    this.#look();
  }

  override onLeave({ sessionId }: Client): void {
    this.#seekers.delete(sessionId);
  }

  override onDispose(): void {
    this.#stopLooking();
    this.#unregister();
  }

  override onUncaughtException(error: Error): void {
    closeOnFault(this, error);
  }

  /** The clients queue again, in another process. */
  windDown(): void {
    void this.disconnect(CloseCode.SERVER_SHUTDOWN);
  }

  sendOff(id: string, why?: Refusal): void {
    this.#seekers.delete(id);
    sendOff(this, id, why);
  }

  reidentify(): void {
    // The name is looked up again when a match is arranged.
  }

  #lookRegularly(): void {
    this.#stopLooking = this.#time.at(this.#time.now() + LOOK_EVERY_MS, () => this.#lookRegularly());
    this.#look();
  }

  #look(): void {
    const now = this.#time.now();
    const waiting = [...this.#seekers.values()].map((seeker) => ({
      seeker,
      rating: seeker.rating,
      waitedSeconds: (now - seeker.sinceMs) / 1000,
    }));
    for (const [first, second] of pairByRating(waiting, (a, b) => mayMeet(a.seeker, b.seeker)))
      void this.#open(first.seeker, second.seeker);
    for (const { seeker, waitedSeconds } of waiting) {
      if (
        seeker.offered ||
        waitedSeconds < OFFER_AFTER_SECONDS ||
        !this.#seekers.has(seeker.client.sessionId)
      )
        continue;
      const offer = nearestBot(seeker.rating);
      seeker.offered = offer.level;
      seeker.client.send("offer", offer satisfies LadderNotices["offer"]);
    }
  }

  /** The match is charged to the first, who alone is sent off if it cannot be had. */
  async #open(first: Seeker, rival: Seeker | { readonly level: Level }): Promise<void> {
    const seekers = "client" in rival ? [first, rival] : [first];
    for (const { client } of seekers) this.#seekers.delete(client.sessionId);
    const players = [first, rival].map(seatOf);
    const duel = {
      players: randomInt(2) ? players : players.reverse(),
      address: first.address,
      keepSeconds: KEEP_SECONDS,
    };
    try {
      const roomId = await this.#ladder.arrange.ask(first.processId, duel);
      for (const { client } of seekers) client.send("matched", { roomId } satisfies LadderNotices["matched"]);
    } catch (error) {
      const why =
        error instanceof Refusal ? error : new Refusal("unavailable", "The match could not be opened.");
      this.sendOff(first.client.sessionId, why);
      if ("client" in rival && this.clients.includes(rival.client))
        this.#seekers.set(rival.client.sessionId, rival);
    }
  }
}

function mayMeet(a: Seeking, b: Seeking): boolean {
  const blocks = ({ blocked }: Seeking, { player }: Seeking): boolean =>
    blocked.includes(player.account?.id ?? "");
  return a.family !== b.family && !blocks(a, b) && !blocks(b, a);
}

function seatOf(side: Seeker | { readonly level: Level }): Duel["players"][number] {
  if ("level" in side) return side;
  return { id: side.player.id, name: side.name, kind: side.player.kind === "bot" ? "bot" : "person" };
}
