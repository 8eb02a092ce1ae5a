// These controls start a draft from a file or from pasted text.
import { useSignal } from "@preact/signals";
import { MAX_MAP_BYTES } from "@zmeika/client";
import { MapError, MAX_MAP_SIDE, readDrawing } from "@zmeika/rules";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Attempts } from "../../app/attempts.ts";
import type { Notice } from "../../app/notice.ts";
import { problemWords } from "../../text/format.ts";
import { t } from "../../text/editor/index.ts";
import { type Drawing, drawingOf } from "./drawing.ts";

interface Props {
  readonly attempts: Attempts;
  readonly onStart: (drawing: Drawing, name: string) => void;
}

export function FileImport(props: Props): VNode {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" onClick={() => picker.current?.click()}>
        {t("editor.start.file")}
      </button>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const [file] = Array.from(currentTarget.files ?? []);
          if (file) read(props, file, file.name.replace(/\.\w+$/, ""));
          // Otherwise choosing the same file again would fire no change event.
          currentTarget.value = "";
        }}
      />
    </>
  );
}

export function TextImport(props: Props): VNode {
  const pasted = useSignal("");
  return (
    <>
      <label class="field">
        {t("editor.start.paste")}
        <textarea
          rows={6}
          spellcheck={false}
          wrap="off"
          value={pasted.value}
          onInput={({ currentTarget }) => (pasted.value = currentTarget.value)}
        />
      </label>
      <button type="button" onClick={() => read(props, new Blob([pasted.value]))}>
        {t("editor.start.read")}
      </button>
    </>
  );
}

function read({ attempts, onStart }: Props, source: Blob, name = ""): void {
  attempts.run(async () => {
    if (source.size > MAX_MAP_BYTES)
      throw new MapError("", null, [{ code: "tooLarge", cell: null, values: { most: MAX_MAP_SIDE } }]);
    onStart(drawingOf(readDrawing(await source.text(), "").map), name);
  }, readingNotice);
}

function readingNotice(error: unknown): Notice {
  if (!(error instanceof MapError)) return { text: () => t("replay.refused.unreadable") };
  const { place: position, problems } = error;
  return {
    text: () =>
      (position ? `${t("editor.start.position", { ...position })} ` : "") + problemWords(problems[0]),
  };
}
