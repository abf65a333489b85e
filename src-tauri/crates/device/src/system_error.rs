//! A failure of the system's, made ready for a message.

use std::io::{self, ErrorKind};

use two_keys_rules::Message;

use crate::messages::Remedy;

/// What went wrong, without the system's error number or a full stop.
pub fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    let words = text.rsplit_once(" (os error ").map_or(text.as_str(), |(words, _)| words);
    words.trim_end_matches('.').to_owned()
}

/// What to do about a failure in the data folder, as the start of a sentence.
pub fn remedy(error: &io::Error) -> Message {
    let remedy = match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Remedy::FreeSpace,
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Remedy::AllowAccess,
        ErrorKind::NotFound | ErrorKind::NotADirectory => Remedy::FindFolder,
        _ => Remedy::CheckDisk,
    };
    remedy.into()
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
        let asks = |kind: ErrorKind| remedy(&kind.into()) == Remedy::FreeSpace.into();
        assert!([ErrorKind::StorageFull, ErrorKind::QuotaExceeded].into_iter().all(asks));
        assert!(![ErrorKind::PermissionDenied, ErrorKind::NotFound, ErrorKind::IsADirectory].into_iter().any(asks));
    }
}
