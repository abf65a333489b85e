<!-- @component The days on which a pair played tonight's game. A day without one has no mark, and nothing counts a streak. -->
<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import type { Specials } from "../../backend/generated/protocol";
  import Button from "../../components/Button.svelte";
  import { formatDay } from "../../kit/dates";
  import { t } from "../../words";
  import { monthOf, shifted, weeksOf } from "./months";

  let { specials }: { specials: Specials } = $props();

  const { date: today, daysWon, daysTried } = $derived(specials);
  let monthsOn = $state(0);
  const month = $derived(shifted(monthOf(today), monthsOn));
  const weeks = $derived(weeksOf(month));
  const months = $derived([today, ...daysWon, ...daysTried].map(monthOf));

  function markOf(date: string) {
    if (daysWon.includes(date)) return "won";
    return daysTried.includes(date) ? "tried" : "none";
  }
</script>

<section aria-label={t("ui-tonight-calendar")} data-testid="calendar">
  <div class="month">
    <Button
      variant="quiet"
      icon={ChevronLeft}
      label={t("ui-tonight-earlier")}
      disabled={!months.some((other) => other < month)}
      data-repeats
      onclick={() => monthsOn--}
    />
    <h3 aria-live="polite">{formatDay(`${month}-01`, { month: "long", year: "numeric" })}</h3>
    <Button
      variant="quiet"
      icon={ChevronRight}
      label={t("ui-tonight-later")}
      disabled={!months.some((other) => other > month)}
      data-repeats
      onclick={() => monthsOn++}
    />
  </div>
  <table>
    <thead>
      <tr>
        {#each weeks[1] ?? [] as date (date)}
          <th scope="col">{date && formatDay(date, { weekday: "narrow" })}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each weeks as week, number (number)}
        <tr>
          {#each week as date, weekday (weekday)}
            <td aria-current={date === today ? "date" : undefined}>
              {#if date}
                {const mark = $derived(markOf(date))}
                <span
                  class={["day", mark]}
                  role="img"
                  aria-label={t("ui-tonight-day", {
                    mark,
                    date: formatDay(date, { dateStyle: "long" }),
                  })}
                  data-testid="day-{mark}"
                >
                  {formatDay(date, { day: "numeric" })}
                </span>
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="legend muted" aria-hidden="true">
    <span class="day won"></span>{t("ui-tonight-won")}
    <span class="day tried"></span>{t("ui-tonight-tried")}
  </p>
</section>

<style>
  .month {
    display: flex;
    align-items: center;
    justify-content: space-between;
    text-align: center;
  }
  h3 {
    font-size: var(--text-large);
  }
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }
  th,
  td {
    padding: 2px 0;
    color: var(--muted);
    font-size: min(1rem, 5vw);
  }
  .day {
    display: grid;
    place-items: center;
    width: min(2.1em, 100%);
    aspect-ratio: 1;
    margin: auto;
    border-radius: 50%;
  }
  .won {
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 700;
    box-shadow: var(--bevel);
  }
  .tried {
    border: 2px dotted var(--accent-text);
    color: var(--text);
  }
  [aria-current] .day {
    outline: 2px solid var(--text);
    outline-offset: 1px;
  }
  .legend {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    margin-top: var(--space-2);
    font-size: var(--text-small);
  }
  .legend .day {
    width: 1.1em;
    margin: 0;
    margin-inline-start: var(--space-2);
  }
</style>
