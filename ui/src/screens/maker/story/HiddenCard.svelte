<!-- @component The card to hide for "Go and find it": to print as a picture, or to copy out by hand. -->
<script lang="ts">
  import Printer from "@lucide/svelte/icons/printer";
  import { encodeQR } from "qr";
  import Button from "../../../components/Button.svelte";
  import { toast } from "../../../kit/messages.svelte";
  import { saveFile } from "../../../kit/sharing";
  import { t } from "../../../words";

  let { words }: { words: string[] } = $props();

  const [WIDTH, HEIGHT, CODE_SIDE] = [900, 1000, 480];
  let picture = $state.raw<Blob | null>(null);

  function draw(canvas: HTMLCanvasElement) {
    const pen = canvas.getContext("2d");
    if (!pen) return;
    pen.fillStyle = "#fff";
    pen.fillRect(0, 0, WIDTH, HEIGHT);
    Object.assign(pen, {
      fillStyle: "#000",
      lineWidth: 3,
      textAlign: "center",
      textBaseline: "middle",
    });
    pen.strokeRect(20, 20, WIDTH - 40, HEIGHT - 40);
    const rows = encodeQR(words.join(" "), "raw", { border: 1 });
    const dot = Math.floor(CODE_SIDE / rows.length);
    const left = Math.round((WIDTH - dot * rows.length) / 2);
    rows.forEach((row, y) =>
      row.forEach((isOn, x) => isOn && pen.fillRect(left + x * dot, 80 + y * dot, dot, dot)),
    );
    pen.font = '700 52px "Atkinson Hyperlegible Next", sans-serif';
    words.forEach((word, at) => {
      const [x, y] = [60 + (at % 3) * 260, 610 + Math.floor(at / 3) * 110];
      pen.strokeRect(x, y, 260, 110);
      pen.fillText(word, x + 130, y + 57, 240);
    });
    canvas.toBlob((blob) => (picture = blob));
  }

  function save() {
    if (!picture) return;
    const file = new File([picture], "two-keys-card.png", { type: "image/png" });
    saveFile(file).catch(() => toast(t("ui-maker-not-sent")));
  }
</script>

<section class="stack">
  <h3 class="eyebrow">{t("ui-maker-card")}</h3>
  <p class="muted">{t("ui-maker-card-note")}</p>
  <div role="img" aria-label={words.join(", ")} data-testid="hidden-card">
    <canvas width={WIDTH} height={HEIGHT} {@attach draw}></canvas>
  </div>
  <Button icon={Printer} data-testid="save-card" onclick={save}>{t("ui-maker-save-card")}</Button>
</section>

<style>
  canvas {
    display: block;
    width: min(100%, 280px);
    margin: var(--space-2) auto;
    box-shadow: var(--shadow);
    rotate: -1deg;
  }
</style>
