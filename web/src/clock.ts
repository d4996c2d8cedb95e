// Measures the time for which the page is visible. Python decides whether it counts.
let banked = 0;
let taken = 0;
let since: number | null = document.hidden ? null : performance.now();

document.addEventListener("visibilitychange", () => {
  banked = visibleTime();
  since = document.hidden ? null : performance.now();
});

/** Milliseconds for which the page has been visible. */
export function visibleTime(): number {
  return Math.round(banked + (since === null ? 0 : performance.now() - since));
}

/** The visible time since the last call. */
export function takeSpent(): number {
  const spent = visibleTime() - taken;
  taken += spent;
  return spent;
}

export function clockText(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (value: number) => String(value).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
