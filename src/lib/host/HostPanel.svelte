<script lang="ts">
  import { onMount } from 'svelte';
  import { getApp } from '#lib/app/app.svelte.ts';
  import { m } from '#lib/paraglide/messages.js';
  import ClaimButton from '#lib/party/ClaimButton.svelte';
  import PartyTools from '#lib/party/PartyTools.svelte';
  import Standings from '#lib/party/Standings.svelte';
  import { frameBehind } from '#lib/ui/next-frame.svelte.ts';
  import Switch from '#lib/ui/Switch.svelte';
  import Toast from '#lib/ui/Toast.svelte';
  import AutoButton from './AutoButton.svelte';
  import Board from './Board.svelte';
  import GuardedButton from './GuardedButton.svelte';
  import HeroInView from './HeroInView.svelte';
  import History from './History.svelte';
  import OwnCard from './OwnCard.svelte';
  import Progress from './Progress.svelte';
  import RoundStatus from './RoundStatus.svelte';
  import { listenForKeys } from './shortcuts.ts';
  import { useHost } from './use-host.svelte.ts';

  /** Set when someone has just asked to host: on a phone the panel arrives out of sight. */
  const { takeFocus }: { takeFocus: boolean } = $props();
  const app = getApp();
  const host = useHost();
  const bag = $derived(app.settings.realBag);
  // The drawn number shows first, and the records of it a frame later.
  const records = frameBehind(() => {
    const { called, order, marks, set } = host;
    return { called, order, marks, standings: set.standings, ownNews: host.ownNews.value };
  });
  const { called, order, marks, standings, ownNews } = $derived(records.current);
  let panel: HTMLElement;
  let claims: { open(typed?: string): void };

  const refusal = $derived.by(() => {
    if (host.windows.others.claim) return m.claim_elsewhere();
    const number = host.refused.value;
    const draw = number && host.order.get(number);
    return number && draw ? m.called_at({ number, draw }) : '';
  });

  onMount(() => {
    if (!takeFocus || app.dialogs.anyOpen) return;
    panel.querySelector('button')?.focus({ preventScroll: true });
    if (panel.getBoundingClientRect().top > innerHeight / 2) panel.scrollIntoView();
  });

  $effect(() => listenForKeys({ ' ': () => host.draw() }));
</script>

<section aria-labelledby="host-title" class="@container" bind:this={panel}>
  <div class="flex min-h-9 flex-wrap items-center gap-x-3 px-1">
    <h2 id="host-title" class="heading mr-auto text-xl text-host">{m.host()}</h2>
    <Progress {host} drawn={called.length} />
  </div>

  <div class="grid grid-cols-1 gap-3 @2xl:grid-cols-2">
    <div class="panel grid grid-cols-1 content-between gap-2 p-3">
      <div class="grid gap-2" data-controls>
        <div class="flex gap-2">
          <GuardedButton
            class="btn btn-host min-h-14 flex-1 text-2xl"
            disabled={host.finished}
            onpress={() => host.draw()}
          >
            {m.draw()}
          </GuardedButton>
          {#if app.settings.autoCallEnabled}<AutoButton {host} class="flex-1 *:text-xl" />{/if}
        </div>
        <div class="flex flex-wrap gap-2 *:flex-auto *:px-2">
          <GuardedButton class="btn" disabled={!host.latest} onpress={() => host.undo()}>
            {m.undo_draw()}
          </GuardedButton>
          <button class="btn" onclick={() => host.newRound()}>{m.new_round()}</button>
          <ClaimButton {host} bind:this={claims} />
        </div>
      </div>
      <div class="min-h-5 text-center text-sm text-muted"><RoundStatus {host} /></div>
      <HeroInView {host} />
      <History {called} />
      <Standings
        out={host.set.out}
        {standings}
        drawn={called.length}
        oncheck={(sheet: number) => claims.open(String(sheet))}
      />
    </div>

    <div class="panel px-3 pt-3 pb-1 contain-content">
      <div data-bag={bag || undefined}>
        <Board
          label={m.board()}
          order={bag ? host.order : order}
          onpick={bag ? (number: number) => host.call(number) : undefined}
        />
      </div>
      {#if bag}
        <div class="sticky bottom-2 z-10 pointer-events-none"><Toast text={refusal} /></div>
      {/if}
      <div class="text-sm">
        <Switch
          label={m.real_bag()}
          checked={bag}
          onchange={(realBag: boolean) => app.set({ realBag })}
        />
      </div>
    </div>

    <div><OwnCard {host} {marks} news={ownNews} /></div>
    <PartyTools {host} />
  </div>
</section>
