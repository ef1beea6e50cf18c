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
    --ring: max(2px, 0.11em);
    display: inline-block;
    flex: none;
    width: 1.75em;
    height: 1.75em;
    border: var(--ring) solid var(--token-ring, #4cc2f7);
    border-radius: 50%;
    font-family: var(--font-display);
    font-weight: 700;
    line-height: calc(1.75em - 2 * var(--ring));
    text-align: center;
    vertical-align: middle;
    color: var(--token-ink, #1c1917);
    background: var(--token-face, #fff1c4);
  }

  [data-tone='latest'] {
    border-color: #dc2626;
    color: var(--token-ink, #b91c1c);
    transform: scale(var(--latest-scale, 1.16));
  }

  [data-tone='uncalled'],
  [data-tone='missing'] {
    border-color: #0000;
    color: var(--dim);
    background: none;
  }

  [data-tone='missing'] {
    border-style: dashed;
    border-color: currentColor;
    color: var(--alarm);
  }

  sup {
    position: static;
    float: right;
    margin: -0.68em -0.62em 0 -2em;
    min-width: 1.1em;
    padding: 0.03em 0.16em;
    border-radius: 1em;
    font-size: max(12px, 0.45em);
    line-height: 1.05;
    color: #fff;
    background: #075985;
  }
</style>
