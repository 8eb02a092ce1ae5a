import { useSignal } from "@preact/signals";
import { MAX_NAME_LENGTH, plainText } from "@zmeika/client";
import { worldMaps } from "@zmeika/rules";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { ownName } from "../../app/joining.ts";
import { t } from "../../text/translate.ts";
import { MapPicker } from "../../ui/map-picker.tsx";
import { Scroller } from "../../ui/scroller.tsx";
import { usePlacePicker } from "../lobby/place-picker.tsx";
import type { FormProps } from "../mode.ts";

export function WorldForm({ catalogue: { maps }, fixed, navigation, children }: FormProps): VNode {
  const fit = useMemo(() => worldMaps(maps), [maps]);
  const map = useSignal(fit[0] ?? null);
  const name = useSignal("");
  const place = usePlacePicker();
  const create = (event: Event): void => {
    event.preventDefault();
    // Without a name, the server picks one.
    const world = plainText(name.value);
    const options = {
      ...ownName(),
      ...place.option,
      ...(world && { world }),
      ...(map.value && { map: map.value.name }),
    };
    navigation.enter(async (server) =>
      server.create("world", { ...options, ...(fixed && { map: await fixed.post() }) }),
    );
  };
  return (
    <form class="stack world-form" onSubmit={create}>
      <Scroller>
        <small>{t("world.form.hint")}</small>
        <label class="field">
          {t("world.form.name")}
          <input
            autocomplete="off"
            maxLength={MAX_NAME_LENGTH}
            placeholder={t("world.form.placeholder")}
            value={name.value}
            onInput={(event) => (name.value = event.currentTarget.value)}
          />
        </label>
        {place.picker}
        {!fixed && <MapPicker maps={fit} value={map.value} onChange={(chosen) => (map.value = chosen)} />}
      </Scroller>
      {children}
    </form>
  );
}
