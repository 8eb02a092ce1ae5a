import { useSignal } from "@preact/signals";
import {
  type Correction,
  MAX_REASON_LENGTH,
  MOST_SCORE,
  type Tournament,
  type TournamentGame,
} from "@zmeika/client";
import type { GameResult } from "@zmeika/competition";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Attempts } from "../../app/attempts.ts";
import { NoticeText } from "../../app/notice-bar.tsx";
import { useOwnPlayer } from "../../app/own-player.ts";
import { isolated } from "../../text/format.ts";
import { t } from "../../text/contests/index.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { namesIn } from "./use-tournament.ts";

export function resultText({ entrants, scores }: GameResult, names: readonly string[]): string {
  return entrants
    .map((entrant, seat) => `${isolated(names[entrant] ?? "")}\u00a0${scoreText(scores[seat])}`)
    .join(" – ");
}

function scoreText(score: number | null | undefined): string {
  return String(score ?? t("tournament.results.forfeit"));
}

function reasonText({ was, reason }: Correction): string {
  return t("tournament.correction.was", { scores: was.map(scoreText).join(" : "), reason: isolated(reason) });
}

/** The big screen shows the latest correction between the games, and under the podium. */
export function LatestCorrection({ tournament }: { tournament: Tournament }): VNode | null {
  const latest = tournament.corrections.at(-1);
  if (!latest) return null;
  const result = resultText(latest, namesIn(tournament));
  return (
    <small class="reason">{`${t("tournament.correction.latest", { result })} ${reasonText(latest)}`}</small>
  );
}

/** Everybody sees what the organiser has corrected, and why. */
export function Corrections({ tournament }: { tournament: Tournament }): VNode | null {
  const names = namesIn(tournament);
  if (tournament.corrections.length === 0) return null;
  return (
    <>
      <h3 class="rubric">{t("tournament.correction.all")}</h3>
      <ul class="rows" aria-label={t("tournament.correction.all")}>
        {tournament.corrections.map((correction, index) => (
          <li key={index}>
            <small>{t("tournament.results.round", { round: correction.round })}</small>
            <span class="grows">{resultText(correction, names)}</span>
            <small class="whole reason">{reasonText(correction)}</small>
          </li>
        ))}
      </ul>
    </>
  );
}

interface Props {
  readonly tournament: Tournament;
  readonly game: TournamentGame;
}

export function CorrectButton(props: Props): VNode {
  const isOpen = useSignal(false);
  const close = (): void => void (isOpen.value = false);
  return (
    <>
      <button
        type="button"
        class="word"
        aria-label={t("tournament.correction.title")}
        onClick={() => (isOpen.value = true)}
      >
        {t("tournament.correction.word")}
      </button>
      {isOpen.value && (
        <Dialog title={t("tournament.correction.title")} onClose={close}>
          <CorrectionForm {...props} />
        </Dialog>
      )}
    </>
  );
}

function CorrectionForm({ tournament, game }: Props): VNode {
  const { tournaments } = useOwnPlayer().server;
  const attempts = useMemo(() => new Attempts(), []);
  const names = namesIn(tournament);
  const submit = async (form: HTMLFormElement): Promise<void> => {
    const fields = new FormData(form);
    const correction: Pick<Correction, "scores" | "reason"> = {
      scores: fields.getAll("score").map((text) => (text === "" ? null : Number(text))),
      reason: fields.get("reason") as string,
    };
    await tournaments.correct(tournament.id, game.id, correction);
    form.closest("dialog")?.close();
  };
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        attempts.run(() => submit(form));
      }}
    >
      <div class="corrected-scores">
        {game.entrants.map((entrant, seat) => (
          <label key={entrant} class="field">
            <bdi>{names[entrant]}</bdi>
            <input
              name="score"
              type="number"
              min={0}
              max={MOST_SCORE}
              autofocus={seat === 0}
              defaultValue={game.scores[seat] ?? ""}
              placeholder={t("tournament.results.forfeit")}
            />
          </label>
        ))}
      </div>
      <small>{t("tournament.correction.aboutScores")}</small>
      <label class="field">
        {t("tournament.correction.reason")}
        <input name="reason" required pattern=".*\S.*" maxLength={MAX_REASON_LENGTH} autocomplete="off" />
      </label>
      <NoticeText notice={attempts.notice.value} />
      <button type="submit" class="primary" aria-busy={attempts.busy.value}>
        {t("tournament.correction.submit")}
      </button>
    </form>
  );
}
