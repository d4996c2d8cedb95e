// Loads the search kernel, the WebAssembly module that does Python's heavy searching.
/** The kernel's exports. The boxes are addresses, and `answer` returns the reply's length. */
interface Exports {
  memory: WebAssembly.Memory;
  request_box(): number;
  reply_box(): number;
  answer(): number;
}

/** Start the kernel, and return a function from a request to its reply, both in hexadecimal. */
export async function loadKernel(bytes: BufferSource): Promise<(request: string) => string> {
  const { instance } = await WebAssembly.instantiate(bytes);
  const kernel = instance.exports as unknown as Exports;
  // A view is made for each use, since a search that grows the memory detaches older ones.
  const box = (at: number, length: number) => new Uint8Array(kernel.memory.buffer, at, length);
  return (request) => {
    const pairs = request.match(/../g) ?? [];
    box(kernel.request_box(), pairs.length).set(pairs.map((pair) => Number.parseInt(pair, 16)));
    const reply = box(kernel.reply_box(), kernel.answer());
    return Array.from(reply, (byte) => byte.toString(16).padStart(2, "0")).join("");
  };
}
