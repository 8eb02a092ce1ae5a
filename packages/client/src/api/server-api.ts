import { MatchMakeError } from "@colyseus/sdk";
import { isLoopbackHost } from "@zmeika/protocol";
import { explain } from "../connection/errors.ts";

const ANSWER_MS = 10_000;

/** A server's HTTP requests. They reject with a `Refusal` or with `Unreachable`. */
export class ServerApi {
  readonly #origin: string;

  constructor(origin: string) {
    this.#origin = origin;
  }

  /** Where a friend's device reaches this server; null if it listens on this computer only. */
  async shareableOrigin(): Promise<string | null> {
    if (!isLoopbackHost(new URL(this.#origin).hostname)) return this.#origin;
    const [origin = null] = await this.#get("network-origins", (text) => JSON.parse(text) as string[]);
    return origin;
  }

  /** The file of the last match that ended in this room, for as long as the room lasts. */
  replayOf(roomId: string): Promise<string> {
    return this.#get(`replays/${encodeURIComponent(roomId)}`, (text) => text);
  }

  async #get<Value>(path: string, read: (text: string) => Value): Promise<Value> {
    try {
      const response = await fetch(`${this.#origin}/api/${path}`, { signal: AbortSignal.timeout(ANSWER_MS) });
      const text = await response.text();
      if (response.ok) return read(text);
      throw new MatchMakeError((JSON.parse(text) as { error: string }).error, response.status);
    } catch (error) {
      throw explain(error, this.#origin);
    }
  }
}
