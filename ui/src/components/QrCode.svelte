<!-- @component A QR code in black on white, with its quiet zone. -->
<script lang="ts">
  let { text, label }: { text: string; label: string } = $props();

  const modules = (rows: boolean[][]) =>
    rows.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : ""))).join("");
</script>

<!-- Only a host shows a code, so a guest never downloads the encoder. -->
{#await import("qr")}
  <svg aria-hidden="true"></svg>
{:then { encodeQR }}
  {const rows = $derived(encodeQR(text, "raw", { ecc: "low", border: 4 }))}
  <svg
    viewBox="0 0 {rows.length} {rows.length}"
    role="img"
    aria-label={label}
    shape-rendering="crispEdges"
    data-testid="qr-code"
  >
    <path d={modules(rows)} fill="#000" />
  </svg>
{/await}

<style>
  svg {
    display: block;
    width: min(100% - 10px, 380px, max(46vh, 240px));
    aspect-ratio: 1;
    margin-inline: auto;
    border-radius: var(--radius);
    background: #fff;
    box-shadow:
      0 0 0 4px var(--bg),
      0 0 0 5px var(--accent);
    forced-color-adjust: none;
  }
</style>
