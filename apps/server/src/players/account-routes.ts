import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { isKey, KEY_RULE, MOST_BOTS_OWNED, newKey, plainText, Refusal } from "@zmeika/protocol";
import { type Request, type Response, Router } from "express";
import { z } from "zod";
import type { Context } from "../context.ts";
import { Allowance } from "../net/allowance.ts";
import { requireBearer } from "../net/bearer.ts";
import type { ClientAddresses } from "../net/client-address.ts";
import { checkOptions } from "../rooms/join-options.ts";
import type { Store } from "../store/store.ts";
import type { Export } from "./data-queries.ts";
import { nameTaken } from "./name-filter.ts";
import { playerIdOf } from "./player.ts";

const EXPORTS_AN_HOUR = 60;
const claimShape = z.object({ name: z.string(), bot: z.boolean().optional() });
const keyShape = z.object({ key: z.string().refine(isKey, KEY_RULE) });

/** A player's own name, key, bots and data. */
export function accountRoutes(context: Context, addresses: ClientAddresses): Router {
  const { store, sanctions, nameFilter, identities, moderator, limits } = context;
  const names = new Allowance(limits.maxNamesPerAddress, "day", "claim # names");
  const exports = new Allowance(EXPORTS_AN_HOUR, "hour", "make # exports");
  const refusals = {
    taken: nameTaken,
    limit: () => names.refusal(),
    guest: () => new Refusal("forbidden", "Claim a name first."),
    bot: () => new Refusal("forbidden", "A bot cannot have bots."),
    banned: () => new Refusal("forbidden", "While one of your bots is banned, none can be added or deleted."),
    many: () => new Refusal("limit", `A player may have at most ${MOST_BOTS_OWNED} bots.`),
  };

  /** The banned may still read and delete what is theirs. */
  const unbanned = (request: Request): string => {
    const id = requireBearer(request);
    sanctions.checkBan(id, addresses.of(request));
    return id;
  };

  /** Only a name that comes to be is counted. */
  const claiming = async (
    request: Request,
    claim: (mayBeNew: boolean) => Promise<keyof typeof refusals | "new" | "renamed">,
  ): Promise<void> => {
    const address = addresses.of(request);
    let outcome: Awaited<ReturnType<typeof claim>> | undefined;
    try {
      outcome = await claim(await names.spend(address));
    } finally {
      if (outcome !== "new") await names.giveBack(address);
    }
    if (outcome !== "new" && outcome !== "renamed") throw refusals[outcome]();
  };

  const retire = async (players: readonly string[] | null): Promise<void> => {
    if (!players) throw new Refusal("gone", "You have no bot of that name.");
    await identities.retired.tellAll(players);
    await moderator.changed.tellAll(null);
  };

  const sendMe = async (id: string, response: Response): Promise<void> =>
    void response.json(await store.run("meOf", id));

  return Router()
    .get("/me", (request, response) => sendMe(requireBearer(request), response))
    .put("/me", async (request, response) => {
      const keyId = unbanned(request);
      const { name: wanted, bot } = checkOptions(claimShape, request.body);
      const name = nameFilter.claimable(wanted);
      sanctions.checkNewName(keyId, name);
      await claiming(request, (mayBeNew) =>
        store.run("claimName", { keyId, name, bot, mayBeNew, now: Date.now() }),
      );
      await identities.renamed.tellAll({ player: keyId, name });
      await sendMe(keyId, response);
    })
    .delete("/me", async (request, response) => {
      await retire(await store.run("deletePlayer", requireBearer(request)));
      response.json({});
    })
    .put("/me/key", async (request, response) => {
      const [id, next] = [unbanned(request), playerIdOf(checkOptions(keyShape, request.body).key)];
      const outcome = await store.run("replaceKey", id, next);
      if (outcome === "guest") throw refusals.guest();
      if (outcome === "taken") throw new Refusal("invalid", "That key is in use. Make up a new one.");
      await retire([id]);
      await sendMe(next, response);
    })
    .get("/me/export", async (request, response) => {
      const id = requireBearer(request);
      await exports.take(addresses.of(request));
      const data = await store.run("exportOf", id);
      // A client that hangs up is no fault, and a failed query has been logged.
      await pipeline(Readable.from(exportText(store, id, data)), response.attachment("zmeika.json")).catch(
        () => undefined,
      );
    })
    .post("/me/bots", async (request, response) => {
      const owner = unbanned(request);
      const [name, key] = [nameFilter.claimable(checkOptions(claimShape, request.body).name), newKey()];
      const keyId = playerIdOf(key);
      await claiming(request, (mayBeNew) =>
        store.run("addBot", owner, { keyId, name, mayBeNew, now: Date.now() }),
      );
      await identities.renamed.tellAll({ player: keyId, name });
      await moderator.changed.tellAll(null);
      response.json({ name, key });
    })
    .put("/me/bots/:name/key", async (request, response) => {
      const [name, key] = [plainText(request.params.name), newKey()];
      await retire(await store.run("setBotKey", unbanned(request), name, playerIdOf(key)));
      response.json({ name, key });
    })
    .delete("/me/bots/:name/key", async (request, response) => {
      await retire(
        await store.run("setBotKey", requireBearer(request), plainText(request.params.name), null),
      );
      response.json({});
    })
    .delete("/me/bots/:name", async (request, response) => {
      const outcome = await store.run("deleteBot", requireBearer(request), plainText(request.params.name));
      if (outcome === "banned") throw refusals.banned();
      await retire(outcome);
      response.json({});
    });
}

/** Page by page, so that no history is too long to hold. `matches` is by name, and for a guest under an empty one. */
async function* exportText(store: Store, keyId: string, data: Export): AsyncGenerator<string> {
  yield `${JSON.stringify(data).slice(0, -1)},"matches":{`;
  const names = data.named ? data.profiles.map(({ name }) => name) : [undefined];
  for (const [index, name] of names.entries()) {
    yield `${index > 0 ? "," : ""}${JSON.stringify(name ?? "")}:[`;
    let before: number | undefined;
    do {
      const page = await store.run("historyOf", { name, keyId, before });
      if (page?.matches.length) yield (before ? "," : "") + JSON.stringify(page.matches).slice(1, -1);
      before = page?.next ? Number(page.next) : undefined;
    } while (before);
    yield "]";
  }
  yield "}}\n";
}
