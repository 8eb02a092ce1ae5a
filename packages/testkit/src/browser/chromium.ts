import { type Browser, chromium, type Page } from "playwright-core";
import { findProgram } from "../programs.ts";

const WHOLE_BROWSERS = ["chromium", "chromium-browser"];

/** Without these flags, Chromium composites every frame on an emulated graphics card, which is very slow. */
export const PLAIN_COMPOSITING = ["--disable-gpu-compositing", "--disable-gpu-rasterization"];

/** Starts headless Chromium with software WebGL and without any background network traffic. */
export function launchChromium(
  moreArgs: readonly string[] = [],
  programs: readonly string[] = WHOLE_BROWSERS,
): Promise<Browser> {
  const { CHROMIUM } = process.env;
  const executablePath = (CHROMIUM ? [CHROMIUM] : programs).map((name) => findProgram(name)).find(Boolean);
  if (!executablePath) throw new Error("This needs chromium. Install it, or set CHROMIUM to its path.");
  return chromium.launch({
    executablePath,
    args: [
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      "--disable-background-networking",
      "--disable-component-update",
      ...moreArgs,
    ],
  });
}

/** Tests use the headless shell. It has the same engine but no browser windows, so it opens a page in half the time. */
export function launchLightChromium(moreArgs: readonly string[] = []): Promise<Browser> {
  return launchChromium([...PLAIN_COMPOSITING, ...moreArgs], ["chromium-headless-shell", ...WHOLE_BROWSERS]);
}

export function click(page: Page, name: string): Promise<void> {
  return page.getByRole("button", { name, exact: true }).click();
}
