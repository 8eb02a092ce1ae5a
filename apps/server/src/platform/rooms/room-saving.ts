import { CloseCode, type Room } from "@colyseus/core";
import type { Checkpoints } from "../checkpoints/checkpoints.ts";
import type { Mark, RoomSnapshot, SavableRoom, Seal } from "../checkpoints/kept-game.ts";
import { guarded } from "../colyseus/contain-faults.ts";
import type { Reconnections } from "../colyseus/reconnections.ts";
import type { Authority } from "./authority.ts";
import { type GameCreation, headText, termsText, withoutNames } from "./saved-room.ts";

interface Parts {
  readonly room: Room;
  readonly authority: () => Authority;
  readonly reconnections: Reconnections;
  readonly checkpoints: Checkpoints;
}

/** Presents a game's room to the checkpoints. */
export class RoomSaving implements SavableRoom {
  readonly #parts: Parts;
  #terms = "";
  /** These players have deleted their data, so their names are not saved. */
  readonly #forgotten = new Set<string>();
  /** This is kept until the room next changes. */
  #head: string | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  get roomId(): string {
    return this.#parts.room.roomId;
  }

  get roomName(): string {
    return this.#parts.room.roomName;
  }

  /** Call this when the room has opened. */
  start(options: GameCreation): void {
    const { checkpoints, authority } = this.#parts;
    if (checkpoints.exist) this.#terms = termsText(options);
    if (options.restored) authority().pause();
    checkpoints.add(this, options.restored?.adopted);
  }

  /** Call this when anything but the board may have changed. */
  noteChange(): void {
    this.#head = undefined;
  }

  snapshot(after: Mark | undefined): RoomSnapshot {
    const authority = this.#parts.authority();
    const { mark, entries = "" } = authority.recordingAfter?.(after) ?? {};
    const play = JSON.stringify(authority.savedPlay());
    return { head: this.#savedHead(), play, isPaused: authority.isPaused, mark, entries };
  }

  forget(players: readonly string[]): void {
    if (!this.#parts.checkpoints.holds(this.roomId)) return;
    for (const id of players.filter((each) => this.#savedHead().includes(each))) {
      this.#forgotten.add(id);
      this.noteChange();
    }
  }

  /** A player who joins again has chosen a name again. */
  remember(player: string): void {
    this.#forgotten.delete(player);
  }

  pause(): void {
    guarded(this.#parts.room, () => this.#parts.authority().pause())();
  }

  handOver(): void {
    this.#parts.authority().close(true);
    void this.#parts.room.disconnect(CloseCode.MAY_TRY_RECONNECT);
  }

  /** Returns what a match's record must carry, so that its room is never restored to a time before the result. */
  seal(matchId: string): Seal | undefined {
    this.noteChange();
    return this.#parts.checkpoints.seal(this.roomId, matchId, this.#parts.authority().isClosed);
  }

  /** Moves the game to another process, or keeps it for the next start. Returns false if games are not saved. */
  moveOn(): boolean {
    this.#parts.checkpoints.release(this.roomId);
    return this.#parts.checkpoints.exist;
  }

  #savedHead(): string {
    const authority = this.#parts.authority();
    return (this.#head ??= withoutNames(
      headText(this.#terms, {
        tickets: this.#parts.reconnections.tickets,
        members: authority.members.map((member) => ({ ...member, lastSerial: 0 })),
        head: authority.savedHead(),
      }),
      this.#forgotten,
    ));
  }
}
