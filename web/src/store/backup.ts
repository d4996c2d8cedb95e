// Everything as one JSON file, out and in.
import { send } from "../engine";
import { merge } from "./log";
import { allSaved, logBatches, setAside } from "./saves";

const LARGEST_FILE = 50_000_000;

export async function exportFile(): Promise<void> {
  const log: unknown[] = [];
  for await (const entries of logBatches(2000)) log.push(...entries.map(([, record]) => record));
  const everything = { ...send({ type: "export" }).export, log, aside: await setAside() };
  const file = new Blob([JSON.stringify(everything)], { type: "application/json" });
  const href = URL.createObjectURL(file);
  const download = `canfield-${new Date().toISOString().slice(0, 10)}.json`;
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function importFile(file: File, progress: (share: number) => void): Promise<string> {
  if (file.size > LARGEST_FILE) throw new Error("the file is over 50 MB");
  const news = await merge(parsed(new Uint8Array(await file.arrayBuffer())), progress);
  return (await allSaved()) ? news : `${news} It could not be saved, so keep the file.`;
}

function parsed(bytes: Uint8Array): unknown {
  // Windows editors save as UTF-16, which shows in a byte-order mark or a zero byte.
  const [first, second] = bytes;
  const little = first === 0xff || second === 0;
  const encoding = first === 0xfe || first === 0 ? "utf-16be" : little ? "utf-16le" : "utf-8";
  try {
    return JSON.parse(new TextDecoder(encoding).decode(bytes));
  } catch {
    throw new Error("the file is not JSON, or is cut short");
  }
}
