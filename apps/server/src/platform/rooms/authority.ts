import { randomInt } from "node:crypto";
import { knownPlace, type PlaceName, PLACES, type Refusal, refusalFor } from "@zmeika/protocol";
import type { Entrant } from "../players/player.ts";
import { type Member, Roster, type Visitor } from "../players/roster.ts";
import { ChatEvidence, type Evidence } from "./chat-evidence.ts";
import { ChatGate } from "./chat.ts";
import type { Clock } from "./clock.ts";
import { Metronome, type TickObserver } from "./metronome.ts";

export interface AuthorityOptions {
  readonly clock: Clock;
  /** This is called straight after every change. */
  readonly publish: () => void;
  /** One game may have at most this many server bots. */
  readonly mostBots?: number;
  readonly onTick?: TickObserver;
  readonly chatRefusalOf?: (speaker: Visitor) => Refusal | null;
}

/**
 * Decides what happens in one room, without knowing about sockets. This class keeps the members, their serials and
 * their chat limits. Each mode adds its seats and its rules. A request that cannot be met throws a `Refusal`.
 */
export abstract class Authority {
  protected readonly roster = new Roster();
  protected readonly metronome: Metronome;
  protected readonly clock: Clock;
  protected readonly publish: () => void;
  readonly #chatGate = new ChatGate();
  readonly #chatRefusalOf: AuthorityOptions["chatRefusalOf"];
  readonly #chatEvidence = new ChatEvidence();
  #isClosed = false;

  constructor({ clock, publish, onTick, chatRefusalOf }: AuthorityOptions, tickMs: number) {
    this.clock = clock;
    this.publish = publish;
    this.#chatRefusalOf = chatRefusalOf;
    this.metronome = new Metronome(clock, tickMs, onTick);
  }

  abstract join(id: string, entrant: Entrant): void;
  /** The member is off the roster already. */
  protected abstract onLeft(member: Member): void;
  protected abstract onAwayChanged(member: Member): void;
  /** `message` is the whole payload, from which a mode may read more fields. Returns the addressee of a whisper. */
  protected abstract onSaid(speaker: Member, text: string, message: unknown): Member | null;
  protected onReidentified?(member: Member): void;
  /** A mode may throw here to refuse the bot's removal. */
  protected beforeBotLeaves?(): void;
  protected onClosed?(): void;

  /** Lists all the members except the server's bots. */
  get visitors(): Member[] {
    return this.roster.members.filter(({ player }) => player.kind !== "server-bot");
  }

  /** Counts the visitors who have a seat. */
  get playerCount(): number {
    return this.visitors.filter(({ seat }) => seat !== null).length;
  }

  /** Returns the ids of this player's members that have a seat but no connection. */
  awaySeatsOf(playerId: string): string[] {
    return this.roster.members
      .filter((member) => member.player.id === playerId && member.away && this.hasSeat(member))
      .map(({ id }) => id);
  }

  /** Returns whether a seat here is already waiting for this player. */
  keepsSeatFor(playerId: string): boolean {
    return this.awaySeatsOf(playerId).length > 0;
  }

  leave(id: string): void {
    this.withMember(id, (member) => {
      this.#chatEvidence.saw(member);
      this.roster.remove(member);
      this.onLeft(member);
    });
  }

  setAway(id: string, away: boolean): void {
    this.withMember(id, (member) => {
      member.away = away;
      this.onAwayChanged(member);
    });
  }

  say(id: string, message: unknown): void {
    this.withMember(id, (member) => {
      const refusal = this.#chatRefusalOf?.(member);
      if (refusal) throw refusal;
      const text = this.#chatGate.pass(member.player.id, message, this.clock.now());
      this.#chatEvidence.heard(member, text, this.onSaid(member, text, message)?.player.id);
    });
  }

  /** Collects the evidence for a report. Both players are given by public id. */
  evidence(reporter: string, reported: string): Evidence | null {
    for (const member of this.visitors) this.#chatEvidence.saw(member);
    return this.#chatEvidence.evidence(reporter, reported);
  }

  reidentify(id: string, entrant: Entrant): void {
    this.withMember(id, (member) => {
      this.roster.reidentify(member, entrant);
      this.onReidentified?.(member);
      this.publish();
    });
  }

  /** Answers the host's request to remove a bot. */
  removeBot(id: string, seat: number): void {
    this.withMember(id, (member) => {
      this.checkHost(member);
      const bot = this.roster.inSeat(seat);
      if (bot?.player.kind !== "server-bot") throw refusalFor("noBotInSeat");
      this.beforeBotLeaves?.();
      this.leave(bot.id);
    });
  }

  /** Later calls are ignored, so that sending the players off one by one does not make the last one a winner. */
  close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.metronome.stop();
    this.onClosed?.();
  }

  protected hasSeat({ seat }: Member): boolean {
    return seat !== null;
  }

  /** Acts for a member, if there is one by that id. */
  protected withMember(id: string, act: (member: Member) => void): void {
    const member = this.roster.get(id);
    if (member && !this.#isClosed) act(member);
  }

  /** Works like `withMember`, for an order that needs a seat and may have a serial. */
  protected order(id: string, serial: number | undefined, act: (seat: number) => void): void {
    this.withMember(id, (member) => {
      if (member.seat === null) return;
      member.lastSerial = serial ?? member.lastSerial;
      act(member.seat);
    });
  }

  /** Throws unless the request comes from the host, in any of the host's tabs. */
  protected checkHost({ player }: Member): void {
    if (player.id !== this.roster.host?.player.id) throw refusalFor("notHost");
  }
}

/** Returns the scenery that the creator chose, or else a random one that differs from the last. */
export function pickPlace(chosen: PlaceName | undefined, last?: PlaceName): PlaceName {
  const others = PLACES.filter((place) => place !== last);
  return chosen ?? knownPlace(others[randomInt(others.length)]);
}
