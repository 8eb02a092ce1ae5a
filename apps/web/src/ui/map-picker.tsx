import type { GameMap } from "@zmeika/rules";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { mapTitle } from "../text/format.ts";
import { t } from "../text/translate.ts";
import { Icon } from "./icon.tsx";
import { MapPreview } from "./map-preview.tsx";

interface Props<Option> {
  /** Null is the open field. */
  readonly maps: readonly Option[];
  readonly value: Option;
  readonly onChange: (map: Option) => void;
}

/** Shows radio buttons as pictures of maps. */
export function MapPicker<Option extends (GameMap & { readonly title?: string }) | null>({
  maps,
  value,
  onChange,
}: Props<Option>): VNode {
  const id = useId();
  return (
    <div class="choice maps" role="radiogroup" aria-labelledby={id}>
      <span id={id}>{t("create.map")}</span>
      <div>
        {maps.map((map) => (
          <label key={map?.name ?? ""}>
            <input type="radio" name={id} checked={map === value} onChange={() => onChange(map)} />
            {map ? <MapPreview map={map} /> : <span class="preview" />}
            <bdi>{map ? (map.title ?? "") || mapTitle(map.name) : t("create.openField")}</bdi>
          </label>
        ))}
        <a href="#/editor">
          <span class="preview">
            <Icon name="pen" />
          </span>
          {t("create.draw")}
        </a>
      </div>
    </div>
  );
}
