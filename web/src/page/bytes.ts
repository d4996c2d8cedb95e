// Fetches the site's binary files, for the page and the workers alike.

/** Return the bytes at an address relative to this script. Throw if they cannot be fetched. */
export async function fetchBytes(address: string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(new URL(address, import.meta.url));
  if (!response.ok) throw new Error(`${address} could not be fetched (${response.status})`);
  return new Uint8Array(await response.arrayBuffer());
}
