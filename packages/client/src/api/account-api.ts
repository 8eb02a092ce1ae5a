import type { Block, Me, OwnMap, PlayerRecords } from "@zmeika/protocol";
import { BlockList } from "./block-list.ts";
import type { Http } from "./http.ts";

const EXPORT_MS = 300_000;

/** A bot's key is shown only once, because the server keeps only its hash. */
export interface BotKey {
  readonly name: string;
  readonly key: string;
}

/** AccountApi has the requests that need a player's key. They reject with a `Refusal` or with `Unreachable`. */
export class AccountApi {
  readonly blocks = new BlockList(() => this.me());
  readonly #http: Http;

  constructor(http: Http) {
    this.#http = http;
  }

  /** The answer is based on the last call of `me`. Sessions hide the chat of blocked players. */
  isBlocked(player: string): boolean {
    return this.blocks.has(player);
  }

  async me(): Promise<Me> {
    const me = await this.#http.json<Me>(["me"]);
    this.blocks.take(me);
    return me;
  }

  /** Claims a name, or renames a player who has one. `bot` applies only to the first claim. */
  claim(name: string, bot = false): Promise<Me> {
    return this.#http.json(["me"], { method: "PUT", body: { name, bot } });
  }

  /** After this call, only the new key works. Store the new key first, because the reply may be lost. */
  replaceKey(key: string): Promise<Me> {
    return this.#http.json(["me", "key"], { method: "PUT", body: { key } });
  }

  /** Makes a recovery code, which ends the earlier one. The server cannot show it again. */
  async makeRecoveryCode(): Promise<string> {
    return (await this.#http.json<{ code: string }>(["me", "recovery-code"], { method: "PUT" })).code;
  }

  /** Resolves with the key that a recovery code opens. This request needs no key. */
  async recover(code: string): Promise<string> {
    return (await this.#http.json<{ key: string }>(["recovery"], { method: "POST", body: { code } })).key;
  }

  /** Gives this named player the matches and the other data of the guest who has that key. */
  takeGuest(key: string): Promise<Me> {
    return this.#http.json(["me", "guests"], { method: "POST", body: { key } });
  }

  /** Resolves with the player's data as the text of a JSON file. */
  exportData(): Promise<string> {
    return this.#http.text(["me", "export"], { timeoutMs: EXPORT_MS });
  }

  async deleteData(): Promise<void> {
    await this.#http.json(["me"], { method: "DELETE" });
  }

  addBot(name: string): Promise<BotKey> {
    return this.#http.json(["me", "bots"], { method: "POST", body: { name } });
  }

  renewBotKey(name: string): Promise<BotKey> {
    return this.#http.json(["me", "bots", name, "key"], { method: "PUT" });
  }

  async revokeBotKey(name: string): Promise<void> {
    await this.#http.json(["me", "bots", name, "key"], { method: "DELETE" });
  }

  async deleteBot(name: string): Promise<void> {
    await this.#http.json(["me", "bots", name], { method: "DELETE" });
  }

  /** Fetches the best scores and achievements of this player, who may be a guest. */
  records(): Promise<PlayerRecords> {
    return this.#http.json(["me", "records"]);
  }

  async maps(): Promise<OwnMap[]> {
    return (await this.#http.json<{ maps: OwnMap[] }>(["me", "maps"])).maps;
  }

  async unlistMap(id: string): Promise<void> {
    await this.#http.json(["me", "maps", id], { method: "DELETE" });
  }

  async block({ player, name }: Block): Promise<void> {
    await this.#http.json(["me", "blocks"], { method: "POST", body: { player, name } });
    this.blocks.add(player);
  }

  async unblock(player: string): Promise<void> {
    await this.#http.json(["me", "blocks", player], { method: "DELETE" });
    await this.me();
  }

  /** Reports a player. The operator also gets the room's recent chat. */
  async report(room: string, player: string): Promise<void> {
    await this.#http.json(["reports"], { method: "POST", body: { room, player } });
  }
}
