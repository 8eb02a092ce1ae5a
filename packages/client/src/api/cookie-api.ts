import type { Http } from "./http.ts";

/** The server keeps a copy of a browser's key in a cookie, which outlasts the browser's other storage. */
export class CookieApi {
  readonly #http: Http;

  constructor(http: Http) {
    this.#http = http;
  }

  async read(): Promise<string | null> {
    return (await this.#http.json<{ key: string | null }>(["cookie"])).key;
  }

  /** Puts the present key into the cookie. */
  async write(): Promise<void> {
    await this.#http.json(["cookie"], { method: "PUT" });
  }

  async clear(): Promise<void> {
    await this.#http.json(["cookie"], { method: "DELETE" });
  }
}
