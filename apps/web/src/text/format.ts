import type { Settings } from "@zmeika/rules";
import { language, t } from "./translate.ts";

/** Whole seconds as m:ss. */
export function clockText(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function listText(names: readonly string[]): string {
  return new Intl.ListFormat(language.value).format(names);
}

export function settingsText({ width, height, duration, speed }: Settings): string {
  return t("summary", { width, height, speed, duration: clockText(duration) });
}

/** Keeps a right-to-left name from reordering the sentence round it. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}
