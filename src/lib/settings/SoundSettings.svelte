<script lang="ts">
  import { getApp } from '#lib/app/app.svelte.ts';
  import { m } from '#lib/paraglide/messages.js';
  import { previewLine } from '#lib/voice/lines.ts';
  import { pickPack } from '#lib/voice/pack.ts';
  import { Speaker } from '#lib/voice/speaker.ts';
  import Fieldset from './Fieldset.svelte';
  import SettingSwitch from './SettingSwitch.svelte';

  const PACKS = __VOICE_PACKS__;
  const GENDERS = { female: m.voice_female, male: m.voice_male };
  const ACCENTS = { south: m.accent_south, north: m.accent_north, central: m.accent_central };

  const app = getApp();
  const speaker = app.service(Speaker);
  const chosen = $derived(pickPack(PACKS, app.settings.voice));
</script>

<Fieldset legend={m.settings_sound()}>
  <SettingSwitch name="voiceEnabledMaster" label={m.sound_host()} />
  <SettingSwitch name="voiceEnabledPlayer" label={m.sound_player()} />
  <SettingSwitch name="sayTwice" label={m.sound_twice()} />
  <SettingSwitch name="chants" label={m.sound_chants()} hint={m.sound_chants_hint()} />
  <div role="radiogroup" aria-labelledby="voices" class="mt-1">
    <p id="voices" class="text-sm font-semibold">{m.voice()}</p>
    {#each PACKS as { id, name, gender, accent } (id)}
      <div class="flex items-center gap-2 py-0.5">
        <label class="flex min-h-10 flex-1 cursor-pointer items-center gap-2 leading-tight">
          <input
            type="radio"
            name="voice"
            class="size-5 flex-none accent-violet-600"
            checked={id === chosen?.id}
            onchange={() => app.set({ voice: id })}
          />
          <span>
            {name}
            <small class="block text-muted">{GENDERS[gender]()}, {ACCENTS[accent]()}</small>
          </span>
        </label>
        <button class="btn min-h-9 text-sm" onclick={() => speaker.say(previewLine(id))}>
          {m.voice_preview()}<span class="sr-only"> {name}</span>
        </button>
      </div>
    {/each}
  </div>
  {#if chosen}
    <p class="mt-1 text-xs wrap-anywhere text-muted" lang="en">
      {chosen.credit} ({chosen.licence})
    </p>
  {/if}
</Fieldset>
