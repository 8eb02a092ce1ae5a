/** A held Enter would send thirty requests a second, and use up the limits that a whole class shares. */
export function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.key === "Enter" && event.repeat) event.preventDefault();
}
