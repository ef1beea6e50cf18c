<!-- A number as a token from the bag, sized by the font size around it. -->
<script lang="ts">
  interface Props {
    number: number;
    tone?: 'called' | 'latest' | 'uncalled' | 'missing';
    /** The draw at which it came. */
    order?: number;
  }

  const { number, tone = 'called', order }: Props = $props();
</script>

<span class="ball" data-tone={tone}>
  {number}{#if order}{' '}<sup>{order}</sup>{/if}
</span>

<style>
  .ball {
    position: relative;
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 1.75em;
    height: 1.75em;
    border: max(2px, 0.11em) solid #4cc2f7;
    border-radius: 50%;
    font-family: var(--font-display);
    font-weight: 700;
    line-height: 1;
    vertical-align: middle;
    color: var(--token-ink, #1c1917);
    background: var(--token-face, #fff1c4);
    box-shadow: 0 0.06em 0.12em #0005;
  }

  [data-tone='latest'] {
    z-index: 1;
    border-color: #dc2626;
    color: var(--token-ink, #b91c1c);
    scale: var(--latest-scale, 1.16);
  }

  [data-tone='uncalled'],
  [data-tone='missing'] {
    border-color: #0000;
    color: var(--dim);
    background: none;
    box-shadow: none;
  }

  [data-tone='missing'] {
    border: max(2px, 0.08em) dashed;
    color: var(--alarm);
  }

  sup {
    position: absolute;
    top: -0.6em;
    right: -0.75em;
    z-index: 2;
    min-width: 1.35em;
    padding: 0.12em 0.2em;
    border-radius: 1em;
    font-size: max(9px, 0.42em);
    line-height: 1.1;
    text-align: center;
    color: #fff;
    background: #075985;
  }
</style>
