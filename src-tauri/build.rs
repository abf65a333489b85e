//! Generates what Tauri needs from `tauri.conf.json`, with a permission for each of the shell's commands, and orders a release's code.

mod code_order;

fn main() {
    code_order::apply("code-order.ld");
    let manifest = tauri_build::AppManifest::new().commands(&["send", "subscribe", "tick", "share", "save_file"]);
    tauri_build::try_build(tauri_build::Attributes::new().app_manifest(manifest)).expect("tauri.conf.json is valid");
}
