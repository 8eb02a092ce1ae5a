import type { Named, PlayerName, Refusal } from "@zmeika/protocol";
import type { Turn } from "@zmeika/rules";
import { distinctName, type Fallback } from "./names.ts";
import type { ChosenLook, Entrant, Player } from "./player.ts";

/** A player's presence in one room. It outlasts their connections, and a second tab is a second one. */
export interface Visitor {
  /** The session id, which every connection of theirs is given. */
  readonly id: string;
  player: Player;
  shownAs: Named;
  /** From which they joined. */
  readonly address: string;
}

/** A room, as it is seen by code that acts on its visitors. They are named by session id. */
export interface VisitedRoom {
  readonly roomId: string;
  readonly roomName: string;
  readonly visitors: readonly Visitor[];
  /** The visitor loses their seat. */
  sendOff(id: string, why?: Refusal): void;
  reidentify(id: string, entrant: Entrant): void;
}

export interface Visit {
  readonly room: VisitedRoom;
  readonly visitor: Visitor;
}

export interface Member extends Visitor {
  /** Null without one. What it numbers is the mode's affair. */
  seat: number | null;
  readonly look: ChosenLook;
  away: boolean;
  /** The sender's number for their latest order. */
  lastSerial: number;
}

/** Who is in a room. */
export class Roster {
  readonly #members = new Map<string, Member>();

  /** Longest here first. */
  get members(): Member[] {
    return [...this.#members.values()];
  }

  /** People before bots, the seated before watchers, the connected before the away; then whoever came first. */
  get host(): Member | undefined {
    const rank = ({ player, seat, away }: Member): number =>
      4 * Number(player.kind !== "person") + 2 * Number(seat === null) + Number(away);
    let host: Member | undefined;
    for (const member of this.#members.values())
      if (member.player.kind !== "server-bot" && (!host || rank(member) < rank(host))) host = member;
    return host;
  }

  get(id: string): Member | undefined {
    return this.#members.get(id);
  }

  inSeat(seat: number): Member | undefined {
    return this.members.find((member) => member.seat === seat);
  }

  /** `reserved` are names that stand for somebody who is not here. */
  add(id: string, entrant: Entrant, fallback: Fallback, reserved: readonly Named[] = []): Member {
    const { player, name, address, look = {} } = entrant;
    const shownAs = distinctName(name, fallback, [
      ...reserved,
      ...claimedFor(entrant),
      ...this.#namesBeside(),
    ]);
    const member = { id, player, shownAs, address, look, seat: null, away: false, lastSerial: 0 };
    this.#members.set(id, member);
    return member;
  }

  /** Gives another default name. */
  rename(member: Member, fallback: Fallback, reserved: readonly Named[]): void {
    member.shownAs = distinctName("", fallback, [...reserved, ...this.#namesBeside(member)]);
  }

  /** After a claim, theirs or a namesake's. A default name stays. */
  reidentify(member: Member, entrant: Entrant): void {
    member.player = { ...member.player, account: entrant.player.account };
    if (entrant.name === "" && member.shownAs.unnamed) return;
    const taken = [...claimedFor(entrant), ...this.#namesBeside(member)];
    member.shownAs = distinctName(entrant.name, { word: "Player" }, taken);
  }

  remove({ id }: Pick<Member, "id">): void {
    this.#members.delete(id);
  }

  #namesBeside(member?: Member): Named[] {
    return this.members.filter((other) => other !== member).map(({ shownAs }) => shownAs);
  }
}

export function claimedFor({ reserved = [] }: Pick<Entrant, "reserved">): Named[] {
  return reserved.map((name) => ({ name, unnamed: false }));
}

export function nameOf({ player, shownAs }: Pick<Member, "player" | "shownAs">): PlayerName {
  return { player: player.id, ...shownAs, claimed: player.account !== undefined };
}

/** The serial up to which all of a member's orders have been made or dropped. */
export function settledSerial({ lastSerial }: Member, [waiting]: readonly Turn[] = []): number {
  return waiting?.serial ? waiting.serial - 1 : lastSerial;
}
