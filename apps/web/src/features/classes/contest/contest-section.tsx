import { useSignal } from "@preact/signals";
import { type ClassView, clockText, failureText, Refusal, Unreachable } from "@zmeika/client";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Attempts } from "../../../app/attempts.ts";
import { NoticeText } from "../../../app/notice-bar.tsx";
import { noticeOf } from "../../../app/notice.ts";
import { useOwnPlayer } from "../../../app/own-player.ts";
import { useLoaded } from "../../../app/use-loaded.ts";
import { t } from "../../../text/classes/index.ts";
import { momentText } from "../../../text/format.ts";
import { Dialog } from "../../../ui/dialog.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { Scroller } from "../../../ui/scroller.tsx";
import { Section } from "../../contest/page.tsx";
import { download } from "../../replay/replay-file.ts";
import { classLink } from "../links.ts";
import { useContestForm } from "./contest-form.tsx";
import type { ContestRun, Publish } from "./contest-run.ts";
import { entrantsOf, zipOf } from "./entrants.ts";
import { beginContest, forgetContest, restoreContest, runs } from "./runs.ts";

export function ContestSection({ view, show }: { view: ClassView; show: (view: ClassView) => void }): VNode {
  const { classes } = useOwnPlayer().server;
  const { id, name, pupils, contestAt } = view;
  const attempts = useMemo(() => new Attempts(), []);
  const isChoosing = useSignal(false);
  const bots = pupils.filter(({ versions }) => versions.length > 0).length;
  const form = useContestForm(bots);
  const { text, isPlayable } = form.outlook(bots + form.levels.length);
  const run = runs.value.get(id);

  const publish: Publish = async (...contest) => {
    show(await classes.publish(id, ...contest));
    await forgetContest(id);
  };
  const { value: isRestored } = useLoaded(() => restoreContest(id, publish).then(() => true), [id]);
  const play = async (): Promise<void> => {
    // Somebody may have handed in since the table was drawn.
    const entrants = entrantsOf(await classes.entries(id), form.levels);
    const outlook = form.outlook(entrants.length);
    if (!outlook.isPlayable) {
      attempts.tell({ text: () => outlook.text });
      return;
    }
    beginContest(id, { title: name, entrants, ...form.termsFor(entrants.length) }, publish);
  };
  const save = async (): Promise<void> => download(zipOf(name, await classes.entries(id)));
  return (
    <Section title={t("contest.title")}>
      {run ? (
        <Progress run={run} onDiscard={() => void forgetContest(id)} />
      ) : (
        <>
          <p>{text}</p>
          <div class="actions">
            <button
              type="button"
              class="primary"
              disabled={!isPlayable || !isRestored}
              aria-busy={attempts.busy.value}
              onClick={() => attempts.run(play)}
            >
              <Icon name="play" />
              {t("contest.play")}
            </button>
            <button type="button" onClick={() => (isChoosing.value = true)}>
              {t("contest.options")}
            </button>
          </div>
        </>
      )}
      <div class="actions">
        <button type="button" disabled={bots === 0} onClick={() => attempts.run(save)}>
          {t("contest.download")}
        </button>
        {contestAt !== null && (
          <a class="button" href={classLink(id, "results")}>
            {t("contest.results")}
          </a>
        )}
      </div>
      <small role="status">
        {contestAt !== null && t("contest.published", { time: momentText(contestAt) })}
      </small>
      <NoticeText notice={attempts.notice.value} />
      {isChoosing.value && (
        <Dialog title={t("contest.options")} onClose={() => (isChoosing.value = false)}>
          <Scroller>{form.fields}</Scroller>
          <small role="status">{text}</small>
          <button
            type="button"
            class="primary"
            onClick={({ currentTarget }) => currentTarget.closest("dialog")?.close()}
          >
            {t("contest.done")}
          </button>
        </Dialog>
      )}
    </Section>
  );
}

function Progress({ run, onDiscard }: { run: ContestRun; onDiscard: () => void }): VNode {
  const state = run.state.value;
  if ("done" in state) {
    const { step, done, all, secondsLeft } = state;
    return (
      <>
        <label class="field">
          {t(`contest.steps.${step}`, { done, all })}
          {secondsLeft !== undefined && ` ${t("contest.timeLeft", { time: clockText(secondsLeft) })}`}
          <progress value={done} max={all} />
        </label>
        <small>{t(run.isKept.value ? "contest.keepOpen" : "contest.notKept")}</small>
        <button type="button" disabled={step === "publishing"} onClick={() => run.stop()}>
          {t("contest.stop")}
        </button>
      </>
    );
  }
  return (
    <>
      <p role="alert">{state.step === "failed" ? failure(state.error) : t(`contest.steps.${state.step}`)}</p>
      {run.played > 0 && <small>{t("contest.played", { number: run.played })}</small>}
      <div class="actions">
        {state.step !== "nobodyStarts" && (
          <button type="button" class="primary" onClick={() => void run.go()}>
            {t("contest.goOn")}
          </button>
        )}
        <button type="button" onClick={onDiscard}>
          {t("contest.discard")}
        </button>
      </div>
    </>
  );
}

function failure(error: unknown): string {
  const isServers = error instanceof Refusal || error instanceof Unreachable;
  return t("contest.steps.failed", { why: isServers ? noticeOf(error).text() : failureText(error) });
}
