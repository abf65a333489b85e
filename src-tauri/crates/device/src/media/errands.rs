//! Answers the commands that are waiting for something from the store, or from the host.

use data_encoding::BASE64;
use serde_json::Value;
use two_keys_rules::{Attachments, Refusal};

use crate::Found;
use crate::blobs::{Blob, Blobs, Lookup};
use crate::context::Context;
use crate::messages::MakerRefusal;
use crate::outcome::Errand;
use crate::screen::Screen;
use crate::source::GameSource;

/// Each with its command's id, oldest first.
#[derive(Default)]
pub(crate) struct Errands(Vec<(Value, Errand)>);

impl Errands {
    pub fn push(&mut self, id: Value, errand: Errand) {
        self.0.push((id, errand));
    }

    /// The first photo or recording that a screen wants and this device lacks.
    pub fn wanted_from_the_host(&self, blobs: &Blobs) -> Option<&str> {
        self.0.iter().find_map(|(_, errand)| match errand {
            Errand::Show { media } if !blobs.has(media) => Some(media.as_str()),
            _ => None,
        })
    }

    /// Answers everybody who was waiting for the host to send this.
    pub fn fetched(&mut self, id: &str, blob: Option<&Blob>, screen: &mut Screen) {
        let is_it = |(_, errand): &mut (Value, Errand)| matches!(errand, Errand::Show { media } if media == id);
        for (command, _) in self.0.extract_if(.., is_it) {
            screen.answer_with(command, blob.map(shown).ok_or(MakerRefusal::MediaUnavailable.into()));
        }
    }

    pub fn run(&mut self, has_a_host: bool, screen: &mut Screen, cx: &mut Context) {
        self.0.retain_mut(|(command, errand)| {
            let outcome = advance(errand, has_a_host, cx).transpose();
            outcome.map(|outcome| screen.answer_with(command.clone(), outcome)).is_none()
        });
    }
}

/// `None` while it must wait.
fn advance(errand: &mut Errand, has_a_host: bool, cx: &mut Context) -> Result<Option<Found>, Refusal> {
    let mut get = |id: &str, lost: MakerRefusal| match cx.blobs.get(id) {
        Lookup::Here(blob) => Ok(Some(blob)),
        Lookup::Reading => Ok(None),
        Lookup::Missing => Err(lost),
    };
    match errand {
        Errand::Show { media } => match get(media, MakerRefusal::MediaUnavailable) {
            Err(_) if has_a_host => Ok(None),
            blob => Ok(blob?.as_ref().map(shown)),
        },
        Errand::Open { source } => {
            let Some(blob) = get(source, MakerRefusal::NoSource)? else { return Ok(None) };
            let source = GameSource::from_blob(&blob).ok_or(MakerRefusal::NoSource)?;
            cx.drafts.opened_media.extend(source.media().map(str::to_owned));
            Ok(Some(Found::Source(source)))
        }
        Errand::Export { name, source, gathered } => {
            for id in [&source.id].into_iter().chain(&source.media).skip(gathered.len()) {
                let Some(blob) = get(id, MakerRefusal::FilesLost)? else { return Ok(None) };
                gathered.push(blob);
            }
            let bundle = bundle(gathered).ok_or(MakerRefusal::FilesLost)?;
            Ok(Some(Found::Bundle { name: name.clone(), base64: BASE64.encode(&bundle) }))
        }
    }
}

fn shown(blob: &Blob) -> Found {
    Found::Media(blob.base64.to_string())
}

fn bundle(gathered: &[Blob]) -> Option<Vec<u8>> {
    let (source, media) = gathered.split_first()?;
    let GameSource { text, files, translations } = GameSource::from_blob(source)?;
    let attachments: Option<Attachments> =
        media.iter().map(|blob| Some((blob.id.clone(), blob.bytes()?.into()))).collect();
    two_keys_bundle::pack(&text, &translations, &files, &attachments?).ok()
}
