// A review's chart of the chance of winning, with a slider for moving through the game. A stop is
// one position that the slider can show, and a mark is a notable moment, such as a mistake.

import { onAny, send } from "../page/intents";
import type { Chart, MomentKind } from "../page/protocol";
import { byId, element, svg } from "../shell/dom";
import { worded } from "../shell/text";
import { keepWorded } from "../shell/wording";

// A press this near a mark means the mark.
const SNAP_PX = 14;

const slider = byId<HTMLInputElement>("scrubber");
let shown: Chart | undefined;

/** Go to the stop that is pressed or dragged to, and draw each timeline that Python sends. */
export function startTimeline(): void {
  const { classList } = byId("timeline");
  const seek = (stop: number) => send({ type: "seek", stop });
  const stopAt = ({ clientX }: PointerEvent) => {
    const { left, width } = byId("chart").getBoundingClientRect();
    const perStop = width / Math.max(1, (shown?.stops ?? 1) - 1);
    return { exact: (clientX - left) / perStop, perStop };
  };
  const track = byId("track");
  track.addEventListener("pointerdown", (event) => {
    classList.add("pressed");
    track.setPointerCapture(event.pointerId);
    const { exact, perStop } = stopAt(event);
    const gap = (stop: number) => Math.abs(stop - exact) * perStop;
    const near = (shown?.moments ?? []).map(([stop]) => stop).filter((stop) => gap(stop) < SNAP_PX);
    seek(near.sort((one, other) => gap(one) - gap(other))[0] ?? Math.round(exact));
  });
  track.addEventListener("pointermove", (event) => {
    const stop = Math.round(stopAt(event).exact);
    if (classList.contains("pressed") && event.movementX && stop !== shown?.stop) seek(stop);
  });
  track.addEventListener("lostpointercapture", () => classList.remove("pressed"));
  slider.addEventListener("input", () => seek(slider.valueAsNumber));
  onAny(["view", "timeline"], ({ timeline }) => {
    byId("timeline").hidden = !timeline?.chart;
    if (timeline?.chart) show(timeline.chart);
  });
}

/** Update the chart, the slider and its label. */
function show(timeline: Chart): void {
  shown = timeline;
  const label = byId("timeline-label");
  keepWorded(label, () => {
    label.textContent = worded(timeline.label);
    slider.setAttribute("aria-valuetext", label.textContent);
  });
  Object.assign(slider, { max: timeline.stops - 1, value: timeline.stop });
  byId("timeline").toggleAttribute("data-busy", timeline.is_busy);
  byId("chart").replaceChildren(...chart(timeline));
}

type Charted = Pick<Chart, "stop" | "stops" | "chances" | "moments">;

/** Return the chart's elements: the curve, the cursor at the current stop, and the marks. */
export function chart({ stop, stops, chances, moments }: Charted): Element[] {
  const x = (at: number) => (100 * at) / Math.max(1, stops - 1);
  const known = chances.flatMap((chance, at) => (chance === null ? [] : [[x(at), 100 - chance]]));
  const points = known.join(" ");
  const drawing = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    svg("polygon", { points: `0,100 ${points} ${known.at(-1)?.[0] ?? 0},100` }),
    svg("line", { x1: 0, x2: 100, y1: 50, y2: 50 }),
    svg("polyline", { points }),
  );
  const placed = (name: string, at: number, kind?: MomentKind) => {
    const made = element("i", name);
    made.style.left = `${x(at)}%`;
    if (kind) made.style.top = `${100 - (chances[at] ?? 50)}%`;
    if (kind) made.dataset.moment = kind;
    return made;
  };
  return [drawing, placed("cursor", stop), ...moments.map(([at, kind]) => placed("", at, kind))];
}
