import { useSignal } from "@preact/signals";
import { MAX_NAME_LENGTH } from "@zmeika/client";
import { Disconnected } from "@zmeika/runner";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ownName } from "../../../app/joining.ts";
import { NoticeText } from "../../../app/notice-bar.tsx";
import { type Notice, notice, noticeOf } from "../../../app/notice.ts";
import { useOwnPlayer } from "../../../app/own-player.ts";
import { isolated } from "../../../text/format.ts";
import { t } from "../../../text/live/index.ts";
import { t as common } from "../../../text/translate.ts";
import { Dialog } from "../../../ui/dialog.tsx";
import { ownNews } from "../../tournament/own-news.ts";
import type { Brain } from "../../engine/brain.ts";
import { contenderFor, tryBrain } from "../../engine/index.ts";
import { FaultText } from "../../engine/fault-text.tsx";
import { keyForGames, keyForLadder } from "./bot-keys.ts";
import { keepTime } from "./keep-time.ts";
import { LatestCode } from "./latest-code.ts";
import { LiveForm } from "./live-form.tsx";
import { Results } from "./live-results.tsx";
import { LiveRun, type Plan } from "./live-run.ts";
import { LiveState } from "./live-state.tsx";
import "./live.css";

/** Seats the bot in games on this server. It plays for as long as the panel is in the page, even if it is hidden. */
export function LivePanel({ brain }: { brain: Brain }): VNode {
  const player = useOwnPlayer();
  const latest = useRef(brain);
  latest.current = brain;
  const typed = useSignal<Omit<Plan, "name"> & { name: string | null }>({
    venue: "open",
    name: null,
    address: "",
  });
  /** The last run stays after it has ended, with its results. */
  const run = useSignal<LiveRun | null>(null);
  const failure = useSignal<Notice | null>(null);
  const loadProblem = useSignal<{ kind: "refused" | "skipped"; problem: string } | null>(null);
  const answerToKey = useSignal<((mayReplace: boolean) => void) | null>(null);
  useLayoutEffect(
    () => () => {
      run.peek()?.stop();
      answerToKey.peek()?.(false);
    },
    [run, answerToKey],
  );

  const start = async (own: LiveRun): Promise<void> => {
    const first = latest.current;
    const problem = await tryBrain(first);
    if (own.isStopped) return;
    loadProblem.value = problem === null ? null : { kind: "refused", problem };
    if (problem !== null) return;
    const { venue, name } = own.plan;
    const mayReplace = (): Promise<boolean> =>
      new Promise<boolean>((answer) =>
        own.isStopped ? answer(false) : (answerToKey.value = answer),
      ).finally(() => (answerToKey.value = null));
    const key = await (venue === "ladder"
      ? keyForLadder(player, name, mayReplace)
      : keyForGames(player, name));
    if (key === null) return;
    const driver = new LatestCode(
      { contenderFor, tryBrain },
      first,
      () => latest.current,
      (found) => (loadProblem.value = found === null ? null : { kind: "skipped", problem: found }),
    );
    await own.play(player.server.origin, key, driver);
  };
  const play = (plan: Plan): void => {
    if (run.value?.isOver.value === false) return;
    const own = (run.value = new LiveRun(plan));
    failure.value = loadProblem.value = null;
    const stopKeepingTime = keepTime();
    start(own)
      .catch((error: unknown) => {
        if (!own.isStopped) failure.value = explain(error);
      })
      .finally(() => {
        stopKeepingTime();
        own.isOver.value = true;
      });
  };

  const shown = run.value;
  const isRunning = shown?.isOver.value === false;
  const { name: author } = ownName();
  // Every pupil begins with the same starter, so its name would not say whose bot this is.
  const usualName = author ? t("usualName", { author: author.slice(0, MAX_NAME_LENGTH - 4).trim() }) : "";
  const trouble = isRunning && shown.trouble.value;
  const entry = shown?.entry.value;
  return (
    <div class="live stack">
      <NoticeText notice={trouble ? keepsTrying(explain(trouble)) : failure.value} />
      {loadProblem.value && (
        <p class="fault" role="alert">
          {t(`code.${loadProblem.value.kind}`)} <FaultText fault={loadProblem.value.problem} />
        </p>
      )}
      {entry && (isRunning || entry.tournament.phase === "finished") && (
        <p>
          <b>{isolated(entry.tournament.name)}.</b> {ownNews(entry.tournament, entry.absence).join(" ")}
        </p>
      )}
      {isRunning ? (
        <LiveState run={shown} />
      ) : (
        <LiveForm typed={typed} usualName={usualName.slice(0, MAX_NAME_LENGTH)} onPlay={play} />
      )}
      {shown && <Results results={shown.results.value} />}
      {isRunning && <small>{t("whilePlaying")}</small>}
      {shown && answerToKey.value && <KeyQuestion name={shown.plan.name} answer={answerToKey.value} />}
    </div>
  );
}

function KeyQuestion({ name, answer }: { name: string; answer: (mayReplace: boolean) => void }): VNode {
  return (
    <Dialog title={t("key.title")} onClose={() => answer(false)}>
      <p>{t("key.warning", { name: isolated(name) })}</p>
      <div class="actions">
        <button type="button" autofocus onClick={() => answer(false)}>
          {common("cancel")}
        </button>
        <button type="button" class="danger" onClick={() => answer(true)}>
          {t("key.replace")}
        </button>
      </div>
    </Dialog>
  );
}

function explain(error: unknown): Notice {
  if (!(error instanceof Disconnected)) return noticeOf(error);
  if (error.parting) return noticeOf(error.parting);
  const { connection } = error;
  return connection === "removed" || connection === "replaced"
    ? notice(connection)
    : { text: () => t("gameEnded") };
}

function keepsTrying(trouble: Notice): Notice {
  return { text: () => `${trouble.text()} ${t("keepsTrying")}` };
}
