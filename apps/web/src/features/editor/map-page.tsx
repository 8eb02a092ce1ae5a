import type { VNode } from "preact";
import { Loading, type PageProps, PageScreen } from "../../app/page-screen.tsx";
import { useLoaded } from "../../app/use-loaded.ts";
import { useLobby } from "../../app/use-lobby.ts";
import { mapTitle } from "../../text/format.ts";
import { t } from "../../text/translate.ts";
import { checksOf } from "./checks.ts";
import { MapActions } from "./map-actions.tsx";
import { usePreview } from "./use-preview.ts";
import { Verdict } from "./verdict.tsx";
import "./editor.css";

/** A map's link opens this page. The page does not change the visitor's own draft. */
export function MapPage({ id, navigation }: PageProps): VNode {
  const { value: map, ...loading } = useLoaded(() => navigation.server.api.map(id), [id]);
  const { catalogue } = useLobby(navigation.server);
  const checks = map && checksOf(map, catalogue);
  usePreview(map);
  return (
    <PageScreen
      title={map ? `${mapTitle(id)}, ${map.width} × ${map.height}` : t("create.map")}
      navigation={navigation}
      showsField
      actions={
        map && (
          <a class="button" href={`#/editor/${encodeURIComponent(id)}`}>
            {t("editor.editCopy")}
          </a>
        )
      }
    >
      <Loading {...loading} isDone={map !== undefined} />
      {map && checks && (
        <>
          <Verdict checks={checks.players > 0 || checks.isWorld ? { ...checks, problems: [] } : checks} />
          <MapActions map={map} checks={checks} catalogue={catalogue} navigation={navigation} />
        </>
      )}
    </PageScreen>
  );
}
