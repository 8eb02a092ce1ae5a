import { isLevel } from "@zmeika/brains";
import { clockText, isMapId, type Named, nameIn, type RoomListing } from "@zmeika/client";
import { SETTINGS, type Settings } from "@zmeika/rules";
import { en } from "./en.ts";
import { language, t } from "./translate.ts";

export function nameOf(named: Named): string {
  return nameIn(language.value, named);
}

export function listText(names: readonly string[]): string {
  return new Intl.ListFormat(language.value).format(names);
}

export function listedNames({ names, defaultNames }: RoomListing): string {
  return listText(names.map((name) => nameOf({ name, unnamed: defaultNames.includes(name) })));
}

/** An operator's own maps go by the names of their files. */
export function mapTitle(name: string): string {
  if (isMapId(name)) return t("create.drawn");
  return Object.hasOwn(en.maps, name) ? t(`maps.${name as keyof typeof en.maps}`) : name;
}

export function levelTitle(level: string): string {
  return isLevel(level) ? t(`level.${level}`) : level;
}

export function settingsText(settings: Settings, map: string): string {
  const { width, height, duration, speed, hunters, players, stallLimit } = settings;
  const hasUnusualLimit = players > 1 && stallLimit !== SETTINGS.stallLimit.standard;
  return [
    map && mapTitle(map),
    t("summary", { width, height, speed, duration: clockText(duration) }),
    hunters > 0 && t("hunterCount", { count: hunters }),
    hasUnusualLimit && (stallLimit === 0 ? t("noStallLimit") : t("stallLimit", { moves: stallLimit })),
  ]
    .filter(Boolean)
    .join(" · ");
}

export function dayText(time: string | Date, more: Intl.DateTimeFormatOptions = {}): string {
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleString(language.value, { day: "numeric", month: "short", year, ...more });
}

export function momentText(time: string | Date): string {
  return dayText(time, { hour: "numeric", minute: "2-digit" });
}

/** Keeps a right-to-left name from reordering the sentence round it. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}
