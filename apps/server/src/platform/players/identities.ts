import { entryShapes, MAX_NAME_LENGTH, refusalFor } from "@zmeika/protocol";
import pTimeout from "p-timeout";
import { z } from "zod";
import { ProcessCall } from "../cluster/process-call.ts";
import { checkInput } from "../net/check-input.ts";
import { Hook } from "../operations/hook.ts";
import type { Store } from "../store/store.ts";
import type { identify } from "./identify.ts";
import { type NameFilter, UNCHECKED } from "./name-filter.ts";
import { areAlike, keysOf, type NameKeys } from "./name-keys.ts";
import { type Entrant, playerIdOf } from "./player.ts";
import type { Visit, Visitor } from "./roster.ts";
import type { Sanctions } from "./sanctions.ts";

/** This wait is well within the 3 s after which the proxy asks another process. */
const PATIENCE_MS = 1500;
const entryShape = z.object(entryShapes);

interface Parts {
  readonly store: Store;
  readonly sanctions: Sanctions;
  readonly nameFilter: NameFilter;
  readonly rooms: { readonly visitors: readonly Visit[] };
}

/** Works out who an entrant is and which name they may use. It also updates the visitors of rooms after a change. */
export class Identities {
  readonly #parts: Parts;
  /** Caches the keys of each visitor's name, because every new claim is compared with all those names. */
  readonly #keys = new WeakMap<object, NameKeys>();
  /** A player has a new name. A guest who uses that name gets a number after it. */
  readonly renamed = new ProcessCall("renamed", (news: { player: string; name: string }) =>
    this.#refresh(news),
  );
  /** Keys have changed. The listed public ids no longer belong to their players, who are sent off. */
  readonly retired = new ProcessCall("retired", (players: readonly string[]) => this.#retire(players));
  /** This is called in every process after `retired`. */
  readonly keysChanged = new Hook<[]>();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Call this when matchmaking has started. */
  async start(): Promise<void> {
    await Promise.all([this.renamed.listen(), this.retired.listen()]);
  }

  /**
   * Reads the join options that all games share. Only the public id is kept, never the key. Rejects with a
   * `Refusal`.
   */
  admit(options: unknown, address: string): Promise<Entrant> {
    const { key, bot = false, name = "", watch = false, pattern, head } = checkInput(entryShape, options);
    const entrant: Entrant = {
      player: { id: playerIdOf(key), kind: bot ? "bot" : "person" },
      name,
      look: { pattern, head },
      watch,
      address,
    };
    this.#parts.sanctions.checkBan(entrant.player.id, address);
    return this.identify(entrant);
  }

  /** While the database is away, everybody plays as a guest. */
  async identify(entrant: Entrant): Promise<Entrant> {
    const { store, sanctions, nameFilter } = this.#parts;
    const { id, kind } = entrant.player;
    const name = sanctions.nameGivenTo(id) ?? (nameFilter.allows(entrant.name) ? entrant.name : "");
    if (!store.exists) return { ...entrant, name };
    const lookUp = store.queries<{ identify: typeof identify }>().identify(id, name);
    const identity = await pTimeout(lookUp, { milliseconds: PATIENCE_MS }).catch(() => null);
    if (!identity) return { ...entrant, name: unchecked(name) };
    const { named, reserved } = identity;
    if (!named) return { ...entrant, player: { id, kind }, name, reserved };
    const player = { id, kind: named.bot ? "bot" : kind, account: named.account } as const;
    return { ...entrant, player, name: named.name, reserved };
  }

  async #refresh({ player, name }: { player: string; name: string }): Promise<void> {
    const claimed = keysOf(name);
    const usesName = ({ shownAs }: Visitor): boolean => {
      if (!this.#keys.has(shownAs)) this.#keys.set(shownAs, keysOf(shownAs.name));
      return areAlike(claimed, this.#keys.get(shownAs) ?? claimed);
    };
    const all = this.#parts.rooms.visitors;
    const own = all.filter(({ visitor }) => visitor.player.id === player);
    // Guests with the same name are renamed first, so that the name is free in their room.
    const namesakes = all.filter(({ visitor }) => visitor.player.id !== player && usesName(visitor));
    for (const { room, visitor } of [...namesakes, ...own]) {
      const { id, shownAs, address } = visitor;
      const name = shownAs.unnamed ? "" : shownAs.name;
      room.reidentify(id, await this.identify({ player: visitor.player, name, watch: false, address }));
    }
  }

  async #retire(players: readonly string[]): Promise<void> {
    for (const { room, visitor } of this.#parts.rooms.visitors)
      if (players.includes(visitor.player.id)) room.sendOff(visitor.id, refusalFor("keyRetired"));
    await this.keysChanged.call();
  }
}

function unchecked(name: string): string {
  if (name === "" || name.endsWith(UNCHECKED)) return name;
  const letters = Array.from(name).slice(0, MAX_NAME_LENGTH - 1);
  return letters.join("") + UNCHECKED;
}
