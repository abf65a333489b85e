//! Rebuilds the crate when a built-in game or a catalogue is added or removed, which `include_dir!` does not notice.

fn main() {
    println!("cargo::rerun-if-changed=../../../content/games");
    println!("cargo::rerun-if-changed=../../../ui/locales/en/messages");
}
