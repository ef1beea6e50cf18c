<script lang="ts">
  import { untrack } from 'svelte';
  import Dialog from '#lib/app/Dialog.svelte';
  import { formatCode } from '#lib/game/cards/code.ts';
  import { m } from '#lib/paraglide/messages.js';
  import Switch from '#lib/ui/Switch.svelte';
  import TextField from '#lib/ui/TextField.svelte';
  import type { Table } from '#lib/table/table.ts';
  import { readSetRequest, type SetRequest } from '#lib/ui/set-request.ts';

  const { table, onclose }: { table: Table; onclose: () => void } = $props();
  const out = untrack(() => table.view.evening.plan.set);
  const known = untrack(() => out ?? table.view.evening.plan.printed[0]);

  let code = $state(known?.code ?? '');
  let count = $state(String(known?.count ?? ''));
  let pauseOnWin = $state(out?.pauseOnWin ?? true);
  let request: SetRequest | undefined = $state.raw();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    request = readSetRequest(code, count);
    if (!request.set) return;
    const set = { code: formatCode(request.set.code), count: request.set.count, pauseOnWin };
    table.send({ type: 'followSet', set });
    onclose();
  }

  function stop(): void {
    table.send({ type: 'followSet', set: null });
    onclose();
  }
</script>

<Dialog label={m.set_in_play()} titled class="max-w-sm" {onclose}>
  <form class="grid gap-3" onsubmit={submit}>
    <p class="text-sm text-muted">{m.set_text()}</p>
    <TextField label={m.set_code()} refusal={request?.codeRefusal} bind:value={code} />
    <TextField
      label={m.set_count()}
      refusal={request?.countRefusal}
      inputmode="numeric"
      bind:value={count}
    />
    <Switch
      label={m.set_pause()}
      checked={pauseOnWin}
      onchange={(on: boolean) => (pauseOnWin = on)}
    />
    <button class="btn btn-host">{m.set_start()}</button>
    {#if table.view.evening.plan.set}<button type="button" class="btn" onclick={stop}>
        {m.set_stop()}
      </button>{/if}
  </form>
</Dialog>
