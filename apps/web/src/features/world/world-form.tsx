import { useSignal } from "@preact/signals";
import { MAX_NAME_LENGTH, plainText } from "@zmeika/client";
import { DEFAULT_WORLD_MAP, type GameMap, worldObstacle } from "@zmeika/rules";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Navigation } from "../../app/navigation.ts";
import { t } from "../../text/translate.ts";
import { MapPicker } from "../../ui/map-picker.tsx";

interface Props {
  readonly maps: readonly GameMap[];
  readonly navigation: Navigation;
  /** The end of the form, with its submit button. */
  readonly children: ComponentChildren;
}

export function WorldForm({ maps, navigation, children }: Props): VNode {
  const fit = useMemo(() => maps.filter((map) => !worldObstacle(map)), [maps]);
  const map = useSignal(fit.find(({ name }) => name === DEFAULT_WORLD_MAP) ?? fit[0] ?? null);
  const name = useSignal("");
  const create = (event: Event): void => {
    event.preventDefault();
    // Without a name, the server picks one.
    const world = plainText(name.value);
    navigation.createWorld({ ...(world && { world }), ...(map.value && { map: map.value.name }) });
  };
  return (
    <form class="stack world-form" onSubmit={create}>
      <small>{t("create.worldHint")}</small>
      <label class="field">
        {t("create.worldName")}
        <input
          autocomplete="off"
          maxLength={MAX_NAME_LENGTH}
          placeholder={t("create.worldPlaceholder")}
          value={name.value}
          onInput={(event) => (name.value = event.currentTarget.value)}
        />
      </label>
      <MapPicker maps={fit} value={map.value} onChange={(chosen) => (map.value = chosen)} />
      {children}
    </form>
  );
}
