import type { GameServer, MatchOptions, MatchSession } from "@zmeika/client";
import { chaseGame, playersWithBots } from "@zmeika/rules";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { ownName } from "../../app/joining.ts";
import type { Navigation } from "../../app/navigation.ts";
import { preferences } from "../../app/preferences.ts";
import { t } from "../../text/translate.ts";
import { IconButton } from "../../ui/icon-button.tsx";
import { Icon } from "../../ui/icon.tsx";
import type { ShortcutProps } from "../mode.ts";
import { LevelChoice } from "./level-choice.tsx";
import { expectSecondPlayer } from "./second-player.ts";

export function quickMatch(server: GameServer): Promise<MatchSession> {
  return server.joinOrCreate("match", { ...ownName(), quick: true });
}

export function playBots(navigation: Navigation, options: MatchOptions): void {
  navigation.enter((server) =>
    server.create("match", { ...options, ...ownName(), bots: preferences.value.level, private: true }),
  );
}

function playTogether(navigation: Navigation): void {
  navigation.enter(async (server) => {
    const session = await server.create("match", { ...ownName(), players: 2, private: true });
    expectSecondPlayer(session);
    return session;
  });
}

/** Until the server has answered, all the buttons are shown disabled, so that the menu does not jump. */
export function MatchShortcuts({ catalogue, navigation }: ShortcutProps): VNode {
  const busy = navigation.attempts.busy.value;
  const [players, chase] = useMemo(
    () => (catalogue ? [playersWithBots(catalogue), chaseGame(catalogue)] : []),
    [catalogue?.offer, catalogue?.maps],
  );
  const { min = 2, max = 2 } = catalogue?.offer.ranges.players ?? {};
  return (
    <>
      {players !== null && (
        <div class="bots">
          <button
            type="button"
            class="primary hero"
            disabled={busy || !catalogue}
            onClick={() => playBots(navigation, { players })}
          >
            <Icon name="play" />
            {t("match.shortcuts.playBots")}
          </button>
          <LevelChoice />
        </div>
      )}
      <div class="variants">
        {chase !== null && (
          <button
            type="button"
            class="chase"
            disabled={busy || !catalogue}
            onClick={() => playBots(navigation, { ...chase })}
          >
            <Icon name="ghost" />
            {t("match.shortcuts.chase")}
            <small>{t("match.shortcuts.chaseHint")}</small>
          </button>
        )}
        {min <= 2 && max >= 2 && (
          <IconButton
            icon="pair"
            label={t("match.shortcuts.two")}
            disabled={busy || !catalogue}
            onClick={() => playTogether(navigation)}
          />
        )}
      </div>
      <button type="button" class="half" disabled={busy} onClick={() => navigation.enter(quickMatch)}>
        <Icon name="bolt" />
        {t("match.shortcuts.quickMatch")}
      </button>
    </>
  );
}
