import { signal } from "@preact/signals";
import { Notes, type SeatNotes } from "@zmeika/client";
import { createMatch, deadlineOf, type Match, type MatchEvent, type Tick } from "@zmeika/rules";
import type { Journal, ReplayTexts } from "@zmeika/runner";
import type { OpenGame } from "../../replay/viewer.ts";
import type { GameSetup } from "../../engine/brain.ts";

/** The notes are gathered again at most this often, because that takes longer as the game grows. */
const NOTES_MS = 200;

/** A WatchedGame keeps each tick of a game as it is played, so that the game can be shown before it is over. */
export class WatchedGame implements OpenGame {
  readonly setup: GameSetup;
  readonly ownSeat: number;
  readonly players: OpenGame["players"];
  readonly place = undefined;
  readonly events: MatchEvent[] = [];
  /** These are null until the game is over. */
  readonly texts = signal<ReplayTexts | null>(null);
  readonly #notes = signal<Notes | null>(null);
  readonly #states: [Match, ...Match[]];
  #journals: readonly Journal[] = [];
  #gathering: ReturnType<typeof setTimeout> | undefined;
  #asked: { readonly tick: number; readonly printed: string } | null = null;

  constructor(setup: GameSetup, ownSeat: number) {
    this.setup = setup;
    this.ownSeat = ownSeat;
    this.players = setup.brains.map(({ name }) => ({ name, moves: "", score: 0 }));
    this.#states = [createMatch({ ...setup.settings, players: setup.brains.length }, setup.map)];
  }

  get notes(): Notes | null {
    return this.#notes.value;
  }

  get checkedTicks(): number {
    return this.#states.length - 1;
  }

  get isChecked(): boolean {
    return this.at(Infinity).outcome !== null;
  }

  get lastTick(): number {
    return this.isChecked ? this.checkedTicks : deadlineOf(this.at(Infinity));
  }

  at(tick: number): Match {
    return this.#states[Math.min(tick, this.checkedTicks)] ?? this.#states[0];
  }

  after({ tick }: Match): Match {
    return this.at(tick + 1);
  }

  add({ match, events }: Tick, journals: readonly Journal[]): void {
    this.#states.push(match);
    this.events.push(...events);
    this.#journals = journals;
    if (match.outcome || match.tick === 1) this.#gatherNotes();
    else this.#gathering ??= setTimeout(() => this.#gatherNotes(), NOTES_MS);
  }

  /** Shows what the edited bot printed on one tick in place of what it printed in the game, so its marks show too. */
  showAsked(asked: { readonly tick: number; readonly printed: string } | null): void {
    this.#asked = asked;
    this.#gatherNotes();
  }

  #gatherNotes(): void {
    clearTimeout(this.#gathering);
    this.#gathering = undefined;
    const asked = this.#asked;
    const seats = this.#journals.flatMap((journal, seat): SeatNotes | [] => {
      if (!("code" in (this.setup.brains[seat] ?? {}))) return [];
      const notes = journal.notesFor(seat);
      if (!asked || seat !== this.ownSeat) return notes;
      const others = notes.details.filter(({ tick }) => tick !== asked.tick);
      const own = { ...notes.details.find(({ tick }) => tick === asked.tick), ...asked };
      return { ...notes, details: [...others, own] };
    });
    // The author's own bot comes first, so that its marks are the ones on the floor.
    seats.sort((a, b) => Number(b.seat === this.ownSeat) - Number(a.seat === this.ownSeat));
    this.#notes.value = new Notes(seats, this);
  }
}
