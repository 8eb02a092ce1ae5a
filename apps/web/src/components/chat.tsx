import { useSignal } from "@preact/signals";
import { type ChatLine, MAX_CHAT_LENGTH, plainText } from "@zmeika/client";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { seatColour } from "../palette.ts";
import { prefer, preferences } from "../state/preferences.ts";
import type { RoomView } from "../state/room-view.ts";
import { t } from "../text/translate.ts";
import { IconButton } from "./icon-button.tsx";

interface Props {
  readonly view: RoomView;
  /** Where room is short, a closed chat shows only its last line. */
  readonly open: boolean;
  readonly onSay: (text: string) => void;
  readonly onClose: () => void;
}

export function Chat({ view, open, onSay, onClose }: Props): VNode {
  const draft = useSignal("");
  const input = useRef<HTMLInputElement>(null);
  const { chatMuted } = preferences.value;
  const lines = chatMuted ? [] : view.chat;
  useLayoutEffect(() => {
    if (open) input.current?.focus();
  }, [open]);

  const close = (): void => {
    input.current?.blur();
    onClose();
  };
  const send = (event: Event): void => {
    event.preventDefault();
    if (view.reconnecting) return;
    const text = plainText(draft.value);
    if (text) onSay(text);
    draft.value = "";
    // The keys must steer again at once.
    if (view.seated && view.phase !== "waiting") close();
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
      <div role="log">
        {lines.map((line) => (
          <Line key={line.id} {...line} />
        ))}
      </div>
      {lines.length === 0 && <small>{chatMuted ? t("chat.muted") : t("chat.empty")}</small>}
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

function Line({ name, seat, text }: ChatLine): VNode {
  return (
    <p>
      <bdi class="speaker" style={seat === null ? {} : { color: seatColour(seat) }}>
        {name}
      </bdi>{" "}
      <bdi>{text}</bdi>
    </p>
  );
}
