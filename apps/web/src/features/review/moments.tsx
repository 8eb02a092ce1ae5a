import type { Review } from "@zmeika/brains/review";
import type { VNode } from "preact";
import { t } from "../../text/review/index.ts";
import { Choice } from "../../ui/choice.tsx";
import { Icon } from "../../ui/icon.tsx";
import { ADVICE } from "../../ui/palette.ts";
import { Scroller } from "../../ui/scroller.tsx";
import { Swatch } from "../../ui/swatch.tsx";
import { playersOf } from "../replay/players.ts";
import { Line } from "./chart.tsx";
import type { Moment, Study } from "./study.ts";
import { chanceText, costText, gradeOf, reasonText, timeText } from "./words.ts";

interface Props {
  readonly study: Study;
  readonly review: Review;
}

/** Chooses whose moments are listed, and is the chart's key. The reader comes first. */
export function Players({ study, review }: Props): VNode {
  const players = playersOf(study.viewer);
  const chances = review.chances[study.viewer.match.value.tick];
  const isOwn = (seat: number): number => Number(seat === study.file.ownSeat);
  const seats = players.map(({ seat }) => seat).sort((a, b) => isOwn(b) - isOwn(a));
  const pictureOf = (seat: number): VNode => (
    <>
      <Swatch seat={seat} />
      <bdi>{players[seat]?.name}</bdi>
      <span class="score" title={t("review.score")}>
        <span class="unseen">{t("review.score")}: </span>
        {players[seat]?.score}
      </span>
      {review.unit === "chance" && <b>{chanceText(chances?.[seat] ?? 0)}</b>}
      <svg aria-hidden="true">
        <Line seat={seat} d="M0 2H400" />
      </svg>
    </>
  );
  return (
    <Choice
      label={t("review.player")}
      options={seats.map(String)}
      value={String(study.seat.value)}
      nameOf={() => ""}
      pictureOf={(seat) => pictureOf(Number(seat))}
      onChange={(seat) => study.chooseSeat(Number(seat))}
    />
  );
}

/** Lists one player's costliest moments, and explains the chosen one. */
export function Moments({
  study,
  review,
  onTry,
}: Props & { onTry: ((moment: Moment) => void) | undefined }): VNode {
  const { viewer, mistakes } = study;
  const moment = study.moment.value;
  if (!moment)
    return (
      <p class="flawless" role="status">
        <Icon name="check" />
        {t("review.flawless")}
      </p>
    );
  const grade = gradeOf(moment, review.unit);
  return (
    <>
      <h2>{t("review.moments")}</h2>
      <ul class="moments" aria-label={t("review.moments")}>
        {mistakes.map((mistake, index) => (
          <li key={mistake.tick}>
            <button
              type="button"
              aria-pressed={mistake.tick === moment.tick}
              aria-keyshortcuts={String(index + 1)}
              onClick={() => study.choose(mistake)}
            >
              <i class="rank" data-grade={gradeOf(mistake, review.unit)}>
                {index + 1}
              </i>
              <time>{timeText(viewer, mistake.tick)}</time>
              <span>{t(`review.kind.${mistake.reason.code}`)}</span>
              <b class={review.unit === "apples" ? "score" : ""}>{costText(mistake, review.unit)}</b>
            </button>
          </li>
        ))}
      </ul>
      <Scroller>
        <div class="explanation" role="status" tabIndex={0}>
          <p>
            <b data-grade={grade}>{t(`review.grade.${grade}`)}</b> {reasonText(viewer, moment)}
          </p>
          <p class="paths">
            {(["played", "better"] as const).map((path) => (
              <span key={path} data-path={path} style={{ "--path": ADVICE[path] }}>
                {t(`review.${path}`, { direction: t(`pad.${moment[path]}`).toLowerCase() })}
              </span>
            ))}
          </p>
        </div>
      </Scroller>
      <div class="actions">
        <button type="button" onClick={() => study.watch()}>
          <Icon name="eye" />
          {t("review.watch")}
        </button>
        {onTry && (
          <button type="button" class="primary" onClick={() => onTry(moment)}>
            <Icon name="again" />
            {t("review.tryIt")}
          </button>
        )}
      </div>
    </>
  );
}
