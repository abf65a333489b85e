//! Words the last scene, which each incident stages in its own way.

use super::teller::Teller;
use crate::markdown::page;

/// `findings` recalls the chapters' answers, and `cleared` disposes of the other suspects or motives.
pub fn tell(teller: &Teller<'_>, findings: &str, cleared: &str) -> String {
    let (suspects, guilty) = (&teller.case.suspects, teller.case.accusation.culprit);
    let (culprit, motive) = (teller.culprit(), teller.motive());
    let slots = [
        ("findings", findings),
        ("cleared", cleared),
        ("who", &culprit.name),
        ("innocent", teller.name(suspects[(guilty + 1) % suspects.len()])),
        ("motive", &motive.name),
        ("reason", &teller.incident.reasons[&motive.id]),
        ("confession", teller.in_turn(suspects[guilty], &culprit.confessions)),
        ("secret", &teller.secrets[0].truth),
        ("other", &teller.secrets[1].truth),
    ];
    page(teller.incident.summing_up.0.iter().map(|paragraph| teller.fill(paragraph, &slots)))
}
