//! Moves blobs over one connection, one at a time each way, in pieces that suit the line.

use two_keys_table::Transfer;

use crate::blobs::Blob;

/// In characters of base 64. A move waits behind one piece at most.
const SMALLEST_PIECE: usize = 4 * 1024;
const LARGEST_PIECE: usize = 128 * 1024;
/// A piece doubles while it adds less than the first to the quickest round trip, and halves past the second.
const GROW_BELOW_MS: u64 = 120;
const SHRINK_ABOVE_MS: u64 = 400;
/// Room for the largest recording.
const MAX_BLOB_CHARACTERS: usize = 7_000_000;

pub(super) struct Courier {
    /// The id and the text so far.
    receiving: Option<(String, String)>,
    /// The id and the position that the other end has asked for, until that is answered.
    asked: Option<(String, usize)>,
    sending: Option<Sending>,
    piece: usize,
    quickest_ms: u64,
    outgoing: Vec<Transfer>,
}

struct Sending {
    blob: Blob,
    sent_at: u64,
}

/// How a fetch has ended.
pub(super) struct Delivery {
    pub id: String,
    /// `None` if it was refused, or was not what its id says.
    pub blob: Option<Blob>,
}

impl Default for Courier {
    fn default() -> Self {
        Self {
            receiving: None,
            asked: None,
            sending: None,
            piece: SMALLEST_PIECE,
            quickest_ms: u64::MAX,
            outgoing: Vec::new(),
        }
    }
}

impl Courier {
    pub fn is_free(&self) -> bool {
        self.receiving.is_none()
    }

    pub fn fetch(&mut self, id: &str) {
        self.receiving = Some((id.to_owned(), String::new()));
        self.outgoing.push(Transfer::Want { media: id.to_owned(), from: 0 });
    }

    pub fn receive(&mut self, message: Transfer, now: u64) -> Option<Delivery> {
        match message {
            Transfer::Want { media, from } => {
                self.asked = Some((media, from));
                self.go_on_sending(now);
                None
            }
            Transfer::Piece { media, text, is_last } => {
                let (id, mut whole) = self.receiving.take_if(|(id, _)| *id == media)?;
                if whole.len() + text.len() > MAX_BLOB_CHARACTERS || text.is_empty() {
                    return Some(Delivery { id, blob: None });
                }
                whole.push_str(&text);
                if is_last {
                    let blob = Blob { id: id.clone(), base64: whole.into() };
                    return Some(Delivery { id, blob: blob.bytes().map(|_| blob) });
                }
                self.outgoing.push(Transfer::Want { media, from: whole.len() });
                self.receiving = Some((id, whole));
                None
            }
            Transfer::Unavailable { media } => {
                self.receiving.take_if(|(id, _)| *id == media).map(|(id, _)| Delivery { id, blob: None })
            }
            Transfer::Gifts { .. } => None,
        }
    }

    /// What the other end wants and has yet to be allowed.
    pub fn asked(&self) -> Option<&str> {
        self.asked.as_ref().map(|(id, _)| id.as_str())
    }

    /// Starts to send what was asked for, or refuses it.
    pub fn answer(&mut self, blob: Option<Blob>, now: u64) {
        let Some((media, from)) = self.asked.take() else { return };
        match blob {
            Some(blob) => self.send(blob, from, now),
            None => self.outgoing.push(Transfer::Unavailable { media: media.chars().take(64).collect() }),
        }
    }

    pub fn say(&mut self, message: Transfer) {
        self.outgoing.push(message);
    }

    pub fn take_outgoing(&mut self) -> Vec<Transfer> {
        std::mem::take(&mut self.outgoing)
    }

    /// What was allowed at its first piece may be finished, even if the game has been paused since.
    fn go_on_sending(&mut self, now: u64) {
        let Some(Sending { blob, sent_at }) = self.sending.take() else { return };
        let Some((_, from)) = self.asked.take_if(|(id, from)| *id == blob.id && *from > 0) else { return };
        let took = now - sent_at;
        self.quickest_ms = self.quickest_ms.min(took);
        self.piece = match took - self.quickest_ms {
            ..GROW_BELOW_MS => (self.piece * 2).min(LARGEST_PIECE),
            SHRINK_ABOVE_MS.. => (self.piece / 2).max(SMALLEST_PIECE),
            _ => self.piece,
        };
        self.send(blob, from, now);
    }

    fn send(&mut self, blob: Blob, from: usize, now: u64) {
        let rest = blob.base64.get(from..).unwrap_or_default();
        // Base 64 is ASCII, so it splits anywhere.
        let (text, after) = rest.split_at(rest.len().min(self.piece));
        let is_last = after.is_empty();
        self.outgoing.push(Transfer::Piece { media: blob.id.clone(), text: text.to_owned(), is_last });
        self.sending = (!is_last).then_some(Sending { blob, sent_at: now });
    }
}
