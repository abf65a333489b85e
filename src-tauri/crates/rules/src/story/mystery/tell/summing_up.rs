//! Words the detective's last speech, which goes one of three ways.

use super::pleas;
use super::teller::Teller;
use crate::markdown::page;
use crate::story::mystery::setting::Secret;

/// `findings` recalls the chapters' answers, and `cleared` disposes of the others.
pub fn tell(teller: &mut Teller<'_>, findings: &str, cleared: &str) -> String {
    let (case, culprit, motive) = (teller.case, teller.culprit(), teller.motive());
    let confession = teller.in_turn(case.suspects[case.accusation.culprit], &culprit.confessions);
    let truths = truths(teller);
    let parts: &[&str] = match case.turn.cases % 3 {
        0 => &[
            "opening",
            "findings",
            "eliminations",
            "unmasking",
            "reason",
            "confession",
            "ending",
            "loose-ends",
            "closing",
        ],
        1 => &["opening", "red-herrings", "eliminations", "unmasking", "reason", "confession", "ending", "closing"],
        _ => &["opening", "eliminations", "outburst", "reason", "ending", "loose-ends", "closing"],
    };
    let word = |&part: &&str| {
        let speech = match part {
            "ending" => return teller.incident.ending.clone(),
            "findings" => findings,
            "eliminations" => {
                let key = pleas::key(teller, "summing-up");
                return teller.say_after(case.accusation.defences_before, &key, &[("speech", cleared)]);
            }
            "reason" => &teller.incident.reasons[&motive.id],
            "confession" | "outburst" => confession,
            "loose-ends" | "red-herrings" => truths.as_str(),
            _ => "",
        };
        let slots = [("who", culprit.name.as_str()), ("motive", motive.name.as_str()), ("speech", speech)];
        teller.say(&format!("summing-up.{part}"), &slots)
    };
    page(parts.iter().map(word))
}

/// What was behind each oddity, a paragraph to each, as one speech.
fn truths(teller: &mut Teller<'_>) -> String {
    let secrets = teller.secrets.clone();
    let paragraph = |(at, secret): (usize, &Secret)| match at {
        0 => secret.truth.clone(),
        _ => format!("\n\n{}", teller.say("summing-up.goes-on", &[("speech", &secret.truth)])),
    };
    secrets.into_iter().enumerate().map(paragraph).collect()
}
