//! Rebuilds the crate when a built-in game is added or removed, which `include_dir!` alone does not notice.

fn main() {
    println!("cargo::rerun-if-changed=../../../content/games");
}
