//! A pair who defuse by reading the English of the Expert's manual. They share no code with the engine's interpreter.

pub mod live;
pub mod reading;

use rand::Rng as _;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use two_keys_rules::{ByRole, Clock, Rng, Role};

use super::{Bot, Kit, Step};
use live::{Talk, squares};
use reading::{Manual, texts};

pub const KIT: Kit =
    Kit { engine: "defuse", bot: |_| Box::new(Pair::default()), stray_action, redraw_secrets, forbidden_fields };

/// The pair break off to tend a module when it is this close to falling due.
const TEND_WITHIN_MS: u64 = 15_000;

#[derive(Default)]
struct Pair {
    manual: Option<Manual>,
}

impl Bot for Pair {
    fn step(&mut self, views: &ByRole<Value>, clock: Clock) -> Step {
        let manual = self.manual.get_or_insert_with(|| Manual::read(views.b["manual"].as_str().unwrap()));
        let (device, panel) = (&views.a["device"], next_module(&views.a, clock));
        if let Some(instrument) = instruments(&views.b).find(|it| it["position"] == panel["position"]) {
            let (role, mut action) = Talk { manual, device, face: panel, instrument, clock }.next_move();
            action["module"] = panel["position"].clone();
            return Step::Act(role, action);
        }
        let mut action = match panel["kind"].as_str().unwrap() {
            "wires" => json!({ "type": "cut", "index": manual.wire_to_cut(device, panel) }),
            "button" => match panel["strip"].as_str() {
                None => json!({ "type": manual.tap_or_hold(device, panel) }),
                Some(strip) => {
                    let digit = manual.release_digit(strip);
                    let wait =
                        (0..).step_by(100).find(|&ms| timer_text(clock.later(ms)).contains(digit) || ms > 60_000);
                    match wait.unwrap() {
                        0 => json!({ "type": "release", "timerText": timer_text(clock) }),
                        ms => return Step::Wait(ms),
                    }
                }
            },
            "keypad" => {
                let next = manual.keypad_order(panel)[texts(&panel["pressed"]).len()];
                json!({ "type": "press", "symbol": panel["symbols"][next] })
            }
            "passwords" => json!({ "type": "submit", "word": manual.passwords(panel)[0] }),
            "morse" => json!({ "type": "tune", "setting": manual.setting(panel) }),
            "sayItBack" => {
                let flash = texts(&panel["flashes"])[panel["answered"].as_u64().unwrap() as usize];
                json!({ "type": "pad", "color": manual.pad(device, views.b["strikes"].as_u64().unwrap(), flash) })
            }
            kind => panic!("the bot cannot solve `{kind}`"),
        };
        action["module"] = panel["position"].clone();
        Step::Act(Role::A, action)
    }
}

/// The modules of a Technician's view that are not yet safe.
pub fn unsolved(view: &Value) -> impl Iterator<Item = &Value> {
    view["device"]["modules"].as_array().into_iter().flatten().filter(|panel| panel["solved"] == false)
}

/// The instruments of an Expert's view whose modules are not yet safe.
pub fn instruments(view: &Value) -> impl Iterator<Item = &Value> {
    view["instruments"].as_array().into_iter().flatten().filter(|panel| panel["solved"] == false)
}

/// One that is about to fall due, or else the first that can be finished.
pub fn next_module(view: &Value, clock: Clock) -> &Value {
    let rank = |panel: &&Value| match panel["dueAt"].as_u64() {
        Some(due) if due <= clock.elapsed_ms + TEND_WITHIN_MS => 0,
        None => 1,
        Some(_) => 2,
    };
    unsolved(view).min_by_key(rank).unwrap()
}

/// What a screen shows for this reading of the clock.
pub fn timer_text(clock: Clock) -> String {
    Clock::text(clock.remaining_ms.unwrap_or(clock.elapsed_ms))
}

fn stray_action(view: &Value, role: Role, rng: &mut Rng) -> Value {
    let panels: Vec<&Value> = unsolved(view).chain(instruments(view)).collect();
    let Some(panel) = panels.choose(rng) else { return json!({ "type": "tap" }) };
    let mut action = match panel["kind"].as_str().unwrap() {
        "wires" => json!({ "type": "cut", "index": rng.random_range(0..7) }),
        "button" => json!({ "type": (["tap", "hold", "hold", "release"].choose(rng)), "timerText": "1:45" }),
        "keypad" => json!({ "type": "press", "symbol": texts(&panel["symbols"]).choose(rng) }),
        "passwords" => {
            let letters = texts(&panel["wheels"]).into_iter().map(|wheel| *wheel.as_bytes().choose(rng).unwrap());
            json!({ "type": "submit", "word": letters.map(char::from).collect::<String>() })
        }
        "morse" => json!({ "type": "tune", "setting": texts(&panel["dial"]).choose(rng) }),
        "sayItBack" => json!({ "type": "pad", "color": (["red", "blue", "green", "yellow", "mauve"].choose(rng)) }),
        "scope" if role == Role::A => json!({ "type": "lock", "twists": rng.random_range(0..2) }),
        "scope" => json!({ "type": "twist", "knob": rng.random_range(0..5), "by": rng.random_range(-5..6) }),
        "scales" => {
            let [first, second] = [(); 2].map(|()| panel["weights"].as_array().unwrap().choose(rng));
            json!({ "type": (["load", "load", "load", "unload"].choose(rng)), "first": first, "second": second })
        }
        "claw" => {
            let way = ["left", "right", "up", "down"].choose(rng);
            json!({ "type": (["steer", "steer", "steer", "grab"].choose(rng)), "way": way })
        }
        "sonar" => json!({ "type": (["ping", "drill"].choose(rng)), "square": squares(6, 4).choose(rng) }),
        "boiler" => json!({ "type": "vent", "valve": rng.random_range(0..6) }),
        "twinLocks" => json!({ "type": "turn", "key": rng.random_range(0..8) }),
        kind => panic!("the bot has no stray move for `{kind}`"),
    };
    action["module"] = panel["position"].clone();
    action
}

/// Of a kind with an instrument, the parts of a save that this role may not know. None for any other kind.
fn hidden_parts(module: &Value, role: Role) -> Option<&'static [&'static str]> {
    Some(match (module["kind"].as_str().unwrap(), role) {
        ("scope", Role::A) => &["/reversed"],
        ("scope", Role::B) => &["/reversed", "/trace", "/ghost", "/tried"],
        ("scales", Role::A) => &["/weights/B"],
        ("scales", Role::B) => &["/weights/A"],
        ("claw", Role::A) => &["/walls"],
        ("claw", Role::B) => &["/floors", "/prizes"],
        // An echo or a hole tells of the fuse.
        ("sonar", Role::A) if module["pings"] == json!([]) && module["holes"] == json!([]) => &["/fuse"],
        ("sonar", Role::B) if module["holes"] == json!([]) => &["/fuse"],
        ("sonar", _) => &[],
        ("boiler", Role::A) => &["/queue", "/open"],
        ("boiler", Role::B) => &["/queue", "/noise"],
        ("twinLocks", Role::A) => &["/patterns/A", "/keys/B"],
        ("twinLocks", Role::B) => &["/patterns/B", "/keys/A"],
        _ => return None,
    })
}

/// The Expert may know nothing of the device but its instruments. The Technician may not know what only those show,
/// a dark strip, or flashes yet to come.
fn redraw_secrets(state: &Value, other: &Value, role: Role) -> Value {
    let mut state = state.clone();
    if role == Role::B {
        state["casing"] = other["casing"].clone();
    }
    for (slot, other) in state["slots"].as_array_mut().unwrap().iter_mut().zip(other["slots"].as_array().unwrap()) {
        let module = &mut slot["module"];
        if let Some(parts) = hidden_parts(module, role) {
            for part in parts {
                *module.pointer_mut(part).unwrap() = other["module"].pointer(part).unwrap().clone();
            }
        } else if role == Role::B {
            *module = other["module"].clone();
        } else if module["kind"] == "button" && module["heldSince"].is_null() {
            module["strip"] = "ultraviolet".into();
        } else if let Some(shown) = module["shown"].as_u64() {
            for flash in module["sequence"].as_array_mut().unwrap().iter_mut().skip(shown as usize) {
                *flash = if *flash == "red" { "blue" } else { "red" }.into();
            }
        }
    }
    for mistake in state["mistakes"].as_array_mut().unwrap() {
        mistake["solution"]["rule"] = "Another rule.".into();
        mistake["solution"]["answer"] = "Another answer.".into();
    }
    state
}

fn forbidden_fields(role: Role) -> &'static [&'static str] {
    match role {
        Role::A => &[
            "manual",
            "pages",
            "ruleset",
            "columns",
            "debrief",
            "rule",
            "answer",
            "word",
            "sequence",
            "instruments",
            "walls",
            "pings",
            "fuse",
        ],
        Role::B => &[
            "device",
            "serial",
            "batteries",
            "indicators",
            "wires",
            "label",
            "color",
            "symbols",
            "strip",
            "debrief",
            "trace",
            "ghost",
            "floors",
            "prizes",
            "echoes",
            "fuse",
            "noise",
        ],
    }
}
