<!-- Corrects who won, in which round, and what for. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Dialog from '#lib/app/Dialog.svelte';
  import { awardNamed } from '#lib/game/evening/awards.ts';
  import { MAX_PRIZE_LENGTH, plannedPrize } from '#lib/game/evening/programme.ts';
  import { roundsOnRecord } from '#lib/game/evening/rounds.ts';
  import type { Win } from '#lib/game/evening/wins.ts';
  import { cleanName, isTooLong, MAX_NAME_LENGTH } from '#lib/game/names.ts';
  import { range } from '#lib/game/numbers.ts';
  import { m } from '#lib/paraglide/messages.js';
  import type { Table } from '#lib/table/table.ts';
  import TextField from '#lib/ui/TextField.svelte';
  import NameField from '../claims/NameField.svelte';
  import TieChoice from './TieChoice.svelte';

  const { table, win, onclose }: { table: Table; win: Win; onclose: () => void } = $props();
  const evening = $derived(table.view.evening);
  const award = $derived(awardNamed(evening, win.award));
  const { programme } = $derived(evening);
  const rounds = $derived(
    1 + Math.max(table.view.number, programme.prizes.length - 1, ...roundsOnRecord(evening)),
  );

  let { name, round, words } = $state(untrack(() => ({ ...win })));
  const nameRefusal = $derived(
    isTooLong(cleanName(name)) ? m.name_too_long({ limit: MAX_NAME_LENGTH }) : '',
  );
  const wordsRefusal = $derived(
    isTooLong(cleanName(words), MAX_PRIZE_LENGTH)
      ? m.programme_too_long({ limit: MAX_PRIZE_LENGTH })
      : '',
  );

  /** Another round brings its own goal, unless the host has typed one. */
  function moveTo(chosen: number): void {
    if (words === win.words || words === plannedPrize(programme, round)) {
      words = chosen === win.round ? win.words : plannedPrize(programme, chosen) || words;
    }
    round = chosen;
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (nameRefusal || wordsRefusal) return;
    table.send({ type: 'correctWin', id: win.id, name, number: round, words });
    onclose();
  }
</script>

<Dialog label={m.win_correct_title()} titled class="max-w-sm" {onclose}>
  <form class="grid grid-cols-1 gap-3" onsubmit={submit}>
    <NameField label={m.winner_name()} {evening} refusal={nameRefusal} bind:value={name} />
    <label class="grid text-sm font-semibold">
      {m.win_round()}
      <select class="field mt-1 font-normal" bind:value={() => round, moveTo}>
        {#each range(rounds) as place (place)}
          <option value={place + 1}>{m.round_number({ round: place + 1 })}</option>
        {/each}
      </select>
    </label>
    <TextField label={m.win_prize()} refusal={wordsRefusal} words bind:value={words} />
    {#if award?.way && award.words}<TieChoice {table} {award} />{/if}
    <button class="btn btn-host">{m.rename_save()}</button>
  </form>
</Dialog>
