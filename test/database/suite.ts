import { accounts } from "./accounts.ts";
import { calendar } from "./calendar.ts";
import { checkpoints } from "./checkpoints.ts";
import { classes } from "./classes.ts";
import { codeLimits, codeRaces } from "./code-queries.ts";
import { contests } from "./contests.ts";
import { dailyTables } from "./daily-tables.ts";
import { junkRequests } from "./fuzz-api.ts";
import { history } from "./history.ts";
import { ladder } from "./ladder.ts";
import { postedMaps } from "./maps.ts";
import { moderation } from "./moderation.ts";
import { records } from "./records.ts";
import { recovery } from "./recovery.ts";
import { refolding } from "./refolding.ts";
import { savedBots } from "./saved-bots.ts";
import { storage } from "./storage.ts";
import { fairTournaments } from "./fair-tournaments.ts";
import { tournaments } from "./tournaments.ts";

/** All that must hold on both engines. `fresh` gives the location of an empty database. */
export function databaseSuite(fresh: () => string | Promise<string>) {
  for (const part of [
    storage,
    checkpoints,
    accounts,
    recovery,
    refolding,
    history,
    ladder,
    records,
    calendar,
    moderation,
    postedMaps,
    tournaments,
    fairTournaments,
    savedBots,
    classes,
    contests,
    dailyTables,
    codeLimits,
    codeRaces,
    junkRequests,
  ])
    describe(part.name, () => part(fresh));
}
