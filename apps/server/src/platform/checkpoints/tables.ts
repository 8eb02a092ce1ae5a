import type { SavedGame } from "./checkpoint-store.ts";

export interface CheckpointRow extends Omit<SavedGame, "roomId"> {
  room: string;
  /**
   * This is null while the game has no holder, which has been so since `orphaned_at`. It is empty in a marker, which
   * holds no game and only refuses late writes.
   */
  lease: string | null;
  orphaned_at: number;
  /** The recording has this many parts. */
  parts: number;
  /** This is the number of the adoption, until the new holder first writes the game. Otherwise it is 0. */
  attempt: number;
}

declare module "../store/tables.ts" {
  interface Tables {
    /** `progress` is the compressed text of the last batch. */
    leases: { lease: string; process: string; beat: number; renewed_at: number; progress: Buffer };
    checkpoints: CheckpointRow;
    checkpoint_parts: { room: string; part: number; entries: string };
  }
}
