import { sendLeaving } from "../deals/confirm";
import { on, query } from "../page/intents";
import type { Entry, RecentGame, RuleValues, StatisticsSheet, TrendRow } from "../page/protocol";
import { review } from "../review/review";
import { recount } from "../saves/log-client";
import { entryFor, logSize } from "../saves/results";
import { showRuleSets } from "../shell/controls";
import { button, byId, element, onClick, setText } from "../shell/dom";
import { closeSheets, isOpen, openSheet, showFigures } from "../shell/sheet";
import { text, worded } from "../shell/text";
import { barChart, curveChart } from "./charts";

const chooser = byId<HTMLSelectElement>("statistics-rules");
let nextRules: RuleValues | undefined;
let refreshes = 0;

export function startStatistics(): void {
  onClick("open-statistics", openStatistics);
  onClick("more-figures", () => unfold(byId("charts").classList.contains("folded")));
  chooser.addEventListener("change", () => refresh());
  // The player has come back from playing in another tab.
  on("view", () => isOpen("statistics") && void refresh());
}

export function openStatistics(): void {
  draw(query({ type: "statistics", rules: nextRules, logged: null }), []);
  nextRules = undefined;
  unfold(false);
  openSheet("statistics");
  void refresh();
}

export const rulesOnShow = (): RuleValues => JSON.parse(chooser.value || "null");

function unfold(open: boolean): void {
  byId("more-figures").setAttribute("aria-expanded", String(open));
  for (const id of ["figures", "charts"]) byId(id).classList.toggle("folded", !open);
}

/** The next time that it is opened. */
export function openStatisticsOn(rules: RuleValues): void {
  nextRules = rules;
}

/** Show the tally, and count the log afresh if the two turn out to differ. */
async function refresh(recounted = false): Promise<void> {
  const [turn, rules] = [++refreshes, rulesOnShow()];
  byId("figures").setAttribute("aria-busy", "true");
  const totals = query({ type: "statistics", rules, logged: await logSize() });
  const keys = totals?.recent ?? [];
  const entries = await Promise.all(keys.map(entryFor));
  if (turn !== refreshes) return;
  const games = query({ type: "recent", entries }) ?? [];
  draw(totals, games);
  if ((totals?.recount || games.length < keys.length) && !recounted) {
    await recount();
    await refresh(true);
  } else byId("figures").removeAttribute("aria-busy");
}

function draw(statistics: StatisticsSheet | undefined, recent: RecentGame[]): void {
  if (!statistics) return;
  showRuleSets(chooser, statistics.rule_sets);
  showFigures("figures", statistics.figures);
  byId("statistics-pending").hidden = !statistics.pending;
  setText("statistics-running", worded(statistics.running));
  setText("statistics-habit", worded(statistics.habit));
  byId("statistics-habit").hidden = !statistics.habit.length;
  byId("open-reset").hidden = !statistics.can_reset;
  byId("charts").hidden = !statistics.has_charts;
  byId("progress-rows").replaceChildren(...statistics.progress.map(progressRow));
  byId("spread-chart").replaceChildren(barChart(statistics));
  byId("balance-title").hidden = !statistics.curve.length;
  byId("balance-chart").replaceChildren(
    ...(statistics.curve.length ? [curveChart(statistics)] : []),
  );
  byId("recent-title").hidden = !recent.length;
  byId("recent").replaceChildren(...recent.map(recentRow));
}

function progressRow({ name, earlier, recent, change }: TrendRow): HTMLElement {
  const head = Object.assign(element("th", "", worded(name)), { scope: "row" });
  const cells = [earlier, recent, change].map((each) => element("td", "", worded(each)));
  return element("tr", "", head, ...cells);
}

function recentRow({ key, title, outcome, detail }: RecentGame): HTMLElement {
  const summary = element(
    "p",
    "",
    element("b", "", worded(outcome)),
    element("small", "", worded(title)),
    element("small", "", worded(detail)),
  );
  const action = (label: string, act: (entry: Entry) => void) => {
    const made = button(label, () => entryFor(key).then(act), "button");
    made.setAttribute("aria-description", worded([outcome, detail]));
    return made;
  };
  const actions = [action(text("review"), review), action(text("replay"), replay)];
  return element("li", "", summary, element("div", "row", ...actions));
}

function replay(entry: Entry): void {
  closeSheets();
  void sendLeaving({ type: "replay", entry });
}
