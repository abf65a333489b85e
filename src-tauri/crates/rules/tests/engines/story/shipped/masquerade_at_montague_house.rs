//! The Masquerade at Montague House, solved from its clues.

use std::collections::HashMap;

use super::solving::{EAST, NORTH, SOUTH, WEST, orders};
use super::{Case, only};

fn case() -> Case {
    Case::open("masquerade-at-montague-house")
}

/// The outlines that make up each mask in a drawing.
fn outlines<'a>(case: &'a Case, clue: &str) -> Vec<Vec<&'a str>> {
    let figures = &case.clue(clue).drawing.as_ref().unwrap().root.children;
    let masks = figures.iter().filter(|figure| !figure.children.is_empty());
    masks
        .map(|mask| mask.children.iter().filter_map(|part| Some(part.attributes.get("d")?.as_str())).collect())
        .collect()
}

/// Each whole mask as its crest's outline, whether its black half is on the left, and whether its tear is.
fn drawn_masks<'a>(case: &'a Case, clue: &str) -> Vec<(&'a str, bool, bool)> {
    outlines(case, clue).iter().map(|mask| (mask[0], mask[2].contains("q-30 0"), mask[4].starts_with("M-"))).collect()
}

#[test]
fn one_mask_is_neither_in_the_mirror_nor_in_the_cupboard() {
    let case = case();
    for clue in ["five", "spares"] {
        let words = case.described(clue).lines().filter(|line| line.starts_with("- "));
        let said = words.map(|line| (line.contains("black on the left"), line.contains("tear on the left")));
        assert!(said.eq(drawn_masks(&case, clue).into_iter().map(|(_, black, tear)| (black, tear))), "{clue}");
    }
    let mut seen = drawn_masks(&case, "spares");
    seen.extend(drawn_masks(&case, "five").into_iter().map(|(crest, black, tear)| (crest, !black, !tear)));
    let drawn = |clue| case.pictured(clue).into_iter().zip(outlines(&case, clue));
    let named = drawn("catalogue").map(|((name, words), mask)| {
        let ((_, paint), printed) = only(drawn("programme").filter(|((other, _), _)| *other == name));
        let (black, tear) = (printed[1].contains("q-30 0"), mask[3].starts_with("M-"));
        assert_eq!((paint.ends_with("left"), words.ends_with("left")), (black, tear), "{name}");
        (name, (mask[0], black, tear))
    });
    let (name, lost) = only(named.filter(|(_, mask)| !seen.contains(mask)));
    assert!(seen.iter().any(|mask| (mask.0, mask.2) == (lost.0, lost.2)), "the inventory alone cannot name it");
    case.assert_opens(1, name);
}

/// Who carried the Bailiff onto each picture, and who was left in which mask.
struct Dance<'a> {
    carriers: HashMap<&'a str, &'a str>,
    masks: HashMap<&'a str, &'a str>,
}

fn dance(case: &Case) -> Dance<'_> {
    let riddles = HashMap::from([
        ("Bee", "stings"),
        ("Bell", "is tolled"),
        ("Cat", "has lives to spare"),
        ("Comb", "makes partings"),
        ("Fiddle", "has a bow, and sings"),
        ("Owl", "asks who"),
        ("Rose", "has thorns"),
        ("Ship", "has a bow, and sails"),
        ("Spider", "spins"),
    ]);
    assert!(case.described("floor").contains("band is at the top, the doors at the bottom, the window on the left"));
    assert!(case.described("opening").contains("doors are at the top, the band at the bottom, the fire on the left"));
    let walls = HashMap::from([("band", NORTH), ("fire", EAST), ("doors", SOUTH), ("window", WEST)]);
    let tiles = |clue| -> Vec<&str> { case.pictured(clue).into_iter().flat_map(|(_, row)| row.split(", ")).collect() };
    let floor: Vec<(&str, Option<&str>)> = tiles("floor")
        .into_iter()
        .map(|tile| tile.trim_end_matches(')').split_once(" (").map_or((tile, None), |(it, who)| (it, Some(who))))
        .collect();
    let sketch = tiles("opening").into_iter().rev();
    let mut masks: HashMap<&str, &str> =
        floor.iter().zip(sketch).filter_map(|(tile, mask)| Some((tile.1?, mask))).collect();
    let mut at = only((0..floor.len()).filter(|at| floor[*at].1.is_some_and(|who| masks[who] == "Bailiff")));
    let (mut wearer, mut carriers, mut changes) = (floor[at].1.unwrap(), HashMap::new(), 0);
    while changes < 5 {
        let line = only(case.table("song").into_iter().filter(|line| line[0] == riddles[floor[at].0]));
        let (paces, wall) = line[1].split_once(" to the ").unwrap();
        let paces: isize = paces.parse().unwrap();
        let go = |from: usize, by: i32| {
            from.checked_add_signed(paces * isize::try_from(by).unwrap()).filter(|to| *to < 4).unwrap()
        };
        at = go(at / 4, walls[wall].0) * 4 + go(at % 4, walls[wall].1);
        assert!(carriers.insert(floor[at].0, wearer).is_none(), "no picture is reached twice");
        if let Some(partner) = floor[at].1 {
            masks.extend([(wearer, masks[partner]), (partner, masks[wearer])]);
            (wearer, changes) = (partner, changes + 1);
        }
    }
    Dance { carriers, masks }
}

#[test]
fn the_dance_leaves_the_bailiff_on_miss_montague() {
    let case = case();
    assert_eq!(only(dance(&case).masks.into_iter().filter(|(_, mask)| *mask == "Bailiff")).0, "Montague");
    case.assert_opens(2, "thomasin");
}

#[test]
fn one_run_of_eight_scraps_mends_every_word_of_her_letter() {
    let case = case();
    let clues = &case.story.chapters[2].clues;
    let scraps: Vec<_> = clues.a.iter().chain(&clues.b).collect();
    let words = "manage carpet fortune bother message target bargain \
        mattress parrot squirrel custom spartan limits order carrot fortress barrel bottom tartan";
    let mends = |before: &str, after: &str| {
        let halves = [before.split(' ').next_back().unwrap(), after.split(' ').next().unwrap()];
        words.split(' ').any(|word| word == halves.concat())
    };
    let mut runs = vec![vec![only((0..scraps.len()).filter(|at| scraps[*at].body.contains("I am dead")))]];
    for _ in 1..8 {
        let longer = |run: &Vec<usize>| -> Vec<Vec<usize>> {
            let follows =
                |next: &usize| !run.contains(next) && mends(&scraps[run[run.len() - 1]].body, &scraps[*next].body);
            (0..scraps.len()).filter(follows).map(|next| [&run[..], &[next]].concat()).collect()
        };
        runs = runs.iter().flat_map(longer).collect();
    }
    let whole = only(runs.into_iter().filter(|run| scraps[run[7]].body.ends_with("the child")));
    let figures = whole.into_iter().flat_map(|at| scraps[at].title.chars().filter(char::is_ascii_digit));
    case.assert_opens(3, figures.collect::<String>());
}

#[test]
fn the_silhouettes_fit_the_tree_in_one_way() {
    let case = case();
    let tree = case.pictured("tree");
    let fits = |family: &str, silhouette: &str| {
        let toys = family.split(" (").next().unwrap().split(", ");
        let agree = toys.zip(["tall", "middling", "small"]).all(|(toy, size)| {
            let child = only(silhouette.split(", ").filter(|child| child.starts_with(size)));
            toy == "?" || child.contains("no toy") || child.contains(toy)
        });
        agree && (!family.contains("ringed") || silhouette.contains("small girl"))
    };
    let (ringed, silhouettes) =
        (only((0..tree.len()).filter(|at| tree[*at].1.contains("ringed"))), case.pictured("keepsakes"));
    assert!(silhouettes.iter().filter(|it| fits(tree[ringed].1, it.1)).count() >= 3, "the ring alone is not enough");
    let fitting = orders(&silhouettes).into_iter().filter(|order| tree.iter().zip(order).all(|(a, b)| fits(a.1, b.1)));
    case.assert_opens(4, only(fitting)[ringed].0.to_lowercase());
}

/// The servant whose claim cannot be true, the post they left, and the thing that shows it.
fn deserter(case: &Case) -> (String, String, &'static str) {
    let signs = [
        ("Dog", "set-list", 2, ["licked", "barked"]),
        ("Snow", "set-list", 3, ["slush", "white"]),
        ("Rockets", "grievances", 1, ["stars", "gunpowder"]),
        ("Cornet", "grievances", 2, ["top C", "scales"]),
        ("Dynamo", "grievances", 3, ["lamp", "lamp"]),
    ];
    let mut lies = Vec::new();
    for line in &case.lines("servants")[1..] {
        let (who, post) = line.split_once(':').unwrap().0.split_once(", ").unwrap();
        let (rock, paths) =
            only(case.pictured("posts").into_iter().filter(|it| it.0 == post)).1.split_once(';').unwrap();
        let tune = only(case.table("set-list").into_iter().filter(|row| rock.ends_with(row[1])))[0];
        let claims: Vec<_> = signs.iter().filter(|sign| sign.3.iter().any(|word| line.contains(word))).collect();
        assert_eq!(claims.len(), 2, "{line}");
        for (thing, clue, column, _) in claims {
            if !paths.contains(only(case.table(clue).into_iter().filter(|row| row[0] == tune))[*column]) {
                lies.push((who.to_owned(), post.to_owned(), *thing));
            }
        }
    }
    only(lies)
}

#[test]
fn one_servant_claims_the_impossible() {
    let case = case();
    let (who, _, what) = deserter(&case);
    case.assert_opens(5, [who.as_str(), what]);
}

#[test]
fn the_unwatched_place_was_given_to_one_dancer() {
    let case = case();
    let gossip = case.lines("cook").join(" ");
    let Dance { carriers, masks } = dance(&case);
    let sent_to = |post: &str| {
        let proposal = only(gossip.split(". ").filter(|sentence| sentence.contains(post)));
        let fits = |visit: &Vec<&str>| {
            let (_, stone) = only(case.pictured("rings").into_iter().filter(|ring| ring.0.ends_with(visit[0])));
            proposal.contains(stone) && proposal.ends_with(&visit[1].to_lowercase())
        };
        carriers[only(case.table("daybook").into_iter().filter(fits))[2]]
    };
    let guests: HashMap<&str, &str> =
        case.pictured("posts").into_iter().map(|(post, _)| (sent_to(post), post)).collect();
    assert_eq!(guests.len(), 5, "each is sent to a different spot");
    let killer = sent_to(&deserter(&case).1);
    assert!(case.accused("who").ends_with(killer));
    assert_eq!(case.accused("mask"), format!("The {}", masks[killer]));
}
