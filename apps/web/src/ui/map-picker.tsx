import type { Cell, GameMap } from "@zmeika/rules";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { mapTitle } from "../text/format.ts";
import { t } from "../text/translate.ts";

interface Props<Option> {
  /** Null is the open field. */
  readonly maps: readonly Option[];
  readonly value: Option;
  readonly onChange: (map: Option) => void;
}

/** Radio buttons drawn as pictures. */
export function MapPicker<Option extends GameMap | null>({ maps, value, onChange }: Props<Option>): VNode {
  const id = useId();
  return (
    <div class="choice maps" role="radiogroup" aria-labelledby={id}>
      <span id={id}>{t("create.map")}</span>
      <div>
        {maps.map((map) => (
          <label key={map?.name ?? ""}>
            <input type="radio" name={id} checked={map === value} onChange={() => onChange(map)} />
            {map ? <Preview map={map} /> : <span class="preview" />}
            {map ? mapTitle(map.name) : t("create.openField")}
          </label>
        ))}
      </div>
    </div>
  );
}

function Preview({ map }: { map: GameMap }): VNode {
  const { width, height, walls, safe, spawn, hunterStarts } = map;
  return (
    <svg class="preview" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <path class="walls" d={squares(walls)} />
      <path class="safe" d={squares(spawn ? [spawn, ...safe] : safe)} />
      {hunterStarts.map(({ x, y }) => (
        <circle key={`${x} ${y}`} cx={x + 0.5} cy={y + 0.5} r={0.8} />
      ))}
    </svg>
  );
}

function squares(cells: readonly Cell[]): string {
  return cells.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join("");
}
