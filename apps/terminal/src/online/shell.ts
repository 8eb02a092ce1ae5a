import {
  type AnySession,
  type EntryOptions,
  failureText,
  type GameServer,
  type RefusalWording,
} from "@zmeika/client";
import type { Scene } from "../screen.ts";
import type { Dialog } from "./dialogs.ts";
import type { OwnPlayer } from "./own-player.ts";

/** The Shell is what the scenes of online play can ask of the program that shows them. */
export interface Shell {
  readonly server: GameServer;
  readonly player: OwnPlayer;
  /** Every join includes these options. */
  readonly identity: Pick<EntryOptions, "name" | "watch">;
  /** The banner is an address and the lines of its QR code. It is shown while waiting for players. */
  readonly banner: readonly string[];
  /** This is the session of the current game, if there is one. */
  readonly session: AnySession | null;
  readonly isJoining: boolean;
  leave(): Promise<void>;
  /** Shows this tournament instead of the list of games. Null returns to the list. */
  attend(tournament: string | null): void;
  /** Shows this scene, and comes back to it after each game. Null returns to the list. */
  stayAt(scene: Scene | null): void;
  /** Shows a scene, or the list of games if no scene is given. */
  show(scene?: Scene): void;
  tell(notice: string): void;
  ask(dialog: Dialog): void;
  /** Joins a game and shows it, or shows the refusal. `waiting` is shown meanwhile, and Escape cancels the wait. */
  enter(join: (signal: AbortSignal) => Promise<AnySession | null>, waiting?: Scene): void;
}

const HOW_TO_WATCH = "To watch it, choose it in the list and press v.";

const REFUSALS: RefusalWording = {
  textTooLong: ({ params, sentence }) =>
    params.field === "name" ? `Start again with a --name of at most ${params.most} characters.` : sentence,
  notAChoice: ({ params, sentence }) =>
    params.field === "watch" ? "A world has no spectators. Join it to play." : sentence,
  unknownMap: ({ params }) =>
    `This server has no such map. Give --map a file or one of these: ${params.maps}.`,
  notAGameId: "That is not the id of a game. Check --room, or choose a game from the list.",
  gameStarted: `This game has already started. ${HOW_TO_WATCH}`,
  gameFull: `This game is full. ${HOW_TO_WATCH}`,
  badChat: ({ params }) => `A chat message must have 1 to ${params.most} characters.`,
  nameTaken: "That name is taken. Choose another name.",
  nameNeededForLadder: "Rated play needs a claimed name. In the list of games, press l and then c.",
  keyRetired:
    "Your key has been replaced or deleted. Copy your new link from the page, and give it as --server.",
};

/** Describes an error for a player in the terminal, with the key to press or the flag to change. */
export function noticeFor(error: unknown): string {
  return failureText(error, REFUSALS);
}
