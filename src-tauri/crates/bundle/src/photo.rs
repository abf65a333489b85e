//! Makes a photo, as a phone takes it, into a small upright JPEG that holds nothing but its pixels.

use std::io::Cursor;

use data_encoding::HEXLOWER;
use image::codecs::jpeg::JpegEncoder;
use image::imageops::thumbnail;
use image::{DynamicImage, ImageDecoder, ImageReader, ImageResult, Rgb, RgbImage};
use two_keys_rules::{MediaFile, MediaProblem, SKETCH_SIDE};

const MAX_BYTES: usize = 300_000;
const MAX_MEGAPIXELS: u64 = 64;
/// The longer side and the JPEG quality, tried in turn. Even pure noise fits at the last.
const SIZES: [(u32, u8); 5] = [(1600, 80), (1600, 65), (1280, 65), (960, 60), (640, 50)];
const START_OF_JPEG: [u8; 2] = [0xff, 0xd8];
const START_OF_SCAN: u8 = 0xda;
const END_OF_JPEG: [u8; 2] = [0xff, 0xd9];

pub(crate) fn prepare(bytes: &[u8]) -> Result<(Vec<u8>, MediaFile), MediaProblem> {
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(|_| MediaProblem::Damaged)?;
    let decoder = reader.into_decoder().map_err(|_| MediaProblem::Damaged)?;
    let (width, height) = decoder.dimensions();
    // The second test stops a smaller picture whose pixels are several times as wide.
    let most = MAX_MEGAPIXELS * 1_000_000;
    if u64::from(width) * u64::from(height) > most || decoder.total_bytes() > 4 * most {
        return Err(MediaProblem::TooManyPixels { megapixels: MAX_MEGAPIXELS });
    }
    let is_small = bytes.len() <= MAX_BYTES && width.max(height) <= SIZES[0].0;
    convert(decoder, (is_small && is_bare_jpeg(bytes)).then_some(bytes)).map_err(|_| MediaProblem::Damaged)
}

/// Whether it holds nothing but what drawing it takes: no EXIF, XMP, comment, second picture or video.
fn is_bare_jpeg(bytes: &[u8]) -> bool {
    let mut rest = bytes.strip_prefix(&START_OF_JPEG).unwrap_or_default();
    while let [0xff, marker, high, low, data @ ..] = rest {
        let is_needed = match marker {
            &START_OF_SCAN => return rest.windows(2).position(|pair| pair == END_OF_JPEG) == Some(rest.len() - 2),
            0xe0 => data.starts_with(b"JFIF"),
            0xe2 => data.starts_with(b"ICC_PROFILE"),
            _ => matches!(marker, 0xc0..=0xdf),
        };
        let length = usize::from(u16::from_be_bytes([*high, *low]));
        rest = rest.get(2 + length..).filter(|_| is_needed).unwrap_or_default();
    }
    false
}

/// What is `ready` is kept as it is, so that a photo has one id however often it is passed on.
fn convert(mut decoder: impl ImageDecoder, ready: Option<&[u8]>) -> ImageResult<(Vec<u8>, MediaFile)> {
    let orientation = decoder.orientation()?;
    let mut photo = DynamicImage::from_decoder(decoder)?;
    if let Some(bytes) = ready {
        return Ok((bytes.to_vec(), describe(&on_white(photo))));
    }
    photo = within(&on_white(photo), SIZES[0].0).into();
    photo.apply_orientation(orientation);
    let (upright, mut jpeg) = (photo.into_rgb8(), Vec::new());
    for (side, quality) in SIZES {
        let scaled = within(&upright, side);
        jpeg.clear();
        JpegEncoder::new_with_quality(&mut jpeg, quality).encode_image(&scaled)?;
        if jpeg.len() <= MAX_BYTES {
            break;
        }
    }
    // From the bytes that are kept, so that every device that prepares them again has the same sketch.
    let file = describe(&image::load_from_memory(&jpeg)?.into_rgb8());
    Ok((jpeg, file))
}

fn within(photo: &RgbImage, side: u32) -> RgbImage {
    let longer = photo.width().max(photo.height());
    let scaled = |length: u32| (u64::from(length) * u64::from(side) / u64::from(longer)).max(1) as u32;
    if longer <= side { photo.clone() } else { thumbnail(photo, scaled(photo.width()), scaled(photo.height())) }
}

/// A JPEG has no transparency.
fn on_white(photo: DynamicImage) -> RgbImage {
    if !photo.color().has_alpha() {
        return photo.into_rgb8();
    }
    let clear = photo.into_rgba8();
    RgbImage::from_fn(clear.width(), clear.height(), |x, y| {
        let [red, green, blue, alpha] = clear.get_pixel(x, y).0.map(u32::from);
        Rgb([red, green, blue].map(|value| (value * alpha / 255 + 255 - alpha) as u8))
    })
}

fn describe(photo: &RgbImage) -> MediaFile {
    let cells = thumbnail(photo, SKETCH_SIDE as u32, SKETCH_SIDE as u32);
    let brightness = cells.pixels().map(|pixel| image::Pixel::to_luma(pixel).0[0]);
    let sketch = HEXLOWER.encode(&Vec::from_iter(brightness));
    MediaFile {
        mime: "image/jpeg".into(),
        width: photo.width(),
        height: photo.height(),
        sketch,
        ..MediaFile::default()
    }
}
