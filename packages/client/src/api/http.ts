import { explain, throwRefusalIn } from "../connection/errors.ts";

const ANSWER_MS = 10_000;

interface Call {
  readonly method?: "PUT" | "POST" | "PATCH" | "DELETE";
  /** A text is sent unchanged, and an object is sent as JSON. */
  readonly body?: object | string;
  /** The body is sent gzipped. */
  readonly isPacked?: boolean;
  readonly query?: Readonly<Record<string, string | null | undefined>>;
  readonly timeoutMs?: number;
}

/** Http sends one player's requests to a server's `/api`. They reject with a `Refusal` or with `Unreachable`. */
export class Http {
  readonly origin: string;
  key: string | undefined;

  constructor(origin: string, key: string | undefined) {
    this.origin = origin;
    this.key = key;
  }

  json<Value>(path: readonly string[], call: Call = {}): Promise<Value> {
    return this.#ask(path, call, (text) => JSON.parse(text) as Value);
  }

  text(path: readonly string[], call: Call = {}): Promise<string> {
    return this.#ask(path, call, (text) => text);
  }

  async #ask<Value>(path: readonly string[], call: Call, read: (text: string) => Value): Promise<Value> {
    const { method, body, isPacked, query = {}, timeoutMs = ANSWER_MS } = call;
    try {
      const url = new URL(`/api/${path.map(encodeURIComponent).join("/")}`, this.origin);
      for (const [name, value] of Object.entries(query))
        if (typeof value === "string") url.searchParams.set(name, value);
      const sent = typeof body === "object" ? JSON.stringify(body) : body;
      const response = await fetch(url, {
        method,
        body: isPacked ? await gzipped(sent ?? "") : sent,
        headers: {
          ...(this.key !== undefined && { authorization: `Bearer ${this.key}` }),
          ...(typeof body === "object" && { "content-type": "application/json" }),
          ...(isPacked && { "content-encoding": "gzip" }),
        },
        signal: AbortSignal.timeout(timeoutMs),
      });
      const text = await response.text();
      if (response.ok) return read(text);
      throwRefusalIn(response.status, JSON.parse(text));
      throw new Error(`The reply has the status ${response.status}`);
    } catch (error) {
      throw explain(error, this.origin);
    }
  }
}

function gzipped(text: string): Promise<ArrayBuffer> {
  return new Response(new Blob([text]).stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
}
