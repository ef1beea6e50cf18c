<script lang="ts">
  import { resolve } from '$app/paths';
  import Page from '#lib/app/Page.svelte';
  import { m } from '#lib/paraglide/messages.js';

  /** Each text is a list: one step a line, with its lead-in before a colon. */
  const SECTIONS = [
    { id: 'play', title: m.guide_play_title, steps: m.guide_play },
    { id: 'verdicts', title: m.guide_verdicts_title, steps: m.guide_verdicts },
    { id: 'bingo', title: m.bingo90, steps: m.guide_bingo },
    { id: 'host', title: m.guide_host_title, steps: m.guide_host },
    { id: 'room', title: m.guide_room_title, steps: m.guide_room },
    { id: 'keys', title: m.guide_keys_title, steps: m.guide_keys },
  ];
</script>

<Page title={m.title_rules()} class="mx-auto grid max-w-2xl grid-cols-1 gap-4 px-3 pt-3">
  <h1 class="heading text-4xl">{m.how_to_play()}</h1>
  <p class="text-lg">{m.guide_intro()}</p>
  {#each SECTIONS as { id, title, steps } (id)}
    <section {id} class="panel break-inside-avoid p-4">
      <h2 class="heading text-2xl text-host">{title()}</h2>
      <ul class="mt-2 grid list-disc gap-2 pl-5 marker:text-host">
        {#each steps().split('\n') as step (step)}
          {const lead = $derived(step.indexOf(':') + 1)}
          <li><b>{step.slice(0, lead)}</b>{step.slice(lead)}</li>
        {/each}
      </ul>
    </section>
  {/each}
  <p class="flex flex-wrap gap-2 *:flex-auto print:hidden">
    <a class="btn btn-player" href={resolve('/')}>{m.back_to_game()}</a>
    <a class="btn" href={resolve('print/')}>{m.print_link()}</a>
    <a class="btn" href={resolve('stage/')}>{m.stage_link()}</a>
  </p>
</Page>
