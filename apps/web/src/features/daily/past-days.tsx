import type { GameServer } from "@zmeika/client";
import type { VNode } from "preact";
import { useOwnPlayer } from "../../app/own-player.ts";
import { Loading } from "../../app/page-screen.tsx";
import { useLoaded } from "../../app/use-loaded.ts";
import { t } from "../../text/daily/index.ts";
import { dateText, dayLink } from "./course.ts";

export function PastDays({ server, shown }: { server: GameServer; shown: string }): VNode | null {
  const { value: days, ...loading } = useLoaded(() => server.daily.pastDays(), [shown, useOwnPlayer().key]);
  if (days?.length === 0) return null;
  return (
    <section class="past-days">
      <h3>{t("daily.past.title")}</h3>
      <Loading {...loading} isDone={days !== undefined} />
      <ul>
        {days?.map(({ date, best, own }) => (
          <li key={date}>
            <a
              href={dayLink(date)}
              aria-current={date === shown ? "page" : undefined}
              data-played={own !== null}
            >
              {dateText(date, { year: undefined })}
              {own !== null && <small>{t("daily.past.own", { score: own })}</small>}
              {best !== null && <small>{t("daily.past.best", { score: best })}</small>}
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
