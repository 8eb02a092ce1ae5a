import { type Client, CloseCode } from "@colyseus/core";
import type { Level } from "@zmeika/brains";
import { pairByRating } from "@zmeika/competition";
import { type LadderNotices, OFFER_AFTER_SECONDS, Refusal, refusalFor } from "@zmeika/protocol";
import { guarded } from "../../platform/colyseus/contain-faults.ts";
import { SERVER_ITSELF } from "../../platform/net/address-counts.ts";
import { RESERVATION_SECONDS } from "../../platform/operations/limits.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Entrant } from "../../platform/players/player.ts";
import type { Visitor } from "../../platform/players/roster.ts";
import { BaseRoom } from "../../platform/rooms/base-room.ts";
import type { Clock } from "../../platform/rooms/clock.ts";
import type { Charge, RegisteredRoom } from "../../platform/rooms/room-registry.ts";
import { nearestBot } from "./bot-ratings.ts";
import type { Applicant, Duels } from "./duels.ts";

const PAIR_EVERY_MS = 1000;
/** A newcomer waits for pairing this long for each player in the queue, so a long queue is paired less often. */
const PAIRING_DELAY_MS = 0.1;

export const QUEUE_CHARGE: Charge = { address: SERVER_ITSELF, cost: 0 };

interface Parts extends Pick<Platform, "clock" | "rooms"> {
  readonly duels: Duels;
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
  /** Holds the session id of each player's latest entry, by public id. */
  readonly #latest = new Map<string, string>();
  readonly #parts: Parts;
  readonly #time: Clock;
  #pairingSoon: NodeJS.Timeout | undefined;
  #stopPairing = (): void => undefined;
  #unregister = (): void => undefined;

  constructor(parts: Parts) {
    super();
    this.#parts = parts;
    this.#time = this.guardedClock(parts.clock);
  }

  protected open(): void {
    this.#unregister = this.#parts.rooms.add(this, QUEUE_CHARGE);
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
    const former = this.#latest.get(applicant.player.id) ?? "";
    if (this.#entries.has(former)) this.sendOff(former, refusalFor("queuedElsewhere"));
    this.#latest.set(applicant.player.id, client.sessionId);
    client.userData = applicant.player.id;
    this.#entries.set(client.sessionId, { ...applicant, client, sinceMs: this.#time.now(), offered: null });
    this.#pairingSoon ??= setTimeout(
      guarded(this, () => this.#pair()),
      this.#entries.size * PAIRING_DELAY_MS,
    );
  }

  override onLeave({ sessionId, userData }: Client): void {
    if (this.#latest.get(userData as string) === sessionId) this.#latest.delete(userData as string);
    this.#entries.delete(sessionId);
  }

  override onDispose(): void {
    clearTimeout(this.#pairingSoon);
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

  reidentify(id: string, { name }: Entrant): void {
    const entry = this.#entries.get(id);
    if (entry) this.#entries.set(id, { ...entry, name });
  }

  #pairRegularly(): void {
    this.#stopPairing = this.#time.at(this.#time.now() + PAIR_EVERY_MS, () => this.#pairRegularly());
    this.#pair();
  }

  #pair(): void {
    clearTimeout(this.#pairingSoon);
    this.#pairingSoon = undefined;
    const now = this.#time.now();
    const waiting = [...this.#entries.values()].map((entry) => ({
      entry,
      rating: entry.rating,
      waitedSeconds: (now - entry.sinceMs) / 1000,
    }));
    const { duels } = this.#parts;
    const isTrusted = (own: Applicant, other: Applicant): boolean => {
      const kind = duels.confinementOf(own);
      return kind === null || own[kind] === other[kind];
    };
    const pairAmong = (players: typeof waiting): void => {
      const free = players.filter(({ entry }) => this.#entries.has(entry.client.sessionId));
      const pairs = pairByRating(
        free,
        ({ entry: a }, { entry: b }) => mayMeet(a, b) && isTrusted(a, b) && isTrusted(b, a),
      );
      for (const [first, second] of pairs) void this.#openMatch(first.entry, second.entry);
    };
    // The confined are paired apart, because a crowd of them would hide the others from each other.
    pairAmong(waiting.filter(({ entry }) => duels.confinementOf(entry) === null));
    const byAddress = new Map<string, typeof waiting>();
    for (const each of waiting) {
      const neighbours = byAddress.get(each.entry.address) ?? [];
      byAddress.set(each.entry.address, neighbours);
      if (duels.confinementOf(each.entry) === "address") neighbours.push(each);
    }
    for (const neighbours of byAddress.values()) pairAmong(neighbours);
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
    try {
      const roomId = await this.#parts.duels.open(first, rival);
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
