import type {
  Correction,
  ListedTournament,
  Tournament,
  TournamentGame,
  TournamentOrder,
  TournamentRequest,
} from "@zmeika/protocol";
import type { Http } from "./http.ts";

const ROOT = "tournaments";

/** Most changes resolve with the updated tournament. Requests reject with a `Refusal` or with `Unreachable`. */
export class TournamentApi {
  readonly #http: Http;

  constructor(http: Http) {
    this.#http = http;
  }

  /** Lists the public tournaments and this player's own tournaments. */
  async list(): Promise<ListedTournament[]> {
    return (await this.#http.json<{ tournaments: ListedTournament[] }>([ROOT])).tournaments;
  }

  get(id: string): Promise<Tournament> {
    return this.#http.json([ROOT, id]);
  }

  /** Lists the finished games. */
  async games(id: string): Promise<TournamentGame[]> {
    return (await this.#http.json<{ games: TournamentGame[] }>([ROOT, id, "games"])).games;
  }

  /** Entering a second time changes nothing. */
  enter(
    id: string,
    entry: { readonly name?: string | undefined; readonly bot?: boolean } = {},
  ): Promise<Tournament> {
    return this.#post([id, "entrants"], entry);
  }

  withdraw(id: string): Promise<Tournament> {
    return this.remove(id, "me");
  }

  /** Resolves with the new tournament's id. This method and those below it are for the organiser. */
  async create(request: TournamentRequest): Promise<string> {
    return (await this.#post<{ id: string }>([], request)).id;
  }

  order(id: string, order: TournamentOrder): Promise<Tournament> {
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

  /** The scores are ordered by seat, and null is a forfeit. Everybody sees the reason. */
  correct(id: string, game: string, correction: Pick<Correction, "scores" | "reason">): Promise<Tournament> {
    return this.#post([id, "games", game, "correct"], correction);
  }

  /** A tournament can be deleted only before it starts. */
  async delete(id: string): Promise<void> {
    await this.#http.json([ROOT, id], { method: "DELETE" });
  }

  #post<Value>(path: readonly string[], body: object = {}): Promise<Value> {
    return this.#http.json([ROOT, ...path], { method: "POST", body });
  }
}
