import type { BotCode } from "@zmeika/client";
import type { GameRules, LineUp, PlayedGame } from "@zmeika/runner";
import type { Brain } from "./brain.ts";
import type { FromThread, ToThread } from "./game-messages.ts";
import type { Lease } from "./messages.ts";
import { lease } from "./sandboxes.ts";
import { giveBack, takeThread } from "./threads.ts";

/** A Lane plays games one after another on a thread, and gets that thread its sandboxes. */
export class Lane {
  readonly #thread = takeThread();
  readonly #leases = new Map<number, Lease>();
  #game: { resolve(game: PlayedGame): void; reject(error: unknown): void } | undefined;
  #isClosed = false;

  constructor(brains: readonly Brain[], rules: GameRules) {
    this.#thread.port.onmessage = ({ data }: MessageEvent<FromThread>) => this.#hear(data);
    this.#thread.onerror = () =>
      this.#game?.reject(new Error("The thread for the games could not be started"));
    this.#send({ kind: "run", brains, rules });
  }

  /** The promise never settles if the lane is closed first. */
  play(lineUp: LineUp): Promise<PlayedGame> {
    this.#send({ kind: "play", lineUp });
    return new Promise((resolve, reject) => (this.#game = { resolve, reject }));
  }

  close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    if (this.#game) this.#thread.terminate();
    else giveBack(this.#thread);
    for (const held of this.#leases.values()) held.release(false);
  }

  #hear(message: FromThread): void {
    if (message.kind === "lease") void this.#lease(message.id, message.bot);
    else if (message.kind === "failed") this.#game?.reject(message.error);
    else if (message.kind === "release") {
      this.#leases.get(message.id)?.release(message.hasHung);
      this.#leases.delete(message.id);
    } else {
      this.#game?.resolve(message.game);
      this.#game = undefined;
    }
  }

  async #lease(id: number, bot: BotCode): Promise<void> {
    try {
      const held = await lease(bot);
      if (this.#isClosed) {
        held.release(false);
        return;
      }
      this.#leases.set(id, held);
      this.#send({ kind: "leased", id, port: held.port }, [held.port]);
    } catch (error) {
      this.#send({ kind: "leased", id, port: error as Error });
    }
  }

  #send(message: ToThread, transfer: Transferable[] = []): void {
    this.#thread.port.postMessage(message, transfer);
  }
}
