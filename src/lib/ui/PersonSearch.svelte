<!-- Finds one of these people by any words of their name or note. -->
<script lang="ts">
  import { findPeople, type KnownPerson } from '#lib/game/evening/people.ts';
  import { m } from '#lib/paraglide/messages.js';
  import PersonChips from './PersonChips.svelte';
  import TextField from './TextField.svelte';

  interface Props {
    people: readonly KnownPerson[];
    /** Those who are offered before anything is typed. */
    likely: readonly KnownPerson[];
    chosen?: string;
    onpick: (person: KnownPerson) => void;
  }

  const { people, likely, chosen, onpick }: Props = $props();
  let typed = $state('');
  const found = $derived(typed || !likely.length ? findPeople(people, typed) : likely);
</script>

<TextField label={m.people_find()} words bind:value={typed} />
<PersonChips people={found} {chosen} {onpick} />
{#if !found.length}<p class="mt-1.5 text-sm text-muted">{m.people_none_found()}</p>{/if}
