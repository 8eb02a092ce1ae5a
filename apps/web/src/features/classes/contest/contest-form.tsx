import { signal } from "@preact/signals";
import { type Level, LEVELS } from "@zmeika/brains";
import { clockText } from "@zmeika/client";
import { expectedGames, FORMATS, MOST_ENTRANTS, type Plan } from "@zmeika/competition";
import { shippedMaps, STANDARD_OFFER } from "@zmeika/rules";
import { planOf } from "@zmeika/runner";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../../text/classes/index.ts";
import { levelTitle, mapTitle } from "../../../text/format.ts";
import { t as common } from "../../../text/contests/index.ts";
import { Choice } from "../../../ui/choice.tsx";
import { Switch } from "../../../ui/switch.tsx";
import { newSettingsDraft, useMatchSettings } from "../../lobby/match-settings.tsx";
import { type TitledMap, useWithOwnMaps } from "../../profile/use-own-maps.ts";
import type { ContestTerms } from "./contest-run.ts";
import { mostGames } from "./most-games.ts";

/** A round robin of this many has 264 games. A larger one would take much of a lesson. */
const MOST_IN_A_ROUND_ROBIN = 12;
const SEATS = ["2", "3", "4"];
const RANGES = {
  games: [1, 100],
  rounds: [1, MOST_ENTRANTS],
  final: [0, MOST_ENTRANTS],
  seed: [0, 2 ** 32 - 1],
} as const;

type NumberName = keyof typeof RANGES;

/** Numbers are kept as they were typed. What is left out follows from the number of entrants. */
interface Filled extends Partial<Record<NumberName, string>> {
  readonly format?: (typeof FORMATS)[number];
  readonly seats: number;
  readonly thirdPlace: boolean;
  readonly levels: readonly Level[];
}

/** The choices outlast a look at a pupil's bot or at the results. */
const form = signal<Filled>({ seats: 2, thirdPlace: false, levels: [] });
const matchDraft = newSettingsDraft();

interface ContestForm {
  readonly levels: readonly Level[];
  readonly fields: VNode;
  /** Says in one line what would be played with this many entrants, and whether it can be. */
  readonly outlook: (entrants: number) => { text: string; isPlayable: boolean };
  /** Draws a new seed each time, unless the teacher has typed one. */
  readonly termsFor: (entrants: number) => Omit<ContestTerms, "title" | "entrants">;
}

export function useContestForm(bots: number): ContestForm {
  const local = useMemo(() => ({ offer: STANDARD_OFFER, maps: shippedMaps(), mostBots: 0 }), []);
  const {
    settings,
    map,
    mostPlayers,
    fields: matchFields,
  } = useMatchSettings(useWithOwnMaps(local), "players", undefined, matchDraft);
  const change = (changes: Partial<Filled>): void => void (form.value = { ...form.value, ...changes });
  const { levels } = form.value;
  const typed = (name: NumberName): number | undefined => {
    const [least, most] = RANGES[name];
    const number = Math.trunc(parseFloat(form.value[name] ?? ""));
    return Number.isNaN(number) ? undefined : Math.max(least, Math.min(most, number));
  };
  const planFor = (entrants: number): Omit<Plan, "absent"> => {
    const {
      format = entrants > MOST_IN_A_ROUND_ROBIN ? "swiss" : "round-robin",
      seats,
      thirdPlace,
    } = form.value;
    const finalists = Math.min(typed("final") ?? 0, entrants);
    const choice = {
      format,
      seats: Math.min(seats, mostPlayers),
      games: typed("games"),
      rounds: format === "swiss" ? typed("rounds") : undefined,
      final: finalists < 2 ? 0 : finalists,
      thirdPlace: (thirdPlace && finalists >= 4) || undefined,
    };
    return planOf(choice, entrants);
  };

  const plan = planFor(Math.max(2, bots + levels.length));
  const number = (name: NumberName, usual: string | number): VNode => (
    <label class="field">
      {t(`contest.fields.${name}`)}
      <input
        type="number"
        min={RANGES[name][0]}
        max={RANGES[name][1]}
        placeholder={String(usual)}
        value={form.value[name] ?? ""}
        onInput={({ currentTarget }) => change({ [name]: currentTarget.value })}
      />
    </label>
  );
  const fields = (
    <>
      <Choice
        label={common("tournament.form.format")}
        options={FORMATS}
        value={plan.format === "swiss" ? "swiss" : "round-robin"}
        nameOf={(format) => common(`tournaments.format.${format}`)}
        onChange={(format) => change({ format })}
      />
      <Choice
        label={t("contest.fields.seats")}
        options={SEATS.slice(0, mostPlayers - 1)}
        value={String(plan.seats)}
        nameOf={(seats) => seats}
        onChange={(seats) => change({ seats: Number(seats) })}
      />
      <div class="settings">
        {number("games", plan.games)}
        {number("final", 0)}
        {plan.format === "swiss" && number("rounds", plan.rounds)}
        {number("seed", t("contest.fields.secret"))}
      </div>
      {plan.finalists >= 4 && (
        <Switch
          label={common("competition.thirdPlace")}
          on={form.value.thirdPlace}
          onChange={(thirdPlace) => change({ thirdPlace })}
        />
      )}
      <h3 class="rubric">{t("contest.fields.levels")}</h3>
      {LEVELS.map((level) => (
        <Switch
          key={level}
          label={levelTitle(level)}
          on={levels.includes(level)}
          onChange={(on) =>
            change({ levels: LEVELS.filter((each) => (each === level ? on : levels.includes(each))) })
          }
        />
      ))}
      {matchFields}
    </>
  );
  const field = [
    map === null
      ? `${settings.width}\u00a0×\u00a0${settings.height}`
      : ((map as Partial<TitledMap>).title ?? mapTitle(map.name)),
    clockText(settings.duration),
  ];
  return {
    levels,
    fields,
    outlook: (entrants) =>
      entrants < 2 || entrants > MOST_ENTRANTS
        ? {
            text: t(entrants < 2 ? "contest.tooFew" : "contest.tooMany", { most: MOST_ENTRANTS }),
            isPlayable: false,
          }
        : outlookOf(planFor(entrants), mostGames({ plan: planFor(entrants), settings, map }), field),
    termsFor(entrants) {
      const plan = planFor(entrants);
      const [drawn = 0] = crypto.getRandomValues(new Uint32Array(1));
      const players = Math.min(plan.seats, entrants);
      return { plan, settings: { ...settings, players }, map, seed: typed("seed") ?? drawn };
    },
  };
}

function outlookOf(
  plan: Omit<Plan, "absent">,
  most: number,
  field: readonly string[],
): { text: string; isPlayable: boolean } {
  const games = expectedGames({ ...plan, absent: [] });
  if (games > most) return { text: t("contest.tooLong", { games, most }), isPlayable: false };
  const parts = [
    plan.format === "swiss" ? common("contest.swiss", { count: plan.rounds }) : common("contest.roundRobin"),
    common("contest.bots", { count: plan.entrants }),
    common("contest.games", { count: games }),
    ...field,
  ];
  return { text: parts.join(" · "), isPlayable: true };
}
