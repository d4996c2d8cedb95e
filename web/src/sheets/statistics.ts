import { review } from "../advice/review";
import { button, byId, element, onClick } from "../dom";
import { send } from "../engine";
import type { Entry, RecentGame, Rules, Statistics } from "../protocol";
import { recount } from "../store/log";
import { logged, logSize } from "../store/saves";
import { barChart, curveChart } from "./charts";
import { sendLeaving } from "./confirm";
import { closeSheets, openSheet, showFigures } from "./sheet";

const chooser = byId<HTMLSelectElement>("statistics-rules");

export function startStatistics(): void {
  onClick("open-statistics", () => {
    draw(send({ type: "statistics", logged: null }).statistics, []);
    openSheet("statistics");
    void refresh();
  });
  chooser.addEventListener("change", () => refresh(JSON.parse(chooser.value)));
}

/** Show the tally, and count the log afresh if the two turn out to differ. */
async function refresh(rules?: Rules, recounted = false): Promise<void> {
  byId("figures").setAttribute("aria-busy", "true");
  const totals = send({ type: "statistics", rules, logged: await logSize() });
  const keys = totals.statistics?.recent ?? [];
  const entries = await Promise.all(
    keys.map(async (key): Promise<Entry> => [key, await logged(key)]),
  );
  const games = send({ type: "recent", entries });
  draw(totals.statistics, games.recent ?? []);
  if ((totals.stale || games.stale) && !recounted) {
    await recount();
    await refresh(rules, true);
  }
  byId("figures").removeAttribute("aria-busy");
}

function draw(statistics: Statistics | undefined, recent: RecentGame[]): void {
  if (!statistics) return;
  chooser.replaceChildren(
    ...statistics.rule_sets.map(
      ({ name, rules, chosen }) => new Option(name, JSON.stringify(rules), chosen, chosen),
    ),
  );
  showFigures("figures", statistics.figures);
  byId("statistics-pending").hidden = !statistics.pending;
  byId("charts").hidden = statistics.curve.length < 2;
  byId("spread-chart").replaceChildren(barChart(statistics.bands));
  byId("balance-chart").replaceChildren(curveChart(statistics.curve));
  byId("recent-title").hidden = !recent.length;
  byId("recent").replaceChildren(...recent.map(recentRow));
}

function recentRow({ key, title, won, ended, outcome, detail }: RecentGame): HTMLElement {
  const day = new Date(ended).toLocaleDateString(undefined, { day: "numeric", month: "short" });
  const summary = element(
    "p",
    "",
    element("b", "", outcome),
    element("small", "", title),
    element("small", "", `${day} · ${detail}`),
  );
  const action = (label: string, act: (record: unknown) => void) => {
    const made = button(label, () => logged(key).then(act), "button");
    made.setAttribute("aria-description", `${outcome}, ${day}`);
    return made;
  };
  const reviewing = won ? [] : [action("Review", review)];
  return element("li", "", summary, element("div", "row", ...reviewing, action("Replay", replay)));
}

function replay(record: unknown): void {
  closeSheets();
  void sendLeaving({ type: "replay", record }, "This starts again, as practice,", "Replay");
}
