//! Codes that players scan, paste and type. Whatever is read as one must be written back as the same.

use std::net::IpAddr;

use data_encoding::BASE32_NOPAD;
use serde_json::{Value, json};
use two_keys_code::{JoinCode, sha256};
use two_keys_rules::Refusal;

use super::Target;
use crate::files::generated;
use crate::playing::Bench;

pub const JOIN_CODE: Target = Target { name: "join-code", samples: join_codes, run: read_a_join_code };

pub const MANUAL_CODE: Target = Target {
    name: "manual-code",
    samples: || ["1-K7Q-M27", "l k7q m27", ""].map(Into::into).into(),
    run: read_a_manual_code,
};

fn join_codes() -> Vec<String> {
    // The port, pin and secret, then one address of each family.
    let contents = format!("{}\u{4}{}\u{6}{}", "k".repeat(34), "4".repeat(4), "6".repeat(16));
    let code: JoinCode = link_holding(contents.as_bytes()).parse().unwrap();
    [code.target.browser_urls(8080, 5), vec![format!("Join me: {code}."), code.short().unwrap(), contents]].concat()
}

/// No fuzzer guesses a checksum, so the input is also tried as the contents of a link.
fn read_a_join_code(input: &[u8]) -> bool {
    let [typed, linked] =
        [String::from_utf8_lossy(input).into_owned(), link_holding(input)].map(|text| text.parse().ok());
    typed.iter().chain(&linked).for_each(assert_every_form_leads_there);
    typed.or(linked).is_some()
}

fn link_holding(contents: &[u8]) -> String {
    format!("twokeys://join/1/{}", BASE32_NOPAD.encode(&[contents, &sha256(contents)[..3]].concat()))
}

fn assert_every_form_leads_there(code: &JoinCode) {
    let read = |text: &str| text.parse::<JoinCode>().unwrap_or_else(|error| panic!("{text}: {error}"));
    let host = &code.target;
    let first_ipv4 = host.addresses.iter().copied().find(IpAddr::is_ipv4);
    let short = code.short().map(|short| read(&short).target);
    assert_eq!(short.as_ref().map(|short| (short.addresses[0], short.port)), first_ipv4.map(|ip| (ip, host.port)));
    assert!(short.is_none_or(|short| short.pin.agrees_with(host.pin)));

    // Only a code with a secret has the whole pin, which the long forms need.
    let Some(secret) = code.secret.filter(|&secret| secret != 0) else { return };
    assert_eq!(read(&code.to_string()), *code);
    for (url, &address) in host.browser_urls(host.port, secret).iter().zip(&host.addresses) {
        let mut expected = code.clone();
        expected.target.addresses = vec![address];
        assert_eq!(read(url), expected);
    }
}

fn read_a_manual_code(input: &[u8]) -> bool {
    match experts_view(&String::from_utf8_lossy(input)) {
        Ok(view) => assert_eq!(experts_view(view["manualCode"].as_str().unwrap()).as_ref(), Ok(&view)),
        Err(refusal) => {
            assert_eq!(refusal.reason, "bad-code");
            return false;
        }
    }
    true
}

fn experts_view(code: &str) -> Result<Value, Refusal> {
    let game = generated("defuse", json!({ "code": code }), 0)?;
    Ok(Bench::deal(&game, 0, 0).views().b)
}
