import { clockText } from "@zmeika/client";
import type { Settings } from "@zmeika/rules";
import { en } from "./en.ts";
import { language, t } from "./translate.ts";

export function listText(names: readonly string[]): string {
  return new Intl.ListFormat(language.value).format(names);
}

/** An operator's own maps go by the names of their files. */
export function mapTitle(name: string): string {
  return Object.hasOwn(en.maps, name) ? t(`maps.${name as keyof typeof en.maps}`) : name;
}

export function settingsText({ width, height, duration, speed, hunters }: Settings, map: string): string {
  return [
    map && mapTitle(map),
    t("summary", { width, height, speed, duration: clockText(duration) }),
    hunters > 0 && t("hunters.count", { count: hunters }),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** Keeps a right-to-left name from reordering the sentence round it. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}
