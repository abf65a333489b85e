// The game that every move is timed in: the guest has the till, and puts a coin on the tray and takes it back.

export const START = { type: "start", game: "ticket-booth", role: "A", seed: 1 };

/** An even number of these leaves the till as it was. */
export const tillMoves = (count) =>
  Array.from({ length: count }, (_, at) => ({
    type: "act",
    action: { type: at % 2 ? "take" : "give", coin: 10 },
  }));
