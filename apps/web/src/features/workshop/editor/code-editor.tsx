import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  type CompletionContext,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Annotation, EditorState, type Extension } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import type { BotCode, BotLanguage } from "@zmeika/client";
import type { VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../../text/workshop/index.ts";
import { completeView } from "./completion.ts";
import { THEME } from "./theme.ts";
import { TYPE_OVER } from "./type-over.ts";

const LANGUAGES = {
  python: { support: python, indent: "    " },
  javascript: { support: javascript, indent: "  " },
};
/** A change with this annotation came from the page, and is not reported back to it. */
const NOT_TYPED = Annotation.define<boolean>();

export interface MarkedLine {
  readonly line: number;
  readonly message: string;
}

interface Props extends BotCode {
  readonly marked: MarkedLine | null;
  /** Without this, the code cannot be changed. */
  readonly onEdit?: ((code: string) => void) | undefined;
}

/** Give the editor a key for each bot, so that undo never brings back another bot's code. */
export function CodeEditor({ language, code, marked, onEdit }: Props): VNode {
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView | null>(null);
  const report = useRef(onEdit);
  report.current = onEdit;
  const hintId = useId();
  const label = t("editor.label");

  useLayoutEffect(() => {
    // A shadow root lets the editor adopt its styles, which the page's policy would refuse in a style element.
    const root = parent.current?.shadowRoot ?? parent.current?.attachShadow({ mode: "open" });
    if (!root) return undefined;
    const extensions = [
      ...extensionsFor(language),
      EditorState.readOnly.of(!onEdit),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions.some((each) => each.annotation(NOT_TYPED)))
          report.current?.(state.doc.toString());
      }),
    ];
    const view = (editor.current = new EditorView({ doc: code, parent: root, root, extensions }));
    return () => view.destroy();
  }, [language, label]);

  useLayoutEffect(() => {
    const { doc } = editor.current?.state ?? {};
    if (doc && doc.toString() !== code)
      editor.current?.dispatch({
        changes: { from: 0, to: doc.length, insert: code },
        annotations: NOT_TYPED.of(true),
      });
  }, [code]);

  useLayoutEffect(() => {
    const view = editor.current;
    if (!view) return;
    const line = marked && view.state.doc.line(Math.max(1, Math.min(marked.line, view.state.doc.lines)));
    const diagnostics = line
      ? [{ from: line.from, to: line.to, severity: "error" as const, message: marked.message }]
      : [];
    view.dispatch(
      setDiagnostics(view.state, diagnostics),
      line ? { effects: EditorView.scrollIntoView(line.from, { y: "nearest", yMargin: 40 }) } : {},
    );
  }, [marked, label]);

  return (
    <div class="code-editor" role="group" aria-describedby={hintId} data-keeps-keys>
      <div ref={parent} />
      <span id={hintId} class="unseen">
        {t("editor.keys")}
      </span>
    </div>
  );
}

function extensionsFor(language: BotLanguage): Extension[] {
  const { support, indent } = LANGUAGES[language];
  const parts = support();
  return [
    parts,
    parts.language.data.of({ autocomplete: (context: CompletionContext) => completeView(language, context) }),
    indentUnit.of(indent),
    lineNumbers(),
    EditorView.lineWrapping,
    lintGutter(),
    highlightActiveLine(),
    highlightActiveLineGutter(),
    highlightSpecialChars(),
    history(),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    autocompletion({ icons: false }),
    // Somebody who only tabs through the page must neither be trapped here nor indent a line. Any other key ends this.
    EditorView.domEventObservers({
      focus({ relatedTarget }, view) {
        if (relatedTarget) view.setTabFocusMode(Infinity);
      },
      pointerup: (_, view) => view.setTabFocusMode(false),
    }),
    keymap.of([
      // The page runs the bot with this key.
      { key: "Mod-Enter", run: () => true },
      { key: "Tab", run: acceptCompletion },
      ...closeBracketsKeymap,
      ...defaultKeymap,
      ...historyKeymap,
      indentWithTab,
    ]),
    TYPE_OVER,
    THEME,
  ];
}
