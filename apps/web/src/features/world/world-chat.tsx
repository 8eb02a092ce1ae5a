import type { Signal } from "@preact/signals";
import { isWorldNotice, type WorldMessage, type WorldSession } from "@zmeika/client";
import type { VNode } from "preact";
import { isolated, nameOf } from "../../text/format.ts";
import { t } from "../../text/translate.ts";
import { focusScreen } from "../../ui/focus.ts";
import { Chat, Speech } from "../room/chat.tsx";
import { type Addressee, useAddressee } from "./addressee.ts";
import type { WorldDisplay } from "./world-display.ts";

interface Props {
  readonly session: WorldSession;
  readonly view: WorldDisplay;
  readonly open: Signal<boolean>;
}

/** No name equals this value, because names are trimmed. */
const GONE = " ";

export function WorldChat({ session, view: { speakers, addressees, outage }, open }: Props): VNode {
  const [chosen, choose] = useAddressee(session.id);
  // The player's id is compared, because a newcomer may get the same number and name, and must not get the message.
  const seats = addressees.filter(({ player }) => player === chosen?.player);
  const addressee = seats.find(({ number }) => number === chosen?.number) ?? seats[0];
  const isGone = chosen !== null && !addressee;
  return (
    <Chat
      session={session}
      lines={session.chat.map((message) => ({
        id: message.id,
        isNotice: isWorldNotice(message),
        node: <Message key={message.id} message={message} speakers={speakers} />,
      }))}
      offline={outage !== null || isGone}
      steering
      open={open}
      onSay={(text) => session.say(text, addressee)}
    >
      {(addressees.length > 0 || isGone) && (
        <label class="addressee" data-gone={isGone}>
          {t("world.to")}
          <select
            value={isGone ? GONE : (addressee?.name ?? "")}
            onChange={({ currentTarget }) => {
              choose(addressees.find(({ name }) => name === currentTarget.value) ?? null);
              // Otherwise the space bar would open the list again instead of striking.
              focusScreen();
            }}
          >
            <option value="">{t("world.everyone")}</option>
            {addressees.map((each) => (
              <option key={each.number} value={each.name}>{`${each.number} · ${nameOf(each)}`}</option>
            ))}
            {isGone && (
              <option value={GONE} disabled>
                {t("world.left", { from: isolated(nameOf(chosen)) })}
              </option>
            )}
          </select>
        </label>
      )}
    </Chat>
  );
}

function Message({ message, speakers }: { message: WorldMessage; speakers: readonly Addressee[] }): VNode {
  const { kind, text } = message;
  const from = isolated(nameOf(message.from));
  const to = message.to ? isolated(nameOf(message.to)) : "";
  const speaker = speakers.find(
    ({ player, name }) => player === message.from.player && name === message.from.name,
  );
  const seat = speaker ? speaker.number - 1 : null;
  if (kind === "chat")
    return <Speech name={nameOf(message.from)} claimed={message.from.claimed} seat={seat} text={text} />;
  if (kind === "whisper") return <Speech name={`\u200e${from} → ${to}`} seat={seat} text={text} />;
  return (
    <p class="news" data-kind={kind}>
      {t(`world.${kind}`, { from, to })}
    </p>
  );
}
