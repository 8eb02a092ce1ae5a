import { setTimeout as sleep } from "node:timers/promises";
import { Client, MatchMakeError, type Room } from "@colyseus/sdk";
import { MAX_NAME_LENGTH, newKey } from "@zmeika/protocol";
import { filterFrames } from "../load/player.ts";

export const PASSWORD = "for-the-benchmark";

/** The server has answered with a failure. */
export class Failure extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export interface Named {
  readonly key: string;
  readonly name: string;
  /** This is the public id. */
  readonly player: string;
}

let callers = 0;
let names = 0;

/** Returns a name of the greatest length that nobody has yet. Its letters cannot form a forbidden word. */
export function newName(): string {
  const letters = (++names).toString(8).replace(/\d/g, (digit) => "бджлфцчш".charAt(Number(digit)));
  return letters.padEnd(MAX_NAME_LENGTH, "щ");
}

/** Each caller has a made-up address of its own, which the server reads from a header. */
export class Caller {
  readonly #origin: string;
  readonly #headers: Record<string, string>;
  readonly sdk: Client;

  constructor(origin: string, address = `198.18.${++callers >> 8}.${callers & 255}`) {
    this.#origin = origin;
    this.#headers = { "x-forwarded-for": address };
    this.sdk = new Client(origin, { headers: this.#headers });
  }

  /** `route` is a method and a path. This returns the reply's bytes, or rejects with a `Failure`. */
  async send(route: string, key = "", body?: object | string): Promise<ArrayBuffer> {
    const [method = "", path = ""] = route.split(" ");
    const authorization = path.startsWith("/monitor")
      ? `Basic ${btoa(`operator:${PASSWORD}`)}`
      : key && `Bearer ${key}`;
    const response = await fetch(this.#origin + path, {
      method,
      headers: {
        ...this.#headers,
        "content-type": "application/json",
        ...(authorization && { authorization }),
      },
      body: typeof body === "object" ? JSON.stringify(body) : (body ?? null),
    });
    if (!response.ok) throw new Failure(response.status, `${route}: ${await response.text()}`);
    return response.arrayBuffer();
  }

  async ask<Reply>(route: string, key = "", body?: object | string): Promise<Reply> {
    return JSON.parse(new TextDecoder().decode(await this.send(route, key, body))) as Reply;
  }

  async claim(): Promise<Named> {
    const key = newKey();
    const name = newName();
    const { player } = await this.ask<{ player: string }>("PUT /api/me", key, { name, bot: false });
    return { key, name, player };
  }

  /** Enters a room, and decodes nothing that it sends. It rejects with a `Failure`. */
  async enter(ask: (sdk: Client) => Promise<Room>): Promise<Room> {
    const room = await ask(this.sdk).catch((error: unknown) => {
      throw error instanceof MatchMakeError ? new Failure(error.code, error.message) : error;
    });
    room.reconnection.enabled = false;
    filterFrames(room, () => false);
    return room;
  }
}

/** The SDK waits for ever if the server has closed the socket already. */
export async function leave(room: Room): Promise<void> {
  if (room.connection.isOpen) await Promise.race([room.leave(), sleep(1000)]);
}
