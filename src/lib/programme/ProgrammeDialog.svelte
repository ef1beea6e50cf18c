<!-- Every way of closing it saves, so that a stray tap outside loses no list of prizes. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import Dialog from '#lib/app/Dialog.svelte';
  import { cleanName, isTooLong } from '#lib/game/names.ts';
  import {
    MAX_PRIZE_LENGTH,
    MAX_ROUNDS,
    MAX_TITLE_LENGTH,
    type Programme,
  } from '#lib/game/evening/programme.ts';
  import { isWon } from '#lib/game/evening/rounds.ts';
  import { m } from '#lib/paraglide/messages.js';
  import type { Table } from '#lib/table/table.ts';
  import Switch from '#lib/ui/Switch.svelte';
  import TextField from '#lib/ui/TextField.svelte';
  import LogoPicker from './LogoPicker.svelte';

  const { table, onclose }: { table: Table; onclose: () => void } = $props();
  const saved = untrack(() => table.view.evening.plan.programme);

  let title = $state(saved.title);
  let logo = $state(saved.logo);
  let onePrizeEach = $state(saved.onePrizeEach);
  let sealed = $state(saved.sealed);
  const rounds = $state((saved.prizes.length ? saved.prizes : ['']).map((prize) => ({ prize })));
  const inPlay = $derived(table.view.number);
  let form: HTMLFormElement;
  let sent = JSON.stringify(draft());

  const refusalOf = (text: string, limit: number): string =>
    isTooLong(cleanName(text), limit) ? m.programme_too_long({ limit }) : '';

  function draft(): Programme {
    const fitted = (text: string, limit: number): string =>
      Array.from(cleanName(text)).slice(0, limit).join('');
    const prizes = rounds.map(({ prize }) => fitted(prize, MAX_PRIZE_LENGTH));
    // The one empty field that the dialog starts with plans nothing.
    const planned = prizes.length > 1 || prizes[0];
    return {
      title: fitted(title, MAX_TITLE_LENGTH),
      logo,
      prizes: planned ? prizes : [],
      onePrizeEach,
      sealed,
    };
  }

  /** Only what changed here is sent, so that merely looking undoes no other window's work. */
  function save(): void {
    const programme = draft();
    if (JSON.stringify(programme) === sent) return;
    sent = JSON.stringify(programme);
    table.send({ type: 'setProgramme', programme });
  }

  function close(): void {
    save();
    onclose();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const wrong = form.querySelector<HTMLElement>('[aria-invalid]');
    if (wrong) wrong.focus();
    else close();
  }

  async function addRound(): Promise<void> {
    rounds.push({ prize: '' });
    await tick();
    form.querySelector<HTMLElement>('li:last-child input')?.focus();
  }

  /** A round that has been played keeps its place, or the prizes to come would each move up by one. */
  function removeRound(index: number): void {
    const { evening } = table.view;
    const played = evening.counted.includes(index + 1) || isWon(evening, index + 1);
    if (played && index < rounds.length - 1) rounds.splice(index, 1, { prize: '' });
    else rounds.splice(index, 1);
  }

  function setLogo(chosen: string): void {
    logo = chosen;
    save();
  }
</script>

<Dialog label={m.programme_open()} titled class="max-w-md" onclose={close}>
  <form class="grid grid-cols-1 gap-3" onsubmit={submit} onchange={save} bind:this={form}>
    <p class="text-sm text-muted">{m.programme_text()}</p>
    <TextField
      label={m.programme_title()}
      placeholder={m.programme_title_example()}
      refusal={refusalOf(title, MAX_TITLE_LENGTH)}
      words
      bind:value={title}
    />
    <LogoPicker {logo} onchange={setLogo} />

    <h3 class="heading mt-2 text-lg text-title">{m.programme_prizes()}</h3>
    <ol class="grid grid-cols-1 gap-2">
      {#each rounds as planned, index (planned)}
        {const round = $derived(index + 1)}
        <li>
          <TextField
            label={round === inPlay
              ? m.programme_prize_now({ round })
              : m.programme_prize({ round })}
            placeholder={index ? undefined : m.programme_prize_example()}
            refusal={refusalOf(planned.prize, MAX_PRIZE_LENGTH)}
            words
            bind:value={planned.prize}
          >
            <button
              data-once
              type="button"
              class="icon-btn"
              aria-label={m.programme_round_remove({ round })}
              onclick={() => removeRound(index)}
            >
              ✕
            </button>
          </TextField>
        </li>
      {/each}
    </ol>
    {#if rounds.length < MAX_ROUNDS}
      <button type="button" class="btn" onclick={addRound}>{m.programme_round_add()}</button>
    {:else}
      <p class="text-sm text-muted">{m.programme_rounds_full({ limit: MAX_ROUNDS })}</p>
    {/if}
    <div>
      <Switch
        label={m.programme_one_prize()}
        hint={m.programme_one_prize_hint()}
        checked={onePrizeEach}
        onchange={(on: boolean) => (onePrizeEach = on)}
      />
      <Switch
        label={m.programme_sealed()}
        hint={table.view.bag ? m.programme_sealed_bag() : m.seal_explained()}
        checked={sealed}
        onchange={(on: boolean) => (sealed = on)}
      />
    </div>
    <button class="btn btn-host">{m.programme_save()}</button>
  </form>
</Dialog>
