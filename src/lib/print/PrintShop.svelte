<script lang="ts">
  import { flushSync, onDestroy } from 'svelte';
  import { afterNavigate, goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { isLoopback } from '#lib/app/address.ts';
  import { getApp } from '#lib/app/app.svelte.ts';
  import { formatCode, randomCode } from '#lib/game/code.ts';
  import { m } from '#lib/paraglide/messages.js';
  import { tableOf } from '#lib/app/table.ts';
  import { SetDealer } from '#lib/table/set-dealer.svelte.ts';
  import { readSetRequest } from '#lib/ui/set-request.ts';
  import Choice from '#lib/ui/Choice.svelte';
  import { RULE_TEXTS } from '#lib/ui/rule-texts.ts';
  import TextField from '#lib/ui/TextField.svelte';
  import { pageLayout, STRIPS_PER_PAGE, type StripsPerPage } from './layout.ts';
  import Pages from './Pages.svelte';
  import { readPrintQuery, writePrintQuery, type Ink } from './print-query.ts';

  const INKS = { colour: m.print_colour, bw: m.print_plain };
  const PER_PAGE_LABELS = { tantan: m.print_sheets_per_page, bingo90: m.print_strips_per_page };
  const BLANK = readPrintQuery('');

  const app = getApp();
  const table = import.meta.env.SSR ? undefined : tableOf(app);
  const inPlay = $derived(table?.view.set);
  const dealer = new SetDealer();

  let typedCode = $state('');
  let typedCount = $state(BLANK.count);
  let perPage: StripsPerPage = $state(BLANK.perPage);
  let ink: Ink = $state(BLANK.ink);
  let asked: readonly [code: string, count: string] | undefined = $state.raw();
  const request = $derived(asked && readSetRequest(...asked));
  const set = $derived(request?.set);
  const setCode = $derived(set && formatCode(set.code));
  const following = $derived(inPlay?.code === setCode && inPlay?.count === set?.count);

  const newCode = (): string => formatCode(randomCode('set', app.rules, app.random));

  /** The address always names the set, so that a reload or a bookmark gives the same sheets. */
  function deal(): void {
    asked = [typedCode, typedCount];
    if (!set || !setCode) return dealer.clear();
    typedCode = setCode;
    dealer.deal(set.code, set.count);
    const query = writePrintQuery({ code: setCode, count: String(set.count), perPage, ink });
    void goto(location.pathname + query, { shallow: true, replace: true });
  }

  afterNavigate(({ shallow }) => {
    if (shallow) return;
    const query = readPrintQuery(location.search);
    typedCode = query.code || newCode();
    ({ count: typedCount, perPage, ink } = query);
    deal();
  });
  onDestroy(() => dealer.clear());

  function follow(): void {
    if (!set || !setCode) return;
    table?.send({ type: 'followSet', set: { code: setCode, count: set.count, pauseOnWin: true } });
    app.set({ masterMode: true });
  }

  /** Dealing waits for a change, so a count that was typed but not sent is never left unprinted. */
  function dealIfChanged(event: Event): void {
    event.preventDefault();
    if (typedCount !== asked?.[1] || (typedCode !== asked[0] && typedCode !== setCode)) deal();
  }
</script>

<!-- The browser's own print command must not catch the set half dealt. -->
<svelte:window onbeforeprint={() => flushSync(() => dealer.finish())} />

<div class="panel mx-auto mb-4 grid max-w-3xl grid-cols-1 gap-3 p-4 sm:grid-cols-2 print:hidden">
  <div class="sm:col-span-2">
    <h1 class="heading text-3xl">{m.print_title()}</h1>
    <p class="text-muted">{m.print_text()}</p>
  </div>
  <form onsubmit={dealIfChanged} onchange={dealIfChanged}>
    <TextField
      label={m.print_count()}
      problem={request?.countProblem}
      inputmode="numeric"
      bind:value={typedCount}
    >
      <button class="btn">{m.print_deal()}</button>
    </TextField>
  </form>
  <form onsubmit={dealIfChanged} onchange={dealIfChanged}>
    <TextField label={m.set_code()} problem={request?.codeProblem} bind:value={typedCode}>
      <button
        type="button"
        class="btn"
        onclick={() => {
          typedCode = newCode();
          deal();
        }}
      >
        {m.print_new_set()}
      </button>
    </TextField>
  </form>
  <Choice
    label={PER_PAGE_LABELS[(set?.code.rules ?? app.rules).id]()}
    options={STRIPS_PER_PAGE}
    textOf={String}
    value={perPage}
    onchange={(value: StripsPerPage) => {
      perPage = value;
      deal();
    }}
  />
  <Choice
    label={m.print_ink()}
    options={['colour', 'bw']}
    textOf={(option: Ink) => INKS[option]()}
    value={ink}
    onchange={(value: Ink) => {
      ink = value;
      deal();
    }}
  />

  <div class="grid gap-1 sm:col-span-2">
    <p role="status" class="min-h-6 font-semibold">
      {#if set && dealer.done}
        {m.print_ready({
          rules: RULE_TEXTS[set.code.rules.id].name(),
          count: set.count,
          pages: Math.ceil(set.count / pageLayout(set.code.rules, perPage).sheetsPerPage),
        })}
        {#if set.count % set.code.rules.stripSize}
          {m.print_short_strip({ size: set.code.rules.stripSize })}
        {/if}
      {:else if set}
        {m.print_dealing()}
      {/if}
    </p>
    <progress
      class="h-2 w-full appearance-none overflow-hidden rounded-full bg-well"
      aria-label={m.print_progress()}
      max={dealer.count || 1}
      value={dealer.sheets.length}
    ></progress>
  </div>
  <button class="btn btn-host text-lg" disabled={!set || !dealer.done} onclick={() => print()}>
    {m.print_now()}
  </button>
  {#if set && following}
    <a class="btn" href={resolve('/')}>{m.print_following()}</a>
  {:else}
    <button class="btn" disabled={!set} onclick={follow}>{m.print_follow()}</button>
  {/if}
  <p class="min-h-10 text-sm text-muted sm:col-span-2">
    {asked && isLoopback(location.hostname) ? m.print_loopback() : m.print_keep_code()}
  </p>
</div>

<div class="min-h-svh print:min-h-0">
  {#if set}
    <Pages code={set.code} sheets={dealer.sheets} {perPage} coloured={ink === 'colour'} />
  {/if}
</div>

<style>
  progress::-webkit-progress-bar {
    background: none;
  }

  progress::-webkit-progress-value {
    background: #fb8b24;
  }

  progress::-moz-progress-bar {
    background: #fb8b24;
  }
</style>
