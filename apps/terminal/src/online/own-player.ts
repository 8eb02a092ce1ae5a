import { type GameServer, type Me, ratingText } from "@zmeika/client";

/** Who the user is on this server. */
export class OwnPlayer {
  /** Null until the server has answered, and where it has no database. */
  me: Me | null = null;
  readonly #server: GameServer;

  constructor(server: GameServer) {
    this.#server = server;
  }

  /** Such as `Ann 1620, rank 3`; empty for a guest. */
  get summary(): string {
    const named = this.me?.named;
    if (!named) return "";
    return `${named.name} ${ratingText(named)}${named.rank === null ? "" : `, rank ${named.rank}`}`;
  }

  /** A server that does not answer leaves what was known. */
  async refresh(): Promise<void> {
    this.me = await this.#server.account.me().catch(() => this.me);
  }
}
