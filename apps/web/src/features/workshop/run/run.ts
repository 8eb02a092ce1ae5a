import { type Contender, playGame } from "@zmeika/runner";
import { Viewer } from "../../replay/viewer.ts";
import type { GameSetup } from "../../engine/brain.ts";
import { contenderFor, MOVE_TIMEOUT_MS } from "../../engine/index.ts";
import { Person } from "./person.ts";
import { WatchedGame } from "./watched-game.ts";

/** A RunSetup says which seat has the bot that is being written, and which the author's own keys. */
export interface RunSetup extends GameSetup {
  readonly ownSeat: number;
  readonly personSeat?: number | undefined;
}

/** A Run plays one game as fast as its brains answer, and shows it at its own speed meanwhile. */
export class Run {
  readonly game: WatchedGame;
  readonly viewer: Viewer;
  readonly person: Person | null;
  readonly #stopping = new AbortController();

  constructor(setup: RunSetup) {
    this.game = new WatchedGame(setup, setup.ownSeat);
    this.viewer = new Viewer(this.game);
    this.viewer.inspecting.value = true;
    this.person = setup.personSeat === undefined ? null : new Person();
    // A person's game waits for their first key.
    if (this.person) this.viewer.toggle();
    this.#play(setup).catch((error: unknown) => {
      if (!this.#stopping.signal.aborted) throw error;
    });
  }

  stop(): void {
    this.#stopping.abort();
    this.person?.see(Infinity);
  }

  async #play({ brains, settings, map, seed, personSeat }: RunSetup): Promise<void> {
    const { game, person } = this;
    const { signal } = this.#stopping;
    const contenders = brains.map((brain, seat): Contender & { close?: () => void } =>
      person && seat === personSeat ? { name: brain.name, driver: person.driver } : contenderFor(brain),
    );
    const close = (): void => contenders.forEach((contender) => contender.close?.());
    // A bot that hangs must not keep its sandbox until its tick ends.
    signal.addEventListener("abort", close);
    const rules = { settings, map, timeoutMs: MOVE_TIMEOUT_MS, keepsReplays: true };
    try {
      const played = await playGame(
        contenders,
        rules,
        { brains: [...brains.keys()], seed },
        async (tick, journals) => {
          signal.throwIfAborted();
          game.add(tick, journals);
          // A person is not asked while their snake is off the field, and the game must not run ahead then.
          await person?.hasSeen(tick.match.tick - 1);
        },
      );
      game.texts.value = played.texts;
    } finally {
      close();
    }
  }
}
