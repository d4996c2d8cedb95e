// The Statistics sheet: the totals, charts and recent games for one set of rules at a time.
import { sendLeaving } from "../deals/confirm";
import { on, query } from "../page/intents";
import type { Entry, RecentGame, RuleValues, StatisticsSheet, TrendRow } from "../page/protocol";
import { review } from "../review/review";
import { recount } from "../saves/log-client";
import { entryFor, logSize } from "../saves/results";
import { showRuleSets } from "../shell/controls";
import { button, byId, element, onClick, setText } from "../shell/dom";
import { withWords } from "../shell/language";
import { closeSheets, isOpen, openSheet, showFigures } from "../shell/sheet";
import { text, worded } from "../shell/text";
import { barChart, curveChart } from "./charts";

const chooser = byId<HTMLSelectElement>("statistics-rules");
let nextRules: RuleValues | undefined;
let refreshes = 0;

/** Connect the sheet's controls, and keep it up to date while it is open. */
export function startStatistics(): void {
  onClick("open-statistics", withWords(openStatistics));
  onClick("more-figures", () => unfold(byId("charts").classList.contains("folded")));
  chooser.addEventListener("change", () => refresh());
  // The player has come back from playing in another tab.
  on("view", () => isOpen("statistics") && void refresh());
}

/**
 * Open the sheet at once with the totals that Python has, and then fill in the rest from the log.
 */
export function openStatistics(): void {
  draw(query({ type: "statistics", rules: nextRules, logged: null }), []);
  nextRules = undefined;
  unfold(false);
  openSheet("statistics");
  void refresh();
}

/** Return the rules whose statistics are selected. */
export const rulesOnShow = (): RuleValues => JSON.parse(chooser.value || "null");

/** Show or hide the further figures and the charts. */
function unfold(open: boolean): void {
  byId("more-figures").setAttribute("aria-expanded", String(open));
  for (const id of ["figures", "charts"]) byId(id).classList.toggle("folded", !open);
}

/** Choose the rules that the sheet shows the next time that it is opened. This does not open it. */
export function selectStatisticsRules(rules: RuleValues): void {
  nextRules = rules;
}

/**
 * Show the totals and recent games. If they do not match the log, recount it and show them again.
 */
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

/** Fill the sheet with these statistics and recent games. */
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

/** Return a table row that compares one figure between earlier and recent games. */
function progressRow({ name, earlier, recent, change }: TrendRow): HTMLElement {
  const head = Object.assign(element("th", "", worded(name)), { scope: "row" });
  const cells = [earlier, recent, change].map((each) => element("td", "", worded(each)));
  return element("tr", "", head, ...cells);
}

/** Return the list item for a recent game, with its Review and Replay buttons. */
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

/** Close the sheet, and play a finished game's deal again, asking first if that leaves a game. */
function replay(entry: Entry): void {
  closeSheets();
  void sendLeaving({ type: "replay", entry });
}
