//! Made-up photos, and a story that has some.

use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage};
use rand::{Rng as _, SeedableRng};
use two_keys_rules::Rng;

/// A small JPEG of coloured blocks, different for each number.
pub fn photo(number: u64) -> Vec<u8> {
    blocks(number, 96, 12)
}

/// A square JPEG of coloured blocks. With blocks of one pixel it is noise, which takes the most bytes.
pub fn blocks(seed: u64, side: u32, block: u32) -> Vec<u8> {
    let (mut rng, across) = (Rng::seed_from_u64(seed), side.div_ceil(block));
    let colours: Vec<[u8; 3]> = (0..across * across).map(|_| rng.random()).collect();
    let picture = RgbImage::from_fn(side, side, |x, y| Rgb(colours[(y / block * across + x / block) as usize]));
    let mut jpeg = Vec::new();
    JpegEncoder::new_with_quality(&mut jpeg, 80).encode_image(&picture).unwrap();
    jpeg
}

/// The same JPEG, with a header that says it is this many pixels each way.
pub fn claiming_size(jpeg: &[u8], side: u16) -> Vec<u8> {
    let (mut forged, frame) = (jpeg.to_vec(), jpeg.windows(2).position(|pair| pair == [0xff, 0xc0]).unwrap());
    forged[frame + 5..frame + 9].copy_from_slice(&[side.to_be_bytes(); 2].concat());
    forged
}

/// `album`: A has the first photo and B the second in chapter 1, and A has the third in chapter 2. Both locks open to `owl`.
pub fn story_with_photos([first, second, third]: [&str; 3]) -> String {
    format!(
        "id: album
engine: story
title: The Album
estimatedMinutes: 5
difficulty: 1
roles: {{ A: {{ name: One }}, B: {{ name: Other }} }}
chapters:
  - id: one
    title: Early
    clues:
      A: [{{ id: a1, title: A print, image: '{first}', description: The first photo }}]
      B: [{{ id: b1, title: A print, image: '{second}', description: The second photo }}]
    lock: {{ prompt: Which bird?, answers: [owl] }}
  - id: two
    title: Late
    clues:
      A: [{{ id: a2, title: A print, image: '{third}', description: The third photo }}]
      B: [{{ id: b2, title: A note, body: Hoot. }}]
    lock: {{ prompt: Which bird?, answers: [owl] }}
finale: {{ type: none }}
"
    )
}
