<script lang="ts">
  import { getApp } from '#lib/app/app.svelte.ts';
  import Lazy from '#lib/app/Lazy.svelte';
  import { CHANT_BOOKS, type Settings } from '#lib/app/settings.ts';
  import { m } from '#lib/paraglide/messages.js';
  import Choice from '#lib/ui/Choice.svelte';
  import SettingSwitch from './SettingSwitch.svelte';
  import VoicePicker from './VoicePicker.svelte';

  const BOOK_NAMES = { south: m.book_south, central: m.book_central, north: m.book_north };

  const app = getApp();
  let writing = $state(false);
</script>

<SettingSwitch name="voiceEnabledMaster" label={m.sound_host()} />
{#if app.settings.voiceEnabledMaster}
  <SettingSwitch name="sayTwice" label={m.sound_twice()} />
{:else}
  <SettingSwitch name="chime" label={m.sound_chime()} />
{/if}
<SettingSwitch name="voiceEnabledPlayer" label={m.sound_player()} />
<VoicePicker />
<hr class="my-2 border-line" />
<SettingSwitch name="chants" label={m.sound_chants()} hint={m.sound_chants_hint()} />
<SettingSwitch name="hostSings" label={m.sound_sings()} hint={m.sound_sings_hint()} />
{#if app.settings.chants || app.settings.hostSings}
  <Choice
    label={m.sound_book()}
    options={CHANT_BOOKS}
    textOf={(book: Settings['chantBook']) => BOOK_NAMES[book]()}
    value={app.settings.chantBook}
    onchange={(chantBook: Settings['chantBook']) => app.set({ chantBook })}
  />
  <button class="btn my-1 w-full" onclick={() => (writing = true)}>{m.verses_own()}</button>
{/if}
{#if writing}
  <Lazy
    module={import('#lib/studio/OwnVerses.svelte')}
    props={{ onclose: () => (writing = false) }}
  />
{/if}
