import { type Named, nameIn, type RoomListing } from "@zmeika/client";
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
  return Object.hasOwn(en.maps, name) ? t(`maps.${name as keyof typeof en.maps}`) : name;
}

/** Keeps a right-to-left name from reordering the sentence round it. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}
