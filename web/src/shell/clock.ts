// Measures the time for which the table is in view. Python decides whether it counts.
import { tellEach } from "./listeners";
import { currentSheet, onSheetChange } from "./slips";

const listeners: (() => void)[] = [];
/** The milliseconds measured before the clock last started or stopped. */
let banked = 0;
/** The milliseconds that `takeSpent` has already returned. */
let taken = 0;
/** When the clock last started, or null while it is stopped. */
let since: number | null = null;

/** Run the clock if the table is in view and stop it otherwise, and tell the listeners. */
function updateClock(): void {
  banked = tableTime();
  since = document.hidden || currentSheet() ? null : performance.now();
  tellEach(listeners, []);
}

updateClock();
document.addEventListener("visibilitychange", updateClock);
onSheetChange(updateClock);

/** Return whether the clock is running, which it is while the table is in view. */
export const clockRuns = () => since !== null;

/** Call `listener` whenever the clock may have started or stopped. */
export function onClock(listener: () => void): void {
  listeners.push(listener);
}

/** Return the milliseconds for which the page has been visible, with no sheet over it. */
export function tableTime(): number {
  return Math.round(banked + (since === null ? 0 : performance.now() - since));
}

/** Return the milliseconds for which the table has been in view since the last call. */
export function takeSpent(): number {
  const spent = tableTime() - taken;
  taken += spent;
  return spent;
}

/** Return the date in the player's time zone, as YYYY-MM-DD. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/**
 * Call `listener` when the date changes. A device that sleeps stops its timers, so the date is also
 * checked when the page comes back into view.
 */
export function onNewDay(listener: () => void): void {
  let [day, timer] = [today(), 0];
  const check = () => {
    clearTimeout(timer);
    timer = setTimeout(check, new Date().setHours(24, 0, 0, 0) - Date.now());
    if (day === today()) return;
    day = today();
    listener();
  };
  onClock(check);
  check();
}
