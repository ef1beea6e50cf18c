<script lang="ts">
  import { MAX_ROUNDS } from '#lib/game/evening/programme.ts';
  import { at } from '#lib/game/numbers.ts';
  import { readPrizes } from '#lib/list-reader/read-prizes.ts';
  import { m } from '#lib/paraglide/messages.js';
  import type { ProgrammeDraft } from '../draft.svelte.ts';
  import { positionsFor } from '../rounds/order.ts';
  import { emptyRound, isBlank } from '../typed-rounds.ts';
  import PasteDialog from './PasteDialog.svelte';
  import { refusalText } from './refusal-text.ts';

  const { draft, onclose }: { draft: ProgrammeDraft; onclose: () => void } = $props();
  let text = $state('');

  const read = $derived(text.trim() ? readPrizes(text) : undefined);
  const prizes = $derived(read?.ok ? read.value : []);
  const positions = $derived(positionsFor(prizes.length, draft.rounds.map(isBlank), draft.isFixed));
  const last = $derived((positions.at(-1) ?? 0) + 1);
  const refusal = $derived.by(() => {
    if (read && !read.ok) return refusalText(read.refusal, 'prizes');
    return last > MAX_ROUNDS ? m.paste_rounds_full({ count: last, limit: MAX_ROUNDS }) : '';
  });

  function add(): void {
    const rounds = [...draft.rounds];
    while (rounds.length < last) rounds.push(emptyRound(draft.random));
    for (const [index, { name, count }] of prizes.entries()) {
      const round = emptyRound(draft.random);
      round.main.name = name;
      round.main.count = String(count);
      rounds[at(positions, index)] = round;
    }
    draft.rounds = rounds;
    draft.save();
  }
</script>

<PasteDialog
  title={m.paste_prizes()}
  hint={m.paste_prizes_hint()}
  example={m.paste_prizes_example()}
  {refusal}
  headings={[m.paste_column_round(), m.paste_column_prize(), m.paste_column_count()]}
  rows={prizes.map(({ name, count }, index) => [at(positions, index) + 1, name, String(count)])}
  summary={m.paste_prizes_summary({
    rounds: prizes.length,
    places: prizes.reduce((sum, { count }) => sum + count, 0),
  })}
  onadd={add}
  {onclose}
  bind:text
/>
