<!-- How many are in the room, and the latest to come. -->
<script lang="ts">
  import { m } from '#lib/paraglide/messages.js';
  import type { RoomFacts } from '#lib/room/stage-room.ts';
  import Fit from '../../Fit.svelte';

  const { room, shown }: { room: RoomFacts; shown: number } = $props();

  // Names may repeat, and only a new one should pop in.
  const arrivals = $derived(
    room.arrivals
      .map((name, place, all) => {
        const namesakes = all.slice(0, place).filter((other) => other === name);
        return { name, key: `${namesakes.length} ${name}` };
      })
      .slice(-shown)
      .reverse(),
  );
</script>

<Fit>
  <p>{room.guests ? m.stage_guests({ count: room.guests }) : m.stage_no_guests()}</p>
  <ul aria-label={m.stage_arrivals()}>
    {#each arrivals as { name, key } (key)}<li><bdi>{name}</bdi></li>{/each}
  </ul>
</Fit>

<style>
  p {
    color: #ffd9ec;
  }

  li {
    display: inline-block;
    margin: 0.35em 0.16em 0;
    padding: 0.1em 0.65em;
    border: 0.06em solid #ffd96888;
    border-radius: 1em;
    font: 700 1em / 1.3 var(--font-display);
    background: #1a082ecc;
    animation: stage-pop 0.5s var(--spring);

    &:first-child {
      color: #3b0a14;
      background: #ffd968;
    }
  }
</style>
