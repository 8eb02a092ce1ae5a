import { randomUUID } from "node:crypto";
import type { SnakeView } from "@zmeika/brains";
import { isDirection } from "@zmeika/rules";
import {
  type Answer,
  type AnyView,
  type BrainInstance,
  type Driver,
  type GameTerms,
  type Mishap,
  NONSENSE,
  Supervisor,
} from "@zmeika/runner";
import { call, endpointOf, objectIn, type Reply } from "./call.ts";
import { requestOf } from "./request.ts";

/** `/start` and `/end` get at least this much time. Their replies are ignored. */
const NOTICE_MS = 1000;

export class BattlesnakeDriver implements Driver {
  readonly #url: string;
  readonly #health: number;
  readonly #moves = new Supervisor(() => this.#asker());
  #gameId = "";
  #latencyMs = 0;
  #own: SnakeView | undefined;

  constructor(url: string, health: number) {
    this.#url = url;
    this.#health = health;
  }

  async start(view: AnyView, terms: GameTerms): Promise<void> {
    this.#gameId = randomUUID();
    this.#latencyMs = 0;
    await this.#notify("start", view);
    await this.#moves.start(view, terms);
  }

  async move(view: AnyView, waitMs: number): Promise<Answer> {
    const answer = await this.#moves.move(view, waitMs);
    if ("fault" in answer && answer.isLate) this.#latencyMs = view.timeLimitMs;
    return answer;
  }

  recover(): Promise<Mishap | null> {
    return this.#moves.recover();
  }

  async end(view: AnyView): Promise<void> {
    await this.#moves.end();
    await this.#notify("end", view);
  }

  #asker(): BrainInstance {
    let request = new AbortController();
    return {
      ask: async (view) => {
        request = new AbortController();
        const began = performance.now();
        const reply = await this.#post("move", view, request.signal);
        const ms = performance.now() - began;
        this.#latencyMs = Math.min(ms, view.timeLimitMs);
        if ("fault" in reply) return reply;
        // The official Battlesnake client accepts the key in upper or lower case, so this driver does too.
        const [, direction] =
          Object.entries(objectIn(reply.text) ?? {}).findLast(([key]) => /^move$/i.test(key)) ?? [];
        return isDirection(direction) ? { direction, ms } : NONSENSE;
      },
      giveUp() {
        request.abort();
        return Promise.resolve(true);
      },
      stop: () => request.abort(),
    };
  }

  #notify(path: string, view: AnyView): Promise<Reply> {
    return this.#post(path, view, AbortSignal.timeout(Math.max(view.timeLimitMs, NOTICE_MS)));
  }

  async #post(path: string, view: AnyView, signal: AbortSignal): Promise<Reply> {
    if (view.mode !== "match") return { fault: "it plays only matches" };
    const own = (this.#own =
      view.snakes.find(({ id, body }) => id === view.you && body.length > 0) ?? this.#own);
    if (!own) return { fault: "it has no snake" };
    const circumstances = { gameId: this.#gameId, health: this.#health, latencyMs: this.#latencyMs, own };
    return call(endpointOf(this.#url, path), signal, requestOf(view, circumstances));
  }
}
