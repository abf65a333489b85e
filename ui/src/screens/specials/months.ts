// Months as `YYYY-MM`, laid out for a calendar.

const dayOf = (month: string, day: number, monthsOn = 0) =>
  new Date(Date.UTC(Number(month.slice(0, 4)), Number(month.slice(5, 7)) - 1 + monthsOn, day));

export const monthOf = (date: string): string => date.slice(0, 7);

export const shifted = (month: string, months: number): string =>
  monthOf(dayOf(month, 1, months).toISOString());

/** Its dates in weeks from Monday, with null outside the month. */
export function weeksOf(month: string): (string | null)[][] {
  const before = (dayOf(month, 1).getUTCDay() + 6) % 7;
  const count = Math.ceil((before + dayOf(month, 0, 1).getUTCDate()) / 7);
  return Array.from({ length: count }, (_, week) =>
    Array.from({ length: 7 }, (_, day) => {
      const date = dayOf(month, week * 7 + day + 1 - before)
        .toISOString()
        .slice(0, 10);
      return monthOf(date) === month ? date : null;
    }),
  );
}
