//! Turns a story's source into its content, reporting what is broken and what is unfair.

mod checker;
mod fairness;
mod lock;
mod props;

use super::clue::Clue;
use super::content::{Chapter, Content, FINALE_ID};
use super::lock::{Lock, Mechanism, plain_id};
use super::picture::{Drawing, Grid};
use super::source::{
    ChapterSource, ClueSource, CluesSource, EndingSource, FinaleKind, FinaleSource, RewardSource, StorySource,
};
use crate::load::{Path, Remark, Report};
use crate::{ByRole, Header, Media, Role, path};
use checker::Checker;

pub(super) fn story(header: &Header, source: StorySource, report: &mut Report) -> Content {
    let StorySource { rules, suspects_title, suspects, watcher, chapters, mut finale, endings } = source;
    let mut checker = Checker::new(header, watcher.is_some(), report);
    checker.unique_ids("suspect", &path!("suspects"), suspects.iter().map(|suspect| &suspect.id));
    checker.unique_ids("chapter", &path!("chapters"), chapters.iter().map(|chapter| &chapter.id));

    let inner = &mut finale.endings;
    let (success_ending, success_media) =
        checker.ending("successEnding", inner.success_ending.take(), endings.success_ending);
    let (fail_ending, fail_media) = checker.ending("failEnding", inner.fail_ending.take(), endings.fail_ending);
    let reveal = checker.either("reveal", inner.reveal.take(), endings.reveal, &Path::ROOT);

    let mut chapters: Vec<_> =
        chapters.into_iter().enumerate().map(|(index, chapter)| checker.chapter(chapter, index)).collect();
    let last_chapter = chapters.pop_if(|_| finale.kind == FinaleKind::None);
    let needs_an_ending = last_chapter.is_none();
    let finale = last_chapter.unwrap_or_else(|| checker.finale(finale, chapters.len()));
    let Checker { report, clue_ids, recipes, props, .. } = checker;
    report.unique_ids("clue", clue_ids.iter().map(|(at, id)| (at.clone(), id.as_str())));
    if needs_an_ending && success_ending.is_none() && finale.success_text.is_empty() {
        let fix = "Add `successEnding`, with what happens once the pair get it right.";
        report.warning(&path!("finale", "successEnding"), "The story has no ending.", fix);
    }
    Content {
        rules,
        suspects_title: suspects_title.unwrap_or_default(),
        suspects,
        chapters,
        finale,
        success_ending: success_ending.unwrap_or_default(),
        has_default_fail_ending: fail_ending.is_none(),
        fail_ending: fail_ending.unwrap_or_default(),
        reveal,
        success_media,
        fail_media,
        watcher,
        recipes,
        props,
        languages: report.languages.clone(),
    }
}

impl Checker<'_> {
    fn chapter(&mut self, source: ChapterSource, index: usize) -> Chapter {
        let at = path!("chapters", index);
        let ChapterSource { id, title, narrative, clues, lock, recipe, props, reward } = source;
        if plain_id(&id) == FINALE_ID {
            self.report.error(&at.join("id"), "The id `finale` belongs to the finale.", "Give this chapter another.");
        }
        let default_key = || Some(format!("Chapter {} Key", index + 1));
        for (key, is_given) in [("clues", clues.is_some()), ("lock", lock.is_some())] {
            self.ignored(is_given && recipe.is_some(), key, "a chapter with a `recipe`", &at);
            if !is_given && recipe.is_none() {
                let fix = "A chapter needs `clues` under `A` and `B` and a `lock`, or else a `recipe`.";
                self.report.error(&at.join(key), format!("`{key}` is missing."), fix);
                self.report.note_stand_in(&at.join(key));
            }
        }
        let clues = clues.filter(|_| recipe.is_none()).unwrap_or_default();
        self.begin_props(&props, &clues, lock.as_ref(), &at);
        let clues = self.clues(clues, &at);
        let Some(mut lock) = lock.filter(|_| recipe.is_none()) else {
            self.recipes.extend(recipe.map(|recipe| (index, recipe.check(&at.join("recipe"), self.report))));
            let lock = Lock::new(String::new(), Mechanism::Code { answers: Vec::new() });
            let (success_text, key_name) = (reward.success_text.unwrap_or_default(), reward.key_name);
            return Chapter {
                id,
                title,
                narrative,
                clues,
                lock,
                success_text,
                key_name: key_name.or_else(default_key),
            };
        };
        for role in Role::BOTH.into_iter().filter(|&role| clues[role].is_empty()) {
            let message = format!("Role {role} gets no clue in this chapter.");
            self.report.warning(&at.join("clues").join(role), message, "Give both players something new.");
            self.report.reword(Remark::NoClue);
        }
        let (success_text, key_name) = self.reward(&mut lock.reward, reward, &at);
        let key_name = key_name.or_else(default_key);
        let lock = self.lock(lock, &at.join("lock"));
        self.finish_props(props, &lock, index, &at);
        let chapter = Chapter { id, title, narrative, clues, lock, success_text, key_name };
        self.warn_of_giveaways(&chapter, &at, &at.join("lock"));
        chapter
    }

    fn finale(&mut self, source: FinaleSource, index: usize) -> Chapter {
        let at = path!("finale");
        let FinaleSource {
            kind, title, mut narrative, clues, max_attempts, questions, lock, mut own_lock, props, ..
        } = source;
        self.begin_props(&props, &clues, lock.as_ref().or(Some(&own_lock)), &at);
        let clues = self.clues(clues, &at);
        let mut reward = RewardSource::take(&mut own_lock.reward);
        let mut lock_at = at.clone();
        let mut lock = match (kind, lock) {
            (FinaleKind::Accusation, lock) => {
                self.ignored(lock.is_some(), "lock", "an accusation", &at);
                self.accusation(own_lock, questions, &at)
            }
            (FinaleKind::Lock | FinaleKind::None, inner) => {
                self.ignored(!questions.is_empty(), "questions", "a finale of `type: lock`", &at);
                let mut lock = own_lock;
                if let Some(mut inner) = inner {
                    let (success_text, key_name) = self.reward(&mut inner.reward, reward, &at);
                    reward = RewardSource { success_text: Some(success_text), key_name };
                    self.ignore_mechanism(&lock, &[], "a finale that has a `lock`", &at);
                    // Beside a lock with a question of its own, the finale's prompt sets the scene.
                    if inner.prompt.is_empty() {
                        inner.prompt = lock.prompt;
                    } else {
                        narrative = format!("{narrative}\n\n{}", lock.prompt).trim().to_owned();
                    }
                    inner.hints.extend(lock.hints);
                    inner.needs.extend(lock.needs);
                    (lock, lock_at) = (inner, at.join("lock"));
                }
                self.lock(lock, &lock_at)
            }
        };
        lock.max_attempts = max_attempts.or(lock.max_attempts);
        self.finish_props(props, &lock, index, &at);
        let finale = Chapter {
            id: FINALE_ID.to_owned(),
            title: title.unwrap_or_default(),
            narrative,
            clues,
            lock,
            success_text: reward.success_text.unwrap_or_default(),
            key_name: reward.key_name,
        };
        self.warn_of_giveaways(&finale, &at, &lock_at);
        finale
    }

    fn clues(&mut self, source: CluesSource, chapter: &Path) -> ByRole<Vec<Clue>> {
        let mut read = |role: Role, clues: Vec<ClueSource>| {
            let at = chapter.join("clues").join(role);
            clues.into_iter().enumerate().map(|(index, clue)| self.clue(clue, role, &at.join(index))).collect()
        };
        ByRole { a: read(Role::A, source.a), b: read(Role::B, source.b) }
    }

    fn clue(&mut self, source: ClueSource, holder: Role, at: &Path) -> Clue {
        let ClueSource { id, title, look, body, grid, svg, media, description, props } = source;
        self.holders.insert(plain_id(&id), holder);
        self.clue_ids.push((at.join("id"), plain_id(&id)));
        if body.trim().is_empty() && grid.is_none() && svg.is_none() && media.is_empty() && !props.adds_something() {
            let fix = "Give it a `body`, a `grid`, an `svg`, an `image` or `audio`.";
            self.report.error(&at.join("body"), "This clue shows nothing.", fix);
            self.report.reword(Remark::EmptyClue);
        }
        if svg.is_some() && description.trim().is_empty() {
            let fix = "Add `description`, with all that a player who cannot see the picture needs to solve the lock.";
            self.report.error(&at.join("description"), "This picture has no `description`.", fix);
        }
        let is_needless = svg.is_none() && media.is_empty() && !description.is_empty();
        self.ignored(is_needless, "description", "a clue without an `svg`, `image` or `audio`", at);
        let attached = media.check(&description, at, self.report);
        let grid = grid.map(|grid| Grid::read(grid, &at.join("grid"), self.report));
        let drawing = svg.and_then(|svg| Drawing::read(&svg, description, &at.join("svg"), self.report));
        let mut clue = Clue { id, title, look, body, grid, drawing, attached, scraps: Vec::new() };
        self.props_of_clue(&mut clue, props, holder, at);
        clue
    }

    /// An ending's text and media. It may sit on the finale, or on the story itself.
    fn ending(
        &mut self,
        name: &str,
        inner: Option<EndingSource>,
        outer: Option<EndingSource>,
    ) -> (Option<String>, Vec<Media>) {
        let at = if inner.is_some() { path!("finale", name) } else { path!(name) };
        match self.either(name, inner, outer, &Path::ROOT) {
            None => (None, Vec::new()),
            Some(EndingSource::Text(text)) => (Some(text), Vec::new()),
            Some(EndingSource::WithMedia { text, media, description }) => {
                (Some(text), media.check(&description, &at, self.report))
            }
        }
    }

    /// The success text and the key's name, from a lock or from what holds it.
    fn reward(&mut self, inner: &mut RewardSource, outer: RewardSource, at: &Path) -> (String, Option<String>) {
        let success_text = self.either("successText", inner.success_text.take(), outer.success_text, at);
        (success_text.unwrap_or_default(), self.either("keyName", inner.key_name.take(), outer.key_name, at))
    }

    /// The value of a key that may sit in two places. `at` holds the outer one.
    fn either<T: PartialEq>(&mut self, name: &str, inner: Option<T>, outer: Option<T>, at: &Path) -> Option<T> {
        if inner.is_some() && outer.is_some() && inner != outer {
            let message = format!("`{name}` is also given further in, so this one is ignored.");
            self.report.warning(&at.join(name), message, "Keep one of them.");
        }
        inner.or(outer)
    }
}

impl RewardSource {
    fn take(&mut self) -> Self {
        Self { success_text: self.success_text.take(), key_name: self.key_name.take() }
    }
}
