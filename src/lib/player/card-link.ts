import { goto } from '$app/navigation';
import type { App } from '#lib/app/app.svelte.ts';
import { m } from '#lib/paraglide/messages.js';
import { readCardQuery } from './card-query.ts';
import type { Player } from './player.svelte.ts';

/** Follows `?card=` and `?rules=`, and takes them out of the address so that a reload leaves the card be. */
export async function followCardLink(app: App, player: Player): Promise<void> {
  const address = new URL(location.href);
  const { card, rules } = readCardQuery(address.search);
  if (!card && !rules) return;
  for (const name of ['card', 'rules']) address.searchParams.delete(name);
  await goto(address, { replace: true, reset: false });
  if (rules) player.join(rules);
  if (!card) return;
  if (card.ok) return player.open(card.value);
  const texts = await app.load(import('#lib/ui/code-problem-text.ts'));
  if (!texts) return;
  const text = (): string => m.link_failed({ reason: texts.codeProblemText(card.problem) });
  app.notices.show({ id: 'link', text });
}
