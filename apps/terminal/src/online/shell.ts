import { type AnySession, type EntryOptions, type GameServer, Refusal, Unreachable } from "@zmeika/client";
import type { Scene } from "../screen.ts";
import type { Dialog } from "./dialogs.ts";
import type { OwnPlayer } from "./own-player.ts";

/** What the scenes of online play ask of the program round them. */
export interface Shell {
  readonly server: GameServer;
  readonly player: OwnPlayer;
  /** To be spread into the options of a join. */
  readonly identity: Pick<EntryOptions, "name" | "watch">;
  /** An address and then the lines of its QR code, to show while waiting for players. */
  readonly banner: readonly string[];
  /** The game that it is in. */
  readonly session: AnySession | null;
  readonly isJoining: boolean;
  leave(): Promise<void>;
  /** Shows this tournament in place of the list of games, until it is given null. */
  attend(tournament: string | null): void;
  /** Without a scene, the list of games. */
  show(scene?: Scene): void;
  tell(notice: string): void;
  ask(dialog: Dialog): void;
  /** Shows the game once it is joined, or else the refusal. `waiting` is shown meanwhile, and Escape gives that up. */
  enter(join: (signal: AbortSignal) => Promise<AnySession | null>, waiting?: Scene): void;
}

export function failureText(error: unknown): string {
  return error instanceof Refusal || error instanceof Unreachable
    ? error.message
    : `That failed: ${String(error)}`;
}
