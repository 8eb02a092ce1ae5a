// All that the server can ask of the database's thread. Each takes the database, and then plain data.
export { ladderPage, seekerOf } from "../ladder/ladder-queries.ts";
export { profileOf } from "../ladder/profile-queries.ts";
export { latestMaps, mapText, ownMaps, removeMap, saveMap, unlistMap } from "../maps/map-queries.ts";
export { addAct, liftAct, moderationLists, sanctionsAt } from "../moderation/act-queries.ts";
export { addReport, block, closeReport, unblock } from "../moderation/report-queries.ts";
export { addBot, claimName, identify, meOf, replaceKey, setBotKey } from "../players/account-queries.ts";
export { deleteBot, deletePlayer, exportOf } from "../players/data-queries.ts";
export { historyOf, matchById, replayOf } from "../records/history-queries.ts";
export { saveMatch } from "../records/save-match.ts";
export { claimTournaments, moveTournament, releaseTournaments } from "../tournaments/driver-queries.ts";
export { enterTournament, withdraw } from "../tournaments/entry-queries.ts";
export { createTournament, deleteTournament, organise } from "../tournaments/organiser-queries.ts";
export { readTournament } from "../tournaments/tournament-rows.ts";
export {
  tournamentGames,
  tournamentList,
  tournamentsLike,
  tournamentVersions,
  tournamentView,
} from "../tournaments/view-queries.ts";
export { expire } from "./expire.ts";
