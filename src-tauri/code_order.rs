//! For the build scripts of the window and the command line: has a release linked in the order of `code-order.ld`.
//!
//! A table runs a sixth of the program's code. With that in one place, the rest is never paged in, and a move touches few pages.

use std::env;
use std::path::Path;

/// `script` is relative to the package.
pub fn apply(script: &str) {
    let variable = |name| env::var(name).unwrap_or_default();
    println!("cargo::rerun-if-changed={script}");
    // Rust brings its own lld for this target. Another linker, such as mold, may not read the script.
    let flags = variable("CARGO_ENCODED_RUSTFLAGS");
    let has_other_linker =
        !variable("RUSTC_LINKER").is_empty() || flags.contains("fuse-ld") || flags.contains("linker");
    if variable("PROFILE") == "release" && variable("TARGET") == "x86_64-unknown-linux-gnu" && !has_other_linker {
        println!("cargo::rustc-link-arg=-T{}", Path::new(&variable("CARGO_MANIFEST_DIR")).join(script).display());
    }
}
