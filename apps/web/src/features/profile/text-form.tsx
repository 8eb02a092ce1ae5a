import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Attempts } from "../../app/attempts.ts";
import type { Notice } from "../../app/notice.ts";
import { ignoreHeldEnter } from "../../ui/held-enter.ts";

interface Props {
  readonly label: string;
  readonly action: string;
  readonly initial?: string;
  readonly maxLength?: number;
  /** The form is the main action of its screen. */
  readonly isMain?: boolean;
  readonly explain?: (error: unknown) => Notice;
  readonly onText: (text: string) => Promise<void>;
}

/** On a phone, a refusal can appear below the visible part of a long page. */
function showWhole(alert: HTMLElement | null): void {
  alert?.scrollIntoView({ block: "nearest" });
}

/** Asks for a name or a code. If the server refuses it, the reason is shown beside the field. */
export function TextForm({
  label,
  action,
  initial = "",
  maxLength,
  isMain = false,
  explain,
  onText,
}: Props): VNode {
  const text = useSignal(initial);
  const attempts = useMemo(() => new Attempts(), []);
  const notice = attempts.notice.value;
  return (
    <form
      class="name-form"
      onKeyDown={ignoreHeldEnter}
      onSubmit={(event) => {
        event.preventDefault();
        attempts.run(async () => {
          await onText(text.value);
          if (initial === "") text.value = "";
        }, explain);
      }}
    >
      <input
        required
        autofocus={isMain}
        autocomplete="off"
        spellcheck={false}
        maxLength={maxLength}
        aria-label={label}
        aria-invalid={notice !== null}
        placeholder={label}
        value={text.value}
        onInput={(event) => {
          text.value = event.currentTarget.value;
          attempts.tell(null);
        }}
      />
      <button type="submit" class={isMain ? "primary" : ""} aria-busy={attempts.busy.value}>
        {action}
      </button>
      {notice && (
        <p role="alert" ref={showWhole}>
          {notice.text()}
        </p>
      )}
    </form>
  );
}
