<script lang="ts">
  import { getApp } from '#lib/app/app.svelte.ts';
  import { MAX_PEOPLE } from '#lib/game/evening/people.ts';
  import { isListed } from '#lib/game/evening/seats.ts';
  import { newId } from '#lib/game/random.ts';
  import { readPeople } from '#lib/list-reader/read-people.ts';
  import { m } from '#lib/paraglide/messages.js';
  import type { Table } from '#lib/table/table.ts';
  import Switch from '#lib/ui/Switch.svelte';
  import { knownAmong } from './known-people.ts';
  import PasteDialog from './PasteDialog.svelte';
  import { refusalText } from './refusal-text.ts';

  interface Props {
    table: Table;
    /** Gets what was done, in words. */
    onadded: (outcome: string) => void;
    onclose: () => void;
  }

  const { table, onadded, onclose }: Props = $props();
  const { random } = getApp();
  let text = $state('');
  let areOthers = $state(false);

  const evening = $derived(table.view.evening);
  const ledger = $derived(table.view.ledger);
  const read = $derived(text.trim() ? readPeople(text) : undefined);
  const pasted = $derived(read?.ok ? read.value : []);
  const namesakes = $derived(knownAmong(pasted, { evening, ledger }));
  const repeats = $derived(namesakes.filter(Boolean).length);
  const known = $derived(areOthers ? [] : namesakes);
  const isOnList = (index: number): boolean => !!known[index] && isListed(evening, known[index].id);
  const count = $derived(pasted.filter((_, index) => !isOnList(index)).length);
  const skipped = $derived(pasted.length - count);
  const total = $derived(evening.plan.people.length + count);
  const refusal = $derived.by(() => {
    if (read && !read.ok) return refusalText(read.refusal, 'people');
    return total > MAX_PEOPLE ? m.paste_people_full({ count: total, limit: MAX_PEOPLE }) : '';
  });
  const withSkipped = (said: string): string =>
    skipped ? `${said} ${m.paste_people_skipped({ count: skipped })}` : said;

  function add(): void {
    const added = pasted.flatMap(({ name, note }, index) =>
      isOnList(index) ? [] : { id: known[index]?.id ?? newId(random), name, note },
    );
    onadded(withSkipped(m.paste_people_added({ count })));
    if (added.length) table.send({ type: 'setPeople', people: [...evening.plan.people, ...added] });
  }
</script>

<PasteDialog
  title={m.paste_people()}
  hint={m.paste_people_hint({ limit: MAX_PEOPLE })}
  example={m.paste_people_example()}
  {refusal}
  headings={[m.paste_column_serial(), m.people_name(), m.people_note()]}
  rows={pasted.map(({ name, note }, index) => [
    index + 1,
    name,
    note,
    known[index] && m.paste_known(),
  ])}
  summary={withSkipped(count ? m.paste_people_summary({ count }) : m.paste_people_nobody_new())}
  onadd={add}
  {onclose}
  bind:text
>
  {#if repeats}
    <Switch
      label={m.paste_others()}
      hint={m.paste_others_hint({ count: repeats })}
      checked={areOthers}
      onchange={(on: boolean) => (areOthers = on)}
    />
  {/if}
</PasteDialog>
