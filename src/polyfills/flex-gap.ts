type Side = 'left' | 'right' | 'top' | 'bottom';

/** The margins that stand in for a gap, by the element that has been given them. */
const given = new WeakMap<Element, Side[]>();

/**
 * Chromium 83 reads `gap` but draws it only in grids. There, every flex container's children get
 * margins instead, whichever rule made the gap, and again whenever the page changes.
 */
export function fillFlexGaps(): void {
  if (drawsFlexGaps()) return;
  const spaceWithin = (root: Element): void => {
    for (const element of [root, ...root.querySelectorAll('*')]) space(element);
  };
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      if (target instanceof Element) space(target);
      for (const node of addedNodes) if (node instanceof Element) spaceWithin(node);
    }
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ['class'] });

  // These can change the layout of a whole branch: a dialog opening, the text's size, the window.
  const spaceAll = (): void => spaceWithin(document.body);
  new MutationObserver(spaceAll).observe(document.documentElement, {
    subtree: true,
    attributeFilter: ['open', 'data-text'],
  });
  addEventListener('resize', spaceAll);
  spaceAll();
}

function drawsFlexGaps(): boolean {
  const probe = document.createElement('div');
  Object.assign(probe.style, { display: 'flex', flexDirection: 'column', rowGap: '1px' });
  probe.append(document.createElement('div'), document.createElement('div'));
  document.body.append(probe);
  const height = probe.scrollHeight;
  probe.remove();
  return height === 1;
}

function space(container: Element): void {
  for (const child of container.children) takeBack(child);
  const { display, flexDirection, flexWrap, rowGap, columnGap } = getComputedStyle(container);
  if (!display.endsWith('flex')) return;
  const down = flexDirection.startsWith('column');
  const sides: [Side, Side] = down ? ['top', 'bottom'] : ['left', 'right'];
  const [start, end] = flexDirection.endsWith('reverse') ? [sides[1], sides[0]] : sides;
  const items = flexItems(container);
  items.forEach((item, at) => {
    const previous = items[at - 1];
    if (previous === undefined) return;
    if (previous) give(previous, end, down ? rowGap : columnGap);
    else if (item) give(item, start, down ? rowGap : columnGap);
  });
  if (down || flexWrap !== 'wrap') return;

  const boxes = items.flatMap((item) =>
    item ? [{ item, box: item.getBoundingClientRect() }] : [],
  );
  const firstLineEnd = boxes[0]?.box.bottom ?? 0;
  for (const { item, box } of boxes.slice(1)) {
    if (box.height && box.top >= firstLineEnd) give(item, 'top', rowGap);
  }
}

/** In order. Bare text and generated content are items too, but can take no margin: they are null. */
function flexItems(container: Element): (Element | null)[] {
  const generated = (part: string): null[] => {
    const style = getComputedStyle(container, part);
    return style.content !== 'none' && inFlow(style) ? [null] : [];
  };
  const children = [...container.childNodes].flatMap((node): (Element | null)[] => {
    if (node instanceof Element) return inFlow(getComputedStyle(node)) ? [node] : [];
    return node instanceof Text && node.data.trim() ? [null] : [];
  });
  return [...generated('::before'), ...children, ...generated('::after')];
}

const inFlow = ({ display, position }: CSSStyleDeclaration): boolean =>
  display !== 'none' && position !== 'absolute' && position !== 'fixed';

function give(item: Element, side: Side, gap: string): void {
  if (!parseFloat(gap)) return;
  const own = String(item.computedStyleMap().get(`margin-${side}`));
  if (own === 'auto') return;
  (item as HTMLElement).style.setProperty(`margin-${side}`, `calc(${own} + ${gap})`);
  given.set(item, [...(given.get(item) ?? []), side]);
}

function takeBack(item: Element): void {
  for (const side of given.get(item) ?? []) {
    (item as HTMLElement).style.removeProperty(`margin-${side}`);
  }
  given.delete(item);
}
