// The advice worker. It answers questions with Python and the search kernel, on its own thread so
// that the page never stalls.
import kernelAddress from "made/kernel.wasm";
import { fetchBytes } from "./bytes";
import { loadKernel } from "./kernel";
import type { WorkerMessage } from "./worker-client";
import { startWorkersPython } from "./workers";

const PULSE_MS = 250;

/** Send a message to the page. */
const tell = (message: WorkerMessage) => postMessage(message);
/** Tell the page that this worker has failed. */
const fail = (error: unknown) => tell({ failed: String(error) });

/** Load the kernel and Python, start answering questions, and tell the page that all is ready. */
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
  // The page waits for this, since a question sent before now would have been lost.
  tell({ ready: true });
}

start().catch(fail);
