// The calendar sheet, which shows the daily deals a month at a time.

import { on, query, send } from "../page/intents";
import type { Calendar, DailyKind, DayState } from "../page/protocol";
import { recount } from "../saves/log-client";
import { entryFor, logSize } from "../saves/results";
import { onNewDay, today } from "../shell/clock";
import { setValues, valuesOf } from "../shell/controls";
import { button, byId, element, onClick, setAttribute, setText } from "../shell/dom";
import { closeSheets, isOpen, openSheet, showFigures } from "../shell/sheet";
import { dateText, firstWeekday, text, worded } from "../shell/text";
import { sendLeaving } from "./confirm";
import { openShare } from "./share";

const form = byId<HTMLFormElement>("calendar-form");
let shown: Calendar | undefined;

/** Connect the calendar's controls, and keep it up to date while it is open. */
export function startCalendar(): void {
  onClick("open-calendar", openCalendar);
  onClick("new-calendar", openCalendar);
  onClick("earlier", () => shown?.earlier && choose(shown.earlier));
  onClick("later", () => shown?.later && choose(shown.later));
  onClick("play-daily", () => {
    if (!shown) return;
    const { fixed_day: day, kind } = shown;
    closeSheets();
    void sendLeaving({ type: "play_daily", day, kind });
  });
  onClick("share-daily", () => shown?.key && entryFor(shown.key).then(openShare));
  form.addEventListener("input", () => choose(shown?.fixed_day, valuesOf(form).daily as DailyKind));
  on("graded", () => isOpen("calendar") && queueMicrotask(showGrade));
  // The player has come back from playing in another tab.
  on("view", () => isOpen("calendar") && queueMicrotask(choose));
  onNewDay(() => isOpen("calendar") && choose());
}

/** Open the calendar on today, and recount the totals if they do not match the log of results. */
async function openCalendar(): Promise<void> {
  shown = undefined;
  choose();
  openSheet("calendar");
  if (!choose(undefined, undefined, await logSize())) return;
  await recount();
  choose();
}

/**
 * Select a day and one of its deals, show that month, and ask for the deal's grade if it is not known. Return
 * whether the totals need a recount, judged by `logged`, the number of results in the log.
 */
function choose(day = shown?.fixed_day, kind = shown?.kind, logged: number | null = null): boolean {
  const calendar = query({ type: "calendar", day, kind, logged });
  if (calendar) show(calendar);
  if (calendar && !calendar.grade.length)
    send({ type: "grade_daily", day: calendar.day, kind: calendar.kind });
  return Boolean(calendar?.recount);
}

/** Update only the deal's grade. The days are not redrawn, since a finger may be on one of them. */
function showGrade(): void {
  const calendar = query({ type: "calendar", day: shown?.day, kind: shown?.kind, logged: null });
  setText("daily-grade", worded(calendar?.grade));
}

/** Draw the month, the streaks and the buttons for the selected day. */
function show(calendar: Calendar): void {
  shown = calendar;
  const { day, days, kind, kinds, earlier, later, figures, grade, play, key } = calendar;
  setValues(form, { daily: kind });
  showDailies(form, kinds);
  setText("month-name", dateText(day, { month: "long", year: "numeric" }));
  setAttribute(byId("earlier"), "aria-disabled", String(!earlier));
  setAttribute(byId("later"), "aria-disabled", String(!later));
  showFigures("streaks", figures);
  setText("daily-grade", worded(grade));
  setText("play-daily", worded(play));
  byId("share-daily").hidden = !key;

  const column = (date: string) => (new Date(date).getUTCDay() + 7 - firstWeekday()) % 7;
  const week = days.slice(0, 7).sort(([one], [other]) => column(one) - column(other));
  const names = week.map(([date]) => element("span", "", dateText(date, { weekday: "short" })));
  for (const name of names) name.setAttribute("aria-hidden", "true");
  const cells = days.map(([date, state]) => cell(date, state, date === day));
  cells[0]?.style.setProperty("grid-column", String(column(days[0]?.[0] ?? day) + 1));
  const hadFocus = byId("days").contains(document.activeElement);
  byId("days").replaceChildren(...names, ...cells);
  if (hadFocus) cells.find((each) => each.ariaPressed === "true")?.focus();
}

/** Say under each of a form's three daily deals how it has gone. */
export function showDailies(within: HTMLFormElement, kinds: [DailyKind, DayState][]): void {
  const lines = within.querySelectorAll<HTMLElement>(".dailies small");
  for (const [at, [, state]] of kinds.entries()) {
    const line = lines[at];
    if (line)
      Object.assign(line, { className: state, textContent: text("daily-state", { state }) });
  }
}

/** Return the button for one day. It is disabled if the day is in the future. */
function cell(date: string, state: DayState, chosen: boolean): HTMLButtonElement {
  const made = button("", () => choose(date));
  made.append(element("span", `day ${state}`, String(Number(date.slice(8)))));
  made.setAttribute("aria-label", text("calendar-day", { date, state }));
  made.setAttribute("aria-pressed", String(chosen));
  if (date === today()) made.setAttribute("aria-current", "date");
  made.disabled = date > today();
  return made;
}
