import type { Level } from "@zmeika/brains";
import type { BotCode } from "@zmeika/client";
import type { AnyView, GameRules, LineUp, PlayedGame } from "@zmeika/runner";
import type { Brain } from "./brain.ts";

/** A thread either thinks for one level, or plays whole games. It replies to `think` with an `Answer`. */
export type ToThread =
  | { readonly kind: "level"; level: Level; view: AnyView; isLive: boolean; seed: number | undefined }
  | { readonly kind: "think"; view: AnyView; waitMs: number }
  | { readonly kind: "run"; brains: readonly Brain[]; rules: GameRules }
  | { readonly kind: "play"; lineUp: LineUp }
  | { readonly kind: "leased"; id: number; port: MessagePort | Error };

/** Only the page can make a frame, so a thread asks it for sandboxes. */
export type FromThread =
  | { readonly kind: "lease"; id: number; bot: BotCode }
  | { readonly kind: "release"; id: number; hasHung: boolean }
  | { readonly kind: "played"; game: PlayedGame }
  | { readonly kind: "failed"; error: unknown };
