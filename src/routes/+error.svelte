<script lang="ts">
  import { resolve } from '$app/paths';
  import { m } from '#lib/paraglide/messages.js';
</script>

<main class="grid justify-items-center gap-4 px-4 py-20 text-center">
  <h1 class="heading text-3xl">{m.page_failed()}</h1>
  <a class="btn btn-player" href={resolve('/')} data-sveltekit-reload>{m.back_to_game()}</a>
</main>
