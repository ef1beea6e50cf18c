import { on } from 'svelte/events';

/** What people tap numbers on: the player's cards, and the board when it stands for a bag. */
const TAPPED = '[data-player] [role=group], [data-bag]';

function isOnScreen(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > innerHeight / 4 && top < (innerHeight * 3) / 4;
}

/**
 * Tells whether someone is marking: a card is on screen, and they have touched one, or scrolled by
 * hand, since they last used the host's controls.
 */
export function watchMarking(): { isMarking(): boolean; stop(): void } {
  let engaged = false;
  const notice = ({ target }: Event): void => {
    if (!(target instanceof Element)) return;
    if (target.closest(TAPPED)) engaged = true;
    else if (target.closest('[data-controls]')) engaged = false;
  };
  const engage = (): void => {
    engaged = true;
  };
  const stops = [
    on(window, 'pointerdown', notice),
    on(window, 'keydown', notice),
    on(window, 'click', notice, { capture: true }),
    on(window, 'wheel', engage, { passive: true }),
    on(window, 'touchmove', engage, { passive: true }),
  ];
  return {
    isMarking: () => engaged && [...document.querySelectorAll(TAPPED)].some(isOnScreen),
    stop: () => stops.forEach((stop) => stop()),
  };
}
