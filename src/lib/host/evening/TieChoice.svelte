<!-- The three ways in which a tie's goal can go. -->
<script lang="ts">
  import { can } from '#lib/game/can.ts';
  import { TieWay, type Award } from '#lib/game/evening/awards.ts';
  import { m } from '#lib/paraglide/messages.js';
  import type { Table } from '#lib/table/table.ts';

  const { table, award }: { table: Table; award: Award } = $props();
  const WAYS = { share: m.tie_share, each: m.tie_each, draw: m.tie_draw };
</script>

<div role="group" aria-label={m.tie_question()} class="mt-1">
  <p class="text-sm font-semibold" aria-hidden="true">{m.tie_question()}</p>
  <div class="mt-1 grid grid-cols-3 gap-1.5">
    {#each TieWay.options as way (way)}
      {const action = $derived({ type: 'settleTie', award: award.id, way } as const)}
      <button
        type="button"
        class={['btn px-1 text-base/5', { 'btn-kinh': !award.way || award.way === way }]}
        aria-pressed={award.way ? award.way === way : undefined}
        disabled={!!can(table.view, action)}
        onclick={() => table.send(action)}
      >
        {WAYS[way]()}
      </button>
    {/each}
  </div>
</div>
