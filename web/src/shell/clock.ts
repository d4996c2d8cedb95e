// Measures the time for which the table is in view. Python decides whether it counts.
import { tellEach } from "./listeners";
import { currentSheet, onSheetChange } from "./slips";

const listeners: (() => void)[] = [];
let banked = 0;
let taken = 0;
let since: number | null = null;

function look(): void {
  banked = tableTime();
  since = document.hidden || currentSheet() ? null : performance.now();
  tellEach(listeners, []);
}

look();
document.addEventListener("visibilitychange", look);
onSheetChange(look);

export const clockRuns = () => since !== null;

/** Hears the clock start or stop. */
export function onClock(listener: () => void): void {
  listeners.push(listener);
}

/** Milliseconds for which the page has been visible, with no sheet over it. */
export function tableTime(): number {
  return Math.round(banked + (since === null ? 0 : performance.now() - since));
}

/** That time since the last call. */
export function takeSpent(): number {
  const spent = tableTime() - taken;
  taken += spent;
  return spent;
}

/** The date on the player's own calendar. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Hears the date change. A device that sleeps stops its timers, so it also looks on waking. */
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
