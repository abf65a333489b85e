//! The built UI, embedded once for the app's window and for browser seats.

use include_dir::{Dir, DirEntry, include_dir};

static UI: Dir<'_> = include_dir!("$OUT_DIR/dist");

/// A file by its path from the root of the UI, such as `index.html`.
pub fn get(path: &str) -> Option<&'static [u8]> {
    UI.get_file(path).map(include_dir::File::contents)
}

/// Every file's path and content.
pub fn all() -> Vec<(String, &'static [u8])> {
    fn within(folder: &'static Dir<'_>) -> Vec<(String, &'static [u8])> {
        let of_entry = |entry: &'static DirEntry<'_>| match entry {
            DirEntry::Dir(folder) => within(folder),
            DirEntry::File(file) => vec![(file.path().to_string_lossy().into_owned(), file.contents())],
        };
        folder.entries().iter().flat_map(of_entry).collect()
    }
    within(&UI)
}
