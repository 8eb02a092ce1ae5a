import { useSignal } from "@preact/signals";
import {
  MAX_TOURNAMENT_NAME_LENGTH,
  MOST_GAMES_A_PAIRING,
  TOURNAMENT_ADMITS,
  TOURNAMENT_FORMATS,
  type TournamentTerms,
} from "@zmeika/client";
import { MOST_ENTRANTS } from "@zmeika/competition";
import type { Catalogue } from "@zmeika/rules";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Attempts } from "../../app/attempts.ts";
import { NoticeText } from "../../app/notice-bar.tsx";
import { useOwnPlayer } from "../../app/own-player.ts";
import { t } from "../../text/contests/index.ts";
import { Choice } from "../../ui/choice.tsx";
import { Scroller } from "../../ui/scroller.tsx";
import { Switch } from "../../ui/switch.tsx";
import { useMatchSettings } from "../lobby/match-settings.tsx";
import { usePlacePicker } from "../lobby/place-picker.tsx";
import { useWithOwnMaps } from "../profile/use-own-maps.ts";
import { tournamentLink } from "./attended.ts";
import { Estimate } from "./estimate.tsx";

const SEATS = ["2", "3", "4"] as const;
const LATEST_START_MINUTES = 9999;

/** Numbers are kept as they were typed. */
interface Filled extends Pick<TournamentTerms, "format" | "admits" | "seats" | "thirdPlace"> {
  readonly name: string;
  readonly listed: boolean;
  readonly games: string;
  readonly entrants: string;
  readonly start: string;
}

export function TournamentForm({ catalogue }: { catalogue: Catalogue }): VNode {
  const { server } = useOwnPlayer();
  const attempts = useMemo(() => new Attempts(), []);
  const { settings, map, mostPlayers, fields } = useMatchSettings(useWithOwnMaps(catalogue), "players");
  const place = usePlacePicker();
  const form = useSignal<Filled>({
    name: "",
    format: "round-robin",
    admits: "both",
    seats: 2,
    thirdPlace: false,
    listed: true,
    games: "1",
    entrants: "8",
    start: "",
  });
  const change = (changes: Partial<Filled>): void => void (form.value = { ...form.value, ...changes });
  const { name, format, admits, listed, start, thirdPlace } = form.value;
  const within = (text: string, least: number, most: number): number =>
    Math.max(least, Math.min(most, parseInt(text) || least));
  const terms = {
    format,
    admits,
    thirdPlace,
    seats: Math.min(form.value.seats, mostPlayers),
    games: within(form.value.games, 1, MOST_GAMES_A_PAIRING),
    settings,
    map: map?.name ?? "",
  };
  const number = (field: "games" | "entrants" | "start", min: number, max: number): VNode => (
    <label class="field">
      {t(`tournament.form.${field}`)}
      <input
        type="number"
        required={field !== "start"}
        min={min}
        max={max}
        value={form.value[field]}
        onInput={({ currentTarget }) => change({ [field]: currentTarget.value })}
      />
    </label>
  );
  const create = async (): Promise<void> => {
    const startsInMinutes = start === "" ? undefined : Number(start);
    location.hash = tournamentLink(
      await server.tournaments.create({ ...terms, ...place.option, name, listed, startsInMinutes }),
    );
  };
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        attempts.run(create);
      }}
    >
      <Scroller>
        <label class="field">
          {t("tournament.form.name")}
          <input
            required
            autofocus
            pattern=".*\S.*"
            title={t("refusal.textTooShort", { field: t("tournament.form.name") })}
            maxLength={MAX_TOURNAMENT_NAME_LENGTH}
            value={name}
            onInput={({ currentTarget }) => change({ name: currentTarget.value })}
          />
        </label>
        <Choice
          label={t("tournament.form.format")}
          options={TOURNAMENT_FORMATS}
          value={format}
          nameOf={(each) => t(`tournaments.format.${each}`)}
          onChange={(each) => change({ format: each })}
        />
        <small>{t(`tournament.about.${format}`)}</small>
        <Choice
          label={t("tournament.form.seats")}
          options={SEATS.slice(0, mostPlayers - 1)}
          value={String(terms.seats)}
          nameOf={(each) => each}
          onChange={(each) => change({ seats: Number(each) })}
        />
        {format === "knockout" && terms.seats === 2 && (
          <Switch
            label={t("competition.thirdPlace")}
            on={thirdPlace}
            onChange={(on) => change({ thirdPlace: on })}
          />
        )}
        <Choice
          label={t("tournament.form.admits")}
          options={TOURNAMENT_ADMITS}
          value={admits}
          nameOf={(each) => t(`tournament.admits.${each}`)}
          onChange={(each) => change({ admits: each })}
        />
        <div class="settings">
          {number("games", 1, MOST_GAMES_A_PAIRING)}
          {number("entrants", 2, MOST_ENTRANTS)}
        </div>
        {place.picker}
        {fields}
        {number("start", 1, LATEST_START_MINUTES)}
        <Switch
          label={t("tournament.form.listed")}
          hint={t("tournament.form.listedHint")}
          on={listed}
          onChange={(on) => change({ listed: on })}
        />
      </Scroller>
      <Estimate terms={terms} entrants={within(form.value.entrants, 2, MOST_ENTRANTS)} />
      <NoticeText notice={attempts.notice.value} />
      <button type="submit" class="primary" aria-busy={attempts.busy.value}>
        {t("tournament.form.submit")}
      </button>
    </form>
  );
}
