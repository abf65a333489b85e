export type JsonValue = number | string | boolean | Array<JsonValue> | { [key in string]: JsonValue } | null;
export type Role = "A" | "B";
export type ByRole<T> = { A: T; B: T };
export type Grade = "bronze" | "silver" | "gold";
export type Player = { id: string; name: string };
export type Theme = { primary: string; accent: string; background: string; headingFont: string }; // colours are always #rrggbb
export type RoleInfo = { name: string; blurb: string };
export type Players = { min: number; max: number };
/** A reading at the moment the state arrived. While `running`: elapsed += dt, remaining -= dt * rate (floor at 0). */
export type Clock = { elapsedMs: number; remainingMs: number | null; rate: number; running: boolean };
export type Phase = "briefing" | "playing" | "paused" | "debrief" | "won" | "lost";
export type PauseCause = "asked" | "away" | "handover" | "resumed";
export type StageInfo = { title: string; brief: string; keyName: string | null };
export type Award = { name: string; grade: Grade };
export type Streak = { current: number; best: number };
export type Play = {
  game: string; engine: string; title: string; theme: Theme; roles: ByRole<RoleInfo>;
  intro: string;                // Markdown, names filled in; only in the briefing, else ""
  role: Role; names: ByRole<string>;
  phase: Phase; pause: PauseCause | null;
  stage: number; stageCount: number | null; // from 1; null in an endless game
  stageInfo: StageInfo; nextStage: StageInfo | null; // nextStage only in a debrief
  attempt: number; deal: number;
  ready: ByRole<boolean>; clock: Clock;
  view: JsonValue;              // the engine's view; {} in briefing and paused
  scratch: { [key in string]: JsonValue }; // this seat's notepad, pencil...
  award: Award | null;          // the key just won (debrief, won)
  streak: Streak | null;        // endless games
  practice: boolean;            // no keys are awarded
  solo: boolean;                // one player holds both roles
  canSwap: boolean; partnerAway: boolean;
};
export type KeySlot = { stage: string; name: string; grade: Grade | null }; // grade: this pair's best (away from a table: this device's best)
export type Resume = { stage: number; role: Role | null };
export type Card = {
  id: string; engine: string; category: string; title: string; tagline: string; estimatedMinutes: number; difficulty: number;
  players: Players; theme: Theme; roles: ByRole<RoleInfo>; stageCount: number; keys: Array<KeySlot>;
  resumeOnly: boolean;
  added: boolean;               // imported by the user
  resume: Resume | null;        // `continue` works
};
export type Key = { game: string; gameTitle: string; stage: string; name: string; grade: Grade; wonAt: number /* Unix seconds */; partner: string | null /* null: solo */ };
export type Refusal = { reason: string; message: string };

export type LinkStatus = "idle" | "waiting" | "connecting" | "connected" | "reconnecting" | "failed";
/** `serving`: this device hosts two browsers and holds no seat. `browser` is set by the browser adapter. */
export type Seating = "none" | "host" | "guest" | "browser" | "pass-and-play" | "side-by-side" | "solo" | "serving";
export type Invitation = { urls: Array<string>; player: string | null /* name, once taken */ };
export type Knock = { name: string; digits: string };
export type Link = {
  status: LinkStatus; seating: Seating; partner: string | null;
  /** A sentence to show as it is. With kind "unreachable", "nobody-came", "no-network" or "blocked" the app keeps trying: offer the hotspot guide. */
  problem: string | null; problemKind: string | null;
  code: string | null; shortCode: string | null; // while hosting; `code` goes in the QR code
  browserUrls: Array<string>;   // of the first browser invitation not yet taken; the first goes in the QR code
  invitations: Array<Invitation>;
  knock: Knock | null;          // host: someone typed the short code; `admit` or `decline`
  digits: string | null;        // guest: waiting to be admitted, show these four digits
};
export type Settings = { sound: boolean; textPercent: number /* 100..200 */ };
export type LastTable = { partner: string; hosting: boolean; game: string | null /* title */ };
export type Notice = { kind: string; message: string }; // kinds "unsaved" (keys are shown as unsaved) and "damaged"
export type Severity = "error" | "warning";
export type Diagnostic = { severity: Severity; line: number; column: number; message: string; fix: string };
export type Import = { file: string; game: string | null /* id, when it was added */; diagnostics: Array<Diagnostic> };
export type State = {
  me: Player;                   // name "" until first run has asked
  settings: Settings; link: Link;
  play: Play | null;
  secondPlay: Play | null;      // side by side only: seat 1 (`play` is seat 0)
  keys: Array<Key>;
  library: Array<Card>;         // the host's while at a table, else this device's
  partners: Array<Player>;      // people this device has played with
  lastTable: LastTable | null;  // `reconnect` goes there
  notices: Array<Notice>; import: Import | null;
};
export type SeatCommand =
  | { type: "start"; game: string; role?: Role; seed?: number; stage?: number /* preview from this stage: practice */ }
  | { type: "generate"; engine: string; options: JsonValue; role?: Role; seed?: number } // endless and practice games
  | { type: "continue"; game: string; role?: Role }
  | { type: "ready" }           // in pass-and-play, side-by-side and solo, one `ready` turns both keys
  | { type: "act"; action: JsonValue }
  | { type: "pause" }
  | { type: "swap" }            // when play.canSwap; at `won` it starts the game again with roles swapped
  | { type: "scratch"; key: string; value: JsonValue }
  | { type: "leave" };
export type Layout = "pass-and-play" | "side-by-side";
export type DeviceCommand =
  | { type: "name"; name: string }
  | { type: "settings"; sound?: boolean; textPercent?: number }
  | { type: "host" }
  | { type: "invite-browser"; both?: boolean } // opens a table if none is open
  | { type: "join"; code: string }
  | { type: "admit" } | { type: "decline" }
  | { type: "reconnect" }
  | { type: "one-device"; layout?: Layout; partner?: string /* name */ }
  | { type: "hand-over" }       // pass-and-play: `play` becomes the other seat's; a running stage pauses with cause "handover" (the cover screen)
  | { type: "close-table" }     // back to home; unfinished games are kept
  | { type: "recognise"; player: string } // host: my current partner is this earlier partner (id): merge keys and saves
  | { type: "forget"; player: string }
  | { type: "add-game"; file: string; base64: string } // the file's bytes; the result is state.import
  | { type: "remove-game"; game: string }
  | { type: "dismiss" };        // clears notices and import
/** `attempt`: always send play.attempt with seat commands made in a game. `seat`: side by side only. */
export type Command = (SeatCommand | DeviceCommand) & { id?: number; attempt?: number; seat?: number };
export type Update = ({ type: "state" } & State) | { type: "ok"; id: JsonValue } | ({ type: "refused"; id: JsonValue } & Refusal);

// ---- The seat protocol, which the browser adapter speaks as JSON text frames on ws://<page host>/seat ----
export type Pass = { type: "token"; token: string; browser?: string } | { type: "secret"; secret: string } | { type: "knock" } | { type: "return" };
/** First frame. Browser: pass = token from the URL's fragment (`/#<token>`), player = null, epoch = random 32 bits per page load, protocol = 1. */
export type Hello = { protocol: number; epoch: number; pass: Pass; player: Player | null };
export type Stamp = { deal: number; phase: Phase }; // play.deal and play.phase on screen when the command was made
export type ToHost =
  | ({ type: "hello" } & Hello)
  | { type: "command"; seq: number /* 1, 2, ... per epoch */; command: SeatCommand; attempt: number | null; stamp: Stamp | null }
  | { type: "name"; name: string }
  | { type: "pong"; sentAt: number }
  | { type: "goodbye" };
export type SeatView = { me: Player; partner: Player | null; partnerAway: boolean; play: Play | null };
export type ToSeat =
  | { type: "welcome"; table: number }  // resend every command not yet `saved`, in order; if `table` differs from the last welcome, drop them instead
  | { type: "knocking" }
  | ({ type: "turned-away" } & Refusal) // final: show it, stop reconnecting (also sent when the host closes the table or another tab takes the seat)
  | { type: "shelf"; library: Array<Card>; keys: Array<Key> }
  | ({ type: "view" } & SeatView)       // me.name is "" until a browser has sent `name`
  | { type: "answer"; seq: number; refusal: Refusal | null } // may repeat after a resend
  | { type: "saved"; seq: number }      // everything up to seq is on the host's disk
  | { type: "ping"; sentAt: number };   // every 500 ms: answer with pong; 3 s of silence means reconnect. Ignore unknown types.
