<script lang="ts">
  import type { Claim, Verdict } from '#lib/game/verdict.ts';
  import {
    areTied,
    awardedBefore,
    cleanName,
    isSameWin,
    MAX_NAME_LENGTH,
    type Win,
  } from '#lib/game/wins.ts';
  import type { Host } from '#lib/host/host.svelte.ts';
  import { m } from '#lib/paraglide/messages.js';
  import { PRIZE_LOOKS } from '#lib/ui/prize-texts.ts';
  import TextField from '#lib/ui/TextField.svelte';
  import { winnerName } from './texts.ts';

  interface Props {
    host: Host;
    claim: Claim;
    verdicts: readonly Verdict[];
  }

  const { host, claim, verdicts }: Props = $props();
  let typed = $state('');
  const name = $derived(cleanName(typed));
  const tooLong = $derived(Array.from(name).length > MAX_NAME_LENGTH);

  /** The wins that this claim could be recorded as, the highest prize first. */
  const wins: Win[] = $derived(
    [...verdicts].reverse().flatMap(({ prize, draw, numbers }) => {
      if (draw === null || awardedBefore(host.winners.awards, prize, draw)) return [];
      const [code, sheet] = 'card' in claim ? [claim.card.code, claim.sheet] : [null, null];
      return [{ roundId: host.round.id, prize: prize.id, draw, numbers, name, code, sheet }];
    }),
  );
</script>

{#if wins.length}
  <form class="mt-2 grid gap-2" onsubmit={(event) => event.preventDefault()}>
    <TextField
      label={m.winner_name()}
      problem={tooLong ? m.name_too_long({ limit: MAX_NAME_LENGTH }) : ''}
      words
      bind:value={typed}
    />
    {#each wins as win (win.prize)}
      {const sameDraw = $derived(host.winners.evening.wins.filter((other) => areTied(other, win)))}
      {const recorded = $derived(sameDraw.some((other) => isSameWin(other, win)))}
      {const others = $derived(
        sameDraw.filter(
          (other) => !isSameWin(other, recorded ? win : { ...win, name: other.name }),
        ),
      )}
      {const prize = $derived(verdicts.length > 1 ? `: ${PRIZE_LOOKS[win.prize].name()}` : '')}
      {#if others.length}
        <p class="font-semibold wrap-anywhere text-host">
          {m.tied_with({ names: others.map(winnerName).join(', ') })}
        </p>
      {:else if sameDraw.length && !recorded}
        <p class="text-sm wrap-anywhere text-muted">
          {m.already_recorded_for({ names: sameDraw.map(winnerName).join(', ') })}
        </p>
      {/if}
      <button
        class={['btn', { 'btn-host': !recorded }]}
        aria-disabled={recorded || tooLong}
        onclick={() => tooLong || host.winners.record(win)}
      >
        {(recorded ? m.win_recorded() : m.record_win()) + prize}
      </button>
    {/each}
  </form>
{/if}
