import type { Signal } from "@preact/signals";
import { MAX_NAME_LENGTH } from "@zmeika/client";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { useOwnPlayer } from "../../../app/own-player.ts";
import { t } from "../../../text/live/index.ts";
import { NameGate } from "../../profile/name-form.tsx";
import { type Plan, type Venue, VENUES } from "./live-run.ts";

const NEED_A_DATABASE: readonly Venue[] = ["ladder", "tournament"];

interface Props {
  /** The name is null until the player types one. */
  readonly typed: Signal<Omit<Plan, "name"> & { readonly name: string | null }>;
  /** This is empty if the player has no name. */
  readonly usualName: string;
  readonly onPlay: (plan: Plan) => void;
}

export function LiveForm({ typed, usualName, onPlay }: Props): VNode {
  const { hasDatabase, me } = useOwnPlayer();
  const listId = useId();
  const hintId = useId();
  const { venue, address } = typed.value;
  const name = typed.value.name ?? usualName;
  const change = (news: Partial<Plan>): void => void (typed.value = { ...typed.value, ...news });
  const form = (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        onPlay({ venue, name: name.trim(), address: address.trim() });
      }}
    >
      {(venue === "link" || venue === "tournament") && (
        <label>
          {t(`address.${venue}`)}
          <input
            required
            autocomplete="off"
            autocapitalize="none"
            spellcheck={false}
            maxLength={300}
            value={address}
            onInput={({ currentTarget }) => change({ address: currentTarget.value })}
          />
        </label>
      )}
      <label>
        {t("name")}
        <input
          required
          list={listId}
          pattern=".*\S.*"
          aria-describedby={usualName ? undefined : hintId}
          maxLength={MAX_NAME_LENGTH}
          value={name}
          onInput={({ currentTarget }) => change({ name: currentTarget.value })}
        />
      </label>
      {!usualName && <small id={hintId}>{t("aboutName")}</small>}
      <datalist id={listId}>
        {me.value?.bots.map((bot) => (
          <option key={bot.name} value={bot.name} />
        ))}
      </datalist>
      <button type="submit" class="primary">
        {t("play")}
      </button>
      <small>{t(`about.${venue}`)}</small>
    </form>
  );
  return (
    <>
      <label>
        {t("where")}
        <select
          value={venue}
          onChange={({ currentTarget }) => change({ venue: currentTarget.value as Venue, address: "" })}
        >
          {VENUES.filter((each) => hasDatabase || !NEED_A_DATABASE.includes(each)).map((each) => (
            <option key={each} value={each}>
              {t(`venue.${each}`)}
            </option>
          ))}
        </select>
      </label>
      {venue === "ladder" ? <NameGate why={t("needsName")}>{form}</NameGate> : form}
    </>
  );
}
