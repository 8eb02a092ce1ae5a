import type { VNode } from "preact";
import type { Navigation } from "../../app/navigation.ts";
import { t } from "../../text/translate.ts";
import { Icon } from "../../ui/icon.tsx";
import { MapPreview } from "../../ui/map-preview.tsx";
import { useDay } from "./use-day.ts";
import "./daily-card.css";

/** The card has its full size before the server answers, so that the first screen does not jump. */
export function DailyCard({ navigation }: { navigation: Navigation }): VNode {
  const day = useDay(navigation.server).value;
  const facts = day && [
    day.own
      ? t("dailyCard.own", { score: day.own.score, par: day.par })
      : t("dailyCard.par", { par: day.par }),
    day.streak > 1 && t("dailyCard.streak", { count: day.streak }),
  ];
  return (
    <a class="button daily-card" href="#/daily">
      {day ? (
        <MapPreview map={day.course} />
      ) : (
        <span class="preview">
          <Icon name="flag" />
        </span>
      )}
      <span>
        {t("dailyCard.title")}
        <small>{facts?.filter(Boolean).join(" · ") ?? t("dailyCard.hint")}</small>
      </span>
    </a>
  );
}
