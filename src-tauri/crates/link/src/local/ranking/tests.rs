//! Each list in `tests/fixtures/interfaces` ranks as its last line says.

use std::fs;

use super::*;

/// `name, address/prefix, flags…`
fn candidate(line: &str) -> Candidate {
    let fields: Vec<&str> = line.split([',', '/']).map(str::trim).collect();
    Candidate {
        name: fields[0].to_owned(),
        ip: fields[1].parse().unwrap(),
        prefix_length: fields[2].parse().unwrap(),
        is_running: !fields.contains(&"down"),
        is_point_to_point: fields.contains(&"point-to-point"),
        is_routed: fields.contains(&"routed"),
        is_spare: fields.contains(&"spare"),
    }
}

fn ranked<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    rank(lines.map(candidate).collect()).iter().map(IpAddr::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn phones_and_laptops_offer_the_room_first() {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../../tests/fixtures/interfaces")).unwrap();
    let texts: Vec<_> = files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    assert!(texts.len() >= 10);
    for text in texts {
        let (list, expected) = text.split_once("offers:").unwrap();
        assert_eq!(ranked(list.lines().filter(|line| !line.starts_with('#'))), expected.trim(), "{list}");
    }
}

#[test]
fn thirty_bridges_leave_room_for_wifi_and_ipv6_even_with_no_default_route() {
    let bridges = (0..30).flat_map(|n| [format!("br-{n}, 192.168.{n}.1/24"), format!("br-{n}, fd00::{n}/64")]);
    let lines: Vec<_> = bridges.chain(["wlp3s0, 172.16.4.7/22".to_owned()]).collect();
    let ranked = ranked(lines.iter().map(String::as_str));
    assert_eq!(ranked, "172.16.4.7 192.168.0.1 192.168.1.1 192.168.2.1 fd00:: fd00::1");
}
