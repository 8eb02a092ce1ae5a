import { signal } from "@preact/signals";

/** Only Chromium sends this event. Other browsers install a page from their own menus. */
interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

/**
 * This function asks the browser to put the page on the home screen. It is null while the browser does not offer
 * that.
 */
export const install = signal<(() => void) | null>(null);

/** Returns a clean-up function. */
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
