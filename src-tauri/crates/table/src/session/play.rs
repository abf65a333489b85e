//! Builds what one role is shown of a session.

use serde_json::json;
use two_keys_rules::{ByRole, Cause, Clock, Deduction, Names, Role, RoleInfo};

use super::Session;
use crate::{Award, History, Phase, Play, StageInfo, Streak};

impl Session {
    pub fn play(&self, role: Role, names: Names, history: &History, partner_away: bool, wall: u64) -> Play {
        let (header, record, phase) = (self.game.shown_header(), &self.record, self.phase());
        let hides_the_puzzle = matches!(phase, Phase::Briefing | Phase::Paused);
        let role_info = |role| {
            let RoleInfo { name, blurb } = &header.roles[role];
            RoleInfo { name: names.fill_plain(name), blurb: names.fill_plain(blurb) }
        };
        let best_streak = history.game(&record.setup.filed_as).best_streak;
        let extras = self.game.shown_extras();
        let letter = extras.gift.as_ref().and_then(|gift| gift.letter.as_ref()).filter(|_| phase == Phase::Won);
        let letter = letter.map(|letter| Box::new(letter.clone().with_names(&names)));
        let stage_info = StageInfo::new(&self.game, record.stage, &names);
        let award = record.award.as_ref().zip(stage_info.key_name.clone());
        let award = award.map(|(award, name)| Award { name, grade: award.grade });
        Play {
            game: header.id.clone(),
            engine: header.engine.clone(),
            title: names.fill_plain(&header.title),
            theme: header.theme.clone(),
            roles: ByRole::from_fn(role_info),
            intro: if phase == Phase::Briefing { names.fill_markdown(&header.intro) } else { String::new() },
            role,
            phase,
            pause: (phase == Phase::Paused).then_some(self.pause),
            stage: record.stage + 1,
            stage_count: (!self.game.is_endless()).then(|| self.game.stages().len()),
            stage_info,
            next_stage: (phase == Phase::Debrief).then(|| StageInfo::new(&self.game, record.stage + 1, &names)),
            attempt: record.name.attempt,
            deal: record.name.deal,
            puzzle: Some(record.dealt_as.unwrap_or(record.name.deal)),
            ready: self.ready,
            clock: Clock { running: self.is_clock_running(), ..self.attempt.clock(self.time_at(wall)) },
            view: if hides_the_puzzle { json!({}) } else { self.attempt.view(role, &names) },
            scratch: record.scratch[role].clone(),
            award,
            deductions: if record.award.is_some() && !self.is_told() { self.deductions() } else { Vec::new() },
            streak: self.streak().map(|current| Streak { current, best: best_streak.max(current) }),
            practice: record.setup.practice,
            disposable: !self.is_worth_keeping(),
            solo: record.is_solo(),
            can_swap: self.can_swap(),
            partner_away,
            names,
            deal_code: self.spoken.as_ref().map(|(code, _)| code.clone()),
            unlinked: self.spoken.as_ref().map(|(_, unlinked)| unlinked.clone()),
            cover: extras.cover.as_ref().filter(|_| phase == Phase::Briefing).cloned().map(Box::new),
            letter,
            untranslated_for: Vec::new(),
        }
    }

    fn deductions(&self) -> Vec<Deduction> {
        let own = [(Cause::Retry, self.record.retries as usize), (Cause::RefusedGuess, self.record.guesses)];
        [Deduction::list(own), self.attempt.deductions()].concat()
    }
}
