import { useSignal } from "@preact/signals";
import { type GameServer, type LobbyView, type ModeName, type PostedMap } from "@zmeika/client";
import { type Catalogue, type GameMap, playersWithBots } from "@zmeika/rules";
import type { ComponentChildren, VNode } from "preact";
import { type Connect, ownName } from "../../app/joining.ts";
import type { Navigation } from "../../app/navigation.ts";
import { useOffered } from "../../app/needs.ts";
import { useOwnPlayer } from "../../app/own-player.ts";
import { preferences } from "../../app/preferences.ts";
import { t } from "../../text/editor/index.ts";
import { CopyLink } from "../../ui/copy-link.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Scroller } from "../../ui/scroller.tsx";
import { useShareable } from "../history/use-shareable.ts";
import { CreateDialog } from "../lobby/create-dialog.tsx";
import { localSetup, playLocally } from "../local/play-locally.ts";
import { download } from "../replay/replay-file.ts";
import type { Checks } from "./checks.ts";
import { GamesOnMap } from "./games-on-map.tsx";

const BOTS_IN_A_WORLD = 3;

interface Props {
  readonly map: GameMap;
  readonly checks: Checks;
  /** The name is used for the file and in the author's list. Somebody else's map has no name, and is not listed. */
  readonly name?: string;
  /** This is null until the server has answered. */
  readonly lobby: LobbyView | null;
  readonly navigation: Navigation;
}

/** Shows the buttons that play, share and save a map. */
export function MapActions({ map, checks: { players, isWorld }, name, lobby, navigation }: Props): VNode {
  const isOff = useOwnPlayer().features.value?.maps === false;
  const shared = useSignal<PostedMap | null>(null);
  // The open dialog keeps its own copy of the offer, so that a short loss of the connection does not close it.
  const creating = useSignal<{ readonly kind: ModeName; readonly catalogue: Catalogue } | null>(null);
  const catalogue = lobby?.status === "connected" ? lobby : null;
  const isOffline = lobby?.status === "unreachable";
  const hasServer = useOffered()("games");
  const { attempts, server } = navigation;
  // The server's own maps need not be posted, and the server's ranges do not apply to them.
  const isOffered = catalogue?.maps.some((each) => each.name === map.name) ?? false;
  const isReady = (isOffered || !isOff) && catalogue !== null && !attempts.busy.value;
  const post = async (listed: boolean): Promise<PostedMap> =>
    isOffered
      ? { id: map.name, lasting: true, listed: false }
      : server.api.postMap(map.text, listed ? name : undefined);
  const play = (listed: boolean, open: (id: string) => ReturnType<Connect>): void =>
    navigation.enter(async () => open((await post(listed)).id));
  const table = Math.min(players, (catalogue && playersWithBots(catalogue)) ?? 0);
  const tryOut = (id: string): ReturnType<Connect> =>
    players === 0
      ? worldWithBots(server, id, catalogue?.mostBots ?? 0)
      : server.create("match", {
          ...ownName(),
          map: id,
          private: true,
          ...(table > 1
            ? { players: table, bots: preferences.value.level }
            : { players: catalogue?.offer.ranges.players.min }),
        });
  const button = (label: string, isPossible: boolean, onClick: () => void): VNode => (
    <button type="button" disabled={!isReady || !isPossible} onClick={onClick}>
      {label}
    </button>
  );
  const create = (kind: ModeName): void => {
    attempts.tell(null);
    creating.value = catalogue && { kind, catalogue };
  };
  const isPlayable = players > 0 || isWorld;
  return (
    <>
      {hasServer && isOff && !isOffered && <small>{t("editor.actions.off")}</small>}
      {isOffline && (
        <p class="notice" role="status">
          {t(hasServer ? "editor.actions.down" : "lobby.static")}
        </p>
      )}
      <div class="map-actions">
        <button
          type="button"
          class="primary"
          disabled={isOffline ? players === 0 : !isReady || !isPlayable}
          onClick={() =>
            isOffline ? playLocally(navigation, localSetup({ players }, map)) : play(false, tryOut)
          }
        >
          <Icon name="play" />
          {t("editor.actions.try")}
        </button>
        {button(t("editor.actions.people"), isPlayable, () =>
          play(true, (id) => server.joinOrCreate(players > 0 ? "match" : "world", { ...ownName(), map: id })),
        )}
        {button(t("editor.actions.game"), players > 0, () => create("match"))}
        {button(t("editor.actions.world"), isWorld, () => create("world"))}
        {button(t("editor.actions.link"), isPlayable, () =>
          attempts.run(async () => void (shared.value = await post(true))),
        )}
        <button
          type="button"
          onClick={() =>
            download({ name: `${(name ?? map.name).trim() || "map"}.txt`, text: `${map.text}\n` })
          }
        >
          {t("editor.actions.save")}
        </button>
      </div>
      {!lobby && <small role="status">{t("join.entering")}</small>}
      {creating.value && (
        <CreateDialog
          catalogue={creating.value.catalogue}
          fixed={{ kind: creating.value.kind, map, post: async () => (await post(true)).id }}
          navigation={navigation}
          onClose={() => (creating.value = null)}
        />
      )}
      {shared.value && (
        <Shared posted={shared.value} isOwn={name !== undefined} onClose={() => (shared.value = null)}>
          <GamesOnMap id={shared.value.id} lobby={lobby} navigation={navigation} />
        </Shared>
      )}
    </>
  );
}

async function worldWithBots(server: GameServer, map: string, mostBots: number): ReturnType<Connect> {
  const session = await server.create("world", { ...ownName(), map });
  for (let bots = 0; bots < Math.min(BOTS_IN_A_WORLD, mostBots); bots++) session.addBot();
  return session;
}

function Shared({
  posted,
  isOwn,
  onClose,
  children,
}: {
  posted: PostedMap;
  isOwn: boolean;
  onClose: () => void;
  children: ComponentChildren;
}): VNode {
  const url = useShareable(`#/map/${posted.id}`);
  const isNamed = Boolean(useOwnPlayer().me.value?.named);
  return (
    <Dialog title={t("editor.actions.linkTitle")} onClose={onClose}>
      <Scroller>
        <CopyLink url={url} label={t("editor.actions.linkTitle")} atOnce />
        <small>{t(posted.lasting ? "editor.actions.lasts" : "editor.actions.fleeting")}</small>
        {isOwn && posted.lasting && (
          <small>
            {t(
              posted.listed
                ? "editor.actions.listed"
                : isNamed
                  ? "editor.actions.listFull"
                  : "editor.actions.notListed",
            )}
          </small>
        )}
        {children}
      </Scroller>
    </Dialog>
  );
}
