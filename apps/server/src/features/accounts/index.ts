import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { keyShape, type Me, newKey, plainText } from "@zmeika/protocol";
import { type Request, type Response, Router } from "express";
import * as z from "zod";
import { Allowance } from "../../platform/net/allowance.ts";
import { checkInput } from "../../platform/net/check-input.ts";
import type { FeatureParts, Platform } from "../../platform/platform.ts";
import { requireBearer, requireUnbanned } from "../../platform/players/bearer.ts";
import { playerIdOf } from "../../platform/players/player.ts";
import type { historyOf } from "../../platform/records/stored-matches.ts";
import type { Store } from "../../platform/store/store.ts";
import type { ClaimOutcome } from "./account-queries.ts";
import type * as queries from "./queries.ts";
import { recoveryRoutes } from "./recovery-routes.ts";
import { scrubberFor } from "./scrubber.ts";

const EXPORTS_AN_HOUR = 60;
const claimShape = z.object({ name: z.string(), bot: z.boolean().optional() });
const newKeyShape = z.object({ key: keyShape });

export const queriesIn = "accounts";

/** Lets a player manage their own name, key, bots and data. */
export function create(platform: Platform): FeatureParts {
  const { store, sanctions, nameFilter, identities, limits, addresses } = platform;
  const db = store.queries<typeof queries>();
  const names = new Allowance(limits.maxNamesPerAddress, "day", "tooManyNames");
  const exports = new Allowance(EXPORTS_AN_HOUR, "hour", "tooManyExports");

  /** Some routes skip this check, because a banned player may still read and delete their data. */
  const unbanned = (request: Request): string => requireUnbanned(request, platform);

  /** Only a claim that creates a new name counts against the address's limit. */
  const claiming = async (
    request: Request,
    claim: (mayBeNew: boolean) => Promise<ClaimOutcome>,
  ): Promise<void> => {
    const address = addresses.of(request);
    let outcome: ClaimOutcome | undefined;
    try {
      outcome = await claim(await names.spend(address));
    } finally {
      if (outcome !== "new") await names.giveBack(address);
    }
    if (outcome === "limit") throw names.refusal();
  };

  const scrub = scrubberFor(platform);
  const erase = async (players: readonly string[]): Promise<void> => {
    await identities.retired.tellAll({ players, cause: "erased" });
    await scrub();
  };
  const revoke = (players: readonly string[]): Promise<void> =>
    identities.retired.tellAll({ players, cause: "revoked" });

  const sendMe = async (id: string, response: Response): Promise<void> =>
    void response.json(await db.meOf(id));

  const api = Router()
    .get("/me", (request, response) => sendMe(requireBearer(request), response))
    .put("/me", async (request, response) => {
      const keyId = unbanned(request);
      const { name: wanted, bot } = checkInput(claimShape, request.body);
      const name = nameFilter.claimable(wanted);
      sanctions.checkNewName(keyId, name);
      await claiming(request, (mayBeNew) => db.claimName({ keyId, name, bot, mayBeNew, now: Date.now() }));
      await identities.renamed.tellAll({ player: keyId, name });
      await sendMe(keyId, response);
    })
    .delete("/me", async (request, response) => {
      await erase(await db.deletePlayer(requireBearer(request)));
      response.json({});
    })
    .put("/me/key", async (request, response) => {
      const id = unbanned(request);
      const next = playerIdOf(checkInput(newKeyShape, request.body).key);
      await db.replaceKey(id, next);
      await identities.retired.tellAll({ players: [id], cause: "replaced" });
      await sendMe(next, response);
    })
    .post("/me/guests", async (request, response) => {
      const id = requireBearer(request);
      await db.takeGuest(id, playerIdOf(checkInput(newKeyShape, request.body).key));
      await sendMe(id, response);
    })
    .get("/me/export", async (request, response) => {
      const id = requireBearer(request);
      await exports.take(addresses.of(request));
      const { bytes } = await store.jsonQueries<typeof queries>().exportOf(id);
      const text = exportText(store, await db.meOf(id), bytes);
      // The error is ignored: either the client closed the connection, or a query failed and has been logged.
      await pipeline(Readable.from(text), response.attachment("zmeika.json")).catch(() => undefined);
    })
    .post("/me/bots", async (request, response) => {
      const owner = unbanned(request);
      const name = nameFilter.claimable(checkInput(claimShape, request.body).name);
      const key = newKey();
      const keyId = playerIdOf(key);
      await claiming(request, (mayBeNew) => db.addBot(owner, { keyId, name, mayBeNew, now: Date.now() }));
      await identities.renamed.tellAll({ player: keyId, name });
      await identities.botKeyAdded.tellAll(owner);
      response.json({ name, key });
    })
    .put("/me/bots/:name/key", async (request, response) => {
      const name = plainText(request.params.name);
      const key = newKey();
      const owner = unbanned(request);
      await revoke(await db.setBotKey(owner, name, playerIdOf(key)));
      await identities.botKeyAdded.tellAll(owner);
      response.json({ name, key });
    })
    .delete("/me/bots/:name/key", async (request, response) => {
      await revoke(await db.setBotKey(requireBearer(request), plainText(request.params.name), null));
      response.json({});
    })
    .delete("/me/bots/:name", async (request, response) => {
      await erase(await db.deleteBot(requireBearer(request), plainText(request.params.name)));
      response.json({});
    });
  return { api: api.use(recoveryRoutes(platform)) };
}

/**
 * Writes the export page by page, so that a long history is never in memory at once. `matches` has a list for each
 * name. A guest's list is under the empty name.
 */
async function* exportText(store: Store, me: Me, rest: Uint8Array): AsyncGenerator<string | Uint8Array> {
  // The rest of the data is a JSON object, whose closing brace is left off.
  yield rest.subarray(0, -1);
  yield ',"matches":{';
  const keyId = me.player;
  const names = me.named ? [me.named, ...me.bots].map(({ name }) => name) : [undefined];
  for (const [index, name] of names.entries()) {
    yield `${index > 0 ? "," : ""}${JSON.stringify(name ?? "")}:[`;
    let before: number | undefined;
    do {
      const page = await store.queries<{ historyOf: typeof historyOf }>().historyOf({ name, keyId, before });
      if (page?.matches.length) yield (before ? "," : "") + JSON.stringify(page.matches).slice(1, -1);
      before = page?.next ? Number(page.next) : undefined;
    } while (before);
    yield "]";
  }
  yield "}}\n";
}
