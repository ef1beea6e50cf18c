import { numberLine } from '#lib/voice/lines.ts';
import type { App } from './app.svelte.ts';
import { speakerOf } from './speaker.ts';

/** Calls a number aloud, unless it has been taken back by the time that its turn comes. */
export function sayNumber(app: App, number: number, stillTrue: () => boolean): void {
  speakerOf(app).say({ ...numberLine(number, app.settings.sayTwice), stillTrue });
}
