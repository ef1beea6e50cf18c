<!-- The stage with no game on it, and the reason. -->
<script lang="ts">
  import './stage.css';
  import { resolve } from '$app/paths';
  import { m } from '#lib/paraglide/messages.js';
  import Scenery from './art/Scenery.svelte';
  import Fit from './Fit.svelte';
  import Sign from './Sign.svelte';

  const { text }: { text: string } = $props();
</script>

<div class="stage">
  <Scenery backdrop="tinsel" />
  <Sign title={m.stage_sign()} logo="" />
  <div class="words">
    <Fit>
      <p role="status" class="lettering">{text}</p>
      <a href={resolve('/')}>{m.stage_home()}</a>
    </Fit>
  </div>
</div>

<style>
  .words {
    position: relative;
    flex: 1;
    width: 70%;
  }

  p {
    margin-bottom: 0.4em;
    font-size: 2.6em;
  }

  a {
    text-decoration: underline;
  }
</style>
