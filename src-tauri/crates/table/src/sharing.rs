//! A guest's side of keeping the pair's history and saves in step with a host that has [`Ability::Sharing`].
//!
//! [`Ability::Sharing`]: crate::Ability::Sharing

use crate::packing::CARDS_IN_A_PIECE;
use crate::{History, Keyring, Pair, PlayerId, SaveSummary, ToHost, ToSeat, UserData, parcel};

/// It lasts for one connection.
#[derive(Debug)]
pub struct Sharing {
    me: PlayerId,
    /// The pair that the host is speaking of, and all that it has said of them before `caught-up`.
    heard: Option<(Pair, History)>,
    told: Option<Told>,
    outgoing: Vec<ToHost>,
}

/// How far the host is up to date.
#[derive(Debug)]
struct Told {
    pair: Pair,
    keyring_revision: u64,
    data_revision: Option<u64>,
    saves: Option<Vec<SaveSummary>>,
}

impl Sharing {
    /// For this device's player.
    pub fn new(me: PlayerId) -> Self {
        Self { me, heard: None, told: None, outgoing: Vec::new() }
    }

    /// Takes in a message that is about history or saves, and gives back any other.
    pub fn receive(&mut self, message: ToSeat, data: &mut UserData) -> Option<ToSeat> {
        match message {
            ToSeat::History { partner, history } => {
                let pair = Pair::new(&self.me, &partner.id);
                self.tell_history(&data.keyring);
                data.keyring.meet(&partner.tidied());
                data.keyring.merge(&pair, &history);
                match (&mut self.told, &mut self.heard) {
                    (Some(told), _) if told.pair == pair => told.keyring_revision = data.keyring.revision(),
                    (_, Some((of, heard))) if *of == pair => heard.merge(&history),
                    _ => (self.told, self.heard) = (None, Some((pair, history))),
                }
            }
            ToSeat::CaughtUp { partner, is_same } => {
                let pair = Pair::new(&self.me, &partner.id);
                data.keyring.meet(&partner.tidied());
                let heard = self.heard.take().filter(|(of, _)| *of == pair).map(|(_, heard)| heard);
                if !is_same {
                    self.send_history(data.keyring.history(&pair).beyond(&heard.unwrap_or_default()));
                }
                let keyring_revision = data.keyring.revision();
                self.told = Some(Told { pair, keyring_revision, data_revision: None, saves: None });
            }
            ToSeat::SendSave { save } => {
                let pair = self.told.as_ref().map(|told| &told.pair)?;
                let offered = data.copies_of(pair).find(|copy| copy.save.id() == save);
                let save = offered.and_then(|copy| data.copy(pair, &copy.save.lineage.version));
                self.outgoing.extend(parcel::pieces(save.map(AsRef::as_ref)));
            }
            other => return Some(other),
        }
        None
    }

    /// Drops the saves that the history has made useless, and works out what the host has yet to be told.
    pub fn keep_up(&mut self, data: &mut UserData) {
        self.tell_history(&data.keyring);
        let Some(told) = self.told.as_mut().filter(|told| told.data_revision != Some(data.revision())) else { return };
        data.drop_spent_saves(&told.pair);
        told.data_revision = Some(data.revision());
        let saves: Vec<_> = data.copies_of(&told.pair).map(|copy| copy.save).collect();
        if told.saves.as_ref() != Some(&saves) {
            let pieces = saves.chunks(CARDS_IN_A_PIECE).map(|saves| ToHost::Saves { saves: saves.to_vec() });
            self.outgoing.extend(pieces.chain([ToHost::CaughtUp]));
            told.saves = Some(saves);
        }
    }

    /// The messages to send, in order.
    pub fn take_outgoing(&mut self) -> Vec<ToHost> {
        std::mem::take(&mut self.outgoing)
    }

    fn tell_history(&mut self, keyring: &Keyring) {
        let Some(told) = self.told.as_mut().filter(|told| told.keyring_revision != keyring.revision()) else { return };
        let changes = keyring.changes_since(std::mem::replace(&mut told.keyring_revision, keyring.revision()));
        let news = changes.as_ref().unwrap_or(keyring).history(&told.pair).clone();
        self.send_history(news);
    }

    fn send_history(&mut self, history: History) {
        self.outgoing.extend(history.pieces().into_iter().map(|history| ToHost::History { history }));
    }
}
