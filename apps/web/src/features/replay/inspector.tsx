import { crashAfter, type TickNote } from "@zmeika/client";
import type { Cell } from "@zmeika/rules";
import type { ComponentType, VNode } from "preact";
import { useLoaded } from "../../app/use-loaded.ts";
import { nameOf } from "../../text/format.ts";
import { t } from "../../text/inspector/index.ts";
import { language } from "../../text/translate.ts";
import { focusScreen } from "../../ui/focus.ts";
import { NumberInput } from "../../ui/number-input.tsx";
import { Scroller } from "../../ui/scroller.tsx";
import { Swatch } from "../../ui/swatch.tsx";
import type { Viewer } from "./viewer.ts";

export type FaultView = ComponentType<{ fault: string }>;

const QuotedFault: FaultView = ({ fault }) => <bdi lang="en">{fault}</bdi>;

/** Shows where everything is at this tick and what each bot answered, to help find out why a game was lost. */
export function Inspector({
  viewer,
  Fault = QuotedFault,
}: {
  viewer: Viewer;
  Fault?: FaultView | undefined;
}): VNode {
  const { replay, notes } = viewer;
  const { tick, apple, snakes } = viewer.match.value;
  const { value: bots } = useLoaded(async () => notes && import("./bot-details.tsx"), [notes === null]);
  return (
    <section class="inspector glass" aria-label={t("inspector.title")}>
      <div class="jumps">
        <label>
          {t("inspector.tick")}
          <NumberInput
            min={0}
            max={replay.lastTick}
            value={tick}
            onFocus={() => viewer.step(0)}
            onKeyDown={({ key, currentTarget }) => {
              if (key !== "Escape") return;
              currentTarget.value = String(tick);
              focusScreen();
            }}
            onChange={(typed) => viewer.scrubTo(typed)}
          />
        </label>
        <button
          type="button"
          aria-keyshortcuts="C"
          disabled={viewer.crashes.length === 0}
          onClick={() => viewer.jumpTo(viewer.crashes)}
        >
          {t("inspector.nextCrash")}
        </button>
        {notes && notes.faults.length > 0 && (
          <button type="button" aria-keyshortcuts="F" onClick={() => viewer.jumpTo(notes.faults)}>
            {t("inspector.nextFault")}
          </button>
        )}
      </div>
      <Scroller>
        <ul tabIndex={0} aria-label={t("inspector.snakes")}>
          {snakes.map(({ seat, body: [head] }) => {
            const crash = crashAfter(replay, tick, seat);
            const note = notes?.at(seat, tick) ?? null;
            return (
              <li key={seat}>
                <p class="who">
                  <Swatch seat={seat} />
                  <b>{nameOf({ unnamed: false, name: "", ...replay.players[seat] })}</b>
                  <span>{head ? cellText(head) : t("inspector.offBoard")}</span>
                  {bots && note && <bots.MarksButton viewer={viewer} seat={seat} note={note} />}
                </p>
                {crash && (
                  <p class="warning">{t(`inspector.crash.${crash.cause}`, { cell: cellText(crash.cell) })}</p>
                )}
                <Note note={note} Fault={Fault} />
                {bots && note && <bots.SeenView viewer={viewer} seat={seat} note={note} />}
              </li>
            );
          })}
          {apple && <li>{t("inspector.apple", { cell: cellText(apple) })}</li>}
        </ul>
      </Scroller>
    </section>
  );
}

function Note({ note, Fault }: { note: TickNote | null; Fault: FaultView }): VNode | null {
  if (!note) return null;
  const { answer, ms, timeLimitMs, fault, printed, wasDropped } = note;
  return (
    <>
      {answer && (
        <p>
          {t("inspector.answer", { direction: t(`pad.${answer}`).toLowerCase() })}
          {ms !== null && (
            <small>
              {" · "}
              {t("inspector.time", { ms: ms.toLocaleString(language.value), limit: timeLimitMs })}
            </small>
          )}
        </p>
      )}
      {fault && (
        <p class="fault">
          {t("inspector.fault")} <Fault fault={fault} />
        </p>
      )}
      {wasDropped && <small>{t("inspector.dropped")}</small>}
      {printed && <pre>{printed}</pre>}
    </>
  );
}

function cellText({ x, y }: Cell): string {
  return `(${x}, ${y})`;
}
