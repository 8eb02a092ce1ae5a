import { Client, ServerError } from "@colyseus/sdk";
import { Refusal, type RefusalData, type RefusalReason, REFUSALS } from "@zmeika/protocol";

/** Nothing that speaks Zmeika answered at the address. */
export class Unreachable extends Error {
  override readonly name = "Unreachable";

  constructor(origin: string, cause?: unknown) {
    super(`No Zmeika server answers at ${origin}.`, { cause });
  }
}

const REASONS = Object.keys(REFUSALS) as RefusalReason[];

/** Throws a `Refusal` if a failed HTTP reply holds one. Without a body of ours, it has the `fallback` message. */
export function throwRefusalIn(status: number, body: unknown, fallback = ""): void {
  const {
    error = fallback,
    why = "unknown",
    params = {},
  } = Object(body) as Partial<RefusalData & { error: string }>;
  const reason = why === "nameTaken" ? "taken" : REASONS.find((known) => REFUSALS[known] === status);
  if (reason) throw new Refusal({ reason, why, params, message: error });
}

/** The SDK passes on only the status and the sentence of a refusal. This client rejects with the whole `Refusal`. */
export function sdkClient(origin: string): Client {
  const client = new Client(origin);
  const post = client.http.post.bind(client.http);
  client.http.post = ((...args: Parameters<typeof post>) =>
    post(...args).catch((error: unknown) => {
      if (error instanceof ServerError) throwRefusalIn(error.code, error.data, error.message);
      throw error;
    })) as typeof post;
  return client;
}

/** Sorts errors into the server's refusals and everything else. */
export function explain(error: unknown, origin: string): Refusal | Unreachable {
  return error instanceof Refusal ? error : new Unreachable(origin, error);
}
