import type { Settings } from '#lib/app/settings.ts';
import { englishWords, wordsOf } from '#lib/voice/phrases.ts';

/** A number as it is called, and in English too for those who chose that: "Bảy mươi · seventy". */
export function captionOf(number: number, language: Settings['language']): string {
  const words = wordsOf(number).replace(/^./, (letter) => letter.toUpperCase());
  return language === 'en' ? `${words} · ${englishWords(number)}` : words;
}
