import { review } from "../advice/review";
import { onReply, send } from "../bridge/intents";
import type { Entry, RecentGame, Rules, Statistics } from "../bridge/protocol";
import { button, byId, element, onClick } from "../shell/dom";
import { recount } from "../store/log-client";
import { logged, logSize } from "../store/results";
import { barChart, curveChart } from "./charts";
import { sendLeaving } from "./confirm";
import { closeSheets, isOpen, openSheet, showFigures } from "./sheet";

const chooser = byId<HTMLSelectElement>("statistics-rules");
let nextRules: Rules | undefined;
let refreshes = 0;

export function startStatistics(): void {
  onClick("open-statistics", () => {
    draw(send({ type: "statistics", rules: nextRules, logged: null }).statistics, []);
    nextRules = undefined;
    openSheet("statistics");
    void refresh();
  });
  chooser.addEventListener("change", () => refresh());
  // Another tab has played.
  onReply(({ view }) => view && isOpen("statistics") && void refresh());
}

/** The next time that it is opened. */
export function openStatisticsOn(rules: Rules): void {
  nextRules = rules;
}

/** Show the tally, and count the log afresh if the two turn out to differ. */
async function refresh(recounted = false): Promise<void> {
  const [turn, rules] = [++refreshes, JSON.parse(chooser.value || "null")];
  byId("figures").setAttribute("aria-busy", "true");
  const totals = send({ type: "statistics", rules, logged: await logSize() });
  const keys = totals.statistics?.recent ?? [];
  const entries = await Promise.all(
    keys.map(async (key): Promise<Entry> => [key, await record(key)]),
  );
  if (turn !== refreshes) return;
  const games = send({ type: "recent", entries });
  draw(totals.statistics, games.recent ?? []);
  if ((totals.stale || games.stale) && !recounted) {
    await recount();
    await refresh(true);
  } else byId("figures").removeAttribute("aria-busy");
}

const record = (key: string) => logged(key).catch(() => undefined);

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
  byId("balance-chart").replaceChildren(curveChart(statistics));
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
  const action = (label: string, act: (key: string, record: unknown) => void) => {
    const made = button(label, async () => act(key, await record(key)), "button");
    made.setAttribute("aria-description", `${outcome}, ${day}`);
    return made;
  };
  const reviewing = won ? [] : [action("Review", review)];
  return element("li", "", summary, element("div", "row", ...reviewing, action("Replay", replay)));
}

function replay(key: string, record: unknown): void {
  closeSheets();
  void sendLeaving({ type: "replay", key, record }, "This starts again, as practice,", "Replay");
}
