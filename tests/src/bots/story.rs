//! Plays a story from its script: the answers in its file.

use std::collections::BTreeMap;
use std::sync::Mutex;

use rand::Rng as _;
use rand::seq::{IndexedRandom, SliceRandom};
use serde_json::{Value, json};
use two_keys_rules::load::load_typed;
use two_keys_rules::story::{Content, Mechanism, Story};
use two_keys_rules::{ByRole, Clock, Rng, Role};

use super::{Bot, Kit, Step};

/// Its bot reads the answers from the file.
pub const KIT: Kit = Kit {
    engine: "story",
    bot: |file| Box::new(Reader(content(file))),
    stray_action,
    redraw_secrets,
    forbidden_fields: |_| &["answer", "answers", "solution", "halves", "replies", "needs", "successText", "reveal"],
};

/// Loads a story that must have no errors. Proving its props is slow, so each file is loaded once.
pub fn content(file: &str) -> Content {
    static LOADED: Mutex<BTreeMap<String, Content>> = Mutex::new(BTreeMap::new());
    let known = LOADED.lock().unwrap().get(file).cloned();
    known.unwrap_or_else(|| {
        let (content, diagnostics) = load_typed::<Story>(file.as_bytes());
        let content = content.unwrap_or_else(|| panic!("{diagnostics:#?}"));
        LOADED.lock().unwrap().insert(file.to_owned(), content.clone());
        content
    })
}

/// What this role sends to open a lock.
pub fn right_action(mechanism: &Mechanism, role: Role) -> Value {
    match mechanism {
        Mechanism::Text { answers } | Mechanism::Code { answers } | Mechanism::Choice { answers, .. } => {
            answer(&answers[0])
        }
        Mechanism::Order { solution, .. } | Mechanism::Dial { solution, .. } => answer(solution),
        Mechanism::Split { halves } => answer(&halves[role].answers[0]),
        Mechanism::Accusation { questions, solution } => {
            let answers: Value = questions.iter().map(|question| question.id.as_str()).zip(solution.clone()).collect();
            json!({ "type": "accuse", "answers": answers })
        }
    }
}

/// The move that sends this text, or these parts, to a lock.
pub fn answer(text: impl serde::Serialize) -> Value {
    json!({ "type": "answer", "text": text })
}

struct Reader(Content);

impl Bot for Reader {
    fn step(&mut self, views: &ByRole<Value>, _: Clock) -> Step {
        let stage = views.a["earlier"].as_array().unwrap().len();
        // Its walkthrough is a script too, so no stray move may work a prop.
        let moves = views.a["moves"].as_u64().unwrap_or(0) as usize;
        if let Some(next) = self.0.walkthrough(stage).get(moves) {
            return Step::Act(next.role, next.action());
        }
        let role = if views.a["lock"]["mine"].is_null() { Role::A } else { Role::B };
        Step::Act(role, right_action(&self.0.stage(stage).lock.mechanism, role))
    }
}

fn stray_action(view: &Value, _: Role, rng: &mut Rng) -> Value {
    if rng.random_bool(0.4) {
        return json!({ "type": (["hint", "hint", "withdraw", "withdraw-hint", "reveal"].choose(rng)) });
    }
    let input = &view["lock"]["input"];
    let each = |list: &Value| list.as_array().unwrap().clone();
    let mut any = |list: &Value| each(list).choose(rng).unwrap().clone();
    match input["type"].as_str().unwrap() {
        "state" => json!({ "type": "work", "control": "nothing", "value": any(&json!([null, "on", 7])) }),
        "choice" => answer(&any(&input["options"])["id"]),
        "dial" => answer(each(&input["dials"]).iter().map(|dial| any(&dial["positions"])).collect::<Value>()),
        "order" => {
            let mut ids: Vec<Value> = each(&input["options"]).iter().map(|option| option["id"].clone()).collect();
            ids.shuffle(rng);
            answer(ids)
        }
        "accusation" => {
            let pick = |question: Value| {
                (question["id"].as_str().unwrap().to_owned(), any(&question["options"])["id"].clone())
            };
            json!({ "type": "accuse", "answers": each(&input["questions"]).into_iter().map(pick).collect::<Value>() })
        }
        _ => answer(any(&json!(["", "?!", "a wild guess", "12:34", "🔑"]))),
    }
}

/// A story's secrets are in its content, so the state's only one is the partner's typed half of a split lock.
fn redraw_secrets(state: &Value, _: &Value, role: Role) -> Value {
    let mut state = state.clone();
    let partners = &mut state["waiting"][format!("{:?}", role.other())];
    if *partners == json!(["a wild guess"]) {
        *partners = json!(["another guess"]);
    }
    state
}
