import { MAX_CODE_BYTES } from "@zmeika/protocol";
import express, { type Request, type RequestHandler } from "express";
import { RateLimiterMemory } from "rate-limiter-flexible";
import type { ClientAddresses } from "../net/client-address.ts";
import { type Limits, MAX_BODY_BYTES, MEGABYTE } from "../operations/limits.ts";
import { DAY_MS } from "../store/tables.ts";
import type { CodeSpace, Stored } from "./code-space.ts";

/** A client that escapes all but ASCII sends three bytes for one byte of code. */
const MAX_BOT_BODY_BYTES = 3 * MAX_CODE_BYTES + MAX_BODY_BYTES;

/** Takes in a body without parsing it. `bytesIn` then returns it. */
export function rawBody(limit = MAX_BOT_BODY_BYTES): RequestHandler {
  return express.raw({ limit, type: () => true });
}

export function bytesIn(request: Request): Uint8Array | undefined {
  return request.body as Uint8Array | undefined;
}

/** Limits how much code and how many contests each address may add to the database in a day. */
export class CodeUploads {
  readonly #added: RateLimiterMemory;
  readonly #mostMegabytes: number;
  readonly #addresses: ClientAddresses;

  constructor(limits: Limits, addresses: ClientAddresses) {
    const points = limits.maxCodeMegabytesPerAddress * MEGABYTE;
    this.#added = new RateLimiterMemory({ points, duration: DAY_MS / 1000 });
    this.#mostMegabytes = limits.maxCodeMegabytes;
    this.#addresses = addresses;
  }

  /** The body's size is charged while the write runs, so that many requests at once cannot pass the limit. */
  async store<Reply>(request: Request, write: (space: CodeSpace) => Promise<Stored<Reply>>): Promise<Reply> {
    const address = this.#addresses.of(request);
    const held = bytesIn(request)?.length ?? 0;
    const { consumedPoints } = await this.#added.penalty(address, held);
    let added = 0;
    try {
      const isAddressFull = consumedPoints > this.#added.points;
      const { reply, grown } = await write({ mostMegabytes: this.#mostMegabytes, isAddressFull });
      added = Math.max(0, grown);
      return reply;
    } finally {
      await this.#added.reward(address, held - added);
    }
  }
}
