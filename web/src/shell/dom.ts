// Small helpers for finding, making and changing elements.

export const root = document.documentElement;

/** Return the element with this id. Throw if the page has none. */
export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element as Kind;
}

/** Return a new HTML element. Strings among its children become text, and never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/** Return a new button that calls `action` when it is clicked. */
export function button(label: string, action: () => void, className = ""): HTMLButtonElement {
  const made = element("button", className, label);
  made.type = "button";
  made.addEventListener("click", action);
  return made;
}

/** Return a new SVG element with these attributes and children. */
export function svg(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/**
 * Split text into nodes, with each card's name, such as 7♥, in its suit's colour. The suit is
 * marked so that it is never drawn as an emoji.
 */
export function withColouredCards(text: string): (Node | string)[] {
  return text.split(/(\w+[♣♦♥♠])/).map((part, index) => {
    const suit = "CDHS".charAt("♣♦♥♠".indexOf(part.slice(-1)));
    return index % 2 ? element("b", `ink ${suit}`, `${part}\ufe0e`) : part;
  });
}

/** Call `action` when the element with this id is clicked. */
export function onClick(id: string, action: () => void): void {
  byId(id).addEventListener("click", action);
}

/** Set the text of the element with this id, unless it has that text already. */
export function setText(id: string, text: string): void {
  const target = byId(id);
  if (target.textContent !== text) target.textContent = text;
}

/** Set an attribute, unless it has that value already. */
export function setAttribute(target: Element, name: string, value: string): void {
  if (target.getAttribute(name) !== value) target.setAttribute(name, value);
}
