import { useSignal } from "@preact/signals";
import { idInEntryCode } from "@zmeika/client";
import type { Catalogue } from "@zmeika/rules";
import type { VNode } from "preact";
import { Loading, type PageProps, PageScreen } from "../../app/page-screen.tsx";
import { useLoaded } from "../../app/use-loaded.ts";
import { useLobby } from "../../app/use-lobby.ts";
import { t } from "../../text/contests/index.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { NameGate } from "../profile/name-form.tsx";
import { tournamentLink } from "./attended.ts";
import { TournamentForm } from "./tournament-form.tsx";
import { TournamentList } from "./tournament-list.tsx";

export function TournamentsPage({ navigation }: PageProps): VNode {
  const { value: list, ...loading } = useLoaded(() => navigation.server.tournaments.list(), []);
  const { catalogue } = useLobby(navigation.server);
  const creating = useSignal<Catalogue | null>(null);
  const code = useSignal("");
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
      <form
        class="name-form"
        onSubmit={(event) => {
          event.preventDefault();
          location.hash = tournamentLink(encodeURIComponent(idInEntryCode(code.value)));
        }}
      >
        <input
          required
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          aria-label={t("tournament.list.code")}
          placeholder={t("tournament.list.code")}
          value={code.value}
          onInput={({ currentTarget }) => (code.value = currentTarget.value)}
        />
        <button type="submit">{t("tournament.list.go")}</button>
      </form>
      <Loading {...loading} isDone={list !== undefined} />
      {list &&
        (list.length > 0 ? (
          <TournamentList tournaments={list} />
        ) : (
          <p class="faint">{t("tournament.list.empty")}</p>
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
