import type { Attachment } from 'svelte/attachments';

/** Tells an element's size at first and whenever it changes. Svelte's own size bindings would join the first load. */
export const onResize =
  (tell: (element: HTMLElement) => void): Attachment<HTMLElement> =>
  (element) => {
    const observer = new ResizeObserver(() => tell(element));
    observer.observe(element);
    return () => observer.disconnect();
  };
