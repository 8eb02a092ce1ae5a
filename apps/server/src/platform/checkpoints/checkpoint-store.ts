/** Raise this when a saved game can no longer be read as before, and keep reading the version before it. */
export const CHECKPOINT_VERSION = 1;

/** A store remembers a closed game for this long, so that a late write does not bring it back. */
export const CLOSED_KEPT_MS = 3_600_000;

/** Holds a game as text. Its parts change at different rates, so they are written at different rates. */
export interface SavedGame {
  readonly roomId: string;
  readonly mode: string;
  readonly version: number;
  /** This rises each time that a process takes the game over. A write with an older epoch is refused. */
  readonly epoch: number;
  /** Play has gone on in this epoch, so a result from an earlier epoch is refused. */
  readonly fence: number;
  /** This rises with each checkpoint. An earlier checkpoint never replaces a later one. */
  readonly serial: number;
  /** This many processes in a row have died without getting anywhere with the game. */
  readonly strikes: number;
  /** The head holds the terms, members and seats, which seldom change. */
  readonly head: string;
  /** This holds the board. */
  readonly play: string;
}

/** Describes one write of a whole game. */
export interface Checkpoint extends SavedGame {
  /** The recording for the replay is stored in parts. This write keeps the first `part` of them. */
  readonly part: number;
  /** These entries of the recording become the next part. */
  readonly entries: string;
  /** The writer gives the game up, so that any process can take it. */
  readonly isReleased: boolean;
}

/** This is newer than a game's last whole write. Its entries come after all the stored parts. */
export type Progress = Pick<Checkpoint, "roomId" | "epoch" | "serial" | "play" | "entries">;

/** One server holds one lease for all its games. */
export interface Holder {
  readonly lease: string;
  readonly processId: string;
}

export interface Lease extends Holder {
  /** This rises with each batch. */
  readonly beat: number;
}

/** A process writes one batch about once a second, in one atomic step. It also renews or creates the lease. */
export interface Batch extends Holder {
  readonly whole: readonly Checkpoint[];
  /** This has a line for each other game that has changed since its last whole write. It replaces the last batch's. */
  readonly progress: string;
  /** These games are deleted, unless another process has taken them. */
  readonly closed: readonly Pick<SavedGame, "roomId" | "epoch">[];
  /** A batch that has waited on disk was made this long ago. Only a server with a database has such batches. */
  readonly ageMs?: number;
}

export interface Survey {
  readonly leases: readonly Lease[];
  /** Some game has no holder. */
  readonly hasOrphans: boolean;
}

export interface Receipt extends Survey {
  /** These games of `whole` were refused, because another process has taken or ended them. */
  readonly lost: readonly string[];
  /** These games of `whole` were refused, because the store has lost the earlier parts of their recording. */
  readonly incomplete: readonly string[];
  /** The lease did not exist before this batch. */
  readonly isNewLease: boolean;
}

export interface AdoptedGame extends SavedGame {
  readonly parts: readonly string[];
  /** The game has had no holder for this long, on the store's clock. */
  readonly orphanedMs: number;
}

export interface Adoption {
  readonly lease: string;
  readonly most: number;
  /** A game is taken only if it has had no holder for this long. */
  readonly afterMs: number;
  /** A game of a later version is left to another process, unless it has had no holder for this long. */
  readonly laterVersionAfterMs: number;
  /** A call whose answer was lost is repeated with the same number, from 1. That frees the games which it took. */
  readonly attempt?: number;
}

/** Keeps the games of all processes. Each call is one atomic step, and may reject with a `Refusal`. */
export interface CheckpointStore {
  /** A game that has no holder and still has the batch's epoch goes back to the writer. */
  saveBatch(batch: Batch): Promise<Receipt>;
  surveyLeases(): Promise<Survey>;
  /**
   * Ends a lease, unless its beat has changed. Its games get their last progress and one more strike, and have no
   * holder. That time counts from now if `wasSeenAlive`, and otherwise from the last batch. Returns their number.
   */
  endLease(lease: Pick<Lease, "lease" | "beat">, wasSeenAlive: boolean): Promise<number>;
  /** Takes games that have no holder, and raises their epoch. It takes nothing if the lease has ended. */
  adoptGames(adoption: Adoption): Promise<AdoptedGame[]>;
  /** Returns null for a game that has no holder, and undefined if there is no such game. */
  holderOfGame(roomId: string): Promise<Holder | null | undefined>;
}

/** JSON holds neither tabs nor line breaks, so the texts need no escaping. */
export function progressLine({ roomId, epoch, serial, play, entries }: Progress): string {
  return `${roomId}\t${epoch}\t${serial}\t${play}\t${entries}\n`;
}

export function readProgress(text: string): Progress[] {
  return text
    .split("\n")
    .slice(0, -1)
    .map((line) => {
      const [roomId = "", epoch, serial, play = "", entries = ""] = line.split("\t");
      return { roomId, epoch: Number(epoch), serial: Number(serial), play, entries };
    });
}
