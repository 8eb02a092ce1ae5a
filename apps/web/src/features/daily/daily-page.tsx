import { useSignal } from "@preact/signals";
import { bestRunLine } from "@zmeika/client";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { NameField } from "../../app/name-field.tsx";
import type { Navigation } from "../../app/navigation.ts";
import { Loading, type PageProps, PageScreen } from "../../app/page-screen.tsx";
import { cardOf } from "../../scene/places/index.ts";
import { t } from "../../text/daily/index.ts";
import { settingsText } from "../../text/format.ts";
import { Icon } from "../../ui/icon.tsx";
import { MapPreview } from "../../ui/map-preview.tsx";
import { useShareable } from "../history/use-shareable.ts";
import { watchReplay } from "../replay/replay-actions.ts";
import { dateText, dayLink, playDaily, TODAY_LINK } from "./course.ts";
import { DayTable } from "./day-table.tsx";
import { Figures } from "./figures.tsx";
import { parReplay } from "./par-replay.ts";
import { PastDays } from "./past-days.tsx";
import { Share } from "./share.tsx";
import { type Day, useDay } from "./use-day.ts";
import "./daily.css";

const CLOCK_MS = 10_000;

/** The id is the date of a challenge. Without one, the page shows today's. */
export function DailyPage({ id, navigation }: PageProps): VNode {
  const { value: day, ...loading } = useDay(navigation.server, id || undefined);
  const isPast = id !== "" && !day?.secondsLeft;
  return (
    <PageScreen
      title={day ? t("daily.dated", { date: dateText(day.date) }) : t("dailyCard.title")}
      navigation={navigation}
      actions={
        <>
          {isPast && (
            <a class="button" href={TODAY_LINK}>
              {t("daily.today")}
            </a>
          )}
          {(day ?? !id) && (
            <button
              type="button"
              class="primary daily-play"
              disabled={navigation.attempts.busy.value}
              onClick={() => playDaily(navigation, isPast ? id : undefined)}
            >
              <Icon name="play" />
              {t(isPast ? "daily.practise" : "daily.play")}
            </button>
          )}
        </>
      }
    >
      <Loading {...loading} isDone={day !== undefined} />
      {day && (
        <div class="columns aside daily">
          <Course day={day} isPast={isPast} navigation={navigation} />
          <div class="daily-tables">
            {day.hasTable ? (
              <>
                <DayTable day={day} kind="people" />
                <DayTable day={day} kind="bots" />
              </>
            ) : (
              <p class="faint">{t("daily.noTable")}</p>
            )}
            <PastDays server={navigation.server} shown={day.date} />
          </div>
        </div>
      )}
    </PageScreen>
  );
}

function Course({ day, isPast, navigation }: { day: Day; isPast: boolean; navigation: Navigation }): VNode {
  const { date, own } = day;
  const line = bestRunLine(day, useShareable(dayLink(date)));
  const watchPar = (): void => watchReplay(navigation, () => parReplay(navigation.server, day));
  return (
    <div class="daily-course">
      <figure>
        <svg viewBox="0 0 48 30" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
          {cardOf(day.place).picture.map(([path, fill]) => (
            <path key={path} d={path} fill={fill} />
          ))}
        </svg>
        <MapPreview map={day.course} />
        <figcaption>
          <b>{t(`places.${day.place}`)}</b>
          <small>{settingsText(day.settings, "")}</small>
          {!isPast && <NextCourse endsAt={day.endsAt} />}
        </figcaption>
      </figure>
      <Figures day={day} hasStreak={!isPast} />
      <p class="daily-par">
        <small>{t("daily.parHint")}</small>
        <button type="button" disabled={navigation.attempts.busy.value} onClick={watchPar}>
          {t("daily.watchPar")}
        </button>
      </p>
      {line && <Share line={line} />}
      {day.hasTable && !isPast && !own?.claimed && <NameField />}
      {isPast && <p class="faint">{t("daily.over")}</p>}
      {!isPast && !own && day.hasTable && <p class="faint">{t("daily.about")}</p>}
    </div>
  );
}

function NextCourse({ endsAt }: { endsAt: number }): VNode {
  const now = useSignal(Date.now());
  useLayoutEffect(() => {
    const timer = setInterval(() => (now.value = Date.now()), CLOCK_MS);
    return () => clearInterval(timer);
  }, [now]);
  const minutes = Math.max(0, Math.ceil((endsAt - now.value) / 60_000));
  return (
    <small role="timer">{t("daily.next", { hours: Math.floor(minutes / 60), minutes: minutes % 60 })}</small>
  );
}
