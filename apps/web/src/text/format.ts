import {
  clockText,
  DAILY_MAP,
  isMapId,
  type Named,
  nameIn,
  type Refusal,
  type RoomListing,
} from "@zmeika/client";
import { isClassic, type MapProblem, type MapProblemCode, SETTINGS, type Settings } from "@zmeika/rules";
import { catalogue, language, t } from "./translate.ts";

export function nameOf(named: Named): string {
  return nameIn(language.value, named);
}

export function listText(names: readonly string[]): string {
  return new Intl.ListFormat(language.value).format(names);
}

export function listedNames({ names, defaultNames }: RoomListing): string {
  return listText(names.map((name) => nameOf({ name, unnamed: defaultNames.includes(name) })));
}

/** Returns the title of a code that came from the server, or the code itself if the catalogue has none. */
function titleIn(titles: Readonly<Record<string, string>>, code: string): string {
  return (Object.hasOwn(titles, code) ? titles[code] : undefined) ?? code;
}

/** A map that the operator added is shown under the name of its file. */
export function mapTitle(name: string): string {
  if (name === DAILY_MAP) return t("dailyCard.title");
  return isMapId(name) ? t("create.drawn") : titleIn(catalogue().maps, name);
}

export function levelTitle(level: string): string {
  return titleIn(catalogue().level, level);
}

/** The operator also sees the queue for rated matches as a mode. */
export function modeTitle(mode: string): string {
  const { match, world, lobby } = catalogue();
  return titleIn({ match: match.mode.title, world: world.mode.title, ladder: lobby.ladder }, mode);
}

export function pointsText(points: number): string {
  return points.toLocaleString(language.value, { maximumFractionDigits: 2 });
}

/** Without `digits`, the figure has as many decimals as it needs. */
export function figureText(figure: number, digits?: number): string {
  return figure.toLocaleString(language.value, {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}

export function percentText(share: number, digits = 0): string {
  return (100 * share).toLocaleString(language.value, { maximumFractionDigits: digits });
}

export function problemWords({ code, values }: MapProblem): string {
  const words = t(`mapProblem.${code}`, values);
  return `${words.charAt(0).toUpperCase()}${words.slice(1)}.`;
}

/** Words a refusal in the player's language. The params that are codes are translated too. */
export function refusalText({ why, params }: Refusal): string {
  const { field, lobby, mapProblem, refusal } = catalogue();
  const fields = { ...field, ...lobby.setting };
  const param = (name: string): string => String(params[name] ?? "");
  const code = param("code");
  const fieldName = param("field").replace(/^settings\./, "");
  // A field without a title is one that the page fills in, so the player cannot correct it.
  if (JSON.stringify(refusal[why]).includes("{{field}}") && !Object.hasOwn(fields, fieldName))
    return t("refusal.malformedRequest");
  return t(`refusal.${why}`, {
    ...params,
    count: Math.round(Number(params.most ?? 0)),
    field: titleIn(fields, fieldName),
    setting: titleIn(fields, param("setting")),
    mode: modeTitle(param("mode")),
    wanted: modeTitle(param("wanted")),
    until: momentText(param("until")),
    ...(Object.hasOwn(mapProblem, code) && {
      problem: t(`mapProblem.${code as MapProblemCode}`, params),
    }),
  });
}

export function settingsText(settings: Settings, map: string): string {
  if (isClassic(settings)) return t("classic.title");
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

/** Keeps a right-to-left name from reordering the sentence around it. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}

export function tournamentText(name: string): string {
  return t("tournaments.named", { name: isolated(name) });
}
