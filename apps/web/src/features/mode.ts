import type { Listings, ModeName, Sessions } from "@zmeika/client";
import type { Catalogue, GameMap } from "@zmeika/rules";
import type { ComponentChildren, VNode } from "preact";
import type { ModeAddress, Navigation } from "../app/navigation.ts";

/** The form offers only this map. */
export interface FixedMap {
  readonly map: GameMap;
  /** Returns the map's join option. A drawing is posted first. */
  readonly post: () => Promise<string>;
}

export interface FormProps {
  readonly fixed?: FixedMap | undefined;
  readonly catalogue: Catalogue;
  readonly navigation: Navigation;
  /** The children end the form, and include its submit button. */
  readonly children: ComponentChildren;
}

export interface ShortcutProps {
  /** This is null until the server has answered. */
  readonly catalogue: Catalogue | null;
  /** The server does not answer, or there is none. */
  readonly isOffline: boolean;
  readonly navigation: Navigation;
}

/** This is what the page needs from a mode. Texts are functions, because the language can change. */
export interface PageMode<Mode extends ModeName> extends ModeAddress {
  title(): string;
  joinTitle(): string;
  /** Says why nobody can take a seat in this game, or returns null if a seat is open. */
  whyClosed(listing: Listings[Mode]): string | null;
  /** Tells whether this server can create a game of this mode. */
  isOffered(catalogue: Catalogue): boolean;
  /** These buttons on the first screen start a game at once. */
  readonly Shortcuts?: (props: ShortcutProps) => VNode;
  /** This is the text of a game's row in the list. The element with `titleId` names the game. */
  readonly Summary: (props: { readonly listing: Listings[Mode]; readonly titleId: string }) => VNode;
  readonly Form: (props: FormProps) => VNode;
  /** This keeps the player in touch with their game while an overlay covers its screen. */
  readonly Covered?: (props: { readonly session: Sessions[Mode] }) => VNode;
  readonly Screen: (props: { readonly session: Sessions[Mode]; readonly navigation: Navigation }) => VNode;
}
