import type { GameServer, MatchOptions, MatchSession } from "@zmeika/client";
import { chaseGame, offersClassic, playersWithBots } from "@zmeika/rules";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { ownName } from "../../app/joining.ts";
import type { Navigation } from "../../app/navigation.ts";
import { useOffered } from "../../app/needs.ts";
import { preferences } from "../../app/preferences.ts";
import { t } from "../../text/translate.ts";
import { Icon, type IconName } from "../../ui/icon.tsx";
import { builtInCatalogue, localSetup, playLocally } from "../local/play-locally.ts";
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

/**
 * Until the server has answered, all the buttons are shown disabled, so that the menu does not jump. Without a server,
 * the games of one person are played in the page.
 */
export function MatchShortcuts({ catalogue: served, isOffline, navigation }: ShortcutProps): VNode {
  const catalogue = useMemo(() => (isOffline ? builtInCatalogue() : served), [isOffline, served]);
  const isWaiting = navigation.attempts.busy.value || !catalogue;
  const [players, chase] = useMemo(
    () => (catalogue ? [playersWithBots(catalogue), chaseGame(catalogue)] : []),
    [catalogue?.offer, catalogue?.maps],
  );
  const { min = 2, max = 2 } = catalogue?.offer.ranges.players ?? {};
  const hasServer = useOffered()("games");
  const play = (options: MatchOptions): void => {
    if (isOffline) playLocally(navigation, localSetup(options));
    else if (options.classic) playClassic(navigation);
    else playBots(navigation, options);
  };
  const variant = (entry: "classic" | "chase" | "two", icon: IconName, start: () => void): VNode => (
    <button
      type="button"
      class={entry}
      disabled={isWaiting || (isOffline && entry === "two")}
      onClick={start}
    >
      <Icon name={icon} />
      {t(`match.shortcuts.${entry}`)}
    </button>
  );
  return (
    <>
      {players !== null && (
        <div class="bots">
          <button type="button" class="primary hero" disabled={isWaiting} onClick={() => play({ players })}>
            <Icon name="play" />
            {t("match.shortcuts.playBots")}
          </button>
          <LevelChoice />
        </div>
      )}
      <div class="ways">
        {(!catalogue || offersClassic(catalogue.offer)) &&
          variant("classic", "snake", () => play({ classic: true }))}
        {chase !== null && variant("chase", "ghost", () => play({ ...chase }))}
        {hasServer && min <= 2 && max >= 2 && variant("two", "pair", () => playTogether(navigation))}
      </div>
    </>
  );
}
