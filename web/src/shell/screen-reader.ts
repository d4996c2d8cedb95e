// A screen reader presses a control by sending pointer events to its centre, and then a click.
// The table must act on that click, since the card at a pile's centre is not the one meant.

let mouseAt = "";
/** Return a pointer's position as a string, for comparing it with another. */
const placeOf = ({ clientX, clientY }: PointerEvent) => `${clientX} ${clientY}`;

for (const type of ["pointerover", "pointermove"] as const) {
  const follow = (event: PointerEvent) => {
    if (event.pointerType === "mouse") mouseAt = placeOf(event);
  };
  addEventListener(type, follow, true);
}

/**
 * Return whether a screen reader may have sent this press or release.
 *
 * In Safari, a screen reader's pointer is under a pixel wide, though so is a finger on some phones.
 * In Chromium, it is a mouse with no pressure. So is a real mouse in Safari, but a real mouse has
 * first moved to where it presses.
 */
export function mayBeScreenReader(event: PointerEvent): boolean {
  const { width, height, pointerType, pressure } = event;
  if (width < 1 && height < 1) return true;
  return pointerType === "mouse" && pressure === 0 && placeOf(event) !== mouseAt;
}
