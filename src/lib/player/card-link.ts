import { goto } from '$app/navigation';
import type { App } from '#lib/app/app.svelte.ts';
import { parseCard } from '#lib/game/card.ts';
import { m } from '#lib/paraglide/messages.js';
import type { Player } from './player.svelte.ts';

/** Opens the card named by `?card=`, and takes it out of the address so that a reload leaves it be. */
export async function followCardLink(app: App, player: Player): Promise<void> {
  const address = new URL(location.href);
  const typed = address.searchParams.get('card');
  if (typed === null) return;
  address.searchParams.delete('card');
  await goto(address, { replace: true, reset: false });

  const card = parseCard(typed);
  if (card.ok) return player.open(card.value);
  const texts = await app.load(import('#lib/ui/code-problem-text.ts'));
  if (!texts) return;
  const text = (): string => m.link_failed({ reason: texts.codeProblemText(card.problem) });
  app.notices.show({ id: 'link', text });
}
