import { nameShape, plainText, refusalFor } from "@zmeika/protocol";
import { Router } from "express";
import * as z from "zod";
import { Allowance } from "../../platform/net/allowance.ts";
import { checkInput } from "../../platform/net/check-input.ts";
import type { FeatureParts, Platform } from "../../platform/platform.ts";
import { requireBearer } from "../../platform/players/bearer.ts";
import { playerIdShape } from "../../platform/players/player.ts";
import { findGame, roomAt } from "../../platform/rooms/find-room.ts";
import { Moderator } from "./moderator.ts";
import { operatorRoutes } from "./operator-routes.ts";
import type * as queries from "./queries.ts";

const REPORTS_A_DAY = 60;
const BLOCKS_A_DAY = 1000;
const blockShape = z.object({ player: playerIdShape, name: nameShape.default("") });
const reportShape = z.object({ player: playerIdShape, room: z.string().regex(/^[\w-]{1,32}$/) });

export const queriesIn = "moderation";

export function create(platform: Platform): FeatureParts {
  const moderator = new Moderator(platform);
  return {
    api: reportRoutes(platform),
    operatorRoutes: Router().use(
      "/moderation",
      operatorRoutes(moderator, platform.store.queries(), platform.config.dist),
    ),
    start: () => moderator.start(),
    stop: () => moderator.stop(),
  };
}

/** Lets players block and report each other. */
function reportRoutes({ store, sanctions, addresses }: Platform): Router {
  const db = store.queries<typeof queries>();
  const reports = new Allowance(REPORTS_A_DAY, "day", "tooManyReports");
  const blocks = new Allowance(BLOCKS_A_DAY, "day", "tooManyBlocks");
  return Router()
    .post("/me/blocks", async (request, response) => {
      const id = requireBearer(request);
      const other = checkInput(blockShape, request.body);
      if (other.player === id) throw refusalFor("cannotBlockSelf");
      await blocks.take(addresses.of(request));
      await db.block(id, other, Date.now());
      response.json({});
    })
    .delete("/me/blocks/:player", async (request, response) => {
      await db.unblock(requireBearer(request), plainText(request.params.player));
      response.json({});
    })
    .post("/reports", async (request, response) => {
      const id = requireBearer(request);
      const address = addresses.of(request);
      const { player, room } = checkInput(reportShape, request.body);
      sanctions.checkBan(id, address);
      await findGame(room);
      const evidence = await roomAt(room).evidence(id, player);
      if (!evidence) throw refusalFor("notInSameGame");
      await reports.take(address);
      await db.addReport(room, evidence, Date.now());
      response.json({});
    });
}
