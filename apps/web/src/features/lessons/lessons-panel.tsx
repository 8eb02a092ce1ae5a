import { useSignal } from "@preact/signals";
import type { BotCode } from "@zmeika/client";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t as common } from "../../text/translate.ts";
import { Icon } from "../../ui/icon.tsx";
import type { Brain, GameSetup } from "../engine/brain.ts";
import { CheckBox } from "./check-box.tsx";
import { setupOf } from "./check.ts";
import { commented } from "./first-code.ts";
import { LESSON_IDS, type LessonId, LESSONS } from "./lessons.ts";
import { usePassedLessons } from "./progress.ts";
import { t } from "./text.ts";
import "./lessons.css";

interface Props {
  readonly brain: Brain;
  /** A teacher can check a pupil's bot too, but that passes nobody's lesson. */
  readonly isOwn: boolean;
  readonly onCheck: () => void;
  /** Plays this game now. */
  readonly onWatch: (setup: GameSetup) => void;
  /** Makes this the game that Run plays. */
  readonly onChoose: (setup: GameSetup) => void;
  /** Adds this bot beside the pupil's others. */
  readonly onStart: (bot: BotCode & { name: string }) => void;
}

/** The apple has the 0, and each # is a wall. */
const WAVE = ["21012", "3###3", "45654"];

export function LessonsPanel({ brain, isOwn, onCheck, onWatch, onChoose, onStart }: Props): VNode {
  const passed = usePassedLessons().filter(() => isOwn);
  /** Until the pupil turns to a lesson, the panel follows their progress, which may come from a class. */
  const open = useSignal<LessonId | null>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const id = open.value ?? LESSON_IDS.find((each) => !passed.includes(each)) ?? "normal";
  const lesson = LESSONS[id];
  const { goal, seeds, needed, firstCode } = lesson;
  const number = LESSON_IDS.indexOf(id) + 1;
  const next = LESSON_IDS[number];
  const rival = lesson.rival === "normal" ? common("level.normal") : t("panel.starter");
  const gameOn = (seed = seeds[0] ?? 0): GameSetup => setupOf(lesson, brain, rival, seed);
  useLayoutEffect(() => onChoose(gameOn()), [id, rival]);

  const amounts = { cells: goal.cells ?? 0, apples: goal.apples ?? 0, duration: gameOn().settings.duration };
  return (
    <div class="lessons stack">
      <div class="lesson-steps" role="group" aria-label={t("panel.lessons")}>
        {LESSON_IDS.map((each, index) => (
          <button
            key={each}
            type="button"
            title={t(`${each}.title`)}
            aria-label={t(passed.includes(each) ? "panel.passedName" : "panel.name", { number: index + 1 })}
            aria-current={each === id ? "step" : undefined}
            data-passed={passed.includes(each)}
            onClick={() => (open.value = each)}
          >
            {index + 1}
            {passed.includes(each) && <Icon name="check" />}
          </button>
        ))}
      </div>
      <h2 ref={heading} tabIndex={-1}>
        {number}. {t(`${id}.title`)}
      </h2>
      <Prose text={t(`${id}.idea`)} />
      {id === "maze" && (
        <div class="lesson-wave" aria-hidden>
          {Array.from(WAVE.join(""), (cell, index) => (
            <span key={index} data-cell={cell}>
              {cell !== "#" && cell}
            </span>
          ))}
        </div>
      )}
      {isOwn && firstCode && "language" in brain && (
        <>
          <button
            type="button"
            onClick={() =>
              onStart({
                name: t("panel.name", { number }),
                language: brain.language,
                code: commented(firstCode[brain.language], (name) => t(`comments.${name}`)),
              })
            }
          >
            {t("panel.start")}
          </button>
          <small>{t("panel.aboutStart")}</small>
        </>
      )}
      <p class="lesson-goal">
        <b>{t("panel.goal")}.</b> {t(`${id}.goal`, amounts)}{" "}
        {t(needed === seeds.length ? "panel.allGames" : "panel.games", { needed, all: seeds.length })}
      </p>
      <CheckBox
        key={id}
        id={id}
        brain={brain}
        isOwn={isOwn}
        onCheck={() => {
          open.value = id;
          onCheck();
        }}
        onWatch={(seed) => {
          // After an edit, Run then shows whether this very game has got better.
          onChoose(gameOn(seed));
          onWatch(gameOn(seed));
        }}
        onNext={
          next &&
          (() => {
            open.value = next;
            heading.current?.focus();
          })
        }
      />
      <details key={`hint ${id}`}>
        <summary>{t("panel.hint")}</summary>
        <Prose text={t(`${id}.hint`)} />
      </details>
    </div>
  );
}

function Prose({ text }: { text: string }): VNode {
  return (
    <div class="lesson-prose">
      {text.split("\n").map((paragraph) => (
        <p key={paragraph}>
          {paragraph.split("`").map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}
        </p>
      ))}
    </div>
  );
}
