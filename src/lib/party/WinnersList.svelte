<script lang="ts">
  import { awardsOf } from '#lib/game/wins.ts';
  import { m } from '#lib/paraglide/messages.js';
  import { PRIZE_LOOKS } from '#lib/ui/prize-texts.ts';
  import { winnerName } from './texts.ts';
  import type { Winners } from './winners.ts';

  const { winners }: { winners: Winners } = $props();

  const rounds = $derived(
    winners.evening.rounds
      .map((id, index) => ({ round: index + 1, awards: awardsOf(winners.evening, id) }))
      .filter(({ awards }) => awards.length)
      .reverse(),
  );
</script>

{#if rounds.length}
  <section aria-label={m.winners()} class="panel px-3 pt-3">
    <h3 class="heading text-lg text-host">{m.winners()}</h3>
    {#each rounds as { round, awards } (round)}
      <h4 class="heading mt-2 border-b border-line">{m.round_number({ round })}</h4>
      {#each awards as { prize, draw, wins } (prize + String(draw))}
        <p class="mt-1 text-sm text-muted">
          {m.award({ prize: PRIZE_LOOKS[prize].name(), draw })}
          {#if wins.length > 1}· <b class="text-host">
              {m.tie_shared({ count: wins.length })}
            </b>{/if}
        </p>
        <ul>
          {#each wins as win, index (index)}
            <li class="flex items-center justify-between font-semibold wrap-anywhere">
              {winnerName(win)}
              <button
                class="icon-btn size-8"
                aria-label={m.win_remove({ name: winnerName(win) })}
                onclick={() => winners.remove(win)}
              >
                ✕
              </button>
            </li>
          {/each}
        </ul>
      {/each}
    {/each}
    <button class="link text-sm" onclick={() => winners.clear()}>{m.winners_clear()}</button>
  </section>
{/if}
