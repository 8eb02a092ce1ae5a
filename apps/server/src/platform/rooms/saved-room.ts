import { type GameMap, parseMap } from "@zmeika/rules";
import type { AdoptedGame } from "../checkpoints/checkpoint-store.ts";
import { NAMELESS } from "../players/names.ts";
import type { Member } from "../players/roster.ts";
import type { Charge } from "./room-registry.ts";

/** Every game is created with these options, beside those of its mode. All but the functions are saved. */
export interface GameCreation extends Charge {
  /** This is a function, because Colyseus copies a room's options. */
  readonly gameMap: () => GameMap | null;
  /** This is set if the game is being restored. */
  readonly restored?: RestoredGame;
}

/** Holds what an authority saves. It is plain data, and holds neither keys nor chat. */
export interface AuthorityState {
  readonly members: readonly Member[];
  /** This part seldom changes. */
  readonly head: unknown;
  readonly play: unknown;
}

export interface RestoredGame extends AuthorityState {
  readonly adopted: AdoptedGame;
  /** Holds the hash of each member's ticket, by session id. */
  readonly tickets: Readonly<Record<string, string>>;
  readonly recording: readonly unknown[];
}

interface Head extends Pick<RestoredGame, "tickets" | "members" | "head"> {
  readonly terms: Omit<GameCreation, "gameMap"> & {
    readonly drawing: { readonly name: string; readonly text: string } | null;
  };
}

/** The map's text is saved, because the next process may not have that map. Other players' names are not. */
export function termsText(options: GameCreation): string {
  const map = options.gameMap();
  return JSON.stringify(
    {
      ...options,
      restored: undefined,
      drawing: map && { name: map.name, text: map.text },
    },
    (key, value: unknown) => (key === "reserved" ? undefined : value),
  );
}

export function headText(terms: string, rest: Omit<Head, "terms">): string {
  return `{"terms":${terms},${JSON.stringify(rest).slice(1)}`;
}

/** A seat and a result outlast their player, so a head can name somebody who is no longer in the room. */
export function withoutNames(head: string, players: ReadonlySet<string>): string {
  if (players.size === 0) return head;
  return JSON.stringify(JSON.parse(head), (_key, value: unknown) => {
    const { player, id = "" } = Object(value) as { player?: { id?: string }; id?: string };
    if (!players.has(player?.id ?? id)) return value;
    const entries = Object.entries(value as object).filter(
      ([key]) => !["address", "uncheckedName"].includes(key),
    );
    const rest = Object.fromEntries(entries);
    return {
      ...rest,
      ...("name" in rest && NAMELESS),
      ...("shownAs" in rest && { shownAs: NAMELESS, address: "" }),
    };
  });
}

/** Returns the options with which a saved game's room is created again. */
export function creationOf(adopted: AdoptedGame): GameCreation {
  const { terms, ...rest } = JSON.parse(adopted.head) as Head;
  const map = terms.drawing && parseMap(terms.drawing.text, terms.drawing.name).map;
  const recording = adopted.parts.map((part): unknown => JSON.parse(part));
  return {
    ...terms,
    gameMap: () => map,
    restored: { ...rest, adopted, play: JSON.parse(adopted.play), recording },
  };
}
