<!-- Asks before the next round, and says which round that will be. -->
<script lang="ts">
  import Dialog from '#lib/app/Dialog.svelte';
  import { needsSettling } from '#lib/game/evening/awards.ts';
  import { cheeredAwards } from '#lib/game/moment.ts';
  import { isWon, numberAfter } from '#lib/game/evening/rounds.ts';
  import { m } from '#lib/paraglide/messages.js';
  import { billingText } from '#lib/ui/award-texts.ts';
  import Switch from '#lib/ui/Switch.svelte';
  import type { Controls } from '../controls.svelte.ts';

  const { controls }: { controls: Controls } = $props();
  const view = $derived(controls.table.view);
  const won = $derived(isWon(view.evening, view.number));
  const after = $derived(numberAfter(view.evening, view.number));
  let moveOn = $state(false);

  function close(): void {
    controls.endingRound = null;
    moveOn = false;
  }

  function agree(): void {
    controls.table.send({
      type: 'newRound',
      round: view.round,
      id: controls.newNumericId(),
      moveOn,
    });
    close();
  }

  /** After the dialog has opened, so that N and Enter start the round. */
  const focus = (button: HTMLElement): void => queueMicrotask(() => button.focus());
</script>

{#if controls.endingRound === view.round}
  <Dialog label={m.new_round_title()} class="max-w-sm" onclose={close}>
    <h2 class="heading text-2xl text-title">{m.new_round_title()}</h2>
    <p class="mt-2 text-muted">
      {won ? m.new_round_text() : m.new_round_unwon({ round: view.number })}
    </p>
    <p class="note heading my-3 text-lg wrap-anywhere">
      {m.new_round_next({
        billing: billingText(view.evening.plan.programme, won || moveOn ? after : view.number),
      })}
    </p>
    {#if cheeredAwards(view).some(needsSettling)}<p class="mb-3 font-semibold text-alarm">
        {m.tie_unsettled()}
      </p>{/if}
    {#if !won}
      <Switch
        label={m.new_round_move_on({ round: after })}
        checked={moveOn}
        onchange={(on: boolean) => (moveOn = on)}
      />
    {/if}
    <div class="mt-3 grid grid-cols-2 gap-3">
      <button class="btn" onclick={close}>{m.cancel()}</button>
      <button class="btn btn-host" onclick={agree} {@attach focus}>{m.agree()}</button>
    </div>
  </Dialog>
{/if}
