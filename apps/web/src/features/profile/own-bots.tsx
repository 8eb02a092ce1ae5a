import { useSignal } from "@preact/signals";
import { type BotKey, MAX_NAME_LENGTH, type Me, ratingText } from "@zmeika/client";
import type { VNode } from "preact";
import { useOwnPlayer } from "../../app/own-player.ts";
import { profileLink } from "../../app/route.ts";
import { useLoaded } from "../../app/use-loaded.ts";
import { isolated } from "../../text/format.ts";
import { t } from "../../text/players/index.ts";
import { ConfirmButton } from "../../ui/confirm-button.tsx";
import { CopyLink } from "../../ui/copy-link.tsx";
import type { Change } from "./change.ts";
import { TextForm } from "./text-form.tsx";

export function OwnBots({ bots, change }: { bots: Me["bots"]; change: Change }): VNode {
  const player = useOwnPlayer();
  const { account, api, origin } = player.server;
  const issued = useSignal<BotKey | null>(null);
  const command = useLoaded(() => api.invite(), []).value?.command ?? "zmeika";
  const add = async (name: string): Promise<void> => {
    issued.value = await account.addBot(name);
    await player.refresh();
  };
  return (
    <>
      <h3 class="rubric">{t("profile.ownBots.title")}</h3>
      {bots.length > 0 && (
        <ul class="rows">
          {bots.map(({ name, hasKey, ...bot }) => {
            const ask = (act: "renew" | "revoke" | "delete", request: () => Promise<unknown>): VNode => (
              <ConfirmButton
                label={t(`profile.ownBots.${act}`)}
                warning={t(`profile.ownBots.${act}Warning`, { name: isolated(name) })}
                onConfirm={() => change(request)}
              />
            );
            return (
              <li key={name}>
                <a class="grows" href={profileLink(name)}>
                  <bdi>{name}</bdi>
                </a>
                {!hasKey && <span class="badge warning">{t("profile.ownBots.noKey")}</span>}
                <b>{ratingText(bot)}</b>
                <div class="actions">
                  {ask("renew", async () => (issued.value = await account.renewBotKey(name)))}
                  {hasKey && ask("revoke", () => account.revokeBotKey(name))}
                  {ask("delete", () => account.deleteBot(name))}
                </div>
                {hasKey && issued.value?.name === name && (
                  <div class="whole stack" role="status">
                    <small>{t("profile.ownBots.key", { name: isolated(name) })}</small>
                    <code>{`${command} bot --server ${origin} --ladder --key=${issued.value.key}`}</code>
                    <CopyLink url={issued.value.key} label={t("profile.ownBots.keyLabel")} />
                  </div>
                )}
              </li>
            );
          })}
        </ul>
      )}
      <TextForm
        maxLength={MAX_NAME_LENGTH}
        label={t("profile.ownBots.name")}
        action={t("profile.ownBots.add")}
        onText={add}
      />
    </>
  );
}
