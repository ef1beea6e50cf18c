<script lang="ts">
  import { getApp } from '#lib/app/app.svelte.ts';
  import Switch from '#lib/ui/Switch.svelte';
  import type { Settings } from '#lib/app/settings.ts';

  type Flag = {
    [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never;
  }[keyof Settings];

  const { name, label, hint }: { name: Flag; label: string; hint?: string } = $props();
  const app = getApp();
</script>

<Switch
  {label}
  {hint}
  checked={app.settings[name]}
  onchange={(on: boolean) => app.set({ [name]: on })}
/>
