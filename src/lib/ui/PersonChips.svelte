<!-- People to pick from, each with the note that tells namesakes apart. -->
<script lang="ts">
  import type { KnownPerson } from '#lib/game/evening/people.ts';
  import { m } from '#lib/paraglide/messages.js';
  import { personText } from './award-texts.ts';

  interface Props {
    people: readonly KnownPerson[];
    chosen?: string;
    onpick: (person: KnownPerson) => void;
  }

  const { people, chosen, onpick }: Props = $props();
  const SHOWN = 6;
  /** Namesakes stand together, or the first would be taken for the only one. */
  const shown = $derived.by(() => {
    const names = [...new Set(people.slice(0, SHOWN).map(({ name }) => name))];
    return names.flatMap((name) => people.filter((person) => person.name === name)).slice(0, SHOWN);
  });
</script>

{#if people.length}
  <div role="group" aria-label={m.names_used()} class="mt-1.5 flex flex-wrap items-center gap-1.5">
    {#each shown as person (person.id)}
      <button
        type="button"
        class="chip text-left wrap-anywhere"
        aria-label={personText(person)}
        aria-pressed={person.id === chosen}
        onclick={() => onpick(person)}
      >
        <span>
          <bdi>{person.label}</bdi>
          {#if person.note}<bdi class="text-sm font-normal">({person.note})</bdi>{/if}
        </span>
      </button>
    {/each}
    {#if people.length > SHOWN}
      <span class="text-sm text-muted">{m.people_more({ count: people.length - SHOWN })}</span>
    {/if}
  </div>
{/if}
