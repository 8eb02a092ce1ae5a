import type { ListedTournament, Tournament, TournamentGame, TournamentRequest } from "@zmeika/protocol";
import type { Http } from "./http.ts";

const ROOT = "tournaments";

/** A change is answered with the tournament as it is then. It rejects with a `Refusal` or with `Unreachable`. */
export class TournamentApi {
  readonly #http: Http;

  constructor(http: Http) {
    this.#http = http;
  }

  /** The listed ones, and this player's own. */
  async list(): Promise<ListedTournament[]> {
    return (await this.#http.json<{ tournaments: ListedTournament[] }>([ROOT])).tournaments;
  }

  get(id: string): Promise<Tournament> {
    return this.#http.json([ROOT, id]);
  }

  /** Those that are over. */
  async games(id: string): Promise<TournamentGame[]> {
    return (await this.#http.json<{ games: TournamentGame[] }>([ROOT, id, "games"])).games;
  }

  /** To enter again changes nothing. */
  enter(
    id: string,
    entry: { readonly name?: string | undefined; readonly bot?: boolean } = {},
  ): Promise<Tournament> {
    return this.#post([id, "entrants"], entry);
  }

  withdraw(id: string): Promise<Tournament> {
    return this.remove(id, "me");
  }

  /** Gives its id. This and the rest are the organiser's. */
  async create(request: TournamentRequest): Promise<string> {
    return (await this.#post<{ id: string }>([], request)).id;
  }

  order(id: string, order: "start" | "pause" | "resume" | "finish"): Promise<Tournament> {
    return this.#post([id, order]);
  }

  addBot(id: string, level: string): Promise<Tournament> {
    return this.#post([id, "bots"], { level });
  }

  remove(id: string, entrant: string): Promise<Tournament> {
    return this.#http.json([ROOT, id, "entrants", entrant], { method: "DELETE" });
  }

  repeat(id: string, game: string): Promise<Tournament> {
    return this.#post([id, "games", game, "repeat"]);
  }

  /** Only before its start. */
  async delete(id: string): Promise<void> {
    await this.#http.json([ROOT, id], { method: "DELETE" });
  }

  #post<Value>(path: readonly string[], body: object = {}): Promise<Value> {
    return this.#http.json([ROOT, ...path], { method: "POST", body });
  }
}
