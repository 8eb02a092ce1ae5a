import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { useId, useLayoutEffect } from "preact/hooks";
import { followKeyDown, isKeptBy, TYPING } from "../../input/keys.ts";
import { t } from "../../text/editor/index.ts";
import { IconButton } from "../../ui/icon-button.tsx";
import { Icon, type IconName } from "../../ui/icon.tsx";
import type { Draft } from "./draft.ts";
import { type Brush, BRUSHES, SHAPES } from "./drawing.ts";
import type { Pencil } from "./pencil.ts";

const BRUSH_NAMES = Object.keys(BRUSHES) as Brush[];
const BRUSH_ICONS = {
  wall: "wall",
  floor: "eraser",
  hunter: "ghost",
  spawn: "flag",
  safe: "shield",
} as const;
const SHAPE_NAMES = [...SHAPES, "hand"] as const;
/** These are physical keys, so the shortcuts work in every keyboard layout. */
const SHAPE_KEYS = ["KeyQ", "KeyW", "KeyE", "KeyR", "KeyT"];
const ZOOMS = [1, 2, 4, 8];

interface Props {
  readonly draft: Draft;
  readonly pencil: Pencil;
  readonly zoom: Signal<number>;
}

export function Toolbar({ draft, pencil, zoom }: Props): VNode {
  useLayoutEffect(() => followShortcuts(draft, pencil), [draft, pencil]);
  const zoomed = (by: number): number | undefined => ZOOMS[ZOOMS.indexOf(zoom.value) + by];
  const zoomButton = (by: number, icon: IconName, name: "zoomIn" | "zoomOut"): VNode => (
    <IconButton
      icon={icon}
      label={t(`editor.tools.${name}`)}
      caption={t(`editor.words.${name}`)}
      aria-disabled={!zoomed(by)}
      onClick={() => (zoom.value = zoomed(by) ?? zoom.value)}
    />
  );
  return (
    <div class="toolbar">
      <IconChoice
        label={t("editor.tools.brush")}
        options={BRUSH_NAMES}
        chosen={pencil.brush}
        iconOf={(brush) => BRUSH_ICONS[brush]}
        nameOf={(brush, index) => `${t(`editor.brush.${brush}`)} (${index + 1})`}
      />
      <div class="pair">
        <IconButton
          icon="undo"
          label={t("editor.tools.undo")}
          aria-disabled={!draft.mayUndo}
          onClick={() => draft.undo()}
        />
        <IconButton
          icon="redo"
          label={t("editor.tools.redo")}
          aria-disabled={!draft.mayRedo}
          onClick={() => draft.redo()}
        />
      </div>
      <IconChoice
        label={t("editor.tools.shape")}
        options={SHAPE_NAMES}
        chosen={pencil.shape}
        iconOf={(shape) => shape}
        nameOf={(shape, index) => `${t(`editor.shape.${shape}`)} (${SHAPE_KEYS[index]?.at(-1) ?? ""})`}
      />
      <div class="pair">
        {zoomButton(-1, "minus", "zoomOut")}
        {zoomButton(1, "plus", "zoomIn")}
      </div>
    </div>
  );
}

interface ChoiceProps<Option> {
  readonly label: string;
  readonly options: readonly Option[];
  readonly chosen: Signal<Option>;
  readonly iconOf: (option: Option) => IconName;
  readonly nameOf: (option: Option, index: number) => string;
}

function IconChoice<Option extends Brush | (typeof SHAPE_NAMES)[number]>({
  label,
  options,
  chosen,
  iconOf,
  nameOf,
}: ChoiceProps<Option>): VNode {
  const id = useId();
  return (
    <div class="choice" role="radiogroup" aria-label={label}>
      <div>
        {options.map((option, index) => (
          <label key={option} title={nameOf(option, index)} data-tool={option}>
            <input
              type="radio"
              name={id}
              aria-label={nameOf(option, index)}
              checked={option === chosen.value}
              onChange={() => (chosen.value = option)}
            />
            <Icon name={iconOf(option)} />
            <span class="icon-word">{t(`editor.words.${option}`)}</span>
          </label>
        ))}
      </div>
    </div>
  );
}

/** Returns a clean-up function. */
function followShortcuts(draft: Draft, pencil: Pencil): () => void {
  return followKeyDown((event) => {
    const { code, altKey, shiftKey } = event;
    const isCommand = event.ctrlKey || event.metaKey;
    // The browser's own undo would bring back the number in a size field, but not the walls that were cut off.
    const size =
      isCommand &&
      event.target instanceof HTMLInputElement &&
      event.target.matches(".map-fields [type=number]")
        ? event.target
        : null;
    if (altKey || (!size && isKeptBy(event, TYPING))) return;
    // The layout's own letter is preferred, because some layouts swap Z and Y.
    const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : code.replace("Key", "");
    const brush = BRUSH_NAMES[Number(code.replace("Digit", "")) - 1];
    const shape = SHAPE_NAMES[SHAPE_KEYS.indexOf(code)];
    if (isCommand ? letter !== "Z" && letter !== "Y" : !(brush ?? shape)) return;
    event.preventDefault();
    pencil.cancel();
    // Leaving the field makes a size that is still being typed the last step.
    size?.blur();
    size?.focus();
    if (!isCommand)
      [pencil.brush.value, pencil.shape.value] = [brush ?? pencil.brush.value, shape ?? pencil.shape.value];
    else if (letter === "Y" || shiftKey) draft.redo();
    else draft.undo();
  });
}
