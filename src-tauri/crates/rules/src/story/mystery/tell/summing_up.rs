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
    // The culprit's own harmless secret would fall flat after the confession.
    let shape = case.turn.cases % 3;
    let are_truths_first = shape == 1 || case.oddities.contains(&case.suspects[case.accusation.culprit]);
    let mut parts = vec!["opening"];
    parts.extend(are_truths_first.then_some("red-herrings"));
    parts.extend(match shape {
        0 => &["findings", "eliminations", "unmasking", "reason", "confession"][..],
        1 => &["eliminations", "unmasking", "reason", "confession"],
        _ => &["eliminations", "outburst", "reason"],
    });
    parts.push("ending");
    parts.extend((!are_truths_first).then_some("loose-ends"));
    parts.push("closing");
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
