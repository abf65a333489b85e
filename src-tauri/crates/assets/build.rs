//! Builds the UI with npm, so that a plain `cargo build` or `cargo install` gives a whole app.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

/// What the build writes or needs beside the sources, and so neither copies nor watches.
const NOT_SOURCE: [&str; 3] = ["node_modules", "dist", ".svelte-check"];

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let manifest = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let ui = manifest.ancestors().nth(3).ok_or("the crate is outside its repository")?.join("ui");
    for source in sources(&ui)? {
        println!("cargo::rerun-if-changed={}", source.display());
    }

    // A checkout with its packages installed is built where it is. Any other, such as Cargo's own, is left untouched.
    let workshop = if has_current_packages(&ui) { ui } else { copy_with_packages(&ui, &out.join("ui"))? };
    // Cargo runs this script once for each target, perhaps at the same time, and Vite refuses to run twice in one folder.
    let turn = fs::File::create(workshop.join("node_modules/.build-lock"))?;
    turn.lock()?;
    let dist = out.join("dist");
    npm(&workshop, &["run", "build", "--", "--emptyOutDir", "--outDir", &dist.to_string_lossy()])
}

fn sources(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    Ok(entries.into_iter().filter(|path| !NOT_SOURCE.iter().any(|name| path.ends_with(name))).collect())
}

fn has_current_packages(ui: &Path) -> bool {
    let changed = |path: &str| fs::metadata(ui.join(path)).and_then(|file| file.modified()).ok();
    changed("node_modules/.package-lock.json") >= changed("package-lock.json")
}

fn copy_with_packages(ui: &Path, copy: &Path) -> Result<PathBuf, Box<dyn Error>> {
    let lock = |folder: &Path| fs::read(folder.join("package-lock.json")).ok();
    let is_installed = lock(copy) == lock(ui) && copy.join("node_modules/.package-lock.json").exists();
    for stale in sources(copy).unwrap_or_default() {
        if stale.is_dir() { fs::remove_dir_all(stale) } else { fs::remove_file(stale) }?;
    }
    copy_sources(ui, copy)?;
    if !is_installed {
        npm(copy, &["ci", "--include=dev", "--no-audit", "--no-fund"])?;
    }
    Ok(copy.to_owned())
}

fn copy_sources(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for source in sources(from)? {
        let target = to.join(source.file_name().unwrap_or_default());
        if source.is_dir() { copy_sources(&source, &target) } else { fs::copy(&source, &target).map(drop) }?;
    }
    Ok(())
}

fn npm(folder: &Path, arguments: &[&str]) -> Result<(), Box<dyn Error>> {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    let run = Command::new(program).args(arguments).current_dir(folder).stdout(io::stderr()).status();
    let status = run.map_err(|error| format!("building the UI needs Node 20.19 or later, with npm: {error}"))?;
    if status.success() { Ok(()) } else { Err(format!("`npm {}` failed", arguments.join(" ")).into()) }
}
