import type { GameServer, MatchOptions, MatchSession } from "@zmeika/client";
import { chaseGame, offersClassic, playersWithBots } from "@zmeika/rules";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { ownName } from "../../app/joining.ts";
import type { Navigation } from "../../app/navigation.ts";
import { isReady, useOffered } from "../../app/needs.ts";
import { preferences } from "../../app/preferences.ts";
import { t } from "../../text/translate.ts";
import { Icon, type IconName } from "../../ui/icon.tsx";
import type { ShortcutProps } from "../mode.ts";
import { playClassic } from "./classic.ts";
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
  const offered = useOffered();
  const variant = (entry: "classic" | "chase" | "two", icon: IconName, play: () => void): VNode | false =>
    offered(entry) && (
      <button type="button" class={entry} disabled={busy || !isReady(entry, catalogue)} onClick={play}>
        <Icon name={icon} />
        {t(`match.shortcuts.${entry}`)}
      </button>
    );
  return (
    <>
      {players !== null && offered("bots") && (
        <div class="bots">
          <button
            type="button"
            class="primary hero"
            disabled={busy || !isReady("bots", catalogue)}
            onClick={() => playBots(navigation, { players })}
          >
            <Icon name="play" />
            {t("match.shortcuts.playBots")}
          </button>
          <LevelChoice />
        </div>
      )}
      <div class="ways">
        {(!catalogue || offersClassic(catalogue.offer)) &&
          variant("classic", "snake", () => playClassic(navigation))}
        {chase !== null && variant("chase", "ghost", () => playBots(navigation, { ...chase }))}
        {min <= 2 && max >= 2 && variant("two", "pair", () => playTogether(navigation))}
      </div>
    </>
  );
}
