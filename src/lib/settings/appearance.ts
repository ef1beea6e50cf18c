import type { Settings } from './settings.ts';

/** Keeps `<html>` in step with the settings. `boot.js` does the same once, before the first paint. */
export function applyAppearance(settings: Settings, systemIsDark: boolean): void {
  const root = document.documentElement;
  const dark = settings.theme === 'auto' ? systemIsDark : settings.theme === 'dark';
  root.classList.toggle('dark', dark);
  root.classList.toggle('light', !dark);
  root.classList.toggle('hosting', settings.masterMode);
  root.lang = settings.language;
  root.dataset.text = settings.textSize;
  root.style.setProperty('--sheet', settings.emptyCellColor);
}
