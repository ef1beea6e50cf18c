<!-- A wrapped box, for a prize with no photograph. -->
<svg viewBox="0 0 100 100" aria-hidden="true">
  <ellipse cx="50" cy="95" rx="40" ry="4" fill="#0006" />
  <rect x="17" y="46" width="66" height="48" rx="2.5" fill="#d5202f" />
  <path d="M66 46h17v45.5a2.5 2.5 0 01-2.5 2.5H66z" fill="#a81226" />
  <path d="M44 46h12v48H44z" fill="#ffd257" />
  <path d="M17 46h66v7H17z" fill="#3b0a1455" />
  <rect x="11" y="33" width="78" height="15" rx="2.5" fill="#f0393f" />
  <path d="M43 33h14v15H43z" fill="#ffe68c" />
  <g fill="#ffd257" stroke="#b9720f" stroke-linejoin="round">
    <path d="M50 32C40 6 20 8 22 21c1 9 14 12 28 11zM50 32C60 6 80 8 78 21c-1 9-14 12-28 11z" />
    <path
      d="M48 31c-7-12-18-14-17-8 1 4 8 7 17 8zM52 31c7-12 18-14 17-8-1 4-8 7-17 8z"
      fill="#c47f17"
    />
    <rect x="44" y="25" width="12" height="10" rx="4" fill="#ffe68c" />
  </g>
  <path
    d="M8 12l1.5 5 5 1.5-5 1.5L8 25l-1.5-5-5-1.5 5-1.5zM92 56l1.2 4 4 1.2-4 1.2-1.2 4-1.2-4-4-1.2 4-1.2zM88 4l1 3 3 1-3 1-1 3-1-3-3-1 3-1z"
    fill="#fff6dc"
  />
</svg>

<style>
  svg {
    width: 100%;
    height: 100%;
  }
</style>
