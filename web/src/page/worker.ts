// The advice worker: Python and the kernel, away from the thread that draws.
import kernelAddress from "made/kernel.wasm";
import { fetchBytes } from "./bytes";
import { loadKernel } from "./kernel";
import type { WorkerMessage } from "./worker-client";
import { startWorkersPython } from "./workers";

const PULSE_MS = 250;

const tell = (message: WorkerMessage) => postMessage(message);
const fail = (error: unknown) => tell({ failed: String(error) });

async function start(): Promise<void> {
  const kernel = await loadKernel(await fetchBytes(kernelAddress));
  let lastPulse = 0;
  const exchange = (request: string) => {
    // A long search keeps telling the page that it is alive.
    if (performance.now() - lastPulse > PULSE_MS) {
      lastPulse = performance.now();
      tell({});
    }
    return kernel(request);
  };
  const python = await startWorkersPython("canfield.app.page.worker", {
    wasm_kernel: { exchange },
  });
  addEventListener("message", ({ data }) => {
    try {
      tell({ reply: JSON.parse(python(JSON.stringify(data))) });
    } catch (error) {
      fail(error);
    }
  });
  // A question sent before now would have been lost.
  tell({ ready: true });
}

start().catch(fail);
