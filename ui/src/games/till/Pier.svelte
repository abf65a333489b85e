<!-- @component The view from the booth: an awning, the sea and the pier, with whoever is there in front. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Sky } from "../../backend/generated/till";

  let { sky, children }: { sky: Sky; children: Snippet } = $props();
  const SPOKES = [0, 45, 90, 135, 180, 225, 270, 315];
  const FIREWORKS = [
    { at: "130 -130", colour: "#a6f0b0" },
    { at: "70 -10", colour: "#ff8fb1" },
    { at: "335 -40", colour: "#ffd76a" },
    { at: "290 40", colour: "#8fe6ff" },
  ];
</script>

<div class={["pier", sky]}>
  <svg viewBox="0 0 400 240" preserveAspectRatio="xMidYMax" aria-hidden="true">
    <circle class="sun" cx="62" cy={sky === "sunset" ? 138 : 52} r={sky === "sunset" ? 34 : 19} />
    {#if sky === "night"}
      {#each FIREWORKS as { at, colour } (at)}
        {#each SPOKES as angle (angle)}
          <path
            transform="translate({at}) rotate({angle})"
            d="M0 9v11m0 6v1M6 15v.1M12 29v.1"
            stroke={colour}
            stroke-width="2"
          />
        {/each}
      {/each}
    {:else}
      <path
        class="cloud"
        d="M286 22h70M306 10h26M-30 92h64M-8 81h20M96-34h56M112-45h20M270-130h84M292-142h34M10-190h60M26-201h22"
      />
      <path
        class="line"
        d="M112 34q7-7 12 1q5-8 12-3M262 56q5-5 9 1q4-6 9-2M70-110q8-8 14 1q6-9 14-3"
      />
    {/if}
    <path class="sea" d="M-600 150h1600v90H-600z" />
    <path class="ripple" d="M-560 168h1500M-600 184h1600" />
    <g transform="translate(346 98)">
      <circle class="line" r="40" />
      <path
        class="line"
        d="M-18 50L0 0l18 50M-110 50H600M-100 50v14m25-14v14m25-14v14m25-14v14m25-14v14m25-14v14m25-14v14"
      />
      {#each SPOKES as angle (angle)}
        <g transform="rotate({angle + 12})">
          <path class="line" d="M0 0v40" />
          <circle cy="40" r="5.5" fill={angle % 90 ? "#ffcf5c" : "#e85a48"} />
        </g>
      {/each}
    </g>
    <path class="far" d="M-20 152q22-16 64 0zM13 145l3-44h10l3 44zM14 92l7-8 7 8z" />
    <path d="M15 116h12l1 10H14z" fill="#e85a48" />
    <path d="M16 92h10v9H16z" fill="#ffcf5c" />
    <path class="rail" d="M-600 198h1600M-600 222h1600" />
    <path class="rail posts" d="M-600 219h1600" />
  </svg>
  {@render children()}
</div>

<style>
  .pier {
    position: relative;
    grid-area: pier;
    flex: 1 0 var(--least);
    overflow: hidden;
    container-type: size;
    background: linear-gradient(#4fb0e0, #d5f1f5 75%);
    --sun: #fff1b0;
    --sea: #2a8fb8;
    --far: #fffaf0;
  }
  .sunset {
    background: linear-gradient(#6a4c9c, #f0807c 45%, #ffd08a 75%);
    --sea: #5a5aa0;
    --far: #ffe6cf;
  }
  .night {
    background: linear-gradient(#0d1440, #3c4a94 75%);
    --sea: #16265a;
    --far: #8493cc;
  }
  /* The awning: stripes that each end in a scallop. */
  .pier::after {
    content: "";
    position: absolute;
    inset: 0 0 auto;
    height: clamp(16px, 11cqh, 40px);
    background: linear-gradient(90deg, var(--primary) 50%, #fff6e4 0) 50% / 64px;
    mask:
      linear-gradient(#000 0 0) top / 100% calc(100% - 13px) no-repeat,
      radial-gradient(16px 14px at top, #000 97%, #0000) calc(50% + 16px) 100% / 32px 14px repeat-x;
  }
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    stroke-linecap: round;
  }
  .sun {
    fill: var(--sun);
  }
  .sea {
    fill: var(--sea);
  }
  .far {
    fill: var(--far);
  }
  .line,
  .rail {
    fill: none;
    stroke: var(--far);
    stroke-width: 2;
  }
  .rail {
    stroke-width: 4;
  }
  .posts {
    stroke-width: 42;
    stroke-dasharray: 4 46;
    stroke-linecap: butt;
  }
  .cloud {
    stroke: var(--far);
    stroke-width: 18;
    opacity: 0.6;
  }
  .ripple {
    stroke: #fff4;
    stroke-width: 2;
    stroke-dasharray: 18 34 8 27;
  }
</style>
