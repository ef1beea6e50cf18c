<script lang="ts">
  import { getApp } from '#lib/app/app.svelte.ts';
  import { m } from '#lib/paraglide/messages.js';
  import Fieldset from './Fieldset.svelte';

  /** Excel's ten standard colours. */
  const SWATCHES = {
    '#C00000': m.colour_dark_red,
    '#FF0000': m.colour_red,
    '#FFC000': m.colour_orange,
    '#FFFF00': m.colour_yellow,
    '#92D050': m.colour_light_green,
    '#00B050': m.colour_green,
    '#00B0F0': m.colour_light_blue,
    '#0070C0': m.colour_blue,
    '#002060': m.colour_dark_blue,
    '#7030A0': m.colour_purple,
  };

  const app = getApp();
  const chosen = $derived(app.settings.emptyCellColor.toUpperCase());
</script>

<Fieldset legend={m.settings_colour()}>
  <div class="grid grid-cols-5 gap-2 py-1">
    {#each Object.entries(SWATCHES) as [colour, name] (colour)}
      <button
        class="grid h-10 place-items-center rounded-lg border border-line forced-color-adjust-none"
        style:background={colour}
        aria-label="{name()} {colour}"
        aria-pressed={colour === chosen}
        onclick={() => app.set({ emptyCellColor: colour })}
      >
        {#if colour === chosen}
          <span class="size-6 rounded-full bg-white leading-6 font-bold text-black">✓</span>
        {/if}
      </button>
    {/each}
  </div>
  <label class="flex min-h-11 cursor-pointer items-center justify-between">
    {m.colour_other()}
    <input
      type="color"
      class="h-9 w-14 cursor-pointer"
      value={chosen}
      oninput={(event) => app.set({ emptyCellColor: event.currentTarget.value })}
    />
  </label>
</Fieldset>
