<!-- Where a round has several goals: who has each, and which is played for now. -->
<script lang="ts">
  import { cardAt, goalAhead, winnersOf, type Solo } from '#lib/game/solo.ts';
  import { m } from '#lib/paraglide/messages.js';
  import { GOAL_LOOKS } from '#lib/ui/goal-texts.ts';
  import { winnerNames } from './texts.ts';

  const { solo }: { solo: Solo } = $props();
</script>

<dl class="heading">
  {#each cardAt(solo, 'person').rules.goals as goal (goal.id)}
    {const ahead = $derived(goal === goalAhead(solo))}
    {const own = $derived(winnersOf(solo, goal).includes('person'))}
    <div class={['panel', { ahead, own }]}>
      <dt>{GOAL_LOOKS[goal.id].name()}</dt>
      <dd>
        {winnerNames(solo, goal) || (ahead ? m.solo_in_play() : m.solo_to_come())}
      </dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 6px;
    margin-top: 14px;
    line-height: 1.2;
    text-align: center;
  }

  div {
    padding: 0.5rem 0.2rem;
  }

  dt {
    font-size: min(1.15rem, 5.4vw);
  }

  dd {
    font-size: min(1rem, 4.5vw);
  }

  .ahead {
    border-color: #a8620d;
    color: #451a03;
    background: #fbbf24;
  }

  .own {
    border-color: #0369a1;
    color: #082f49;
    background: #bae6fd;
  }
</style>
