//! Makes a file fit to store and send, and names it by its hash.

use std::sync::Arc;

use data_encoding::HEXLOWER;
use sha2::{Digest, Sha256};
use two_keys_rules::{MediaFile, MediaProblem};

use crate::photo;

/// The largest photo or recording that is looked at.
pub const MAX_INPUT_BYTES: usize = 30_000_000;
/// Some five minutes of speech, as phones record it.
const MAX_RECORDING_BYTES: usize = 5_000_000;

/// A photo or recording as a game has it.
#[derive(Clone, Debug)]
pub struct Prepared {
    /// What it is.
    pub file: MediaFile,
    /// Preparing these again gives the same.
    pub bytes: Arc<[u8]>,
}

/// The name that these bytes are stored under.
pub fn id_of(bytes: &[u8]) -> String {
    HEXLOWER.encode(&Sha256::digest(bytes)[..16])
}

/// Turns a photo upright, scales it down and drops its metadata. A recording is kept as it is.
pub fn prepare(bytes: &[u8]) -> Result<Prepared, MediaProblem> {
    let within = |limit| match bytes.len() <= limit {
        true => Ok(()),
        false => Err(MediaProblem::TooLarge { megabytes: limit / 1_000_000 }),
    };
    within(MAX_INPUT_BYTES)?;
    // Browsers record into the containers that they use for video.
    let recording = match infer::get(bytes).ok_or(MediaProblem::UnknownKind)?.extension() {
        "jpg" | "png" => None,
        "mp3" => Some("audio/mpeg"),
        "m4a" | "mp4" => Some("audio/mp4"),
        "ogg" | "opus" => Some("audio/ogg"),
        "webm" | "mkv" => Some("audio/webm"),
        "wav" => Some("audio/wav"),
        _ => return Err(MediaProblem::UnknownKind),
    };
    let (bytes, file) = match recording {
        Some(mime) => within(MAX_RECORDING_BYTES)
            .map(|()| (bytes.to_vec(), MediaFile { mime: mime.into(), ..MediaFile::default() }))?,
        None => photo::prepare(bytes)?,
    };
    Ok(Prepared { file: MediaFile { id: id_of(&bytes), bytes: bytes.len(), ..file }, bytes: bytes.into() })
}
