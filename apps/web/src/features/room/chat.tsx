import { type Signal, useSignal } from "@preact/signals";
import { type CommonSession, MAX_CHAT_LENGTH, plainText } from "@zmeika/client";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useOwnPlayer } from "../../app/own-player.ts";
import { prefer, preferences } from "../../app/preferences.ts";
import { useStage } from "../../app/stage/stage-context.ts";
import { t } from "../../text/translate.ts";
import { ClaimedMark } from "../../ui/claimed-mark.tsx";
import { focusScreen } from "../../ui/focus.ts";
import { IconButton } from "../../ui/icon-button.tsx";
import { seatColour } from "../../ui/palette.ts";
import { PeopleButton } from "../profile/people-dialog.tsx";

export interface LogLine {
  readonly id: number;
  /** A muted chat hides players' messages, but still shows notices. */
  readonly isNotice: boolean;
  readonly node: VNode;
}

interface Props {
  readonly session: CommonSession;
  readonly lines: readonly LogLine[];
  /** While the page is offline, a typed message is kept until it can be sent. */
  readonly offline: boolean;
  /** The keys must steer again as soon as a message is sent. */
  readonly steering: boolean;
  /** The children are shown above the message box. */
  readonly children?: ComponentChildren;
  /** Where room is short, a closed chat shows only its last line. */
  readonly open: Signal<boolean>;
  readonly onSay: (text: string) => void;
}

export function Chat({ session, lines, offline, steering, open, onSay, children }: Props): VNode {
  const draft = useSignal("");
  const input = useRef<HTMLInputElement>(null);
  const { chatMuted } = preferences.value;
  const shown = lines.filter(({ isNotice }) => isNotice || !chatMuted);
  const isOpen = open.value;
  const isOff = useOwnPlayer().features.value?.chat === false;
  useChatSound(chatMuted ? undefined : lines.at(-1)?.id);
  useLayoutEffect(() => {
    if (isOpen) input.current?.focus();
  }, [isOpen]);
  useLayoutEffect(
    () =>
      session.on("refused", ({ text }) => {
        if (text !== undefined) draft.value = `${draft.value} ${text}`.trim();
      }),
    [session, draft],
  );

  const close = (): void => {
    open.value = false;
    focusScreen();
  };
  const send = (event: Event): void => {
    event.preventDefault();
    const text = plainText(draft.value);
    if (text && !offline) onSay(text);
    if (!offline) draft.value = "";
    if (steering || !text) close();
  };

  return (
    <section class="chat glass" aria-label={t("chat.title")} data-open={isOpen}>
      <div class="title-row">
        <h2>{t("chat.title")}</h2>
        <PeopleButton session={session} />
        <IconButton
          hidden={isOff}
          icon="hush"
          class="quiet"
          label={t("chat.mute")}
          caption={t("chat.muteWord")}
          aria-pressed={chatMuted}
          onClick={() => prefer({ chatMuted: !chatMuted })}
        />
        {isOpen && (
          <IconButton icon="close" class="quiet" label={t("chat.close")} caption={null} onClick={close} />
        )}
      </div>
      <div role="log" aria-label={t("chat.log")} tabIndex={shown.length > 0 ? 0 : undefined}>
        <div>{shown.map(({ node }) => node)}</div>
      </div>
      {chatMuted && <small class="muted">{t("chat.muted")}</small>}
      {!chatMuted && (isOff || shown.length === 0) && <small>{t(isOff ? "chat.off" : "chat.empty")}</small>}
      {!isOff && children}
      <form hidden={isOff} onSubmit={send}>
        <input
          ref={input}
          autocomplete="off"
          enterkeyhint="send"
          maxLength={MAX_CHAT_LENGTH}
          aria-label={t("chat.message")}
          placeholder={t("chat.placeholder")}
          value={draft.value}
          onInput={(event) => (draft.value = event.currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key === "Escape") close();
            // The Enter that opened the chat may still be down.
            if (event.key === "Enter" && event.repeat) event.preventDefault();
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
    if (lastId !== undefined && lastId !== heard.current) sounds.play("chat");
    heard.current = lastId ?? heard.current;
  }, [lastId, sounds]);
}

interface SpeechProps {
  readonly name: string;
  readonly seat: number | null;
  readonly text: string;
  readonly watching?: boolean;
  readonly claimed?: boolean;
}

export function Speech({ name, seat, text, watching, claimed }: SpeechProps): VNode {
  return (
    <p>
      {watching && <span class="badge watcher">{t("chat.watcher")}</span>}
      <bdi class="speaker" style={seat === null ? {} : { color: seatColour(seat) }}>
        {name}
      </bdi>
      {claimed && <ClaimedMark />} <bdi>{text}</bdi>
    </p>
  );
}
