import { useSignal } from "@preact/signals";
import type { Catalogue } from "@zmeika/rules";
import type { VNode } from "preact";
import { Loading, type PageProps, PageScreen } from "../../app/page-screen.tsx";
import { useLoaded } from "../../app/use-loaded.ts";
import { useLobby } from "../../app/use-lobby.ts";
import { t } from "../../text/contests/index.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { CodeForm } from "../lobby/code-form.tsx";
import { NameGate } from "../profile/name-form.tsx";
import { TournamentForm } from "./tournament-form.tsx";
import { TournamentList } from "./tournament-list.tsx";

export function TournamentsPage({ navigation }: PageProps): VNode {
  const { value: list, ...loading } = useLoaded(() => navigation.server.tournaments.list(), []);
  const { catalogue } = useLobby(navigation.server);
  const creating = useSignal<Catalogue | null>(null);
  return (
    <PageScreen
      title={t("tournaments.title")}
      navigation={navigation}
      actions={
        <button
          type="button"
          class="primary"
          disabled={!catalogue || !list}
          onClick={() => (creating.value = catalogue)}
        >
          <Icon name="plus" />
          {t("tournament.form.open")}
        </button>
      }
    >
      <CodeForm navigation={navigation} />
      <Loading {...loading} isDone={list !== undefined} />
      {list &&
        (list.length > 0 ? (
          <TournamentList tournaments={list} />
        ) : (
          <p class="no-games">{t("tournaments.none")}</p>
        ))}
      {creating.value && (
        <Dialog title={t("tournament.form.title")} onClose={() => (creating.value = null)}>
          <NameGate why={t("refusal.nameNeededToOrganise")}>
            <TournamentForm catalogue={creating.value} />
          </NameGate>
        </Dialog>
      )}
    </PageScreen>
  );
}
