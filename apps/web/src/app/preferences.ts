import { type ReadonlySignal, signal } from "@preact/signals";
import { isLevel, type Level } from "@zmeika/brains";
import { HEADS, type HeadShape, type Pattern, PATTERNS } from "@zmeika/client";
import { QUALITIES, type Quality, type CameraView, VIEWS } from "../scene/stage.ts";
import { type Language, LANGUAGES, pickLanguage } from "../text/languages.ts";
import { readStored, writeStored } from "./storage.ts";

const STORED_AS = "zmeika.settings";
const VERSION = 1;

export interface Outfit {
  readonly name: string;
  /** Until the player has chosen a pattern or a head, the seat decides it. */
  readonly pattern: Pattern | undefined;
  readonly head: HeadShape | undefined;
}

export interface Preferences extends Outfit {
  /** This is the outfit of a second player at this screen. */
  readonly second: Outfit;
  readonly language: Language;
  readonly quality: Quality | "auto";
  readonly view: CameraView;
  readonly muted: boolean;
  readonly music: boolean;
  readonly chatMuted: boolean;
  /** Show steering buttons on the screen. */
  readonly pad: boolean;
  /** Write a hunter's distance numbers on the floor. */
  readonly hunterPlan: boolean;
  /** The rules have been shown through one countdown. */
  readonly taught: boolean;
  readonly taughtHunters: boolean;
  /** This is the level of the bots that the player last asked for. */
  readonly level: Level;
}

function stored(): Readonly<Record<string, unknown>> {
  const choices = readStored("localStorage", STORED_AS);
  return choices.version === VERSION ? choices : {};
}

function outfitIn({ name, pattern, head }: Readonly<Record<string, unknown>>): Outfit {
  return {
    name: typeof name === "string" ? name : "",
    pattern: PATTERNS.find((known) => known === pattern),
    head: HEADS.find((known) => known === head),
  };
}

function load(): Preferences {
  const choices = stored();
  const { second, language, quality, view, muted, music, chatMuted, pad, hunterPlan, taught, level } =
    choices;
  return {
    ...outfitIn(choices),
    second: outfitIn(typeof second === "object" ? { ...second } : {}),
    language: LANGUAGES.find((known) => known === language) ?? pickLanguage(navigator.languages),
    quality: QUALITIES.find((known) => known === quality) ?? "auto",
    view: VIEWS.find((known) => known === view) ?? "tilted",
    muted: muted === true,
    music: music !== false,
    chatMuted: chatMuted === true,
    pad: pad === true,
    hunterPlan: hunterPlan === true,
    taught: taught === true,
    taughtHunters: choices.taughtHunters === true,
    level: isLevel(level) ? level : "easy",
  };
}

const current = signal(load());

export const preferences: ReadonlySignal<Preferences> = current;

/** Stores only what was chosen, so that the language follows the browser until the player picks one. */
export function prefer(change: Partial<Preferences>): void {
  current.value = { ...current.value, ...change };
  writeStored("localStorage", STORED_AS, { ...stored(), ...change, version: VERSION });
}
