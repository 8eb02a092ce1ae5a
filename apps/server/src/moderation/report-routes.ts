import { MOST_BLOCKS, nameShape, plainText, Refusal } from "@zmeika/protocol";
import { Router } from "express";
import { z } from "zod";
import type { Context } from "../context.ts";
import { Allowance } from "../net/allowance.ts";
import { requireBearer } from "../net/bearer.ts";
import type { ClientAddresses } from "../net/client-address.ts";
import { playerIdShape } from "../players/player.ts";
import { askRoom, findGame } from "../rooms/find-room.ts";
import { checkOptions } from "../rooms/join-options.ts";
import type { Evidence } from "./report-queries.ts";

const REPORTS_A_DAY = 60;
const BLOCKS_A_DAY = 1000;
const blockShape = z.object({ player: playerIdShape, name: nameShape.default("") });
const reportShape = z.object({ player: playerIdShape, room: z.string().regex(/^[\w-]{1,32}$/) });

/** What players do about each other. */
export function reportRoutes({ store, sanctions }: Context, addresses: ClientAddresses): Router {
  const reports = new Allowance(REPORTS_A_DAY, "day", "make # reports");
  const blocks = new Allowance(BLOCKS_A_DAY, "day", "make # blocks");
  return Router()
    .post("/me/blocks", async (request, response) => {
      const [id, other] = [requireBearer(request), checkOptions(blockShape, request.body)];
      if (other.player === id) throw new Refusal("invalid", "Nobody can block themselves.");
      await blocks.take(addresses.of(request));
      if (!(await store.run("block", id, other, Date.now())))
        throw new Refusal("limit", `A player may block at most ${MOST_BLOCKS} others.`);
      response.json({});
    })
    .delete("/me/blocks/:player", async (request, response) => {
      await store.run("unblock", requireBearer(request), plainText(request.params.player));
      response.json({});
    })
    .post("/reports", async (request, response) => {
      const [id, address] = [requireBearer(request), addresses.of(request)];
      const { player, room } = checkOptions(reportShape, request.body);
      sanctions.checkBan(id, address);
      await findGame(room);
      const evidence = await askRoom<Evidence | null>(room, "evidence", id, player);
      if (!evidence) throw new Refusal("gone", "Only another player of the same game can be reported.");
      await reports.take(address);
      if (!(await store.run("addReport", room, evidence, Date.now())))
        throw new Refusal("limit", "The operator has too many reports waiting.");
      response.json({});
    });
}
