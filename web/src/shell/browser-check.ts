// Tells a browser that cannot run the game so. It is inlined as ES5, which has no `let` or `const`,
// because such a browser may not even parse the other scripts.

/** Return whether this browser has the features that the game needs. */
function canRun(): boolean {
  try {
    // An empty module. Compiling it also needs the browser to understand the page's policy.
    new WebAssembly.Module(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]));
    return (
      "showModal" in HTMLDialogElement.prototype &&
      "findLast" in Array.prototype &&
      CSS.supports("selector(:has(a))") &&
      CSS.supports("(container-type: inline-size)")
    );
  } catch {
    return false;
  }
}

/** Show the message that this browser is unsupported, in place of the general failure message. */
function explain(): void {
  document.getElementById("failure-text")?.setAttribute("hidden", "");
  document.getElementById("unsupported")?.removeAttribute("hidden");
}

/**
 * Put the failure messages into the browser's language. The markup holds these few messages in
 * every language, since nothing else may load.
 */
function translate(): void {
  document.removeEventListener("readystatechange", translate);
  Array.prototype.forEach.call(document.querySelectorAll("#failure > *"), (part: HTMLElement) => {
    part.textContent =
      part.getAttribute(`data-${navigator.language.split("-")[0]}`) || part.textContent;
  });
}

document.addEventListener("readystatechange", translate);

if (!canRun()) {
  document.documentElement.setAttribute("data-failed", "");
  document.documentElement.setAttribute("data-unsupported", "");
  // This comes as soon as the markup is read. DOMContentLoaded would wait for the other scripts.
  document.addEventListener("readystatechange", explain);
}
