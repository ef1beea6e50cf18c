<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { getApp } from '#lib/app/app.svelte.ts';
  import Dialog from '#lib/app/Dialog.svelte';
  import { numbersTypedSoFar, parseClaim } from '#lib/game/claim-input.ts';
  import { judgeClaim, mainVerdict, prizeForCount } from '#lib/game/verdict.ts';
  import Board from '#lib/host/Board.svelte';
  import type { Host } from '#lib/host/host.svelte.ts';
  import { m } from '#lib/paraglide/messages.js';
  import TextField from '#lib/ui/TextField.svelte';
  import ClaimResult from './ClaimResult.svelte';
  import { claimProblemText } from '#lib/ui/claim-problem-text.ts';

  interface Props {
    host: Host;
    initial: string;
    onclose: () => void;
  }

  const { host, initial, onclose }: Props = $props();
  const app = getApp();

  let typed = $state(untrack(() => initial));
  let input: HTMLInputElement | undefined = $state();
  let parsed: ReturnType<typeof parseClaim> | null = $state.raw(null);
  const claim = $derived.by(() => (parsed?.ok ? parsed.value : null));
  const verdicts = $derived(claim ? judgeClaim(claim, host.order) : []);
  const held = $derived(claim && 'card' in claim ? claim : null);
  const inPlay = $derived(host.winners.prizeInPlay(held?.card.rules ?? app.rules));
  const main = $derived(mainVerdict(verdicts, inPlay));
  const picked = $derived(numbersTypedSoFar(typed));

  function check(): void {
    parsed = parseClaim(typed, app.rules, host.set.sheets());
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    check();
    // A phone's keyboard would hide the verdict; with a real one, the next claim types over this.
    if (claim && matchMedia('(pointer: coarse)').matches) input?.blur();
    else if (claim) input?.select();
  }

  function pick(number: number): void {
    const numbers = picked.includes(number)
      ? picked.filter((other) => other !== number)
      : [...picked, number];
    typed = numbers.join(' ');
    if (prizeForCount(app.rules, numbers.length)) check();
    else parsed = null;
  }

  function reset(): void {
    typed = '';
    parsed = null;
    input?.focus();
  }

  onMount(() => {
    if (initial) check();
    else input?.focus();
    return () => (host.claim = null);
  });

  $effect(() => {
    host.claim = {
      verdict: main ?? null,
      sheet: held?.sheet ?? null,
      code: held?.card.code ?? null,
    };
  });
</script>

<Dialog label={m.claim_title()} titled class="mt-3 max-w-md md:max-w-4xl" {onclose}>
  <div class="grid grid-cols-1 items-start gap-x-6 gap-y-3 md:grid-cols-2">
    <div>
      <form onsubmit={submit}>
        <TextField
          label={m.claim_field()}
          placeholder={m.claim_placeholder()}
          oninput={() => (parsed = null)}
          bind:value={typed}
          bind:input
        >
          <button class="btn btn-host">{m.claim_submit()}</button>
        </TextField>
      </form>

      <div role="status" aria-label={m.claim_result()} class="mt-3">
        {#if claim && main}
          {#key claim}<ClaimResult {host} {claim} {verdicts} {main} />{/key}
        {:else if parsed && !parsed.ok}
          <p class="rounded-xl border-2 border-alarm p-3 font-semibold wrap-break-word text-alarm">
            {claimProblemText(parsed.problem)}
          </p>
        {/if}
      </div>
      {#if claim}<button class="link text-sm" onclick={reset}>{m.claim_next()}</button>{/if}
    </div>

    <div class="[--token:min(5.4cqw,1.3rem)]">
      <p class="mb-2 text-sm text-muted">{m.claim_tap_hint()}</p>
      <Board label={m.claim_board()} order={host.order} {picked} onpick={pick} />
    </div>
  </div>
</Dialog>
