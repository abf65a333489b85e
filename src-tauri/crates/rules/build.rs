//! Notes each built-in game's checksum, and rebuilds the crate when a game or a catalogue is added or removed, which
//! `include_dir!` does not notice.

use std::path::Path;
use std::{env, fs, io};

const GAMES: &str = "../../../content/games";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={GAMES}");
    println!("cargo::rerun-if-changed=../../../ui/locales/en/messages");
    let mut checksums = Vec::new();
    for entry in fs::read_dir(GAMES)? {
        let entry = entry?;
        if entry.file_type()?.is_file() {
            checksums.push((entry.file_name(), crc32fast::hash(&fs::read(entry.path())?)));
        }
    }
    checksums.sort();
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("checksums.rs"), format!("&{checksums:?}"))
}
