import type { VNode } from "preact";
import { NameField } from "../../app/name-field.tsx";
import { Loading, type PageProps, PageScreen } from "../../app/page-screen.tsx";
import { COPY_SCREEN } from "../../app/route.ts";
import { useLoaded } from "../../app/use-loaded.ts";
import { useLobby } from "../../app/use-lobby.ts";
import { mapTitle } from "../../text/format.ts";
import { t } from "../../text/editor/index.ts";
import { checksOf } from "./checks.ts";
import { GamesOnMap } from "./games-on-map.tsx";
import { MapActions } from "./map-actions.tsx";
import { usePreview } from "./use-preview.ts";
import { Verdict } from "./verdict.tsx";
import "./editor.css";

/** A map's link opens this page. The page does not change the visitor's own drafts. */
export function MapPage({ id, navigation }: PageProps): VNode {
  const { value: map, ...loading } = useLoaded(() => navigation.server.api.map(id), [id]);
  const { lobby, catalogue } = useLobby(navigation.server);
  const checks = map && checksOf(map, catalogue);
  usePreview(map);
  return (
    <PageScreen
      title={map ? `${mapTitle(id)}, ${map.width} × ${map.height}` : t("create.map")}
      navigation={navigation}
      showsField
      actions={
        map && (
          <a class="button" href={`#/${COPY_SCREEN}/${encodeURIComponent(id)}`}>
            {t("editor.editCopy")}
          </a>
        )
      }
    >
      <Loading {...loading} isDone={map !== undefined} />
      {map && checks && (
        <>
          <Verdict
            checks={
              checks.players > 0 || checks.isWorld
                ? { ...checks, problems: checks.problems.filter(({ code }) => code === "spareHunters") }
                : checks
            }
          />
          <GamesOnMap id={id} lobby={lobby} navigation={navigation} />
          <MapActions map={map} checks={checks} lobby={lobby} navigation={navigation} />
          <NameField />
        </>
      )}
    </PageScreen>
  );
}
