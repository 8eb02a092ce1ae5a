import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Plan } from "@zmeika/competition";
import type { Settings } from "@zmeika/rules";
import { drawn, hashOf } from "@zmeika/runner";
import envPaths from "env-paths";
import type { NamedBrain } from "../brains/names.ts";
import type { OfflineCommand } from "../offline/offline-command.ts";
import { holdsProgress } from "./site.ts";

export interface Run {
  readonly plan: Omit<Plan, "absent">;
  readonly settings: Settings;
  /** The entrants are in the order of the lot. */
  readonly list: readonly NamedBrain[];
  /** The entrants of an archive have new paths in each run, so the archive's stamp identifies them. */
  readonly stamp?: string | undefined;
}

export interface ChosenRun extends Run {
  readonly id: string;
  /** Earlier versions gave these ids to a run of the same command. */
  readonly formerIds: readonly string[];
  /** The results are kept in this file if there is no site. */
  readonly cached: string;
}

type Command = OfflineCommand & { readonly out?: string | undefined; readonly restart?: boolean | undefined };

/** A run that an earlier version began goes on under the rules of that version. Any other run is as it is asked for. */
export function chooseRun(command: Command, asked: Run): ChosenRun {
  const { out, replays, map, seed, timeoutMs, budget, health, choice, restart, warn } = command;
  const { cache } = envPaths("zmeika", { suffix: "" });
  const identified = (run: Run): Omit<ChosenRun, "formerIds"> => {
    const { plan, settings, list } = run;
    // A value that version 0.2.0 always had is left out, so that the ids of its runs match.
    const terms = { ...plan, edition: plan.edition === 1 ? undefined : plan.edition };
    const rules = { ...settings, stallLimit: settings.stallLimit || undefined };
    const names = list.map(({ name }) => name);
    const id = hashOf(terms, rules, map?.text, seed, timeoutMs, budget, health, names);
    return {
      ...run,
      id,
      cached: join(cache, `tournament-${hashOf(id, process.cwd(), run.stamp ?? list, replays)}.jsonl`),
    };
  };
  const firstEdition = { ...asked, plan: { ...asked.plan, edition: 1 } };
  const unlimited = { ...firstEdition, settings: { ...asked.settings, stallLimit: 0 } };
  const former = [firstEdition, ...(choice.stallLimit === undefined ? [unlimited] : [])].map(identified);
  const stopped = former.find(
    ({ id, cached }) => !restart && (out === undefined ? existsSync(cached) : holdsProgress(out, id)),
  );
  if (stopped)
    warn("An earlier version started this tournament, so it continues under that version's rules.");
  const run = stopped ?? identified({ ...asked, list: drawn(asked.plan, asked.list, seed) });
  return { ...run, formerIds: former.map(({ id }) => id) };
}
