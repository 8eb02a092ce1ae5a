import { type AdoptedGame, type Checkpoint, CHECKPOINT_VERSION, progressLine } from "./checkpoint-store.ts";

/** A game that only moves is written whole about this often, which bounds the entries in each batch's progress. */
const WHOLE_EVERY_MS = 15_000;

/** A restored game that has run for this long has not killed its process. */
const PROVEN_MS = 5000;

/** Holds a room as text. */
export interface RoomSnapshot extends Pick<Checkpoint, "head" | "play" | "entries"> {
  /** This marks the end of `entries` in the recording. It is undefined if the room records nothing now. */
  readonly mark: Mark | undefined;
  /** The room waits for its players to return. */
  readonly isPaused: boolean;
}

export interface Mark {
  /** This names the recording. */
  readonly series: string;
  readonly position: readonly number[];
}

/** A room needs these members so that it can be saved. */
export interface SavableRoom {
  readonly roomId: string;
  readonly roomName: string;
  /** The entries are those after the mark, or all of them if the mark belongs to another recording. */
  snapshot(after: Mark | undefined): RoomSnapshot;
  /** Stops play until the players are back, and then counts down. */
  pause(): void;
  /** Closes the room without a record, and tells its clients to reconnect. The game goes on elsewhere. */
  handOver(): void;
}

/** A match's record carries this, so that the result and the room's checkpoint are stored together. */
export interface Seal extends Pick<Checkpoint, "roomId" | "epoch"> {
  /** This is missing if the room has closed. */
  readonly finished?: Checkpoint;
}

/** Tracks what the store has of one game, and works out what must be written next. */
export class KeptGame {
  readonly room: SavableRoom;
  readonly roomId: string;
  readonly epoch: number;
  /** This is the game's line in the batch's progress. */
  progress = "";
  /** The room's checkpoints wait until this match is stored. */
  awaitedMatch: string | undefined;
  isReleased = false;
  #serial: number;
  #fence: number;
  #strikes: number;
  #runsSince: number | undefined;
  /** The last whole write may or may not have been stored, so nothing can build on it. */
  #isUnsure = false;
  #stored:
    | { readonly checkpoint: Checkpoint; readonly mark: Mark | undefined; readonly dueAt: number }
    | undefined;
  #parts = 0;

  constructor(room: SavableRoom, adopted?: AdoptedGame) {
    this.room = room;
    this.roomId = room.roomId;
    this.epoch = adopted?.epoch ?? 0;
    this.#serial = adopted?.serial ?? 0;
    this.#fence = adopted?.fence ?? 0;
    this.#strikes = adopted?.strikes ?? 0;
    if (!adopted) return;
    // The restored recording ends where the stored one does.
    const { checkpoint, mark } = this.#take();
    this.#stored = { checkpoint, mark, dueAt: 0 };
    this.#parts = adopted.parts.length;
  }

  get isStored(): boolean {
    return this.#stored !== undefined;
  }

  /** The room has a running match. */
  get isRecording(): boolean {
    return this.room.snapshot(this.#stored?.mark).mark !== undefined;
  }

  /** Returns a whole write if one is due, with a function to call once it is stored. Otherwise updates `progress`. */
  next(isForced: boolean): { readonly checkpoint: Checkpoint; readonly onStored: () => void } | undefined {
    const { checkpoint, mark } = this.#take();
    const { checkpoint: old, dueAt = 0 } = this.#stored ?? {};
    const { head, play, entries, fence, strikes, part } = checkpoint;
    const isSameHead = old?.head === head && old.fence === fence && old.strikes === strikes;
    this.progress = "";
    if (isSameHead && !isForced && !this.isReleased && !this.#isUnsure) {
      if (old.play === play && entries === "") return undefined;
      if (performance.now() < dueAt && part === this.#parts) {
        this.progress = progressLine(checkpoint);
        return undefined;
      }
    }
    const onStored = (): void => {
      // The time varies, so that games which began together are not written together for ever.
      this.#stored = { checkpoint, mark, dueAt: performance.now() + WHOLE_EVERY_MS * (0.5 + Math.random()) };
      this.#parts = part + Number(entries !== "");
      this.#isUnsure = false;
    };
    this.#isUnsure = true;
    return { checkpoint, onStored };
  }

  /** Returns a whole write that is not meant for the store yet, so nothing builds on it. */
  copy(): Checkpoint {
    return this.#take().checkpoint;
  }

  /** The store has lost the game, so the next write holds its whole recording. */
  startOver(): void {
    this.#stored = undefined;
  }

  seal(matchId: string, isClosing: boolean): Seal {
    this.awaitedMatch = matchId;
    return {
      roomId: this.roomId,
      epoch: this.epoch,
      ...(!isClosing && { finished: this.#take().checkpoint }),
    };
  }

  #take(): { checkpoint: Checkpoint; mark: Mark | undefined } {
    const { roomId, roomName: mode } = this.room;
    const last = this.#stored?.mark;
    const { head, play, entries, mark, isPaused } = this.room.snapshot(last);
    if (!isPaused && mark) this.#fence = this.epoch;
    this.#runsSince = isPaused ? undefined : (this.#runsSince ?? performance.now());
    if (this.isReleased || performance.now() - (this.#runsSince ?? Infinity) > PROVEN_MS) this.#strikes = 0;
    const checkpoint = {
      roomId,
      mode,
      version: CHECKPOINT_VERSION,
      epoch: this.epoch,
      fence: this.#fence,
      serial: ++this.#serial,
      strikes: this.#strikes,
      head,
      play,
      part: mark && mark.series === last?.series ? this.#parts : 0,
      entries,
      isReleased: this.isReleased,
    };
    return { checkpoint, mark };
  }
}
