import { type ReadonlySignal, signal } from "@preact/signals";
import { QUALITIES, type Quality, type View, VIEWS } from "../scene/stage.ts";
import { readStored, writeStored } from "./storage.ts";

const KEY = "zmeika.settings";
const VERSION = 1;

export interface Preferences {
  readonly name: string;
  readonly quality: Quality;
  readonly view: View;
}

const DEFAULTS: Preferences = { name: "", quality: "high", view: "tilted" };

function load(): Preferences {
  const { version, name, quality, view } = readStored("localStorage", KEY);
  if (version !== VERSION) return DEFAULTS;
  return {
    name: typeof name === "string" ? name : DEFAULTS.name,
    quality: QUALITIES.find((known) => known === quality) ?? DEFAULTS.quality,
    view: VIEWS.find((known) => known === view) ?? DEFAULTS.view,
  };
}

const current = signal(load());

export const preferences: ReadonlySignal<Preferences> = current;

export function prefer(change: Partial<Preferences>): void {
  current.value = { ...current.value, ...change };
  writeStored("localStorage", KEY, { version: VERSION, ...current.value });
}
