//! The Masquerade at Montague House, solved from its clues.

use std::collections::HashMap;

use super::solving::orders;
use super::{Case, only};

fn case() -> Case {
    Case::open("masquerade-at-montague-house")
}

/// Each drawn mask as its crest's outline, whether its black half is on the left, and whether its tear is.
fn drawn_masks<'a>(case: &'a Case, clue: &str) -> Vec<(&'a str, bool, bool)> {
    let figures = &case.clue(clue).drawing.as_ref().unwrap().root.children;
    let masks = figures.iter().filter(|figure| !figure.children.is_empty());
    masks
        .map(|mask| {
            let path = |part: usize| mask.children[part].attributes["d"].as_str();
            (path(0), path(2).contains("q-30 0"), path(4).starts_with("M-"))
        })
        .collect()
}

#[test]
fn one_mask_is_neither_in_the_mirror_nor_on_the_piano() {
    let case = case();
    for clue in ["catalogue", "five", "spares"] {
        let words = case.described(clue).lines().filter(|line| line.starts_with("- "));
        let said = words.map(|line| (line.contains("black on the left"), line.contains("tear on the left")));
        assert!(said.eq(drawn_masks(&case, clue).into_iter().map(|(_, black, tear)| (black, tear))), "{clue}");
    }
    let mut seen = drawn_masks(&case, "spares");
    seen.extend(drawn_masks(&case, "five").into_iter().map(|(crest, black, tear)| (crest, !black, !tear)));
    let named = case.pictured("catalogue").into_iter().zip(drawn_masks(&case, "catalogue"));
    case.assert_opens(1, only(named.filter(|(_, mask)| !seen.contains(mask))).0.0);
}

/// Who met whom at each line of the song, and who was left in which mask.
struct Dance<'a> {
    changes: Vec<[&'a str; 2]>,
    masks: HashMap<&'a str, &'a str>,
}

fn dance(case: &Case) -> Dance<'_> {
    let traits = HashMap::from([
        ("Bee", vec!["limb", "wings"]),
        ("Cat", vec!["hiss", "wait"]),
        ("Fiddle", vec!["bow", "necks"]),
        ("Goose", vec!["web", "flood", "hiss", "necks", "wings"]),
        ("Ship", vec!["bow", "flood"]),
        ("Spider", vec!["web", "wait", "limb"]),
    ]);
    let opening: HashMap<_, _> =
        case.clue("opening").body.lines().filter_map(|line| line.strip_prefix("- ")?.split_once(": ")).collect();
    let (mut masks, mut dancers) = (HashMap::new(), Vec::new());
    for (landmark, place) in case.pictured("floor") {
        let (picture, dancer) = place.split_once(", ").unwrap();
        masks.insert(dancer, opening[landmark]);
        dancers.push((dancer, &traits[picture]));
    }
    let mut changes = Vec::new();
    for line in case.lines("song") {
        let called = dancers.iter().filter(|(_, traits)| traits.iter().any(|word| line.contains(word)));
        let [one, other]: [&str; 2] = called.map(|(dancer, _)| *dancer).collect::<Vec<_>>().try_into().unwrap();
        masks.extend([(one, masks[other]), (other, masks[one])]);
        changes.push([one, other]);
    }
    Dance { changes, masks }
}

#[test]
fn the_dance_leaves_the_bailiff_on_miss_montague() {
    let case = case();
    assert_eq!(only(dance(&case).masks.into_iter().filter(|(_, mask)| *mask == "Bailiff")).0, "Miss Montague");
    case.assert_opens(2, "thomasin");
}

#[test]
fn one_order_of_the_scraps_mends_every_word() {
    let case = case();
    let clues = &case.story.chapters[2].clues;
    let scraps: Vec<_> = clues.a.iter().chain(&clues.b).collect();
    let words = ["manage", "carpet", "fortune", "bother", "message", "target", "bargain"];
    let mends = |before: &str, after: &str| {
        let halves = [before.split(' ').next_back().unwrap(), after.split(' ').next().unwrap()];
        words.contains(&halves.concat().as_str())
    };
    let whole = orders(&scraps).into_iter().filter(|order| order.is_sorted_by(|a, b| mends(&a.body, &b.body)));
    let figures = only(whole).into_iter().flat_map(|scrap| scrap.title.chars().filter(char::is_ascii_digit));
    case.assert_opens(3, figures.collect::<String>());
}

#[derive(Clone, Copy, Debug)]
struct Niece {
    family: usize,
    montague: bool,
    youngest: bool,
    younger_brother: bool,
    brother_is_eldest: bool,
    ringed: bool,
}

#[test]
fn the_keepsakes_fit_the_tree_in_one_way() {
    let case = case();
    let mut places = Vec::new();
    for (family, (parent, children)) in case.pictured("tree").into_iter().enumerate() {
        let children: Vec<&str> = children.split(", ").collect();
        places.extend(children.iter().enumerate().filter(|(_, child)| **child != "boy").map(|(at, child)| Niece {
            family,
            montague: parent.contains("brother"),
            youngest: at + 1 == children.len(),
            younger_brother: children[at..].contains(&"boy"),
            brother_is_eldest: children[0] == "boy",
            ringed: child.contains("ringed"),
        }));
    }
    let keepsakes = case.lines("keepsakes");
    let says = |keepsake: usize, words: &str| keepsakes[keepsake].contains(words);
    let fitting = orders(&places).into_iter().filter(|order| {
        let [ada, blanche, cicely, dorcas, effie, flora] = &order[..] else { panic!("six nieces") };
        [
            says(0, "Dorcas Montague") && dorcas.montague,
            says(0, "her baby brother") && dorcas.younger_brother,
            says(1, "To Flora from her cousin Effie") && flora.family != effie.family,
            says(1, "each the youngest") && flora.youngest && effie.youngest,
            says(2, "her mama is my papa's sister") && !blanche.montague && ada.montague,
            says(2, "Cousin Cicely") && ada.family != cicely.family,
            says(3, "My brother is the eldest") && cicely.brother_is_eldest,
            says(4, "Cousin Effie") && blanche.family != effie.family,
        ]
        .iter()
        .all(|holds| *holds)
    });
    let named = ["ada", "blanche", "cicely", "dorcas", "effie", "flora"].into_iter().zip(only(fitting));
    case.assert_opens(4, only(named.filter(|(_, niece)| niece.ringed)).0);
}

/// The minutes past eleven that a line mentions.
fn minutes(line: &str) -> Vec<u32> {
    line.split("11.").skip(1).map(|rest| rest[..2].parse().unwrap()).collect()
}

/// The servant whose claim cannot be true, the post they left, and the grievance that shows it.
fn deserter(case: &Case) -> (&str, &str, &'static str) {
    let times = |clue, word: &str| minutes(&only(case.lines(clue).into_iter().filter(|line| line.contains(word))));
    let claims = [
        ("Noakes", "crossword", "Polka", "Dynamo"),
        ("Noakes", "snow", "Galop", "Snow"),
        ("Ivy", "darned", "Tango", "Dynamo"),
        ("Ivy", "rockets", "Polka", "Rockets"),
        ("Pugh", "dog", "Polka", "Dog"),
        ("Pugh", "wrote", "Galop", "Dynamo"),
        ("Oram", "paper in the tango", "Tango", "Dynamo"),
        ("Oram", "dog", "Foxtrot", "Dog"),
        ("Wilf", "cards", "Waltz", "Dynamo"),
        ("Wilf", "cornet", "Foxtrot", "Cornet"),
    ];
    only(claims.into_iter().filter_map(|(who, words, tune, test)| {
        assert!(case.lines("servants").iter().any(|line| line.starts_with(who) && line.contains(words)));
        let post = only(case.table("posts").into_iter().filter(|row| row[0] == who));
        let (start, event) = (times("set-list", tune)[0], times("grievances", test));
        let end = start + 12;
        let possible = match test {
            "Dynamo" => post[2] == "Oil" || start < event[0] || event[1] < end,
            "Rockets" => post[3] == "Land" && start < event[1] && event[0] < end,
            "Cornet" => start < event[0],
            _ => event[0] < end,
        };
        (!possible).then_some((post[0], post[1], test))
    }))
}

#[test]
fn one_servant_claims_the_impossible() {
    let case = case();
    let (who, _, what) = deserter(&case);
    case.assert_opens(5, [who, what]);
}

#[test]
fn the_unwatched_place_was_whispered_to_one_partner() {
    let case = case();
    let gossip = case.lines("cook").join(" ");
    let proposal = only(gossip.split(". ").filter(|sentence| sentence.contains(deserter(&case).1)));
    let mut rings = case.table("rings");
    rings.sort_by_key(|ring| ring[1]);
    let turn = only((0..rings.len()).filter(|turn| proposal.contains(&rings[*turn][0].to_lowercase())));

    let Dance { changes, masks } = dance(&case);
    let hers = changes.into_iter().filter(|pair| pair.contains(&"Miss Montague"));
    let partners: Vec<&str> = hers.flatten().filter(|dancer| *dancer != "Miss Montague").collect();
    assert!(masks.keys().all(|dancer| partners.contains(dancer) || *dancer == "Miss Montague") && partners.len() == 5);
    assert_eq!(case.accused("who"), partners[turn]);
    assert_eq!(case.accused("mask"), format!("The {}", masks[partners[turn]]));
}
