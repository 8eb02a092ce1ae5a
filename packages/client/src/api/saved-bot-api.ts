import type { BotCode, BotVersion, SavedBot, SaveReply, SaveRequest } from "@zmeika/protocol";
import type { Http } from "./http.ts";

const ROOT = ["me", "saved-bots"];

/**
 * SavedBotApi keeps a named player's bots on a server that has a database. Requests reject with a `Refusal` or with
 * `Unreachable`, and a refused request changes nothing.
 */
export class SavedBotApi {
  readonly #http: Http;

  constructor(http: Http) {
    this.#http = http;
  }

  /** Lists the bots with their code, oldest first. A guest has none. */
  async list(): Promise<SavedBot[]> {
    return (await this.#http.json<{ bots: SavedBot[] }>(ROOT)).bots;
  }

  /**
   * Creates or changes a bot. Send one request at a time, at most once in `SAVE_INTERVAL_MS`, with the revision of the
   * last reply. Check the reply's `newer`: a stale write resolves too. Sending what the server already has is never
   * stale, so a request can be repeated. A bot that was deleted elsewhere is created again.
   */
  save(id: string, request: SaveRequest): Promise<SaveReply> {
    return this.#http.json([...ROOT, id], { method: "PUT", body: request });
  }

  /** Deletes the bot and its versions. Deleting a second time changes nothing. */
  async delete(id: string): Promise<void> {
    await this.#http.json([...ROOT, id], { method: "DELETE" });
  }

  /** Lists the versions without their code, newest first. An unknown bot has none. */
  async versions(id: string): Promise<BotVersion[]> {
    return (await this.#http.json<{ versions: BotVersion[] }>([...ROOT, id, "versions"])).versions;
  }

  /** Rejects with `versionGone` if the version has made room for newer ones. */
  version(id: string, number: number): Promise<BotCode> {
    return this.#http.json([...ROOT, id, "versions", String(number)]);
  }
}
