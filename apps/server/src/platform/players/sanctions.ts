import { type ActKind, type Refusal, refusalFor, type WhyWith } from "@zmeika/protocol";

export interface Sanction {
  readonly kind: ActKind;
  /** The target is a public id or an address. */
  readonly target: string;
  readonly untilMs: number;
  readonly newName: string;
}

/** Holds the sanctions in force. Each process has them all, so a check needs no query and works during an outage. */
export class Sanctions {
  readonly allowsChat: boolean;
  #byTarget = new Map<string, Sanction[]>();

  constructor(allowsChat: boolean) {
    this.allowsChat = allowsChat;
  }

  /** The list must have the oldest sanction first. */
  replace(sanctions: readonly Sanction[]): void {
    this.#byTarget = new Map();
    for (const each of sanctions)
      this.#byTarget.set(each.target, [...(this.#byTarget.get(each.target) ?? []), each]);
  }

  appliesTo(player: string): boolean {
    return this.#byTarget.has(player);
  }

  banOf(player: string, address: string): Refusal | null {
    return this.#refusalOf("ban", player, address);
  }

  checkBan(player: string, address: string): void {
    const ban = this.banOf(player, address);
    if (ban) throw ban;
  }

  chatRefusalOf(player: string, address: string): Refusal | null {
    return this.allowsChat ? this.#refusalOf("mute", player, address) : refusalFor("chatOff");
  }

  /** Returns the name that the operator has given the player instead of their own. */
  nameGivenTo(player: string): string | undefined {
    return this.#inForce("rename", player).at(-1)?.newName;
  }

  checkNewName(player: string, name: string): void {
    const given = this.#inForce("rename", player).at(-1);
    if (given && given.newName !== name) throw refusalUntil("nameFixed", given.untilMs);
  }

  #refusalOf(kind: "ban" | "mute", ...targets: string[]): Refusal | null {
    const ends = this.#inForce(kind, ...targets).map(({ untilMs }) => untilMs);
    return ends.length > 0 ? refusalUntil(kind === "ban" ? "banned" : "muted", Math.max(...ends)) : null;
  }

  #inForce(kind: ActKind, ...targets: string[]): Sanction[] {
    return targets
      .flatMap((target) => this.#byTarget.get(target) ?? [])
      .filter((each) => each.kind === kind && each.untilMs > Date.now());
  }
}

/** The time is rounded up to a whole minute. */
function refusalUntil(why: WhyWith<"until">, untilMs: number): Refusal {
  return refusalFor(why, { until: new Date(Math.ceil(untilMs / 60_000) * 60_000).toISOString() });
}
