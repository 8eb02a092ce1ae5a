import { addresseeShape, refusalFor, type WorldMessage, type WorldMessageKind } from "@zmeika/protocol";
import { type Member, nameOf, type Roster } from "../../platform/players/roster.ts";
import { withLine } from "../../platform/rooms/chat.ts";

/** Carries a world's chat and notices. Each member's are numbered apart, so that a gap gives no whisper away. */
export class WorldInboxes {
  readonly #roster: Roster;
  readonly #inboxes = new WeakMap<Member, readonly WorldMessage[]>();

  constructor(roster: Roster) {
    this.#roster = roster;
  }

  inboxOf(member: Member): readonly WorldMessage[] {
    return this.#inboxes.get(member) ?? [];
  }

  announce(kind: WorldMessageKind, from: Member, to?: Member): void {
    this.#deliver(this.#roster.members, kind, from, to);
  }

  /** Returns the addressee that `message` names, and throws a `Refusal` if they are not here. */
  say(speaker: Member, text: string, message: unknown): Member | null {
    const addressee = this.#addresseeOf(message);
    if (addressee) this.#deliver(new Set([speaker, addressee]), "whisper", speaker, addressee, text);
    else this.#deliver(this.#roster.members, "chat", speaker, undefined, text);
    return addressee;
  }

  #addresseeOf(message: unknown): Member | null {
    const { data } = addresseeShape.safeParse(message);
    if (!data) throw refusalFor("badAddressee");
    const { to, player } = data;
    if (player !== undefined) {
      // A number passes to a newcomer, so beside an id it only chooses among that player's own seats.
      const seats = this.#roster.members.filter((member) => member.player.id === player);
      const chosen = seats.find(({ seat }) => seat === to) ?? seats[0];
      if (chosen) return chosen;
      throw refusalFor("addresseeLeft");
    }
    const numbered = to === undefined ? null : this.#roster.inSeat(to);
    if (numbered === undefined) throw refusalFor("noPlayerWithNumber");
    return numbered;
  }

  #deliver(audience: Iterable<Member>, kind: WorldMessageKind, from: Member, to?: Member, text = ""): void {
    const message = { kind, from: nameOf(from), to: to ? nameOf(to) : null, text };
    for (const member of audience) this.#inboxes.set(member, withLine(this.inboxOf(member), message));
  }
}
