import { MATCH_ROOM, Refusal } from "@zmeika/protocol";
import { SETTING_NAMES } from "@zmeika/rules";
import { Router } from "express";
import { askRoom, findGame, findOrCreate } from "../../rooms/find-room.ts";
import type { ServerMode } from "../../rooms/mode.ts";
import { admit } from "./admission.ts";
import { MatchRoom } from "./match-room.ts";

export const matchMode: ServerMode = {
  room: MatchRoom,
  monitorColumns: ["phase", "seats", "spectators", "map", ...SETTING_NAMES],
  checkOptions: admit,

  async search({ method, options, entrant }, context) {
    const admission = { ...(await admit(options, context)), ...entrant };
    const tooManyBots = context.botPool.refusalOf(admission.bots?.count ?? 0, entrant.address);
    if (tooManyBots) throw tooManyBots;
    // No game that exists can be the one that these ask for.
    return findOrCreate(admission.private || admission.bots ? "create" : method, MATCH_ROOM, admission);
  },

  routes: () =>
    Router().get("/api/replays/:id", async ({ params: { id }, query }, response) => {
      const matchId = typeof query.match === "string" ? query.match : null;
      const { name } = await findGame(id);
      const replay = name === MATCH_ROOM ? await askRoom<string | null>(id, "replayOf", matchId) : null;
      if (!replay)
        throw new Refusal(
          "gone",
          matchId ? "That match's replay is no longer kept." : "No match has ended in this game yet.",
        );
      response.set("Cache-Control", "no-store").type("json").send(replay);
    }),
};
