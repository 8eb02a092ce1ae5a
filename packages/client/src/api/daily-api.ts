import type { Daily, GhostRun, PastDay } from "@zmeika/protocol";
import type { Http } from "./http.ts";

/** DailyApi reads the daily challenge. A run is a match that is created with the join option `daily`. */
export class DailyApi {
  readonly #http: Http;
  readonly #query: { readonly kind?: "bots" };

  /** A bot's row and ghosts come from the bots' table. */
  constructor(http: Http, isBot = false) {
    this.#http = http;
    this.#query = isBot ? { kind: "bots" } : {};
  }

  /** Without a date, it is today. */
  day(date?: string): Promise<Daily> {
    return this.#http.json(date ? ["daily", date] : ["daily"], { query: this.#query });
  }

  pastDays(): Promise<PastDay[]> {
    return this.#http.json(["daily", "days"], { query: this.#query });
  }

  /** Returns the text of the replay of the champion's run. */
  parReplay(date: string): Promise<string> {
    return this.#http.text(["daily", date, "par"]);
  }

  ghosts(date: string): Promise<GhostRun[]> {
    return this.#http.json(["daily", date, "ghosts"], { query: this.#query });
  }
}
