import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { useOffered } from "../../app/needs.ts";
import { type PageProps, PageScreen } from "../../app/page-screen.tsx";
import { useLobby } from "../../app/use-lobby.ts";
import { t } from "../../text/sections/index.ts";
import { GameList } from "../lobby/game-list.tsx";
import { modeOf } from "../modes.ts";
import { openReplay } from "../replay/replay-actions.ts";
import { readReplay } from "../replay/replay-file.ts";
import { Door } from "./door.tsx";

export function WatchPage({ navigation }: PageProps): VNode {
  const hasGames = useOffered()("games");
  return (
    <PageScreen title={t("nav.watch")} navigation={navigation} showsField>
      <div class="doors">
        {hasGames && <Door icon="camera" title={t("lobby.best")} about={t("sections.best")} to="watch" />}
        <OpenReplay navigation={navigation} />
      </div>
      {hasGames && <Games navigation={navigation} />}
    </PageScreen>
  );
}

function Games({ navigation }: Pick<PageProps, "navigation">): VNode {
  const { lobby } = useLobby(navigation.server);
  const games =
    lobby?.status === "connected" ? lobby.games.filter(({ kind }) => modeOf(kind).hasSpectators) : null;
  return (
    <>
      <h3 class="rubric">{t("lobby.games")}</h3>
      {lobby?.status === "unreachable" ? (
        <p class="notice" role="status">
          {t("lobby.unreachable")}
        </p>
      ) : (
        <GameList games={games} navigation={navigation} isForWatching />
      )}
    </>
  );
}

function OpenReplay({ navigation }: Pick<PageProps, "navigation">): VNode {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <Door
      icon="folder"
      title={t("replay.open")}
      about={t("sections.replay")}
      to={() => picker.current?.click()}
    >
      {/* No `accept`: iOS greys out every file when it does not know the extension. */}
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          const [file, ...others] = Array.from(currentTarget.files ?? []);
          if (file) openReplay(navigation, () => readReplay([file, ...others]));
          // Otherwise choosing the same file again would fire no change event.
          currentTarget.value = "";
        }}
      />
    </Door>
  );
}
