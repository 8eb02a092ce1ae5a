import { type GameServer, type Me, plainText, ratingText, refusalFor } from "@zmeika/client";

/** An OwnPlayer holds the user's account on this server. */
export class OwnPlayer {
  /** This is null until the server has answered, and on a server without a database. */
  me: Me | null = null;
  readonly #server: GameServer;

  constructor(server: GameServer) {
    this.#server = server;
  }

  /** Returns a text such as `Ann 1620, rank 3`, or an empty text for a guest. */
  get summary(): string {
    const named = this.me?.named;
    if (!named) return "";
    return `${named.name} ${ratingText(named)}${named.rank === null ? "" : `, rank ${named.rank}`}`;
  }

  /** Returns what has happened to the player's name while they were away, or an empty text. */
  get news(): string {
    if (this.me?.retired)
      return "Your name has a new link, so you are a guest here. Start again with --recovery-code.";
    return this.me?.renamedTo ? plainText(refusalFor("renamed", { name: this.me.renamedTo }).message) : "";
  }

  /** If the server does not answer, the old data stays. */
  async refresh(): Promise<void> {
    this.me = await this.#server.account.me().catch(() => this.me);
  }
}
