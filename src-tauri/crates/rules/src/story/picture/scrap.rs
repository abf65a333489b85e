//! A square that is cut from a photo.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Media;

/// A square of a photo. The screen does the cutting.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Scrap {
    /// The number or letter that players call it by.
    pub label: String,
    /// The whole photo, with a description of this part.
    pub photo: Media,
    /// From the photo's left edge, in its pixels.
    pub x: u32,
    /// From its top.
    pub y: u32,
    /// The length of each side.
    pub side: u32,
    /// Left and right are swapped.
    pub is_mirrored: bool,
}
