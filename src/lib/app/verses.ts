import { Repertoire } from '#lib/voice/chants.ts';
import { OWN_VERSES_FORMAT } from '#lib/voice/own-verses.ts';
import type { App } from './app.svelte.ts';

function createRepertoire(app: App): Repertoire {
  const own = app.record(OWN_VERSES_FORMAT);
  return new Repertoire({
    book: () => app.settings.chantBook,
    own: () => own.value,
    random: app.random,
  });
}

/** The tab's verses: the chosen book's, and the host's own. */
export const versesOf = (app: App): Repertoire => app.service(createRepertoire);
