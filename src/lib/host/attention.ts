import { on } from 'svelte/events';

const CARDS = '[data-player] [role=group]';
const OWN_CARD = '[data-own-card]';

function isOnScreen(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > innerHeight / 4 && top < (innerHeight * 3) / 4;
}

const shows = (selector: string): boolean =>
  [...document.querySelectorAll(selector)].some(isOnScreen);

/**
 * Tells whether someone is marking: a card is on screen, and they have touched one, or scrolled by
 * hand, since they last used the host's controls. The host's own card crosses itself, so to be on
 * screen is enough.
 */
export function watchMarking(): { isMarking(): boolean; stop(): void } {
  let engaged = false;
  const notice = ({ target }: Event): void => {
    if (!(target instanceof Element)) return;
    if (target.closest(CARDS)) engaged = true;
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
    isMarking: () => shows(OWN_CARD) || (engaged && shows(CARDS)),
    stop: () => stops.forEach((stop) => stop()),
  };
}
