<script lang="ts">
  import '../../styles/all-utilities.css';
  import Page from '#lib/app/Page.svelte';
  import Guide from '#lib/guide/Guide.svelte';
  import { m } from '#lib/paraglide/messages.js';
</script>

<Page title={m.title_rules()} class="mx-auto grid max-w-2xl grid-cols-1 gap-4 px-3 py-4">
  <Guide />
</Page>
