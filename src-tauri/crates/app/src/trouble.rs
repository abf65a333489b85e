//! A failure of the system's, put in words for the player.

use std::io::{self, ErrorKind};

/// What went wrong, without the system's error number or a full stop.
pub(crate) fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    let words = text.rsplit_once(" (os error ").map_or(text.as_str(), |(words, _)| words);
    words.trim_end_matches('.').to_owned()
}

/// What to do about a failure in the data folder, as the start of a sentence.
pub(crate) fn remedy(error: &io::Error) -> &'static str {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "Free some space",
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => "Let Two Keys read and write its data folder",
        ErrorKind::NotFound | ErrorKind::NotADirectory => "Check that the data folder is in its place",
        _ => "Check the disk and the data folder",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(unix)]
    fn a_cause_has_no_error_number() {
        assert_eq!(cause(&io::Error::from_raw_os_error(28)), "No space left on device");
    }

    #[test]
    fn a_cause_leaves_the_full_stop_to_its_sentence() {
        assert_eq!(cause(&io::Error::other("Access is denied. (os error 5)")), "Access is denied");
        assert_eq!(cause(&io::Error::other("line 1 (of 2) is cut short")), "line 1 (of 2) is cut short");
    }

    #[test]
    fn only_a_full_disk_asks_for_space() {
        let asks = |kind: ErrorKind| remedy(&kind.into()).contains("space");
        assert!([ErrorKind::StorageFull, ErrorKind::QuotaExceeded].into_iter().all(asks));
        assert!(![ErrorKind::PermissionDenied, ErrorKind::NotFound, ErrorKind::IsADirectory].into_iter().any(asks));
    }
}
