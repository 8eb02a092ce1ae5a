import { isLevel, type Level, LEVELS } from "@zmeika/brains";
import { joinOptionsShape, type Listing, type Phase, plainText, Refusal } from "@zmeika/protocol";
import {
  chooseSettings,
  SETTING_NAMES,
  SettingError,
  type Settings,
  type SettingsOffer,
} from "@zmeika/rules";

/** A client's join options once they are checked. Only these reach a room. */
export interface Admission {
  readonly name: string;
  readonly watch: boolean;
  /** For a game that is created. */
  readonly settings: Settings;
  readonly private: boolean;
  readonly bots: { readonly level: Level; readonly count: number } | null;
  /** What a game that is looked for must be like. */
  readonly wanted: Partial<Listing>;
}

export function admit(options: unknown, offer: SettingsOffer): Admission {
  const { data, error } = joinOptionsShape.safeParse(options);
  if (error) {
    const problems = error.issues.map(({ path, message }) => [...path, message].join(": "));
    throw new Refusal("invalid", plainText(problems.join("; ")).slice(0, 200));
  }
  try {
    const settings = chooseSettings(data, offer);
    const chosen = SETTING_NAMES.filter((name) => data[name] !== undefined);
    const wanted = { open: true, ...Object.fromEntries(chosen.map((name) => [name, settings[name]])) };
    const { name = "", watch = false } = data;
    const bots =
      data.bots === undefined
        ? null
        : { level: levelOf(data.bots), count: settings.players - (watch ? 0 : 1) };
    return { name, watch, settings, private: data.private ?? false, bots, wanted };
  } catch (problem) {
    throw problem instanceof SettingError ? new Refusal("invalid", problem.message) : problem;
  }
}

export function levelOf(value: unknown): Level {
  if (isLevel(value)) return value;
  throw new Refusal("invalid", `A bot's level is one of ${LEVELS.join(", ")}.`);
}

export function noSeat(phase: Phase): Refusal {
  if (phase === "running") return new Refusal("started", "This game has already started. You can watch it.");
  if (phase === "finished")
    return new Refusal("started", "This game is over, and no rematch has been asked for.");
  return new Refusal("full", "This game is full. You can watch it.");
}
