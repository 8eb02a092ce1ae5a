import { plainText, refusalFor, TOURNAMENT_ROOM } from "@zmeika/protocol";
import { Router } from "express";
import type { FeatureParts, Platform } from "../../platform/platform.ts";
import { withParts } from "../../platform/rooms/base-room.ts";
import type { RoomType } from "../../platform/rooms/matchmaking.ts";
import { TournamentDriver } from "./driver.ts";
import type * as queries from "./queries.ts";
import { closeGames } from "./running-games.ts";
import { followerOf } from "./tournament-requests.ts";
import { TournamentRoom } from "./tournament-room.ts";
import { tournamentRoutes } from "./tournament-routes.ts";

export const queriesIn = "tournaments";

export function create(platform: Platform): FeatureParts {
  const { store, operatorSearch } = platform;
  const db = store.queries<typeof queries>();
  const driver = new TournamentDriver(platform);
  const followers: RoomType = {
    room: withParts(TournamentRoom, platform),
    enter({ options }) {
      if (!store.exists) throw refusalFor("noDatabase");
      return platform.finder.local(TOURNAMENT_ROOM, followerOf(options));
    },
  };
  const operatorRoutes = Router().delete("/moderation/api/tournaments/:id", async ({ params }, response) => {
    const view = await db.tournamentView(plainText(params.id));
    await db.deleteTournament(plainText(params.id));
    await closeGames(view?.tournament.playing ?? []);
    response.json({});
  });
  operatorSearch.add(async (search) => ({ tournaments: await db.tournamentsLike(search).catch(() => []) }));
  return {
    rooms: { [TOURNAMENT_ROOM]: followers },
    api: Router().use("/tournaments", tournamentRoutes(platform)),
    operatorRoutes,
    start: () => driver.start(),
    drain: () => driver.handOver(),
    stop: () => driver.handOver(),
  };
}
