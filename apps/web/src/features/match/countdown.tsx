import { COUNTDOWN_SECONDS, isClassic, type Settings } from "@zmeika/rules";
import type { ComponentChildren, VNode } from "preact";
import { preferences } from "../../app/preferences.ts";
import { t } from "../../text/translate.ts";
import { PlayerTag, type ShownPlayer } from "../../ui/player-tag.tsx";
import type { PlayDisplay } from "./match-display.ts";

/** A field with fewer rows than this, or a flat field, has room for only one card between the start cells. */
const ROOMY_HEIGHT = 18;

export function Countdown({ view }: { view: PlayDisplay }): VNode {
  const own = view.players.filter((player) => player.own);
  const isNew = own.length > 0 && needsRules(view.settings);
  const { width, height, hunters } = view.settings;
  // The rule about hunters takes the room of a second card too.
  const isCramped = height < Math.max(ROOMY_HEIGHT, 0.8 * width) || (isNew && hunters > 0);
  // The estimate of the server's clock may be a little behind at first.
  const seconds = Math.min(view.secondsToStart, COUNTDOWN_SECONDS);
  // In the middle of a game the snakes may be anywhere, and a large number would hide them.
  if (view.secondsPlayed)
    return (
      <div class="countdown paused">
        <p class="glass going-on" role="status">
          <strong>{seconds}</strong>
          {own.map(tagOf)}
        </p>
      </div>
    );
  const steering = own.length === 1 && (
    <>
      <small class="for-keys">{t("match.play.steer")}</small>
      <small class="for-touch">{t("match.play.swipe")}</small>
    </>
  );
  return (
    <div class="countdown" data-teaches={isNew} data-cramped={isCramped}>
      <div role="status">
        <b key={seconds}>{seconds}</b>
      </div>
      {isNew && (
        <Rules settings={view.settings}>
          {isCramped && <li class="steering">{steering || own.map(tagOf)}</li>}
        </Rules>
      )}
      {own.length > 0 && !(isNew && isCramped) && (
        <p class="glass">
          {own.map(tagOf)}
          {steering}
        </p>
      )}
    </div>
  );
}

function tagOf(player: ShownPlayer): VNode {
  return <PlayerTag key={player.seat} {...player} />;
}

/** The rules are shown before a player's first match, their first match with hunters, and each classic run. */
export function needsRules(settings: Settings): boolean {
  const { taught, taughtHunters } = preferences.value;
  return !taught || (settings.hunters > 0 && !taughtHunters) || isClassic(settings);
}

export function Rules({ settings, children }: { settings: Settings; children?: ComponentChildren }): VNode {
  const isRun = isClassic(settings);
  const rules = (["apple", "crash", "hunter", "time"] as const).filter(
    (rule) => (rule !== "hunter" || settings.hunters > 0) && (rule !== "time" || !isRun),
  );
  return (
    <ol class="rules glass">
      {rules.map((rule) => (
        <li key={rule} data-rule={rule}>
          {t(isRun && rule === "crash" ? "classic.oneLife" : `match.rules.${rule}`)}
        </li>
      ))}
      {children}
    </ol>
  );
}
