//! Lists the built-in games, with their checksums, and the catalogues of each language. It also has the crate rebuilt when
//! a file is added or removed, which `include_dir!` does not notice.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const CONTENT: &str = "../../../content";
const LOCALES: &str = "../../../ui/locales";

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    for folder in ["games", "house", "mysteries"] {
        println!("cargo::rerun-if-changed={CONTENT}/{folder}");
    }
    let (mut names, mut files) = (String::new(), String::new());
    for file in paths_in(&Path::new(CONTENT).join("games"))?.iter().filter(|path| path.is_file()) {
        names += &format!("{}\n", file.file_name().unwrap_or_default().to_string_lossy());
        let (path, checksum) = (std::path::absolute(file)?, crc32fast::hash(&fs::read(file)?));
        files += &format!("File {{ bytes: include_bytes!({:?}), checksum: {checksum} }},", path.to_string_lossy());
    }
    fs::write(out.join("game_names.txt"), names)?;
    fs::write(out.join("game_files.rs"), format!("&[{files}]"))?;

    println!("cargo::rerun-if-changed={LOCALES}/languages.json");
    let mut languages = paths_in(Path::new(LOCALES))?;
    languages.retain(|folder| folder.is_dir());
    languages.sort_by_key(|folder| !folder.ends_with("en"));
    let mut catalogues = String::new();
    for folder in &languages {
        let messages = folder.join("messages");
        println!("cargo::rerun-if-changed={}", messages.display());
        catalogues += &format!("({:?}, &[", folder.file_name().unwrap_or_default().to_string_lossy());
        for file in paths_in(&messages)?.iter().filter(|file| file.extension().is_some_and(|end| end == "ftl")) {
            catalogues += &format!("include_str!({:?}),", std::path::absolute(file)?.to_string_lossy());
        }
        catalogues += "]),";
    }
    fs::write(out.join("catalogues.rs"), format!("&[{catalogues}]"))
}

fn paths_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
