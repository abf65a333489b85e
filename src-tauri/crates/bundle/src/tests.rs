use std::io::{Cursor, Write};

use image::codecs::jpeg::JpegEncoder;
use image::{ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};
use two_keys_rules::MediaProblem;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;

const GAME: &str = "id: ours
engine: sync
title: Ours
estimatedMinutes: 5
difficulty: 1
roles: { A: { name: Sun }, B: { name: Moon } }
rounds: [{ id: one, type: telepathy, title: One, prompts: [{ text: A colour }] }]
cover: { image: photos/Us.jpg, description: The two of us }
";
const PLACE: &[u8] = b"51.5007 N, 0.1246 W";

/// Red in its top left quarter and blue elsewhere, with grain, which is what makes a real photo large.
fn jpeg(width: u32, height: u32) -> Vec<u8> {
    let picture = RgbImage::from_fn(width, height, |x, y| {
        let grain =
            ((x / 3).wrapping_mul(2_654_435_761) ^ (y / 3).wrapping_mul(40_503)).wrapping_mul(2_246_822_519) >> 25;
        if x < width / 2 && y < height / 2 { Rgb([220, grain as u8, 20]) } else { Rgb([20, grain as u8, 220]) }
    });
    let mut bytes = Vec::new();
    JpegEncoder::new_with_quality(&mut bytes, 92).encode_image(&picture).unwrap();
    bytes
}

fn with_segment(jpeg: &[u8], marker: u8, data: &[u8]) -> Vec<u8> {
    [&jpeg[..2], &[0xff, marker], &(data.len() as u16 + 2).to_be_bytes(), data, &jpeg[2..]].concat()
}

/// EXIF that says to turn the picture a quarter to the right, with a place after it.
fn turned_and_placed(jpeg: &[u8]) -> Vec<u8> {
    let tiff = b"Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    with_segment(jpeg, 0xe1, &[&tiff[..], PLACE].concat())
}

fn zipped(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        zip.start_file(*name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn refusal(bundle: &[u8]) -> String {
    let Opened { checked, .. } = open_bundle(bundle);
    assert!(checked.game.is_none());
    checked.problems[0].diagnostic.message.clone()
}

fn holds(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}

#[test]
fn a_twelve_megapixel_portrait_comes_out_upright_small_and_with_no_location() {
    let taken = turned_and_placed(&jpeg(4000, 3000));
    let Prepared { file, bytes } = prepare(&taken).unwrap();
    assert!(taken.len() > 2_000_000 && bytes.len() <= 300_000, "{} to {}", taken.len(), bytes.len());
    assert!(!holds(&bytes, PLACE) && !holds(&bytes, b"Exif"));
    let shown = image::load_from_memory(&bytes).unwrap().into_rgb8();
    assert_eq!((shown.dimensions(), file.width * 4), ((file.width, file.height), file.height * 3));
    let is_red = |x, y| shown.get_pixel(file.width * x / 4, file.height * y / 4).0[0] > 128;
    assert_eq!([is_red(1, 1), is_red(3, 1), is_red(1, 3), is_red(3, 3)], [false, true, false, false]);
    assert_eq!(prepare(&bytes).unwrap().file, file);
}

#[test]
fn a_small_photo_is_kept_as_it_is_unless_it_holds_anything_else() {
    let bare = jpeg(64, 48);
    assert_eq!(&*prepare(&bare).unwrap().bytes, bare);
    let with_a_second_picture = [&bare[..], &turned_and_placed(&bare)].concat();
    for placed in [turned_and_placed(&bare), with_segment(&bare, 0xfe, PLACE), with_a_second_picture] {
        assert!(!holds(&prepare(&placed).unwrap().bytes, PLACE));
    }
}

#[test]
fn a_clear_png_is_put_on_white() {
    let mut png = Cursor::new(Vec::new());
    RgbaImage::from_pixel(8, 8, Rgba([0; 4])).write_to(&mut png, ImageFormat::Png).unwrap();
    assert_eq!(prepare(png.get_ref()).unwrap().file.sketch, "ff".repeat(256));
}

#[test]
fn what_is_no_photo_or_recording_is_refused_with_its_cause() {
    let wav = |bytes: usize| [&b"RIFF\0\0\0\0WAVEfmt "[..], &vec![0; bytes]].concat();
    assert_eq!(prepare(&wav(100)).unwrap().file.mime, "audio/wav");
    for (bytes, problem) in [
        (wav(5_000_000), MediaProblem::TooLarge { megabytes: 5 }),
        (Vec::new(), MediaProblem::UnknownKind),
        (b"<svg onload='alert(1)'/>".to_vec(), MediaProblem::UnknownKind),
        (jpeg(64, 48)[..100].to_vec(), MediaProblem::Damaged),
    ] {
        assert_eq!(prepare(&bytes).unwrap_err(), problem);
    }
}

#[test]
fn a_bundle_opens_however_it_was_zipped_and_packs_to_the_same() {
    let (photo, game) = (jpeg(64, 48), GAME.as_bytes());
    let plain = open_bundle(&zipped(&[("game.yaml", game), ("photos/Us.jpg", &photo)]));
    let packed = pack(&plain.text, &plain.translations, &plain.files, &plain.attachments).unwrap();
    let by_a_mac = [("Ours/game.yaml", game), ("Ours/photos/us.JPG", &photo), ("__MACOSX/Ours/._game.yaml", b"")];
    for bundle in [packed.clone(), zipped(&by_a_mac), zipped(&[("game.yaml", game), ("photos\\Us.jpg", &photo)])] {
        let Opened { checked, text, files, attachments, .. } = open_bundle(&bundle);
        assert_eq!(checked.game.unwrap().media(), [id_of(&photo)].into());
        assert_eq!(pack(&text, &plain.translations, &files, &attachments).unwrap(), packed);
    }
}

#[test]
fn a_damaged_escaping_or_oversized_bundle_is_refused_with_its_cause() {
    let (photo, game) = (jpeg(64, 48), GAME.as_bytes());
    let whole = zipped(&[("game.yaml", game), ("photos/Us.jpg", &photo)]);
    let naming = |path| zipped(&[("game.yaml", GAME.replace("photos/Us.jpg", path).as_bytes())]);
    let names: Vec<_> = (0..1001).map(|number| number.to_string()).collect();
    for (bundle, words) in [
        (whole[..whole.len() / 2].to_vec(), "damaged"),
        (zipped(&[("notes.txt", b"Eggs")]), "no `game.yaml`"),
        (zipped(&[("game.yaml", game), ("../evil.jpg", &photo)]), "leads outside"),
        (naming("../../etc/passwd"), "leads outside"),
        (naming("/etc/passwd"), "leads outside"),
        (naming("C:\\photo.jpg"), "leads outside"),
        (zipped(&[("game.yaml", game), ("photos/Us.jpg", b"Eggs")]), "not a JPEG or PNG"),
        (zipped(&[("game.yaml", game), ("photos/Us.jpg", &vec![0; 40_000_000])]), "limit of 30 MB"),
        (zipped(&[("game.yaml", &vec![b'#'; 2_000_000])]), "limit of 1 MiB"),
        (zipped(&Vec::from_iter(names.iter().map(|name| (name.as_str(), &b""[..])))), "limit of 1000 files"),
        (vec![0; MAX_BUNDLE_BYTES + 1], "limit of 52 MB"),
    ] {
        assert!(refusal(&bundle).contains(words), "{words}: {}", refusal(&bundle));
    }
}

#[test]
fn no_changed_byte_of_a_bundle_or_a_photo_causes_a_panic() {
    let photo = turned_and_placed(&jpeg(16, 16));
    let opened = open_bundle(&zipped(&[("game.yaml", GAME.as_bytes()), ("photos/Us.jpg", &photo)]));
    let bundle = pack(&opened.text, &opened.translations, &opened.files, &opened.attachments).unwrap();
    let flipped = |bytes: &[u8], at: usize| [&bytes[..at], &[bytes[at] ^ 0x11], &bytes[at + 1..]].concat();
    let refused = (0..bundle.len()).filter(|&at| open_bundle(&flipped(&bundle, at)).checked.game.is_none());
    assert!(refused.count() > bundle.len() / 2);
    assert!((0..photo.len()).step_by(3).filter(|&at| prepare(&flipped(&photo, at)).is_err()).count() > 0);
}
