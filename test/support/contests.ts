import { EDITION, type TournamentReport } from "@zmeika/competition";
import type { ContestGame } from "@zmeika/protocol";
import { STANDARD_OFFER } from "@zmeika/rules";
import { type Driver, levelDriver, OfflineTournament, playGame, type StoredGame } from "@zmeika/runner";

function talkingDriver(secret: string): Driver {
  const level = levelDriver("easy");
  return {
    ...level,
    start(view, terms) {
      terms.print(secret);
      return level.start(view, terms);
    },
    move: (view, waitMs) => (view.tick === 3 ? Promise.resolve({ fault: secret }) : level.move(view, waitMs)),
  };
}

/** Plays a short round robin in which each bot prints and throws "secret of NAME". One bot may fail to start. */
export async function playedContest(names: readonly string[], absent = "") {
  const settings = { ...STANDARD_OFFER.defaults, duration: 10 };
  const plan = {
    ...({ format: "round-robin", seats: 2, games: 1, rounds: 0, finalists: 0, edition: EDITION } as const),
    entrants: names.length,
    absent: names.flatMap((name, entrant) => (name === absent ? [entrant] : [])),
  };
  const entrants = names.map((name) => ({
    name,
    codeStamp: "",
    problem: name === absent ? `secret of ${name}` : null,
  }));
  const results = new Map<number, StoredGame>();
  const tournament = new OfflineTournament(plan, entrants, 1, {
    get: (number) => results.get(number),
    add: (result) => results.set(result.number, result),
  });
  const brains = names.map((name) => ({ name, driver: talkingDriver(`secret of ${name}`) }));
  const rules = { settings, map: null, timeoutMs: 500, keepsReplays: true };
  const games: ContestGame[] = [];
  for (let due; (due = tournament.progress().due).length > 0;)
    for (const fixture of due) {
      const played = await playGame(brains, rules, tournament.lineUpOf(fixture));
      tournament.record(fixture, played);
      games.push({ number: fixture.number, ...played.texts });
    }
  const { width, height, duration, speed } = settings;
  const terms = { width, height, duration, speed, map: null, seed: 1 };
  return { report: { title: "Cup", terms, ...tournament.report() } as TournamentReport, games };
}
