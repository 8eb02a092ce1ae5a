import { LEVELS } from "@zmeika/brains";
import { type Tournament, TOURNAMENT_PAUSE_MINUTES } from "@zmeika/client";
import type { VNode } from "preact";
import type { Navigation } from "../../app/navigation.ts";
import { prefer, preferences } from "../../app/preferences.ts";
import { t } from "../../text/contests/index.ts";
import { Choice } from "../../ui/choice.tsx";
import { ConfirmButton } from "../../ui/confirm-button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Switch } from "../../ui/switch.tsx";

/** Sends a request. Its effect arrives as an update of the tournament, and a failure is shown as a notice. */
export type Ask = (request: () => Promise<unknown>) => void;

export function OrganiserTools({
  tournament,
  ask,
  navigation,
}: {
  tournament: Tournament;
  ask: Ask;
  navigation: Navigation;
}): VNode | null {
  const { id, phase, paused, entrants, takesEntries } = tournament;
  const { tournaments } = navigation.server;
  const { level } = preferences.value;
  if (phase === "finished") return null;
  const bots = (
    <details>
      <summary>{t("tournament.organiser.bots")}</summary>
      <div class="bots">
        <Choice
          label={t("level.label")}
          options={LEVELS}
          value={level}
          nameOf={(each) => t(`level.${each}`)}
          onChange={(each) => prefer({ level: each })}
        />
        <button type="button" onClick={() => ask(() => tournaments.addBot(id, level))}>
          <Icon name="plus" />
          {t("tournament.organiser.addBot")}
        </button>
      </div>
    </details>
  );
  if (phase === "running")
    return (
      <>
        <div class="actions">
          <button
            type="button"
            class={paused ? "primary" : ""}
            onClick={() => ask(() => tournaments.order(id, paused ? "resume" : "pause"))}
          >
            <Icon name={paused ? "play" : "pause"} />
            {t(paused ? "tournament.organiser.resume" : "tournament.organiser.pause")}
          </button>
          <ConfirmButton
            label={t("tournament.organiser.finish")}
            warning={t("tournament.organiser.finishWarning")}
            onConfirm={() => ask(() => tournaments.order(id, "finish"))}
          />
        </div>
        {paused && (
          <small>{t("tournament.organiser.pauseEnds", { minutes: TOURNAMENT_PAUSE_MINUTES })}</small>
        )}
        {tournament.mayOpenEntry && (
          <Switch
            label={t("tournament.organiser.lateEntry")}
            hint={t("tournament.organiser.lateEntryHint")}
            on={takesEntries}
            onChange={(on) => ask(() => tournaments.order(id, on ? "open-entry" : "close-entry"))}
          />
        )}
        {takesEntries && bots}
      </>
    );
  return (
    <>
      <div class="actions">
        <button
          type="button"
          class="primary"
          disabled={entrants.length < 2}
          onClick={() => ask(() => tournaments.order(id, "start"))}
        >
          <Icon name="play" />
          {t("tournament.organiser.start")}
        </button>
        <ConfirmButton
          label={t("tournament.organiser.delete")}
          warning={t("tournament.organiser.deleteWarning")}
          onConfirm={() =>
            ask(() => tournaments.delete(id).then(() => navigation.show({ screen: "tournaments" })))
          }
        />
      </div>
      {bots}
    </>
  );
}
