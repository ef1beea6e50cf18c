<script lang="ts">
  import { untrack } from 'svelte';
  import { getApp } from '#lib/app/app.svelte.ts';
  import Dialog from '#lib/app/Dialog.svelte';
  import { m } from '#lib/paraglide/messages.js';
  import Switch from '#lib/ui/Switch.svelte';
  import TextField from '#lib/ui/TextField.svelte';
  import type { SetInPlay } from './set-in-play.svelte.ts';
  import { followSet, readSetRequest, type SetRequest } from './set-request.ts';

  const { set, onclose }: { set: SetInPlay; onclose: () => void } = $props();
  const app = getApp();
  const out = untrack(() => set.out);

  let code = $state(out?.code ?? '');
  let count = $state(String(out?.count ?? ''));
  let pauseOnWin = $state(out?.pauseOnWin ?? true);
  let request: SetRequest | undefined = $state.raw();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    request = readSetRequest(code, count);
    if (!request.set) return;
    followSet(app, request.set, pauseOnWin);
    onclose();
  }

  function stop(): void {
    set.stop();
    onclose();
  }
</script>

<Dialog label={m.set_in_play()} titled class="max-w-sm" {onclose}>
  <form class="grid gap-3" onsubmit={submit}>
    <p class="text-sm text-muted">{m.set_text()}</p>
    <TextField label={m.set_code()} problem={request?.codeProblem} bind:value={code} />
    <TextField
      label={m.set_count()}
      problem={request?.countProblem}
      inputmode="numeric"
      bind:value={count}
    />
    <Switch
      label={m.set_pause()}
      checked={pauseOnWin}
      onchange={(on: boolean) => (pauseOnWin = on)}
    />
    <button class="btn btn-host">{m.set_start()}</button>
    {#if set.out}<button type="button" class="btn" onclick={stop}>{m.set_stop()}</button>{/if}
  </form>
</Dialog>
