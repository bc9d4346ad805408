import { remembered } from '../../playback/remembered';

/**
 * Brings a part of the page up to date. It runs in every frame, so it reads the state afresh and
 * touches only what differs: there are no subscriptions to forget or to leak.
 */
export type Refresh = () => void;

/** Whether the page is shown inside another. */
export const IS_IN_FRAME = window.self !== window.top;

/** An element of `index.html`. */
export function byId<Type extends HTMLElement = HTMLElement>(id: string): Type {
  const found = document.getElementById(id);
  if (!found) throw new Error(`index.html has no #${id}.`);
  return found as Type;
}

/** A new element. Strings among its children are text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Sets those of an element's properties that differ. */
export function patch<Type extends object>(target: Type, properties: Partial<Type>): void {
  for (const name in properties) {
    if (target[name] !== properties[name]) target[name] = properties[name] as Type[typeof name];
  }
}

/** Sets the text of the element with an id. */
export function write(id: string, text: string | number): void {
  patch(byId(id), { textContent: String(text) });
}

/** A refresh that acts only when one of the watched values is no longer the same. */
export function whenChanged(watched: () => readonly unknown[], act: () => void): Refresh {
  const once = remembered<unknown>();
  return () => {
    once(watched(), act);
  };
}

/** One refresh that runs several. */
export function together(...refreshes: Refresh[]): Refresh {
  return () => refreshes.forEach((refresh) => refresh());
}

/** Whether keys and pastes that reach this target belong to it. */
export function takesText(target: EventTarget | null): target is HTMLElement {
  const selector = 'textarea, input:not([type=range], [type=checkbox], [type=file])';
  return target instanceof HTMLElement && target.matches(selector);
}

/** Sets a slider, and the share of its track that is drawn as played. */
export function setSlider(slider: HTMLInputElement, value: number, max: number): void {
  const min = Number(slider.min);
  patch(slider, { max: String(max), value: String(Math.min(value, max)) });
  const share = Math.min(1, (value - min) / Math.max(1, max - min));
  slider.style.setProperty('--played', String(share));
}
