import { signal } from "@preact/signals";
import { isLevel, LEVELS } from "@zmeika/brains";
import { CLASSIC, type GameMap, type Settings, shippedMaps, STANDARD_OFFER } from "@zmeika/rules";
import { type LineUp, scheduleOf } from "@zmeika/runner";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { t as common } from "../../text/translate.ts";
import { t } from "../../text/workshop/index.ts";
import { IconButton } from "../../ui/icon-button.tsx";
import { NumberInput } from "../../ui/number-input.tsx";
import { Switch } from "../../ui/switch.tsx";
import { draftMaps } from "../editor/draft-maps.ts";
import { newSettingsDraft, useMatchSettings } from "../lobby/match-settings.tsx";
import { useWithOwnMaps } from "../profile/use-own-maps.ts";
import type { Brain } from "../engine/brain.ts";
import type { RunSetup } from "./run/run.ts";
import type { OwnBot } from "./shelf/index.ts";

const PERSON = "person";
const MOST_SEED = 2 ** 32 - 1;

/** The choices outlast a visit to another page, such as the map editor. */
const matchDraft = newSettingsDraft();
const wanted = signal<readonly string[]>(["normal"]);
const classic = signal(false);
const seed = signal(1);

/** Terms say what Run and Play 100 games play. The bot that is being written is the first brain. */
export interface Terms {
  readonly brains: readonly Brain[];
  /** The author plays in place of the brain with this index. */
  readonly person: number | undefined;
  readonly settings: Settings;
  readonly map: GameMap | null;
  readonly seed: number;
}

/** The games are those that `zmeika arena` plays with the same seed. */
export function lineUpsOf({ brains, seed }: Terms, games: number): LineUp[] {
  return scheduleOf({ brains: brains.map(({ name }) => name), against: [], games, decide: false, seed });
}

export function setupOf({ brains, person, settings, map }: Terms, lineUp: LineUp): RunSetup {
  return {
    brains: lineUp.brains.flatMap((index) => brains[index] ?? []),
    settings,
    map,
    seed: lineUp.seed,
    ownSeat: lineUp.brains.indexOf(0),
    personSeat: person === undefined ? undefined : lineUp.brains.indexOf(person),
  };
}

/** Returns the chosen terms, and the form that chooses them. */
export function useTerms(own: Brain, bots: readonly OwnBot[]): { terms: Terms; form: VNode } {
  const local = useMemo(
    () => ({ offer: STANDARD_OFFER, maps: [...shippedMaps(), ...draftMaps()], mostBots: 0 }),
    [],
  );
  const { settings, map, mostPlayers, fields } = useMatchSettings(
    useWithOwnMaps(local),
    "players",
    undefined,
    matchDraft,
  );
  const isAlone = classic.value;
  const rivals = (isAlone ? [] : wanted.value)
    .filter((rival) => isLevel(rival) || rival === PERSON || bots.some(({ id }) => id === rival))
    .slice(0, mostPlayers - 1);
  const brainOf = (rival: string): Brain => {
    if (isLevel(rival)) return { name: common(`level.${rival}`), level: rival };
    // The level is never asked, because the author plays that seat.
    return bots.find(({ id }) => id === rival) ?? { name: t("game.you"), level: "normal" };
  };
  const brains = [own, ...rivals.map(brainOf)];
  const terms = {
    brains,
    person: rivals.includes(PERSON) ? rivals.indexOf(PERSON) + 1 : undefined,
    settings: isAlone ? CLASSIC : { ...settings, players: brains.length },
    map: isAlone ? null : map,
    seed: seed.value,
  };
  const choose = (index: number, rival: string): void => {
    wanted.value = rivals.toSpliced(index, 1, ...(rival === "" ? [] : [rival]));
  };
  const form = (
    <>
      <Switch
        label={common("classic.title")}
        hint={t("game.aboutClassic")}
        on={isAlone}
        onChange={(on) => (classic.value = on)}
      />
      {[...rivals, ""].slice(0, isAlone ? 0 : mostPlayers - 1).map((rival, index) => (
        <label key={index} class="field">
          {t("game.rival", { number: index + 1 })}
          <select value={rival} onChange={({ currentTarget }) => choose(index, currentTarget.value)}>
            <option value="">{t("game.nobody")}</option>
            {LEVELS.map((level) => (
              <option key={level} value={level}>
                {common(`level.${level}`)}
              </option>
            ))}
            <option value={PERSON} disabled={rival !== PERSON && rivals.includes(PERSON)}>
              {t("game.person")}
            </option>
            <optgroup label={t("game.ownBots")}>
              {bots.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </optgroup>
          </select>
        </label>
      ))}
      {terms.person !== undefined && <small>{t("game.aboutPerson")}</small>}
      <div class="seed-row">
        <label class="field">
          {t("game.seed")}
          <NumberInput
            min={0}
            max={MOST_SEED}
            value={seed.value}
            onChange={(typed) => (seed.value = typed)}
          />
        </label>
        <IconButton
          icon="again"
          label={t("game.nextSeed")}
          onClick={() => (seed.value = (seed.value + 1) % MOST_SEED)}
        />
      </div>
      <small>{t("game.aboutSeed")}</small>
      {!isAlone && fields}
    </>
  );
  return { terms, form };
}
