import type { Listings, ModeName, Sessions } from "@zmeika/client";
import type { Catalogue } from "@zmeika/rules";
import type { ComponentChildren, VNode } from "preact";
import type { ModeAddress, Navigation } from "../app/navigation.ts";

export interface FormProps {
  readonly catalogue: Catalogue;
  readonly navigation: Navigation;
  /** The end of the form, with its submit button. */
  readonly children: ComponentChildren;
}

export interface ShortcutProps {
  /** Null until the server has answered. */
  readonly catalogue: Catalogue | null;
  readonly navigation: Navigation;
}

/** What the page needs of a mode. Texts are functions, since the language can change. */
export interface PageMode<Mode extends ModeName> extends ModeAddress {
  title(): string;
  joinTitle(): string;
  /** Why nobody can take a seat in a game with this listing, if nobody can. */
  whyClosed(listing: Listings[Mode]): string | null;
  /** Whether this server can create a game of this mode at all. */
  isOffered(catalogue: Catalogue): boolean;
  /** Buttons on the first screen that start a game at once. */
  readonly Shortcuts?: (props: ShortcutProps) => VNode;
  /** The words of its row in the list of games. The element with `titleId` names the game. */
  readonly Summary: (props: { readonly listing: Listings[Mode]; readonly titleId: string }) => VNode;
  readonly Form: (props: FormProps) => VNode;
  readonly Screen: (props: { readonly session: Sessions[Mode]; readonly navigation: Navigation }) => VNode;
}
