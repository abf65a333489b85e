//! Why a door stays shut. The words are in `story-house.ftl`.

crate::refusals! {
    pub(super) enum HouseRefusal {
        NoSuchDoor => ("no-such-door", "story-house-no-such-door"),
        TooFewKeys { needed: usize, held: usize } => ("too-few-keys", "story-house-too-few-keys"),
        Stuck => ("stuck-door", "story-house-stuck"),
    }
}
