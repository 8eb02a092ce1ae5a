import { useSignal } from "@preact/signals";
import type { BotCode } from "@zmeika/client";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { useOffered } from "../../app/needs.ts";
import { overlay } from "../../app/overlay.ts";
import type { PageProps } from "../../app/page-screen.tsx";
import { BackButton } from "../../app/back-button.tsx";
import { useTitle } from "../../app/use-title.ts";
import { isolated } from "../../text/format.ts";
import { language } from "../../text/translate.ts";
import { t } from "../../text/workshop/index.ts";
import { Icon } from "../../ui/icon.tsx";
import { CLASS_TAB, ClassPanel, useLessonReports } from "../classes/index.ts";
import { LessonsPanel } from "../lessons/index.ts";
import { ARENA_GAMES, ArenaDialog } from "./arena-dialog.tsx";
import { Bench } from "./bench.ts";
import type { GameSetup } from "../engine/brain.ts";
import { CodeEditor } from "./editor/code-editor.tsx";
import { warmUp } from "../engine/index.ts";
import { adviceFor } from "../engine/fault-text.tsx";
import { LivePanel } from "./live/index.ts";
import { ProblemBox } from "./problem-box.tsx";
import { Details } from "./run/details.tsx";
import { Field } from "./run/field.tsx";
import type { RunSetup } from "./run/run.ts";
import { ShelfBar, useShelf } from "./shelf/index.ts";
import { TabChoice } from "./tab-choice.ts";
import { Tabs } from "./tabs.tsx";
import { lineUpsOf, setupOf, type Terms, useTerms } from "./terms.tsx";
import { VISIT, visited } from "../engine/visitor.ts";
import { useWorkshopKeys } from "./workshop-keys.ts";
import "./workshop.css";

/** The style sheet has the same limit. */
const NARROW = "(width < 1000px), (height < 480px)";

export function WorkshopPage({ id, navigation }: PageProps): VNode {
  const shelf = useShelf();
  const hasServer = useOffered()("games");
  const guest = id === VISIT && visited.value && "code" in visited.value ? visited.value : null;
  const bot = shelf.current.value;
  const brain: BotCode & { name: string } = guest ?? bot;
  const bench = useMemo(() => new Bench(), []);
  const { terms, form } = useTerms(brain, shelf.bots.value);
  const lesson = useSignal<GameSetup | null>(null);
  const arena = useSignal<Terms | null>(null);
  const isNarrow = useMedia(NARROW);
  const tabs = useMemo(() => new TabChoice(guest ? "game" : id === CLASS_TAB ? "class" : "lessons"), []);
  const isCovered = useCover();
  useTitle(isCovered ? "" : t("title"));
  useLessonReports();
  // After a reload the visited code is gone, and the teacher's own bot must not pass for it.
  useLayoutEffect(() => {
    if (id === VISIT && !guest) navigation.replace({ screen: "classes" });
  }, []);

  useLayoutEffect(() => () => bench.clear(), [bench, bot.id]);
  // Otherwise the browser's history would show a pupil's code to whoever sits down after the teacher.
  useLayoutEffect(() => (id === VISIT ? () => void (visited.value = null) : undefined), [id]);
  useLayoutEffect(() => void warmUp(brain.language).catch(() => undefined), [brain.language]);

  const play = async (setup: RunSetup): Promise<void> => {
    arena.value = null;
    if (!guest) shelf.keepVersion();
    if (await bench.play(setup)) tabs.showGame(isNarrow);
  };
  const withOwn = (setup: GameSetup): RunSetup => {
    const ownSeat = Math.max(
      0,
      setup.brains.findIndex((each) => "code" in each),
    );
    return { ...setup, brains: setup.brains.with(ownSeat, brain), ownSeat };
  };
  const run = (): void => {
    const [lineUp] = lineUpsOf(terms, 1);
    if (tabs.followsLesson.value && lesson.value) void play(withOwn(lesson.value));
    else if (lineUp) void play(setupOf(terms, lineUp));
  };
  const playMany = async (): Promise<void> => {
    if (await bench.check(terms.brains, 0)) arena.value = terms;
  };
  useWorkshopKeys({
    run,
    askAgain() {
      void bench.askAgain(brain);
      if (bench.run.peek()) tabs.show("details");
    },
    nextCrash() {
      const viewer = bench.run.peek()?.viewer;
      viewer?.jumpTo(viewer.crashes);
      if (viewer) tabs.show("details");
    },
  });

  const problem = bench.problem.value;
  // On a narrow screen the advice is in the code's tab. It must not cover a game that the author is steering.
  useLayoutEffect(() => {
    if (problem && (problem.tick === null || !bench.run.peek()?.person)) tabs.show("code");
  }, [problem]);
  const marked = useMemo(
    () =>
      problem?.line && problem.rival === undefined
        ? { line: problem.line, message: adviceFor(problem) }
        : null,
    [problem, language.value],
  );
  return (
    <main class="screen workshop" tabIndex={-1} hidden={isCovered}>
      <header>
        <BackButton navigation={navigation} hasEscape={false} />
        <h1>{t("title")}</h1>
        {/* In a tab of its own, the guide leaves the game, its terms and the editor's undo as they are. */}
        <a class="button quiet" href="#/guide" target="_blank">
          {t("guide")}
        </a>
      </header>
      <section
        class="workshop-code glass"
        aria-label={t("tabs.code")}
        hidden={isNarrow && !tabs.showsCode.value}
        data-keeps-keys
      >
        {guest ? (
          <p class="visited">{t("visited", { name: isolated(guest.name) })}</p>
        ) : (
          <ShelfBar shelf={shelf} />
        )}
        <CodeEditor
          key={guest ? "" : bot.id}
          language={brain.language}
          code={brain.code}
          marked={marked}
          onEdit={guest ? undefined : (code) => shelf.edit(code)}
        />
        {problem && (
          <ProblemBox
            problem={problem}
            onShow={(tick) => {
              bench.run.peek()?.viewer.scrubTo(tick);
              tabs.show("details");
            }}
          />
        )}
      </section>
      <div class="workshop-run actions">
        <button
          type="button"
          class="primary"
          title="Ctrl+Enter"
          aria-keyshortcuts="Control+Enter"
          aria-busy={bench.isBusy.value}
          onClick={run}
        >
          <Icon name="play" />
          {t(
            bench.isBusy.value
              ? "run.starting"
              : tabs.followsLesson.value && lesson.value
                ? "run.lesson"
                : "run.game",
          )}
        </button>
        <button type="button" disabled={terms.person !== undefined} onClick={() => void playMany()}>
          {t("arena.play", { games: ARENA_GAMES })}
        </button>
      </div>
      {!isCovered && <Field run={bench.run.value} />}
      <Tabs
        choice={tabs}
        hasCodeTab={isNarrow}
        panels={{
          lessons: (
            <LessonsPanel
              brain={brain}
              isOwn={!guest}
              // The error of an earlier game would pass for the check's.
              onCheck={() => problem && bench.clear()}
              onWatch={(setup) => void play(withOwn(setup))}
              onChoose={(setup) => (lesson.value = setup)}
              onStart={(start) => shelf.add(start)}
            />
          ),
          game: form,
          details: <Details bench={bench} brain={brain} navigation={navigation} />,
          ...(!guest &&
            hasServer && {
              class: <ClassPanel bot={bot} onRestore={(restored) => shelf.add(restored)} />,
              live: <LivePanel brain={brain} />,
            }),
        }}
      />
      {arena.value && (
        <ArenaDialog
          terms={arena.value}
          onWatch={(setup) => void play(setup)}
          onClose={() => (arena.value = null)}
        />
      )}
    </main>
  );
}

/** Tells whether a review covers the workshop. Afterwards the focus returns to the button that opened it. */
function useCover(): boolean {
  const isCovered = overlay.value !== null;
  const opener = useMemo(() => (isCovered ? document.activeElement : null), [isCovered]);
  useLayoutEffect(() => (opener instanceof HTMLElement ? () => opener.focus() : undefined), [opener]);
  return isCovered;
}

function useMedia(query: string): boolean {
  const list = useMemo(() => matchMedia(query), [query]);
  const matches = useSignal(list.matches);
  useLayoutEffect(() => {
    list.onchange = () => (matches.value = list.matches);
    return () => (list.onchange = null);
  }, [list]);
  return matches.value;
}
