//! The desktop program.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

use std::process::ExitCode;

fn main() -> ExitCode {
    // The window library would panic at this.
    #[cfg(target_os = "linux")]
    if gtk::init().is_err() {
        eprintln!("error: Two Keys cannot open its window, because there is no display.");
        eprintln!("Start it from a desktop, or host two phones from here with: two-keys-cli serve");
        return ExitCode::FAILURE;
    }
    two_keys_shell::run();
    ExitCode::SUCCESS
}
