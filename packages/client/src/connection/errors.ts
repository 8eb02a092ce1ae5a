import { Client, ServerError } from "@colyseus/sdk";
import { CAUSES, Refusal, type RefusalData, type RefusalReason, REFUSALS } from "@zmeika/protocol";

/** This error means that no Zmeika server answered at the address. */
export class Unreachable extends Error {
  override readonly name = "Unreachable";

  constructor(origin: string, cause?: unknown) {
    super(`No Zmeika server answers at ${origin}.`, { cause });
  }
}

const REASONS = Object.keys(REFUSALS) as RefusalReason[];

/** Throws a `Refusal` if a failed HTTP reply holds one. `fallback` is the message for a reply that has none. */
export function throwRefusalIn(status: number, body: unknown, fallback = ""): void {
  const {
    error = fallback,
    why = "unknown",
    params = {},
  } = Object(body) as Partial<RefusalData & { error: string }>;
  const isKnown = why !== "unknown" && Object.hasOwn(CAUSES, why);
  const reason = isKnown ? CAUSES[why][0] : REASONS.find((known) => REFUSALS[known] === status);
  if (reason) throw new Refusal({ reason, why, params, message: error });
}

/** A proxy may hand a request to a frozen process, so a request that gets no answer is sent again at these times. */
const ASK_AGAIN_AFTER_MS = [400, 700, 1000, 1300, 1600, 1900, 2200];

function firstAnswer<Value>(ask: () => Promise<Value>): Promise<Value> {
  const timers: ReturnType<typeof setTimeout>[] = [];
  return new Promise<Value>((resolve, reject) => {
    const askNow = (): void => void ask().then(resolve, reject);
    for (const ms of ASK_AGAIN_AFTER_MS) timers.push(setTimeout(askNow, ms));
    askNow();
  }).finally(() => timers.forEach(clearTimeout));
}

/** Creates an SDK client that rejects with a whole `Refusal`. The plain SDK passes on only the status and the message. */
export function sdkClient(origin: string): Client {
  const client = new Client(origin);
  const post = client.http.post.bind(client.http);
  client.http.post = ((...args: Parameters<typeof post>) =>
    (args[0].startsWith("/matchmake/reconnect/") ? firstAnswer(() => post(...args)) : post(...args)).catch(
      (error: unknown) => {
        if (error instanceof ServerError) throwRefusalIn(error.code, error.data, error.message);
        throw error;
      },
    )) as typeof post;
  return client;
}

/** Returns a refusal unchanged, and turns any other error into `Unreachable`. */
export function explain(error: unknown, origin: string): Refusal | Unreachable {
  return error instanceof Refusal ? error : new Unreachable(origin, error);
}
