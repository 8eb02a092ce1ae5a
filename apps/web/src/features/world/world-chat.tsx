import { type Signal, useSignal } from "@preact/signals";
import type { WorldMessage } from "@zmeika/client";
import type { VNode } from "preact";
import { isolated } from "../../text/format.ts";
import { t } from "../../text/translate.ts";
import type { PlayerView } from "../match/match-display.ts";
import { Chat, Speech } from "../room/chat.tsx";
import type { OpenWorld } from "./open-world.ts";

export function WorldChat({ room, open }: { room: OpenWorld; open: Signal<boolean> }): VNode {
  const { chat, players, reconnecting } = room.view.value;
  const others = players.filter(({ own, bot }) => !own && !bot);
  // By name, since a number passes to a newcomer, who must not get what was meant for another.
  const to = useSignal("");
  const addressee = others.find(({ name }) => name === to.value);
  const isGone = to.value !== "" && !addressee;
  return (
    <Chat
      lines={chat.map((message) => (
        <Message key={message.id} message={message} players={players} />
      ))}
      offline={reconnecting || isGone}
      steering
      open={open.value}
      onSay={(text) => room.say(text, addressee?.number)}
      onClose={() => (open.value = false)}
    >
      {(others.length > 0 || isGone) && (
        <label class="addressee">
          {t("world.to")}
          <select value={to.value} onChange={(event) => (to.value = event.currentTarget.value)}>
            <option value="">{t("world.everyone")}</option>
            {others.map(({ number, name }) => (
              <option key={name} value={name}>{`${number} · ${name}`}</option>
            ))}
            {isGone && (
              <option value={to.value} disabled>
                {t("world.left", { from: isolated(to.value) })}
              </option>
            )}
          </select>
        </label>
      )}
    </Chat>
  );
}

function Message({ message, players }: { message: WorldMessage; players: readonly PlayerView[] }): VNode {
  const { kind, text } = message;
  const [from, to] = [isolated(message.from), isolated(message.to)];
  const seat = players.find(({ name }) => name === message.from)?.seat ?? null;
  if (kind === "chat") return <Speech name={message.from} seat={seat} text={text} />;
  if (kind === "whisper") return <Speech name={`\u200e${from} → ${to}`} seat={seat} text={text} />;
  return (
    <p class="news" data-kind={kind}>
      {t(`world.${kind}`, { from, to })}
    </p>
  );
}
