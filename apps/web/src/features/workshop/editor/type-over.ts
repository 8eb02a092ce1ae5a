import type { Transaction } from "@codemirror/state";
import { EditorView } from "@codemirror/view";

/**
 * When text is typed over a selection, Chromium keeps the old colours in a style attribute, which the page's policy
 * refuses. So the editor makes that change itself.
 */
export const TYPE_OVER = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    const { state } = view;
    const { from, to } = state.selection.main;
    if (inputType !== "insertText" || !data || from === to) return false;
    if (state.readOnly) return true;
    const insert = (): Transaction =>
      state.update(state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
    // One of these handlers puts brackets round the selection.
    const handlers = state.facet(EditorView.inputHandler);
    if (!handlers.some((handle) => handle(view, from, to, data, insert))) view.dispatch(insert());
    return true;
  },
});
