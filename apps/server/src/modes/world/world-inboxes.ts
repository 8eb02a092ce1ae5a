import { addresseeShape, refusalFor, type WorldMessage, type WorldMessageKind } from "@zmeika/protocol";
import { checkMessage } from "../../platform/net/check-input.ts";
import { type Member, nameOf, type Roster } from "../../platform/players/roster.ts";
import { withLine } from "../../platform/rooms/chat.ts";

/** Delivers a world's chat and notices. Each inbox has its own numbering, so that no gap reveals a whisper. */
export class WorldInboxes {
  readonly #roster: Roster;
  readonly #lastId: number;
  readonly #inboxes = new WeakMap<Member, readonly WorldMessage[]>();

  constructor(roster: Roster, lastId: number) {
    this.#lastId = lastId;
    this.#roster = roster;
  }

  inboxOf(member: Member): readonly WorldMessage[] {
    return this.#inboxes.get(member) ?? [];
  }

  announce(kind: WorldMessageKind, from: Member, to?: Member): void {
    this.#deliver(this.#roster.members, kind, from, to);
  }

  /** Returns the addressee that `message` names. Throws a `Refusal` if that player is not here. */
  say(speaker: Member, text: string, message: unknown): Member | null {
    const addressee = this.#addresseeOf(message);
    if (addressee) this.#deliver(new Set([speaker, addressee]), "whisper", speaker, addressee, text);
    else this.#deliver(this.#roster.members, "chat", speaker, undefined, text);
    return addressee;
  }

  #addresseeOf(message: unknown): Member | null {
    const { to, player } = checkMessage(addresseeShape, message, "badAddressee");
    if (player !== undefined) {
      // Numbers are reused for newcomers, so the public id decides. The number only picks one of that player's
      // seats.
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
    for (const member of audience)
      this.#inboxes.set(member, withLine(this.inboxOf(member), message, this.#lastId));
  }
}
