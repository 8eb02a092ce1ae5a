import { signal } from "@preact/signals";

/** Chromium's. Other browsers install a page from their own menus. */
interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

/** Asks the browser to put the page on the home screen; null while it does not offer that. */
export const install = signal<(() => void) | null>(null);

/** Returns its teardown. */
export function followInstallOffers(): () => void {
  const onOffer = (event: Event): void => {
    // The browser's own banner could cover the field in mid-match.
    event.preventDefault();
    install.value = () => {
      install.value = null;
      void (event as InstallOffer).prompt();
    };
  };
  addEventListener("beforeinstallprompt", onOffer);
  return () => removeEventListener("beforeinstallprompt", onOffer);
}
