import {
  guestNamed,
  guestRenamed,
  playerChanged,
  playerErased,
  playerExported,
  profileRead,
} from "../../platform/players/hooks.ts";
import { subjectOf } from "../../platform/players/player-rows.ts";
import { KEPT_MS, timePassed } from "../../platform/records/expire.ts";
import { matchSaving } from "../../platform/records/save-match.ts";
import { matchesRead } from "../../platform/records/stored-matches.ts";
import { countInTournaments } from "./driver-queries.ts";
import { eraseFromTournaments, reassignEntries } from "./entry-queries.ts";
import { bumpVersionsFor } from "./tournament-rows.ts";
import { tournamentsOf } from "./view-queries.ts";

export {
  applyDecision,
  claimTournaments,
  drivenTournament,
  lostMatches,
  releaseTournaments,
} from "./driver-queries.ts";
export { enterTournament, withdraw } from "./entry-queries.ts";
export { createTournament, deleteTournament, organise } from "./organiser-queries.ts";
export { measureGames } from "./measure-games.ts";
export { tournamentExport } from "./export-queries.ts";
export { tournamentList, tournamentsLike, tournamentVersions, tournamentView } from "./view-queries.ts";

const MOST_IN_A_PROFILE = 50;
const ALL = 1e9;

matchSaving.add(countInTournaments);

matchesRead.add(async (db, ids) => {
  const games = await db
    .selectFrom("tournament_games")
    .innerJoin("tournaments", "tournaments.id", "tournament")
    .select(["match_id", "tournament", "name", "listed"])
    .where("match_id", "in", ids)
    .execute();
  return Object.fromEntries(
    games.map(({ match_id, tournament, name, listed }) => [
      match_id ?? "",
      { tournament: { id: listed ? tournament : null, name } },
    ]),
  );
});

timePassed.add((db, now) =>
  db
    .deleteFrom("tournaments")
    .where("phase", "=", "open")
    .where("created_at", "<", now - KEPT_MS)
    .execute(),
);

playerChanged.add(bumpVersionsFor);
guestNamed.add((db, keyId, id) => reassignEntries(db, keyId, { player: id, name: "", unnamed: 0 }));
guestRenamed.add((db, keyId, name) => reassignEntries(db, keyId, { name, unnamed: 0 }));
playerErased.add(eraseFromTournaments);

playerExported.add(async (db, keyId) => {
  const filter = { seesUnlisted: true, organised: true, most: ALL };
  return { tournaments: await tournamentsOf(db, await subjectOf(db, keyId), filter) };
});

profileRead.add(async (db, id, { seesPrivate, isWhole }) => {
  const filter = { seesUnlisted: seesPrivate, most: isWhole ? ALL : MOST_IN_A_PROFILE };
  return { tournaments: await tournamentsOf(db, id, filter) };
});
