import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

/** The editor takes the page's colours. */
export const THEME = [
  EditorView.theme(
    {
      "&": {
        height: "100%",
        background: "var(--well)",
        fontSize: "clamp(13px, 0.85vw, 16px)",
        fontWeight: "400",
      },
      "&.cm-focused": { outline: "none" },
      ".cm-scroller": { fontFamily: "ui-monospace, Consolas, Menlo, monospace", lineHeight: "1.5" },
      ".cm-content": { caretColor: "var(--firefly)" },
      // The rest of a wrapped line hangs far to the right, so that it does not look like a line with less indentation.
      ".cm-line": { paddingLeft: "calc(2px + 12ch)", textIndent: "-12ch" },
      ".cm-gutters": { border: "0", background: "var(--well)", color: "#8496b6" },
      ".cm-activeLine, .cm-activeLineGutter": { background: "rgb(120 160 255 / 9%)" },
      ".cm-tooltip, .cm-panels": { border: "1px solid var(--edge)", background: "var(--raised)" },
      ".cm-completionInfo, .cm-diagnostic": { fontFamily: "var(--typeface)" },
      // With no room beside the list, a description goes above the typed line, where it covers no suggestion.
      ".cm-completionInfo-right-narrow": { top: "auto !important", bottom: "calc(100% + 1.6em) !important" },
      ".cm-lintRange-error": { backgroundColor: "rgb(255 90 70 / 22%)" },
    },
    { dark: true },
  ),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.keyword, color: "var(--ghost)" },
      { tag: tags.string, color: "var(--leaf)" },
      { tag: [tags.number, tags.bool, tags.null], color: "var(--apple)" },
      { tag: tags.comment, color: "var(--faint)", fontStyle: "italic" },
      { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], color: "var(--firefly)" },
    ]),
  ),
];
