import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

/** Keeps a `select` of numbers on this one, and tells a new choice. Svelte's own binding would join the first load. */
export const chosenNumber =
  (current: number, choose: (chosen: number) => void): Attachment<HTMLSelectElement> =>
  (select) => {
    select.value = String(current);
    return on(select, 'change', () => choose(Number(select.value)));
  };
