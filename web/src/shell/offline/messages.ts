// What the page and the service worker say to each other. The two may be of different releases,
// so a message can be added but never changed.

/**
 * What a page asks of a service worker. "take over" makes a waiting release the active one. "tidy"
 * clears old files and refetches missing ones, and a port sent with it is told when that is done.
 */
export type Order = "take over" | "tidy";

/** A file that the host does not serve as it was built, which stops a release from installing. */
export interface Fault {
  type: "fault";
  file: string;
  cause: "altered" | "missing";
  updating: boolean;
}

/**
 * Asks a page which release it runs. It answers on the port sent, with its main files' addresses.
 */
export interface RollCall {
  type: "roll call";
}

/** Tells a page that its answer to the roll call did not name the active release. */
export interface Outdated {
  type: "outdated";
}

/** Any message from the service worker to a page. */
export type News = Fault | RollCall | Outdated;
