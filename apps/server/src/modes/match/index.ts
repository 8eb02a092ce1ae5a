import { MATCH_ROOM, refusalFor } from "@zmeika/protocol";
import { Router } from "express";
import type { FeatureParts, Platform } from "../../platform/platform.ts";
import { withParts } from "../../platform/rooms/base-room.ts";
import { findGame, roomAt } from "../../platform/rooms/find-room.ts";
import type { RoomType } from "../../platform/rooms/matchmaking.ts";
import { admit, admitPreset, isForTable, isRun, tagsOf } from "./admission.ts";
import { MatchRoom } from "./match-room.ts";
import { orderOf } from "./merger.ts";

export function create(platform: Platform): FeatureParts {
  const { maps, presets, identities, botPool, finder, store, archive } = platform;
  const match: RoomType = {
    room: withParts(MatchRoom, platform),
    game: {
      monitorColumns: ["phase", "seats", "spectators", "map"],
      checkOptions: (options) => admit(options, maps),
    },
    async enter({ method, options, address }) {
      const entrant = await identities.admit(options, address);
      const admission = (await admitPreset(options, presets)) ?? (await admit(options, maps));
      if (isForTable(admission)) archive.checkShareFor(address);
      const { settings, map, cost, quick, wanted } = admission;
      const tooManyBots = botPool.refusalOf(admission.bots?.count ?? 0, address);
      if (tooManyBots) throw tooManyBots;
      const charge = { address, cost };
      const plan = { mode: MATCH_ROOM, charge, options: () => ({ ...admission, ...charge }) };
      // A private game, one with bots and a run are always new games.
      if (method === "create" || admission.private || admission.bots || isRun(admission))
        return finder.create(plan, entrant);
      const seats = Number(!entrant.watch);
      const offer = {
        seats: settings.players - seats,
        tags: tagsOf(settings, map, seats > 0),
        order: orderOf(Date.now(), quick),
      };
      return finder.search({ tags: wanted, seats }, method === "join" ? null : { ...plan, offer }, entrant);
    },
  };
  const api = Router().get("/replays/:id", async ({ params: { id }, query }, response) => {
    const matchId = typeof query.match === "string" ? query.match : null;
    const { name } = await findGame(id);
    const replay = name === MATCH_ROOM ? await roomAt<MatchRoom>(id).replayOf(matchId) : null;
    if (replay) response.type("json").send(replay);
    // A restored room has its last result, but not the replay.
    else if (
      matchId &&
      name === MATCH_ROOM &&
      store.exists &&
      (await roomAt<MatchRoom>(id).lastResultId()) === matchId
    )
      response.redirect(`/api/matches/${encodeURIComponent(matchId)}/replay`);
    else throw refusalFor(matchId ? "replayGone" : "noReplayYet");
  });
  return { rooms: { [MATCH_ROOM]: match }, api };
}
