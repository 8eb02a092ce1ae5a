import { type Catalogue, type GameMap, shippedMaps } from "@zmeika/rules";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Attempts } from "../../app/attempts.ts";
import { useOwnPlayer } from "../../app/own-player.ts";
import { mapTitle } from "../../text/format.ts";
import { t } from "../../text/editor/index.ts";
import { MapPreview } from "../../ui/map-preview.tsx";
import { useOwnMaps } from "../profile/use-own-maps.ts";
import { type Drawing, drawingOf } from "./drawing.ts";

interface Props {
  readonly catalogue: Catalogue | null;
  readonly attempts: Attempts;
  readonly onStart: (drawing: Drawing, name: string) => void;
}

/** Shows the server's maps and the player's own as pictures, which start a draft. */
export function MapTiles({ catalogue, attempts, onStart }: Props): VNode {
  const { account } = useOwnPlayer().server;
  const shipped = useMemo(shippedMaps, []);
  const own = useOwnMaps();
  const tile = (map: GameMap, title: string, name = title): VNode => (
    <button type="button" onClick={() => onStart(drawingOf(map), name)}>
      <MapPreview map={map} />
      <bdi>{title}</bdi>
    </button>
  );
  return (
    <>
      <ul class="tiles" aria-label={t("editor.start.offered")}>
        {(catalogue?.maps ?? shipped).map((map) => (
          <li key={map.name}>{tile(map, mapTitle(map.name))}</li>
        ))}
      </ul>
      {own.maps.length > 0 && (
        <>
          <h3 class="rubric">{t("editor.start.own")}</h3>
          <ul class="tiles" aria-label={t("editor.start.own")}>
            {own.maps.map((map) => (
              <li key={map.name}>
                {tile(map, map.title || mapTitle(map.name), map.title)}
                <button
                  type="button"
                  class="word"
                  aria-label={t("editor.start.unlist", { name: map.title || mapTitle(map.name) })}
                  onClick={() => attempts.run(() => account.unlistMap(map.name).then(own.reload))}
                >
                  {t("remove")}
                </button>
              </li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}
