const SMALLEST_PX = 11;
const STEP = 0.94;
/** Below this share of its size, a long word is easier to read in two lines. */
const BREAK_BELOW = 0.65;
/** The panels come first, because their size decides how much room the names in them have. */
const BOXES = ["[data-fit]", "li bdi"];

/**
 * Makes the text of each panel and each name as small as it must be to fit. A name is never cut, because two names may
 * differ only at the end. It returns a clean-up function.
 */
export function keepTextFitted(screen: HTMLElement): () => void {
  const fit = (): void => {
    const groups = BOXES.map((selector) => [...screen.querySelectorAll<HTMLElement>(selector)]);
    for (const { style } of groups.flat()) style.fontSize = style.overflowWrap = "";
    groups.forEach(shrink);
  };
  const changes = new MutationObserver(fit);
  const sizes = new ResizeObserver(fit);
  changes.observe(screen, { childList: true, characterData: true, subtree: true });
  sizes.observe(screen);
  document.fonts.addEventListener("loadingdone", fit);
  return () => {
    changes.disconnect();
    sizes.disconnect();
    document.fonts.removeEventListener("loadingdone", fit);
  };
}

/** All boxes take each step together, so that the browser lays the screen out once for a step. */
function shrink(boxes: readonly HTMLElement[]): void {
  let left = boxes.filter(overflows).map((box) => ({ box, px: parseFloat(getComputedStyle(box).fontSize) }));
  for (let scale = STEP; left.length > 0; scale *= STEP) {
    for (const { box, px } of left) {
      box.style.fontSize = `${Math.max(SMALLEST_PX, px * scale)}px`;
      if (scale < BREAK_BELOW || px * scale <= SMALLEST_PX * STEP) box.style.overflowWrap = "anywhere";
    }
    left = left.filter(({ box, px }) => px * scale > SMALLEST_PX * STEP && overflows(box));
  }
}

function overflows({ scrollWidth, clientWidth, scrollHeight, clientHeight }: HTMLElement): boolean {
  return scrollWidth > clientWidth || scrollHeight > clientHeight + 1;
}
