import { useSignal } from "@preact/signals";
import { MAX_CHAT_LENGTH, plainText } from "@zmeika/client";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { prefer, preferences } from "../../app/preferences.ts";
import { useStage } from "../../app/stage/stage-context.ts";
import { t } from "../../text/translate.ts";
import { IconButton } from "../../ui/icon-button.tsx";
import { seatColour } from "../../ui/palette.ts";

interface Props {
  readonly lines: readonly VNode[];
  /** A draft is kept until it can be sent. */
  readonly offline: boolean;
  /** The keys must steer again as soon as a message is sent. */
  readonly steering: boolean;
  /** Goes above the message box. */
  readonly children?: ComponentChildren;
  /** Where room is short, a closed chat shows only its last line. */
  readonly open: boolean;
  readonly onSay: (text: string) => void;
  readonly onClose: () => void;
}

export function Chat({ lines, offline, steering, open, onSay, onClose, children }: Props): VNode {
  const draft = useSignal("");
  const input = useRef<HTMLInputElement>(null);
  const { chatMuted } = preferences.value;
  const shown = chatMuted ? [] : lines;
  useChatSound(lines.at(-1)?.key as number | undefined);
  useLayoutEffect(() => {
    if (open) input.current?.focus();
  }, [open]);

  const close = (): void => {
    input.current?.blur();
    onClose();
  };
  const send = (event: Event): void => {
    event.preventDefault();
    if (offline) return;
    const text = plainText(draft.value);
    if (text) onSay(text);
    draft.value = "";
    if (steering) close();
  };

  return (
    <section class="chat glass" aria-label={t("chat.title")} data-open={open}>
      <div class="title-row">
        <h2>{t("chat.title")}</h2>
        <IconButton
          icon="hush"
          class="quiet"
          label={t("chat.mute")}
          aria-pressed={chatMuted}
          onClick={() => prefer({ chatMuted: !chatMuted })}
        />
      </div>
      <div role="log">{shown}</div>
      {shown.length === 0 && <small>{chatMuted ? t("chat.muted") : t("chat.empty")}</small>}
      {children}
      <form onSubmit={send}>
        <input
          ref={input}
          autocomplete="off"
          enterkeyhint="send"
          maxLength={MAX_CHAT_LENGTH}
          aria-label={t("chat.message")}
          placeholder={t("chat.placeholder")}
          value={draft.value}
          onInput={(event) => (draft.value = event.currentTarget.value)}
          onKeyDown={({ key }) => {
            if (key === "Escape") close();
          }}
        />
        <IconButton type="submit" icon="send" class="quiet" label={t("chat.send")} />
      </form>
    </section>
  );
}

function useChatSound(lastId: number | undefined): void {
  const { sounds } = useStage();
  const heard = useRef(lastId);
  useLayoutEffect(() => {
    if (lastId !== heard.current && !preferences.peek().chatMuted) sounds.play("chat");
    heard.current = lastId;
  }, [lastId, sounds]);
}

interface SpeechProps {
  readonly name: string;
  readonly seat: number | null;
  readonly text: string;
  readonly watching?: boolean;
}

export function Speech({ name, seat, text, watching }: SpeechProps): VNode {
  return (
    <p>
      {watching && <span class="badge watcher">{t("chat.watcher")}</span>}
      <bdi class="speaker" style={seat === null ? {} : { color: seatColour(seat) }}>
        {name}
      </bdi>{" "}
      <bdi>{text}</bdi>
    </p>
  );
}
