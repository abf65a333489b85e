# The lines that every door uses. docs/engines/house.md explains the slots.
lines:
  numbered-name: "{name} (no. {number})"
  number: "No. {number}"
  nameless: Nameless Key
  untitled: Untitled
  metals: [bronze, silver, gold]
  months: [January, February, March, April, May, June, July, August, September, October, November, December]
  date: "on {day} {month} {year}"
  no-date: on a day that the clock will not discuss
  ledger: "No. {number}: {name}, {metal}, from “{game}”, won {when}."
