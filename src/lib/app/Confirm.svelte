<script lang="ts">
  import { m } from '#lib/paraglide/messages.js';
  import Dialog from './Dialog.svelte';
  import type { Question } from './dialogs.svelte.ts';

  const { question }: { question: Question } = $props();
</script>

<Dialog label={question.title} class="max-w-sm" onclose={() => question.answer(false)}>
  <h2 class="heading text-2xl">{question.title}</h2>
  <p class="mt-2 text-muted">{question.text}</p>
  <div class="mt-5 grid grid-cols-2 gap-3">
    <button class="btn" onclick={() => question.answer(false)}>{m.cancel()}</button>
    <button class="btn btn-player" onclick={() => question.answer(true)}>{m.agree()}</button>
  </div>
</Dialog>
