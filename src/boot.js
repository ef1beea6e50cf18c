// Inlined into every page, to run before the first paint. Kept to old syntax, since it must also
// run in the browsers that it turns away.
(function () {
  var root = document.documentElement;

  // Tailwind 4 needs both: Safari 16.4, Chrome 111, Firefox 128.
  var modern =
    window.CSS && 'registerProperty' in CSS && CSS.supports('color', 'color-mix(in oklab,red,red)');
  if (!modern) root.className = 'too-old';

  /** @type {Partial<import('./lib/app/settings.ts').Settings>} */
  var settings = {};
  try {
    /** @type {unknown} */
    var text = JSON.parse(localStorage.getItem('loto_settings') || '{}');
    var stored = /** @type {typeof settings & { data?: typeof settings }} */ (text);
    settings = stored.data || stored;
    if (localStorage.getItem('loto_cards')) root.setAttribute('data-returning', '');
    // eslint-disable-next-line @typescript-eslint/no-unused-vars
  } catch (error) {
    // The app itself reports blocked storage and damaged records.
  }

  var systemIsDark = matchMedia('(prefers-color-scheme: dark)').matches;
  var dark = settings.theme === 'dark' || (settings.theme !== 'light' && systemIsDark);
  root.classList.add(dark ? 'dark' : 'light');
  if (settings.masterMode === true) root.classList.add('hosting');
  if (settings.textSize) root.setAttribute('data-text', settings.textSize);

  // On a slow phone the page shows before it works. The app repeats a tap that came too soon.
  addEventListener('click', function (event) {
    if (event.target instanceof Element) window.earlyTap = event.target.closest('button');
  });
})();
