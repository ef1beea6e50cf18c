// One gesture, one action. For a moment after a tap, an unseen shield lies on that spot and takes
// the second half of a double tap, whatever has come under the finger. The rest of the screen stays
// live, and so do the keys.
import { on } from 'svelte/events';

export const GUARD_MS = 350;
/** Wider than a thumb strays between two halves, and short of the next cell's middle. */
const RADIUS = 24;
/** Text is left out, so that a double click still selects a word. */
const CONTROLS = 'a,button,label,summary,[type=checkbox],[type=radio],[type=color],[type=file]';

let shield: HTMLElement | undefined;
/** An empty animation, which unlike a timer starts with the frame that shows what the tap did. */
let wait: Animation | undefined;
let modals: readonly HTMLDialogElement[] = [];

/** All that is outside the top modal is inert, so the shield must lie inside it. */
function raiseShield(): void {
  if (shield) (modals.at(-1) ?? document.body).append(shield);
}

/** It rests just off the screen and is only ever moved, so that a tap lays out nothing for it. */
function makeShield(): HTMLElement {
  const spot = (shield = document.createElement('div'));
  spot.style.cssText = `position:fixed;z-index:999;left:-${2 * RADIUS}px;top:-${2 * RADIUS}px;padding:${RADIUS}px;border-radius:50%;cursor:pointer;will-change:transform`;
  // Focus stays where the first half put it, and no listener further up hears of the second.
  spot.onmousedown = spot.onclick = (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  const timer = (wait = new Animation(new KeyframeEffect(null, null, GUARD_MS)));
  // Another tap can come between the end and its event.
  timer.onfinish = () => timer.playState === 'finished' && (spot.style.transform = '');
  raiseShield();
  return spot;
}

function shieldSpot({ clientX, clientY }: MouseEvent): void {
  const { style } = shield ?? makeShield();
  style.transform = `translate(${clientX + RADIUS}px,${clientY + RADIUS}px)`;
  wait?.cancel();
  wait?.play();
}

/** Guards every control of the page until the returned function is called. */
export function guardTaps(): () => void {
  function afterTap(event: MouseEvent): void {
    const { detail, target } = event;
    // A click that comes from a key has no count.
    if (!detail || !(target instanceof Element) || target === shield) return;
    if (target.matches('dialog') || target.closest(CONTROLS)) shieldSpot(event);
  }
  return on(window, 'click', afterTap, { capture: true });
}

/** Keeps the guard working over a modal until the returned function is called. */
export function guardModal(dialog: HTMLDialogElement): () => void {
  modals = [...modals, dialog];
  raiseShield();
  return () => {
    modals = modals.filter((other) => other !== dialog);
    raiseShield();
  };
}
