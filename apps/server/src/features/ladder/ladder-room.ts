import { randomInt } from "node:crypto";
import { type Client, CloseCode } from "@colyseus/core";
import type { Level } from "@zmeika/brains";
import { pairByRating } from "@zmeika/competition";
import { type LadderNotices, OFFER_AFTER_SECONDS, Refusal, refusalFor } from "@zmeika/protocol";
import type { MatchPlan } from "../../modes/match/arrange-match.ts";
import type { ProcessCall } from "../../platform/cluster/process-call.ts";
import { SERVER_ITSELF } from "../../platform/net/address-counts.ts";
import { RESERVATION_SECONDS } from "../../platform/operations/limits.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Entrant } from "../../platform/players/player.ts";
import type { Visitor } from "../../platform/players/roster.ts";
import { BaseRoom } from "../../platform/rooms/base-room.ts";
import type { Clock } from "../../platform/rooms/clock.ts";
import type { RegisteredRoom } from "../../platform/rooms/room-registry.ts";
import { nearestBot } from "./bot-ratings.ts";
import type { PairingData } from "./queries.ts";

const PAIR_EVERY_MS = 1000;
/** A player who has not joined the match after this time forfeits it. */
const KEEP_SECONDS = 15;

/** Describes a player who wants to join the queue. `processId` names the process that let them in. */
export interface Applicant extends Entrant, PairingData {
  readonly processId: string;
}

interface Parts extends Pick<Platform, "clock" | "rooms"> {
  /** Opens a match in a chosen process, and gives the id of its room. */
  readonly openDuel: ProcessCall<MatchPlan, string>;
}

interface QueueEntry extends Applicant {
  readonly client: Client;
  readonly sinceMs: number;
  offered: Level | null;
}

/** Holds the queue for rated matches, and pairs the players in it. */
export class LadderRoom extends BaseRoom implements RegisteredRoom {
  override seatReservationTimeout = RESERVATION_SECONDS;
  readonly playerCount = 0;
  /** The key is a session id. */
  readonly #entries = new Map<string, QueueEntry>();
  readonly #parts: Parts;
  readonly #time: Clock;
  #stopPairing = (): void => undefined;
  #unregister = (): void => undefined;

  constructor(parts: Parts) {
    super();
    this.#parts = parts;
    this.#time = this.guardedClock(parts.clock);
  }

  protected open(): void {
    this.#unregister = this.#parts.rooms.add(this, { address: SERVER_ITSELF, cost: 0 });
    this.onMessage("accept", ({ sessionId }: Client) => {
      const entry = this.#entries.get(sessionId);
      if (entry?.offered) void this.#openMatch(entry, { level: entry.offered });
    });
    this.#pairRegularly();
  }

  get visitors(): Visitor[] {
    return [...this.#entries].map(([id, { player, name, address }]) => ({
      id,
      player,
      address,
      shownAs: { name, unnamed: false },
    }));
  }

  override onJoin(client: Client, applicant: Applicant): void {
    for (const [id, { player }] of this.#entries)
      if (player.id === applicant.player.id) this.sendOff(id, refusalFor("queuedElsewhere"));
    this.#entries.set(client.sessionId, { ...applicant, client, sinceMs: this.#time.now(), offered: null });
    this.#pair();
  }

  override onLeave({ sessionId }: Client): void {
    this.#entries.delete(sessionId);
  }

  override onDispose(): void {
    this.#stopPairing();
    this.#unregister();
  }

  /** The clients queue again, in another process. */
  windDown(): void {
    void this.disconnect(CloseCode.SERVER_SHUTDOWN);
  }

  override sendOff(id: string, why?: Refusal): void {
    this.#entries.delete(id);
    super.sendOff(id, why);
  }

  reidentify(): void {
    // The name is looked up again when a match is arranged.
  }

  #pairRegularly(): void {
    this.#stopPairing = this.#time.at(this.#time.now() + PAIR_EVERY_MS, () => this.#pairRegularly());
    this.#pair();
  }

  #pair(): void {
    const now = this.#time.now();
    const waiting = [...this.#entries.values()].map((entry) => ({
      entry,
      rating: entry.rating,
      waitedSeconds: (now - entry.sinceMs) / 1000,
    }));
    for (const [first, second] of pairByRating(waiting, (a, b) => mayMeet(a.entry, b.entry)))
      void this.#openMatch(first.entry, second.entry);
    for (const { entry, waitedSeconds } of waiting) {
      if (entry.offered || waitedSeconds < OFFER_AFTER_SECONDS || !this.#entries.has(entry.client.sessionId))
        continue;
      const offer = nearestBot(entry.rating);
      entry.offered = offer.level;
      entry.client.send("offer", offer satisfies LadderNotices["offer"]);
    }
  }

  /** The match counts against the first player's limits. If it cannot be opened, only that player is sent off. */
  async #openMatch(first: QueueEntry, rival: QueueEntry | { readonly level: Level }): Promise<void> {
    const entries = "client" in rival ? [first, rival] : [first];
    for (const { client } of entries) this.#entries.delete(client.sessionId);
    const players = [first, rival].map(seatOf);
    const duel = {
      players: randomInt(2) ? players : players.reverse(),
      address: first.address,
      keepSeconds: KEEP_SECONDS,
    };
    try {
      const roomId = await this.#parts.openDuel.ask(first.processId, duel);
      for (const { client } of entries) client.send("matched", { roomId } satisfies LadderNotices["matched"]);
    } catch (error) {
      const why = error instanceof Refusal ? error : refusalFor("matchNotOpened");
      this.sendOff(first.client.sessionId, why);
      if ("client" in rival && this.clients.includes(rival.client))
        this.#entries.set(rival.client.sessionId, rival);
    }
  }
}

function mayMeet(a: Applicant, b: Applicant): boolean {
  const blocks = ({ blocked }: Applicant, { player }: Applicant): boolean =>
    blocked.includes(player.account?.id ?? "");
  return a.family !== b.family && !blocks(a, b) && !blocks(b, a);
}

function seatOf(side: QueueEntry | { readonly level: Level }): MatchPlan["players"][number] {
  if ("level" in side) return side;
  return { id: side.player.id, name: side.name, kind: side.player.kind === "bot" ? "bot" : "person" };
}
