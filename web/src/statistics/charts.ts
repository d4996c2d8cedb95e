// The two charts on the Statistics sheet.
import type { Statistics } from "../page/protocol";
import { element, svg } from "../shell/dom";
import { text, worded } from "../shell/text";

const BAR_PX = 72;

/** Return a bar chart of the games played, grouped by how many cards reached the foundations. */
export function barChart({ bands, bands_text }: Statistics): HTMLElement {
  const most = Math.max(1, ...bands.map(({ games }) => games));
  const bars = bands.map(({ label, games }) => {
    const bar = element("i", "");
    bar.style.height = `${2 + (BAR_PX * games) / most}px`;
    return element("div", "", String(games), bar, worded(label));
  });
  return described(element("div", "bars", ...bars), worded(bands_text));
}

/** Return a line chart of the balance from game to game, with a line at zero and a caption. */
export function curveChart({ curve, curve_text }: Statistics): HTMLElement {
  const balances = curve.map(([, balance]) => balance);
  const [low, high] = [Math.min(...balances), Math.max(...balances)];
  const games = curve.at(-1)?.[0] || 1;
  const y = (balance: number) => (100 * (high - balance)) / (high - low || 1);
  const points = curve.map(([game, balance]) => `${(100 * game) / games},${y(balance)}`).join(" ");
  const drawing = svg(
    "svg",
    { class: "curve", viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    svg("polygon", { points: `${points} 100,${y(0)}` }),
    svg("line", { x1: 0, x2: 100, y1: y(0), y2: y(0) }),
    svg("polyline", { points }),
  );
  const chart = described(element("div", "", drawing), text("balance-chart"));
  return element("div", "", chart, element("p", "aside", worded(curve_text)));
}

/** Mark a chart as an image with this description for screen readers, and return it. */
function described(chart: HTMLElement, label: string): HTMLElement {
  chart.setAttribute("role", "img");
  chart.setAttribute("aria-label", label);
  return chart;
}
