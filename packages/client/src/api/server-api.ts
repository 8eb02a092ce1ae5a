import { MatchMakeError } from "@colyseus/sdk";
import { type GameInfo, type InviteInfo, isLoopbackHost } from "@zmeika/protocol";
import { explain } from "../connection/errors.ts";

const ANSWER_MS = 10_000;

/** A server's HTTP requests. They reject with a `Refusal` or with `Unreachable`. */
export class ServerApi {
  readonly #origin: string;
  readonly #headers: Record<string, string>;

  constructor(origin: string, key: string | undefined) {
    this.#headers = key === undefined ? {} : { authorization: `Bearer ${key}` };
    this.#origin = origin;
  }

  /** `origin` is where a friend's device reaches this server; null if only this computer is known to. */
  async invite(): Promise<InviteInfo & { readonly origin: string | null }> {
    if (!isLoopbackHost(new URL(this.#origin).hostname))
      return { origin: this.#origin, isRemote: true, networkOrigins: [], command: "zmeika" };
    const info = await this.#get("invite", (text) => JSON.parse(text) as InviteInfo);
    return { ...info, origin: info.networkOrigins[0] ?? null };
  }

  game(id: string): Promise<GameInfo> {
    return this.#get(`games/${encodeURIComponent(id)}`, (text) => JSON.parse(text) as GameInfo);
  }

  /** The file of a match that ended in this room, while the room lasts. Without `matchId`, of its last one. */
  replayOf(roomId: string, matchId?: string): Promise<string> {
    const query = matchId === undefined ? "" : `?match=${encodeURIComponent(matchId)}`;
    return this.#get(`replays/${encodeURIComponent(roomId)}${query}`, (text) => text);
  }

  async #get<Value>(path: string, read: (text: string) => Value): Promise<Value> {
    try {
      const response = await fetch(`${this.#origin}/api/${path}`, {
        headers: this.#headers,
        signal: AbortSignal.timeout(ANSWER_MS),
      });
      const text = await response.text();
      if (response.ok) return read(text);
      throw new MatchMakeError((JSON.parse(text) as { error: string }).error, response.status);
    } catch (error) {
      throw explain(error, this.#origin);
    }
  }
}
