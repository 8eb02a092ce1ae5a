import { signal } from "@preact/signals";
import { DailyRun } from "@zmeika/client";
import { t } from "../../text/daily/index.ts";
import type { CreateAddOn } from "../match/add-on.ts";
import { dateText, playDaily } from "./course.ts";
import { Race } from "./race.tsx";
import { RunResult } from "./run-result.tsx";
import "./daily.css";

export const createAddOn: CreateAddOn = (session, navigation) => {
  const run = DailyRun.of(navigation.server, session);
  if (!run) return {};
  // The run changes in place, and a component is drawn again only if its props have changed.
  const read = (): Pick<DailyRun, "day" | "ghosts" | "settledMatch"> => ({
    day: run.day,
    ghosts: run.ghosts,
    settledMatch: run.settledMatch,
  });
  const latest = signal(read());
  run.onChange(() => (latest.value = read()));
  // After midnight the room has no more runs, so Play again leads to the new course.
  session.on("refused", ({ why }) => why === "dayOver" && playDaily(navigation));
  const playAnew = (): void => playDaily(navigation, run.isPractice ? run.date : undefined);
  return {
    frame(frame) {
      // A lone snake always wins its match, but only a run that reaches the par earns the crown.
      const isAtPar = (session.game.match.snakes[0]?.score ?? 0) >= (run.day?.par ?? Infinity);
      return { ...run.withGhosts(frame), winners: isAtPar ? frame.winners : [] };
    },
    Scores: () => <Race {...latest.value} session={session} onRestart={playAnew} />,
    verdict: ({ standings }) => ({
      who: t("daily.run.score", { score: standings[0]?.score ?? 0 }),
      why: t(run.isPractice ? "daily.run.practice" : "daily.dated", { date: dateText(run.date) }),
    }),
    Result: ({ result }) => <RunResult {...latest.value} run={run} result={result} />,
    playAnew,
  };
};
