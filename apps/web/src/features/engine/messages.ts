import type { Answer, AnyView } from "@zmeika/runner";

/** A sandbox can fetch nothing, so the page hands it these files. It replies with null, or with why it failed. */
export interface Boot {
  readonly files: readonly Blob[];
}

/**
 * After the boot, the page sends a sandbox either a port, on which one bot plays one game, or null to forget that bot.
 * The sandbox replies to null with whether it can take another bot.
 */
export type Tenancy = MessagePort | null;

/** The sandbox stops a bot that works on a question for longer than `patienceMs`. */
export type Question = { readonly patienceMs: number } & (
  | { readonly kind: "load"; readonly code: string; readonly seed: number | undefined }
  | { readonly kind: "move"; readonly view: string; readonly mode: AnyView["mode"] }
  | { readonly kind: "ping" }
);

export type Request = Question & { readonly id: number };

/** A reply without an answer carries only what the bot has printed so far. */
export interface Reply {
  readonly id: number;
  readonly printed: string;
  readonly answer?: Answer | undefined;
}

/** A Lease is the use of one sandbox for one game. */
export interface Lease {
  readonly port: MessagePort;
  /** `hasHung` says that the bot is past its time, and not merely still at work. */
  release(hasHung: boolean): void;
}
