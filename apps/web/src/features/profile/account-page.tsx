import { MAX_NAME_LENGTH, type Me } from "@zmeika/client";
import type { VNode } from "preact";
import { IS_STATIC_SITE } from "../../app/hosting.ts";
import { NameField, NameNews } from "../../app/name-field.tsx";
import { useOwnPlayer } from "../../app/own-player.ts";
import { Loading, type PageProps, PageScreen } from "../../app/page-screen.tsx";
import { profileLink } from "../../app/route.ts";
import { useLoaded } from "../../app/use-loaded.ts";
import { t } from "../../text/players/index.ts";
import { ConfirmButton } from "../../ui/confirm-button.tsx";
import { MatchList } from "../history/match-list.tsx";
import { download } from "../replay/replay-file.ts";
import { WARDROBE_SCREEN } from "../wardrobe/wardrobe-link.tsx";
import { type Change, changing } from "./change.ts";
import { DeviceLink } from "./device-link.tsx";
import { ClaimForm } from "./name-form.tsx";
import { OwnBots } from "./own-bots.tsx";
import { RecoveryCode, SignInForm } from "./recovery-code.tsx";
import { TextForm } from "./text-form.tsx";

export function AccountPage({ navigation }: PageProps): VNode {
  const player = useOwnPlayer();
  const { value, ...loading } = useLoaded(() => player.load(), []);
  const me = player.me.value;
  const change = changing(player, navigation.attempts);
  return (
    <PageScreen
      title={me ? (me.named?.name ?? t("profile.account.guest")) : t("name.mine")}
      navigation={navigation}
      actions={
        <a class="button" href={`#/${WARDROBE_SCREEN}`}>
          {t("name.snake")}
        </a>
      }
    >
      <Loading {...loading} isDone={value !== undefined || me !== null} />
      {value === null && !player.hasDatabase && (
        <div class="columns">
          <NameField />
          <p role="status">{t(IS_STATIC_SITE ? "lobby.static" : "refusal.noDatabase")}</p>
        </div>
      )}
      <NameNews />
      {me && <Account key={me.named ? "named" : me.player} me={me} change={change} />}
    </PageScreen>
  );
}

function Account({ me, change }: { me: Me; change: Change }): VNode {
  const player = useOwnPlayer();
  const { account } = player.server;
  const { named, blocks } = me;
  return (
    <div class="columns">
      <div class="stack">
        {named ? (
          <>
            <a href={profileLink(named.name)}>{t("profile.account.profile")}</a>
            <TextForm
              label={t("name.label")}
              action={t("claim.rename")}
              initial={named.name}
              maxLength={MAX_NAME_LENGTH}
              onText={(name) => player.claim(name)}
            />
            <h3 class="rubric">{t("recovery.title")}</h3>
            <RecoveryCode change={change} />
            <h3 class="rubric">{t("profile.account.device")}</h3>
            <DeviceLink change={change} />
          </>
        ) : (
          <>
            <ClaimForm />
            <h3 class="rubric">{t("recovery.signInTitle")}</h3>
            <SignInForm />
          </>
        )}
      </div>
      <div class="stack">
        {named ? (
          !named.bot && <OwnBots bots={me.bots} change={change} />
        ) : (
          <>
            <h3 class="rubric">{t("profile.matches")}</h3>
            <small>{t("profile.account.guestWhy")}</small>
            <MatchList />
          </>
        )}
        {blocks.length > 0 && (
          <>
            <h3 class="rubric">{t("profile.account.blocks")}</h3>
            <ul class="rows">
              {blocks.map(({ player: id, name }) => (
                <li key={id}>
                  <bdi class="grows">{name || t("profile.account.nameless")}</bdi>
                  <button type="button" onClick={() => change(() => account.unblock(id))}>
                    {t("people.unblock")}
                  </button>
                </li>
              ))}
            </ul>
          </>
        )}
        <h3 class="rubric">{t("profile.account.data")}</h3>
        <div class="actions">
          <button
            type="button"
            onClick={() =>
              change(async () => download({ name: "zmeika.json", text: await account.exportData() }))
            }
          >
            {t("profile.account.export")}
          </button>
          <ConfirmButton
            label={t("profile.account.delete")}
            warning={t("profile.account.deleteWarning")}
            onConfirm={() => change(() => player.deleteData())}
          />
        </div>
      </div>
    </div>
  );
}
