// What no feature test can tell about the browser, so that it has to be told by name.

/**
 * Return "iphone" on an iPhone or iPad, "mac" for Safari on a Mac, and otherwise "other". Every
 * browser on an iPhone or iPad is Safari underneath, and an iPad calls itself a Mac.
 */
export function browserKind(): "iphone" | "mac" | "other" {
  const { userAgent, maxTouchPoints } = navigator;
  const isSafariOnMac = /Macintosh/.test(userAgent) && !/Chrom|Firefox/.test(userAgent);
  if (/iPhone|iPad/.test(userAgent) || (isSafariOnMac && maxTouchPoints > 1)) return "iphone";
  return isSafariOnMac ? "mac" : "other";
}

/**
 * Return whether the page is running as an installed app. An app on the iOS home screen may not
 * match the media query, but has `navigator.standalone`.
 */
export function isInstalled(): boolean {
  const isOnHomeScreen = (navigator as { standalone?: boolean }).standalone === true;
  return isOnHomeScreen || matchMedia("(display-mode: standalone)").matches;
}
