//! Words a dealt case as a story. Every sentence is a setting's or its incident's, with its slots filled.

mod chapter;
mod finale;
mod liar;
mod lineup;
mod motives;
mod plan;
mod pleas;
mod summing_up;
mod teller;
mod times;
mod trail;

use std::collections::BTreeMap;

use super::deal::{Case, Scene};
use super::incident::Incident;
use super::options::case_id;
use super::setting::Setting;
use crate::markdown::page;
use crate::story::content::{Content, Rules, Suspect};
use crate::words::capitalised;
use crate::{Generated, Header, Players, Rng};
use chapter::Told;
use teller::Teller;

/// By difficulty. `ui/src/games/story/Setup.svelte` shows the same.
const MINUTES: [u32; 5] = [6, 12, 17, 23, 30];
/// A lock has few options, so a guess must cost more than it does in a written story.
const RULES: Rules = Rules { hint_penalty_seconds: 60, wrong_answer_penalty_seconds: 90, time_limit_seconds: None };

/// `rng` only chooses who gets which wording or mannerism, and the order of a record.
pub(super) fn story(engine: &str, case: &Case, setting: &Setting, incident: &Incident, rng: Rng) -> Generated<Content> {
    let teller = &mut Teller::new(case, setting, incident, rng);
    let header = header(engine, teller);
    let told: Vec<_> = case.scenes.iter().enumerate().map(|(at, scene)| tell(teller, at, scene)).collect();
    let finale::Finale { chapter: finale, summing_up, reveal } = finale::tell(teller, &told);
    let suspect = |&at: &usize| {
        let person = &setting.cast[at];
        let about = teller.in_turn(at, &person.about);
        let (id, name, description) = (person.id.clone(), person.name.clone(), about.to_owned());
        Suspect { id, name, role: capitalised(&person.role), description }
    };
    let game = Content {
        rules: RULES,
        suspects_title: String::new(),
        suspects: case.suspects.iter().map(suspect).collect(),
        chapters: told.into_iter().map(|told| told.chapter).collect(),
        finale,
        success_ending: summing_up,
        fail_ending: teller.say("failure", &[]),
        has_default_fail_ending: false,
        reveal: Some(reveal),
        success_media: Vec::new(),
        fail_media: Vec::new(),
        watcher: None,
        recipes: BTreeMap::new(),
        props: BTreeMap::new(),
        languages: Vec::new(),
    };
    Generated { header, game, endless: false }
}

fn tell(teller: &mut Teller<'_>, at: usize, scene: &Scene) -> Told {
    let draft = match scene {
        Scene::Times(it) => times::draft(teller, it),
        Scene::Jigsaw(it) => plan::jigsaw(teller, it),
        Scene::Earshot(it) => plan::earshot(teller, it),
        Scene::Liar(it) => liar::draft(teller, it),
        Scene::Lineup(it) => lineup::draft(teller, it),
        Scene::Trail(it) => trail::draft(teller, it),
    };
    draft.told(teller, at)
}

fn header(engine: &str, teller: &mut Teller<'_>) -> Header {
    let (case, setting, incident) = (teller.case, teller.setting, teller.incident);
    let suspects = teller.names(&case.suspects);
    let intro = [
        teller.say("dateline", &[("title", &incident.title)]),
        incident.opening.clone(),
        teller.say("summons", &[]),
        teller.say("suspects", &[("list", &suspects)]),
        teller.rules(&["rules.ground".to_owned()], &[]),
    ];
    Header {
        id: case_id(&setting.id, case.difficulty),
        engine: engine.to_owned(),
        category: "mystery".to_owned(),
        title: setting.title.clone(),
        tagline: incident.title.clone(),
        estimated_minutes: MINUTES[usize::from(case.difficulty) - 1],
        difficulty: case.difficulty,
        players: Players::default(),
        theme: setting.theme.clone(),
        roles: setting.roles(),
        intro: page(intro),
    }
}
