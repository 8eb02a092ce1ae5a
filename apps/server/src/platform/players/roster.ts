import type { Named, PlayerName, Refusal } from "@zmeika/protocol";
import type { Turn } from "@zmeika/rules";
import { distinctName, type Fallback } from "./names.ts";
import type { ChosenLook, Entrant, Player } from "./player.ts";

/** A visitor is a player in one room. A reconnection keeps the visitor, and a second tab is a second visitor. */
export interface Visitor {
  /** This is the session id, which stays the same after a reconnection. */
  readonly id: string;
  player: Player;
  shownAs: Named;
  /** The visitor joined from this address. */
  readonly address: string;
}

/** Describes a room for code that acts on its visitors. The methods name a visitor by session id. */
export interface VisitedRoom {
  readonly roomId: string;
  readonly roomName: string;
  readonly visitors: readonly Visitor[];
  /** Removes the visitor, who loses their seat. */
  sendOff(id: string, why?: Refusal): void;
  /** Works like `sendOff`, but first lets the visitor finish a match whose result counts. */
  sendOffAfterMatch?(id: string, why: Refusal): void;
  /** Shows the visitor news in the same way as a refusal. */
  tell?(id: string, news: Refusal): void;
  reidentify(id: string, entrant: Entrant): void;
}

export interface Visit {
  readonly room: VisitedRoom;
  readonly visitor: Visitor;
}

export interface Member extends Visitor {
  /** This is null if the member has no seat. Each mode numbers its seats in its own way. */
  seat: number | null;
  readonly look: ChosenLook;
  away: boolean;
  /** This is the number that the client gave to its latest order. */
  lastSerial: number;
}

/** Lists the members of a room. */
export class Roster {
  readonly #members = new Map<string, Member>();

  /** The members are in the order of their arrival. */
  get members(): Member[] {
    return [...this.#members.values()];
  }

  /** To choose the host, prefer a person, then a seated member, then a connected one, then the one who came first. */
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

  /** The `reserved` names belong to players who are not in the room. */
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

  /** Takes saved members. Their connections belonged to another process, so they are all away. */
  restore(members: readonly Member[]): void {
    for (const member of members)
      this.#members.set(member.id, { ...member, away: member.player.kind !== "server-bot" });
  }

  /** Gives the member another default name. */
  rename(member: Member, fallback: Fallback, reserved: readonly Named[]): void {
    member.shownAs = distinctName("", fallback, [...reserved, ...this.#namesBeside(member)]);
  }

  /** Updates a member after they or another player claimed a name. A default name stays as it is. */
  reidentify(member: Member, entrant: Entrant): void {
    const { account, uncheckedName } = entrant.player;
    member.player = { ...member.player, account, uncheckedName };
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

/** Returns the serial up to which all of a member's orders have been carried out or dropped. */
export function settledSerial({ lastSerial }: Member, [waiting]: readonly Turn[] = []): number {
  return waiting?.serial ? waiting.serial - 1 : lastSerial;
}
