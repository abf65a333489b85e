//! `bind MODULE FOLDER`: writes a module's JavaScript bindings. Built here, it is always the lock file's own version.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let [module, folder] = &Vec::from_iter(std::env::args().skip(1))[..] else { bail!("usage: bind MODULE FOLDER") };
    Bindgen::new()
        .input_path(module)
        .web(true)?
        .omit_default_module_path(false)
        .remove_name_section(true)
        .generate(folder)
}
