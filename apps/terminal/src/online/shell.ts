import type { AnySession, EntryOptions, GameServer } from "@zmeika/client";
import type { Scene } from "../screen.ts";
import type { Dialog } from "./dialogs.ts";

/** What the scenes of online play ask of the program round them. */
export interface Shell {
  readonly server: GameServer;
  /** To be spread into the options of a join. */
  readonly identity: Pick<EntryOptions, "name" | "watch">;
  /** An address and then the lines of its QR code, to show while waiting for players. */
  readonly banner: readonly string[];
  /** Without a scene, the list of games. */
  show(scene?: Scene): void;
  tell(notice: string): void;
  ask(dialog: Dialog): void;
  /** Shows the game once it is joined, or else the refusal. */
  enter(join: () => Promise<AnySession>): void;
}
