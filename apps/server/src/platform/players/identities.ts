import { setTimeout as sleep } from "node:timers/promises";
import { entryShapes, MAX_NAME_LENGTH, refusalFor } from "@zmeika/protocol";
import pTimeout from "p-timeout";
import * as z from "zod";
import { ProcessCall } from "../cluster/process-call.ts";
import { betweenTicks } from "../net/between-ticks.ts";
import { checkInput } from "../net/check-input.ts";
import { asServer } from "../net/request-address.ts";
import { Hook } from "../operations/hook.ts";
import { throttled } from "../operations/throttle.ts";
import type { Store } from "../store/store.ts";
import type { erasedAt, identify, isFormerKey } from "./identify.ts";
import { type NameFilter, UNCHECKED } from "./name-filter.ts";
import { areAlike, keysOf, type NameKeys } from "./name-keys.ts";
import { type Entrant, playerIdOf, withIdentity } from "./player.ts";
import type { Visit, VisitedRoom, Visitor } from "./roster.ts";
import type { Sanctions } from "./sanctions.ts";

/** This wait is well within the 3 s after which the proxy asks another process. */
const PATIENCE_MS = 1500;
/** A visitor who could not be looked up is tried again this often. */
const RETRY_MS = 500;
/** The sanctions are read again at most this often, however many keys change. */
const RELOAD_GAP_MS = 500;
const entryShape = z.object(entryShapes);

/** A player has `replaced` their key, an owner has `revoked` a bot's key, or the player has been `erased`. */
interface Retirement {
  readonly players: readonly string[];
  readonly cause: "replaced" | "revoked" | "erased";
}

interface Renaming {
  readonly player: string;
  readonly name: string;
  /** The player did not choose the name, so they are told. */
  readonly isByOperator?: boolean;
}

interface Parts {
  readonly store: Store;
  readonly sanctions: Sanctions;
  readonly nameFilter: NameFilter;
  readonly rooms: { readonly visitors: readonly Visit[]; forget(players: readonly string[]): void };
}

/** Works out who an entrant is and which name they may use. It also updates the visitors of rooms after a change. */
export class Identities {
  readonly #parts: Parts;
  /** Caches the keys of each visitor's name, because every new claim is compared with all those names. */
  readonly #keys = new WeakMap<object, NameKeys>();
  /** A player has a new name. A guest who uses that name gets a number after it. */
  readonly renamed = new ProcessCall("renamed", (news: Renaming) => this.#refresh(news));
  /** Keys have changed. The listed public ids no longer belong to their players, who are sent off. */
  readonly retired = new ProcessCall("retired", (news: Retirement) => this.#retire(news));
  /** One of the bots of the player with this public id has a new key. */
  readonly botKeyAdded = new ProcessCall("bot-key-added", (owner: string) => this.#followSanctions([owner]));
  /** This is called in every process after a change to the keys of a player who is under a sanction. */
  readonly keysChanged = new Hook<[]>();
  readonly #reloadSanctions = throttled(RELOAD_GAP_MS, () => this.keysChanged.call());

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Call this when matchmaking has started. */
  async start(): Promise<void> {
    await Promise.all([this.renamed.listen(), this.retired.listen(), this.botKeyAdded.listen()]);
    void this.#retryRegularly();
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

  /** If the database does not answer in time, the entrant plays as a guest until it does. */
  async identify(entrant: Entrant): Promise<Entrant> {
    const allowed = this.withAllowedName(entrant);
    if (!this.#parts.store.exists) return allowed;
    const { player, name } = allowed;
    const identified = await pTimeout(this.#lookUp(allowed), { milliseconds: PATIENCE_MS }).catch(() => ({
      ...allowed,
      player: { ...player, uncheckedName: name },
      name: unchecked(name),
    }));
    // A crowd is looked up in one batch, and must not go on all in the same turn.
    await betweenTicks();
    return identified;
  }

  /** Applies the changes of keys and names that a restored room has missed since that time. */
  async catchUp(room: VisitedRoom, since: number): Promise<void> {
    const db = this.#parts.store.queries<{ erasedAt: typeof erasedAt; isFormerKey: typeof isFormerKey }>();
    const check = async (visitor: Visitor): Promise<void> => {
      const { id, kind, account } = visitor.player;
      const [entrant, erased] = await Promise.all([this.#lookUp(entrantOf(visitor)), db.erasedAt(id)]);
      const isRetired = account ? entrant.player.account?.id !== account.id : erased >= since;
      if (!isRetired && (!entrant.player.account || entrant.name === visitor.shownAs.name)) return;
      await betweenTicks();
      if (!isRetired) room.reidentify(visitor.id, entrant);
      else if (!(await db.isFormerKey(id))) await this.#retire({ players: [id], cause: "erased" });
      else await this.#retire({ players: [id], cause: kind === "bot" ? "revoked" : "replaced" });
    };
    await Promise.allSettled(room.visitors.map(check));
  }

  /** Applies the name filter, and the name that the operator has given the player. */
  withAllowedName(entrant: Entrant): Entrant {
    const { sanctions, nameFilter } = this.#parts;
    const { player, name } = entrant;
    return { ...entrant, name: sanctions.nameGivenTo(player.id) ?? (nameFilter.allows(name) ? name : "") };
  }

  async #lookUp(entrant: Entrant): Promise<Entrant> {
    const db = this.#parts.store.queries<{ identify: typeof identify }>();
    return withIdentity(entrant, await db.identify({ keyId: entrant.player.id, wanted: entrant.name }));
  }

  /** Each process looks after the visitors of its own rooms, whichever process let them in. */
  async #retryRegularly(): Promise<void> {
    const { store, rooms } = this.#parts;
    while (store.isOpen) {
      const waiting = rooms.visitors.filter(({ visitor }) => visitor.player.uncheckedName !== undefined);
      await Promise.allSettled(
        waiting.map(async ({ room, visitor }) => {
          const entrant = await this.#lookUp(this.withAllowedName(entrantOf(visitor)));
          await betweenTicks();
          room.reidentify(visitor.id, entrant);
        }),
      );
      await sleep(RETRY_MS, undefined, { ref: false });
    }
  }

  async #refresh({ player, name, isByOperator }: Renaming): Promise<void> {
    const claimed = keysOf(name);
    const usesName = ({ shownAs }: Visitor): boolean => {
      if (!this.#keys.has(shownAs)) this.#keys.set(shownAs, keysOf(shownAs.name));
      return areAlike(claimed, this.#keys.get(shownAs) ?? claimed);
    };
    const all = this.#parts.rooms.visitors;
    const own = all.filter(({ visitor }) => visitor.player.id === player);
    // Guests with the same name are renamed first, so that the name is free in their room.
    const namesakes = all.filter(({ visitor }) => visitor.player.id !== player && usesName(visitor));
    for (const group of [namesakes, own])
      await Promise.all(
        group.map(async ({ room, visitor }) =>
          room.reidentify(visitor.id, await this.identify(entrantOf(visitor))),
        ),
      );
    if (isByOperator)
      for (const { room, visitor } of own) room.tell?.(visitor.id, refusalFor("renamed", { name }));
  }

  async #retire({ players, cause }: Retirement): Promise<void> {
    // The names go first, because a player who is sent off may end a match.
    if (cause === "erased") this.#parts.rooms.forget(players);
    const why = refusalFor("keyRetired");
    for (const { room, visitor } of this.#parts.rooms.visitors) {
      if (!players.includes(visitor.player.id)) continue;
      // Leaving would cost the bot its rating. If leaving were free instead, an owner could avoid every loss.
      if (cause === "revoked" && room.sendOffAfterMatch) room.sendOffAfterMatch(visitor.id, why);
      else room.sendOff(visitor.id, why);
    }
    await this.#followSanctions(players);
  }

  /** A sanction follows a player to their new key. Any other change of keys needs no query. */
  async #followSanctions(players: readonly string[]): Promise<void> {
    if (players.some((id) => this.#parts.sanctions.appliesTo(id))) await asServer(this.#reloadSanctions);
  }
}

function entrantOf({ player, shownAs, address }: Visitor): Entrant {
  return {
    player,
    name: shownAs.unnamed ? "" : (player.uncheckedName ?? shownAs.name),
    watch: false,
    address,
  };
}

function unchecked(name: string): string {
  if (name === "" || name.endsWith(UNCHECKED)) return name;
  const letters = Array.from(name).slice(0, MAX_NAME_LENGTH - 1);
  return letters.join("") + UNCHECKED;
}
