import { ACHIEVEMENT_IDS, type AchievementId, ACHIEVEMENTS, type Earned, FAIR_MATCH } from "@zmeika/client";
import type { ComponentChildren, VNode } from "preact";
import { matchLink } from "../../app/route.ts";
import { dayText } from "../../text/format.ts";
import { t } from "../../text/records/index.ts";
import { Medal } from "./medal.tsx";

interface Props {
  readonly earned: readonly Earned[];
  /** The open achievements are shown only on request. */
  readonly isFolded?: boolean;
}

export function Achievements({ earned, isFolded = false }: Props): VNode {
  const open = ACHIEVEMENT_IDS.filter((id) => !earned.some((each) => each.id === id));
  const earnedCards = earned.map(({ id, match, at }) => (
    <Card key={id} id={id} isEarned>
      <small>{match === null ? dayText(at) : <a href={matchLink(match)}>{dayText(at)}</a>}</small>
    </Card>
  ));
  const openCards = open.map((id) => (
    <Card key={id} id={id} isEarned={false}>
      <span class="unseen">{t("records.open")}</span>
    </Card>
  ));
  const cards = isFolded ? earnedCards : [...earnedCards, ...openCards];
  return (
    <>
      <h3 class="rubric">
        {`${t("records.achievements")} · ${t("records.earnedOf", { earned: earned.length, all: ACHIEVEMENT_IDS.length })}`}
      </h3>
      {cards.length > 0 && <ul class="achievements">{cards}</ul>}
      {isFolded && open.length > 0 && (
        <details>
          <summary>{t("records.stillOpen", { open: open.length })}</summary>
          <ul class="achievements">{openCards}</ul>
        </details>
      )}
      {!isFolded && (
        <details>
          <summary>{t("records.whatCounts")}</summary>
          <p class="faint">{t("records.fair", { ...FAIR_MATCH, minutes: FAIR_MATCH.seconds / 60 })}</p>
        </details>
      )}
    </>
  );
}

interface CardProps {
  readonly id: AchievementId;
  readonly isEarned: boolean;
  readonly children: ComponentChildren;
}

export function Card({ id, isEarned, children }: CardProps): VNode {
  const figures = Object.entries(ACHIEVEMENTS[id].needs).map(
    ([name, value]) => [name, String(value)] as const,
  );
  return (
    <li data-earned={isEarned}>
      <Medal id={id} isEarned={isEarned} />
      <div>
        <b>{t(`achievement.${id}.title`)}</b> {children}
        <p>{t(`achievement.${id}.goal`, Object.fromEntries(figures))}</p>
      </div>
    </li>
  );
}
