import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useOwnPlayer } from "../../app/own-player.ts";
import { Icon } from "../../ui/icon.tsx";
import type { Brain } from "../engine/brain.ts";
import { MOVE_TIMEOUT_MS, playGames, tryBrain } from "../engine/index.ts";
import { FaultText } from "../engine/fault-text.tsx";
import { check, type Checked } from "./check.ts";
import { LESSON_IDS, type LessonId, LESSONS } from "./lessons.ts";
import { markPassed } from "./passed.ts";
import { usePassedLessons } from "./progress.ts";
import { t } from "./text.ts";

interface Props {
  readonly id: LessonId;
  readonly brain: Brain;
  readonly isOwn: boolean;
  readonly onCheck: () => void;
  /** Without a seed, this plays the lesson's first game. */
  readonly onWatch: (seed?: number) => void;
  readonly onNext: (() => void) | undefined;
}

interface Attempt extends Checked {
  readonly state: "running" | "passed" | "failed" | "noStart" | "broken";
  readonly brain: Brain;
}

const codeOf = (brain: Brain): string => ("code" in brain ? brain.code : brain.level);

/** Checks the bot against one lesson's goal, and says how each missed game went. */
export function CheckBox({ id, brain, isOwn, onCheck, onWatch, onNext }: Props): VNode {
  const lesson = LESSONS[id];
  const player = useOwnPlayer();
  const passedLessons = usePassedLessons();
  const attempt = useSignal<Attempt | null>(null);
  const running = useRef<AbortController | null>(null);
  const box = useRef<HTMLDivElement>(null);
  const stop = (): void => {
    running.current?.abort();
    attempt.value = null;
  };
  useLayoutEffect(() => stop, []);

  const start = async (): Promise<void> => {
    const { signal } = (running.current = new AbortController());
    let counts: Checked = { played: 0, passed: 0, misses: [] };
    const show = (state: Attempt["state"]): void => {
      if (signal.aborted) return;
      attempt.value = { ...counts, state, brain };
      if (state === "passed" && isOwn) markPassed(player, [id]);
      // The workshop marks the line when it fails to play the game.
      if (state === "noStart") onWatch();
    };
    onCheck();
    try {
      show("running");
      if ((await tryBrain(brain)) !== null) {
        show("noStart");
        return;
      }
      const games = check(lesson, brain, (job) =>
        playGames({ ...job, rules: { ...job.rules, timeoutMs: MOVE_TIMEOUT_MS }, signal }),
      );
      for await (counts of games) show("running");
      show(counts.passed >= lesson.needed ? "passed" : "failed");
    } catch {
      show("broken");
    }
  };

  const { state, played = 0, passed = 0, misses = [], brain: tried = brain } = attempt.value ?? {};
  const isRunning = state === "running";
  const all = lesson.seeds.length;
  useLayoutEffect(() => {
    if (state) box.current?.scrollIntoView({ block: "nearest" });
  }, [state]);
  return (
    <div ref={box} class="lesson-check stack" data-state={state}>
      <button type="button" onClick={() => (isRunning ? stop() : void start())}>
        {!isRunning && <Icon name="flag" />}
        {t(isRunning ? "check.stop" : "check.start")}
      </button>
      {isRunning && <progress aria-label={t("check.progress")} max={all} value={played} />}
      <p role="status">
        {state && t(isRunning ? "check.played" : `check.${state}`, { played, passed, all })}
      </p>
      {state === "passed" && isOwn && passedLessons.length === LESSON_IDS.length && (
        <p>{t("check.allPassed")}</p>
      )}
      {state === "passed" && onNext && (
        <button type="button" class="primary" onClick={onNext}>
          {t("check.next")}
        </button>
      )}
      {!isRunning && misses.length > 0 && (
        <ul>
          {misses.map((miss) => (
            <li key={miss.seed}>
              <span>
                <b>{t("check.seed", miss)}</b> {t(`miss.${miss.why}`, miss)}{" "}
                {miss.why === "fault" && <FaultText fault={miss.fault} />}
              </span>
              <button
                type="button"
                aria-label={t("check.watchSeed", miss)}
                onClick={() => onWatch(miss.seed)}
              >
                {t("check.watch")}
              </button>
            </li>
          ))}
        </ul>
      )}
      {codeOf(tried) !== codeOf(brain) && <small>{t("check.changed")}</small>}
    </div>
  );
}
