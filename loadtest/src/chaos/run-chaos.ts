import { setTimeout as sleep } from "node:timers/promises";
import { seededRandom } from "@zmeika/rules";
import { until } from "@zmeika/testkit";
import pTimeout from "p-timeout";
import { collectFindings, type Findings, problemsIn } from "./audit.ts";
import { Crowd } from "./crowd.ts";
import { type Engine, type Node, type Site, startSite } from "./site.ts";
import { Witness } from "./witness.ts";

/** The clients notice a frozen process within this time. */
const NOTICE_MS = 2000;
/** A game is ended after three deaths in a row, so after two it gets this long to show that it is not their cause. */
const PROVING_MS = 7000;
const PATIENCE_MS = 90_000;
/** A result gives way if another machine has played its match on, and the audit finds that other record. */
const FAULT_IN_LOG =
  /^(?!.*played its match on).*((takeover|task|step) failed|failed and is closed|A saved game|was not stored).*$/gm;

interface Scene {
  readonly site: Site;
  readonly node: Node;
  readonly witness: Witness;
  /** Waits for a random time between two numbers of seconds. */
  readonly wait: (least: number, most: number) => Promise<void>;
}

const FAULTS = {
  kill: (scene) => restart(scene, "SIGKILL"),
  "short freeze": (scene) => freeze(scene, 0.5, 3),
  "long freeze": (scene) => freeze(scene, 6, 10),
  drain: (scene) => restart(scene, "SIGTERM"),
  "Ctrl-C": (scene) => restart(scene, "SIGINT"),
  "Redis flush": async ({ site }) => site.flushRedis?.(),
  "database outage": ({ site, wait }) => site.withoutDatabase(() => wait(2, 8)),
  "kill in an outage": async ({ site, node, wait }) => {
    await site.withoutDatabase(() => wait(1, 6).then(() => node.end("SIGKILL")));
    await node.start();
  },
} satisfies Record<string, (scene: Scene) => Promise<unknown>>;

export type Fault = keyof typeof FAULTS;

const DEATHS: readonly Fault[] = ["kill", "long freeze", "kill in an outage"];

export interface ChaosPlan {
  readonly engine: Engine;
  readonly seed: number;
  /** This is a number of random faults, or a list. */
  readonly faults: number | readonly Fault[];
  /** This ends the faults early. The checks still follow. */
  readonly signal?: AbortSignal | undefined;
  readonly onFault?: (outcome: Outcome) => void;
}

/** The times count from the fault. They are missing if no client was hit, or if the next fault came first. */
export interface Outcome {
  readonly fault: Fault;
  readonly returnedMs?: number | undefined;
  readonly resumedMs?: number | undefined;
}

export interface ChaosReport {
  readonly outcomes: readonly Outcome[];
  readonly findings: Findings;
  readonly problems: readonly string[];
  readonly mostLostMs: number;
  readonly log: string;
}

/** The seed decides the faults, their victims and the pauses. The rest depends on the machine's timing. */
export async function runChaos(plan: ChaosPlan): Promise<ChaosReport> {
  const site = await startSite(plan.engine);
  const witness = new Witness();
  const crowd = new Crowd(site.origin, witness, seededRandom(plan.seed + 1));
  try {
    await crowd.start();
    await until(() => witness.games.size > 1, "the first match");
    const outcomes = await inflict(plan, site, witness);
    const fallback = (): void => void witness.problems.push("Some match never ended.");
    await pTimeout(crowd.finish(), { milliseconds: PATIENCE_MS, fallback });
    const findings = await collectFindings(crowd, witness);
    const log = site.nodes.map((node) => node.log).join("");
    const problems = [...witness.problems, ...problemsIn(findings), ...(log.match(FAULT_IN_LOG) ?? [])];
    return { outcomes, findings, problems, mostLostMs: witness.mostLostMs, log };
  } finally {
    await Promise.all(crowd.lasting.map((session) => session.leave()));
    await site.stop();
  }
}

async function inflict(
  { seed, faults, signal, onFault }: ChaosPlan,
  site: Site,
  witness: Witness,
): Promise<Outcome[]> {
  const random = seededRandom(seed);
  const wait = (least: number, most: number): Promise<void> =>
    sleep(1000 * least + random.below(1000 * (most - least)));
  const kinds = (Object.keys(FAULTS) as Fault[]).filter(
    (fault) => fault !== "Redis flush" || site.flushRedis,
  );
  const list = typeof faults === "number" ? Array.from({ length: faults }, () => random.pick(kinds)) : faults;
  const outcomes: Outcome[] = [];
  let deaths = 0;
  for (const [index, fault] of list.entries()) {
    const wasCalm = witness.isCalm;
    await wait(0, 5);
    const began = performance.now();
    await FAULTS[fault]({ site, node: random.pick(site.nodes), witness, wait });
    deaths += Number(DEATHS.includes(fault));
    const isLast = index === list.length - 1 || signal?.aborted;
    // Some faults come while the games are still recovering from the one before.
    const settles = random.below(4) > 0 || deaths === 2 || isLast;
    if (settles) await calmDown(witness);
    const since = (time: number): number | undefined =>
      settles && wasCalm && time > began ? time - began : undefined;
    const outcome = { fault, returnedMs: since(witness.returnedAt), resumedMs: since(witness.resumedAt) };
    outcomes.push(outcome);
    onFault?.(outcome);
    if (isLast) break;
    if (deaths < 2) continue;
    await sleep(PROVING_MS);
    deaths = 0;
  }
  return outcomes;
}

async function restart({ node, wait }: Scene, signal: NodeJS.Signals): Promise<void> {
  await node.end(signal);
  await wait(0, 2);
  await node.start();
}

async function freeze({ node, wait }: Scene, least: number, most: number): Promise<void> {
  node.signal("SIGSTOP");
  await wait(least, most);
  node.signal("SIGCONT");
  await sleep(NOTICE_MS);
}

async function calmDown(witness: Witness): Promise<void> {
  await until(() => witness.isCalm, "play to go on", PATIENCE_MS).catch(() =>
    witness.problems.push("Play did not go on after a fault."),
  );
}
