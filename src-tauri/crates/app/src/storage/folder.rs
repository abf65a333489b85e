//! The data folder: versioned documents, each replaced in one step, with the copy before it kept.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::{Notice, StartError};

/// Goes up only when an older release could not read what this one writes.
const FORMAT: u64 = 1;
const SET_ASIDE: &str = "set-aside";

/// The keys and values of one file, as tauri-plugin-store has them.
pub type Document = serde_json::Map<String, Value>;

/// Moves whole documents to and from files. It need not be safe against crashes: the folder sees to that.
pub trait Medium: Send + Sync {
    /// A file that is not a document is [`ErrorKind::InvalidData`].
    fn read(&self, path: &Path) -> io::Result<Document>;
    fn write(&self, path: &Path, document: Document) -> io::Result<()>;
}

/// JSON files, which the shell's store plugin reads and writes too.
#[derive(Debug)]
pub struct PlainFiles;

impl Medium for PlainFiles {
    fn read(&self, path: &Path) -> io::Result<Document> {
        serde_json::from_slice(&fs::read(path)?).map_err(|error| io::Error::new(ErrorKind::InvalidData, error))
    }

    fn write(&self, path: &Path, document: Document) -> io::Result<()> {
        fs::write(path, serde_json::to_vec(&document)?)
    }
}

/// Holds the folder's lock for as long as it lives.
pub(super) struct Folder {
    path: PathBuf,
    medium: Arc<dyn Medium>,
    _lock: File,
}

impl Folder {
    pub fn open(path: &Path, medium: Arc<dyn Medium>) -> Result<Self, StartError> {
        let failed = |cause| StartError::Storage { path: path.to_owned(), cause };
        let mut builder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(path).map_err(failed)?;
        let lock = File::create(path.join("lock")).map_err(failed)?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => Err(StartError::AlreadyRunning(path.to_owned())),
            Err(TryLockError::Error(error)) if error.kind() != ErrorKind::Unsupported => Err(failed(error)),
            _ => Ok(Self { path: std::path::absolute(path).map_err(failed)?, medium, _lock: lock }),
        }
    }

    /// The document, or the copy before it. One that cannot be read is set aside, and a notice says so about `what`.
    pub fn read<T: DeserializeOwned>(
        &self,
        name: &str,
        what: &str,
        notices: &mut Vec<Notice>,
    ) -> Result<Option<T>, StartError> {
        let mut trouble = None;
        let mut found = None;
        for path in [self.file(name, "json"), self.file(name, "previous.json")] {
            let problem = match self.medium.read(&path).map(unpack) {
                Ok(Ok(data)) => {
                    found = Some(data);
                    break;
                }
                Ok(Err(problem)) => problem,
                Err(error) if error.kind() == ErrorKind::NotFound => continue,
                Err(error) if error.kind() == ErrorKind::InvalidData => DAMAGED,
                Err(cause) => return Err(StartError::Storage { path, cause }),
            };
            let kept = self.set_aside(&path)?;
            trouble.get_or_insert((problem, kept));
        }
        if let Some((problem, kept)) = trouble {
            let outcome =
                if found.is_some() { "The copy before it is used instead." } else { "Two Keys goes on without it." };
            let message = format!("The file with {what} {problem}. {outcome} It is kept as {}.", kept.display());
            notices.push(Notice { kind: "damaged".to_owned(), message });
        }
        Ok(found)
    }

    /// A crash at any point leaves either the old document or the new one to be read.
    pub fn write(&self, name: &str, data: Value) -> io::Result<()> {
        let (new, current) = (self.file(name, "new.json"), self.file(name, "json"));
        self.medium
            .write(&new, [("format".to_owned(), FORMAT.into()), ("data".to_owned(), data)].into_iter().collect())?;
        OpenOptions::new().write(true).open(&new)?.sync_all()?;
        unless_absent(fs::rename(&current, self.file(name, "previous.json")))?;
        fs::rename(&new, &current)?;
        self.sync()
    }

    pub fn remove(&self, name: &str) -> io::Result<()> {
        ["new.json", "previous.json", "json"]
            .iter()
            .try_for_each(|ending| unless_absent(fs::remove_file(self.file(name, ending))))
    }

    /// The names of the documents that start with `prefix`.
    pub fn list(&self, prefix: &str) -> Vec<String> {
        let files = fs::read_dir(&self.path).into_iter().flatten().flatten();
        let name = |file: fs::DirEntry| Some(file.file_name().to_str()?.split_once('.')?.0.to_owned());
        let mut names: Vec<String> = files.filter_map(name).filter(|name| name.starts_with(prefix)).collect();
        names.sort();
        names.dedup();
        names
    }

    /// Whatever can be read as text in the files that were set aside.
    pub fn set_aside_text(&self) -> io::Result<String> {
        let mut text = String::new();
        let files = match fs::read_dir(self.path.join(SET_ASIDE)) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(text),
            files => files?,
        };
        for file in files {
            text += &String::from_utf8_lossy(&fs::read(file?.path())?);
        }
        Ok(text)
    }

    pub fn file(&self, name: &str, ending: &str) -> PathBuf {
        self.path.join(format!("{name}.{ending}"))
    }

    /// Writes a file that only its owner can read, past the medium.
    pub fn write_private(&self, path: &Path, text: &str) -> io::Result<()> {
        let new = path.with_extension("new");
        let mut options = OpenOptions::new();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let mut file = options.write(true).create(true).truncate(true).open(&new)?;
        file.write_all(text.as_bytes())?;
        file.sync_all()?;
        fs::rename(new, path)?;
        self.sync()
    }

    /// Moves a file to where nothing will overwrite it.
    pub fn set_aside(&self, path: &Path) -> Result<PathBuf, StartError> {
        let (folder, name) = (self.path.join(SET_ASIDE), path.file_name().unwrap_or_default().display());
        let kept = (1_u32..)
            .map(|number| folder.join(format!("{number}-{name}")))
            .find(|path| !path.exists())
            .unwrap_or_default();
        let moved = fs::create_dir_all(&folder).and_then(|()| fs::rename(path, &kept));
        moved.map(|()| kept).map_err(|cause| StartError::Storage { path: path.to_owned(), cause })
    }

    /// Makes a rename last. Windows cannot open a folder for this.
    fn sync(&self) -> io::Result<()> {
        if cfg!(unix) { File::open(&self.path)?.sync_all() } else { Ok(()) }
    }
}

const DAMAGED: &str = "was damaged";

/// The document's data, or the end of a sentence that says why not.
fn unpack<T: DeserializeOwned>(mut document: Document) -> Result<T, &'static str> {
    match document.get("format").and_then(Value::as_u64) {
        Some(FORMAT) => document.remove("data").and_then(|data| serde_json::from_value(data).ok()).ok_or(DAMAGED),
        Some(newer) if newer > FORMAT => Err("is from a newer version of Two Keys"),
        _ => Err(DAMAGED),
    }
}

fn unless_absent(outcome: io::Result<()>) -> io::Result<()> {
    outcome.or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn folder_with_two_versions() -> (tempfile::TempDir, Folder) {
        let temporary = tempfile::tempdir().unwrap();
        let folder = Folder::open(temporary.path(), Arc::new(PlainFiles)).unwrap();
        folder.write("score", 1.into()).unwrap();
        folder.write("score", 2.into()).unwrap();
        (temporary, folder)
    }

    fn read(folder: &Folder) -> (Option<u32>, String) {
        let mut notices = Vec::new();
        let score = folder.read("score", "the score", &mut notices).unwrap();
        (score, notices.into_iter().map(|notice| notice.message).collect())
    }

    #[test]
    fn a_crash_in_the_middle_of_a_write_leaves_a_good_copy_and_no_complaint() {
        let (_temporary, folder) = folder_with_two_versions();
        fs::write(folder.file("score", "new.json"), "{\"form").unwrap();
        assert_eq!(read(&folder), (Some(2), String::new()));
        fs::rename(folder.file("score", "json"), folder.file("score", "previous.json")).unwrap();
        assert_eq!(read(&folder), (Some(2), String::new()));
    }

    #[test]
    fn an_unreadable_file_is_set_aside_and_reported() {
        let cases =
            [("", DAMAGED), ("\0\0\0", DAMAGED), ("{}", DAMAGED), (r#"{"format":2,"data":3}"#, "newer version")];
        for (content, words) in cases {
            let (temporary, folder) = folder_with_two_versions();
            fs::write(folder.file("score", "json"), content).unwrap();
            let (score, notice) = read(&folder);
            assert!(score == Some(1) && notice.contains(words), "{notice}");
            folder.write("score", 4.into()).unwrap();
            assert_eq!(fs::read_to_string(temporary.path().join("set-aside/1-score.json")).unwrap(), content);
        }
    }

    #[test]
    fn a_folder_has_one_user_at_a_time() {
        let (temporary, folder) = folder_with_two_versions();
        let again = || Folder::open(temporary.path(), Arc::new(PlainFiles));
        assert!(matches!(again(), Err(StartError::AlreadyRunning(_))));
        drop(folder);
        assert!(again().is_ok());
    }
}
