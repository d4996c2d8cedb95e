// What the page and the service worker say to each other. The two may be of different releases,
// so a message can be added but never changed.

/** From a page. A port sent with "tidy" is told when the work is done. */
export type Order = "take over" | "tidy";

/** A file that the host does not serve as it was built, which stops a release from installing. */
export interface Fault {
  type: "fault";
  file: string;
  cause: "altered" | "missing";
  updating: boolean;
}

/** The page answers, on the port sent with this, with the addresses that mark out its release. */
export interface RollCall {
  type: "roll call";
}

/** The page's answer did not name the release that is now in charge. */
export interface Outdated {
  type: "outdated";
}

export type News = Fault | RollCall | Outdated;
