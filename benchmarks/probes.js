// Runs in the page before its own scripts, and takes the times that page.py reports.
const afterPaint = () =>
  new Promise((resolve) =>
    requestAnimationFrame(() => {
      const began = performance.now();
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now() - began);
      port2.postMessage(null);
    }),
  );

const once = (selector) =>
  new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      resolve(performance.now());
    });
    observer.observe(document, { attributes: true, childList: true, subtree: true });
  });

const press = (key) => document.dispatchEvent(new KeyboardEvent("keydown", { key }));

const memories = [];
for (const name of ["instantiate", "instantiateStreaming"]) {
  const original = WebAssembly[name];
  WebAssembly[name] = async (...given) => {
    const made = await original(...given);
    const exports = Object.values((made.instance ?? made).exports);
    memories.push(...exports.filter((each) => each instanceof WebAssembly.Memory));
    return made;
  };
}

let painted;
once("[data-card]")
  .then(afterPaint)
  .then(() => {
    painted = performance.now();
  });

// Updated: from the event's dispatch until its handlers, style and layout are done.
// Painted: that, and the next frame's work. Neither counts the wait for the display's next tick.
let dispatched;
addEventListener("pointerup", () => (dispatched = performance.now()), true);
addEventListener("pointerup", async () => {
  document.body.getBoundingClientRect();
  const updated = performance.now() - dispatched;
  probe.moves.push({ updated, painted: updated + (await afterPaint()) });
});

globalThis.probe = {
  moves: [],
  frames: [],
  started: once("html[data-ready]").then(async (ready) => {
    await afterPaint();
    return { ready, painted };
  }),
  wasmBytes: () => memories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0),

  // All that had come by the time that the page was playable.
  async fetchedFirst() {
    const { ready } = await probe.started;
    const entries = performance.getEntriesByType("resource");
    return entries.filter(({ responseEnd }) => responseEnd <= ready).map(({ name }) => name);
  },

  countFrames(last) {
    requestAnimationFrame((now) => {
      if (last) probe.frames.push(now - last);
      probe.countFrames(now);
    });
  },

  async hint() {
    document.getElementById("caption").replaceChildren();
    const [shown, began] = [once("#caption span"), performance.now()];
    press("h");
    return (await shown) - began;
  },

  async review() {
    const moments = [once("#panel [data-row], #panel:not([data-busy], [hidden])"), once("#panel:not([data-busy], [hidden])")];
    const began = performance.now();
    document.getElementById("open-review").click();
    return (await Promise.all(moments)).map((moment) => moment - began);
  },

  async statistics() {
    const [shown, began] = [once("#figures:not([aria-busy]) ~ #recent li"), performance.now()];
    document.getElementById("open-statistics").click();
    await shown;
    await afterPaint();
    return performance.now() - began;
  },

  async deal() {
    const [dealt, began] = [once("#new-game:not([open])"), performance.now()];
    document.querySelector("#new-game form").requestSubmit();
    await dealt;
    return performance.now() - began;
  },

  async puzzle() {
    const [posed, began] = [once("[data-puzzle]"), performance.now()];
    document.getElementById("start-practice").click();
    const time = (await posed) - began;
    // Leaving drops the next one, but the worker is still looking for it.
    document.querySelector("#coach-actions :last-child").click();
    await new Promise((resolve) => setTimeout(resolve, 500));
    return time;
  },

  async turn(count) {
    for (let turn = 0; turn < count; turn++) {
      press(" ");
      if (turn % 10 === 0) await afterPaint();
    }
  },
};
