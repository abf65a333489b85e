//! Whether this device may use the internet, which relays it may contact, and its station there.

use two_keys_code::{FullCode, RelayId, RelayTarget, RelayUrl, SpokenCode};

use crate::effect::Effects;
use crate::storage::Profile;
use crate::{Effect, InternetStatus};

/// How long a relay may be out of reach before the screen says so.
const UNREACHABLE_AFTER_MS: u64 = 8000;
/// iroh is slow to notice a relay that has come back, so the station is opened afresh after this long without one.
const REOPEN_AFTER_MS: u64 = 12_000;
/// For this long after a resume, a station that carries no game may be dead without knowing it.
const DOUBTED_FOR_MS: u64 = 10_000;

/// What a driver that can reach relays tells its device.
#[derive(Clone, Debug)]
pub struct InternetSetup {
    /// What relays know this device by.
    pub id: RelayId,
    /// They replace the public ones. A device that is bound to one address contacts no others.
    pub relays: Vec<RelayUrl>,
    /// The web app's address. An invitation that leads over the internet starts with it, so any camera can open that.
    pub site: Option<String>,
    /// The driver has no local link, as in a web page.
    pub is_the_only_way: bool,
}

#[derive(Debug)]
pub(crate) struct Internet {
    setup: Option<InternetSetup>,
    is_bound: bool,
    /// `None` until the player has been asked.
    consent: Option<bool>,
    /// When they opened an invitation to the present table that leads over the internet, in Unix seconds.
    pub agreed_at: Option<u64>,
    /// Where it may listen.
    own: Vec<RelayUrl>,
    /// The one of those that it was at last.
    usual: Option<RelayUrl>,
    station: Option<Station>,
    /// Goes up when [`Internet::target`] may have changed.
    pub revision: u64,
}

#[derive(Debug)]
struct Station {
    relays: Vec<RelayUrl>,
    home: Option<RelayUrl>,
    homeless_since: u64,
    opened_at: u64,
    doubted_until: u64,
    spoken: Option<(SpokenCode, RelayUrl)>,
}

impl Internet {
    pub fn new(setup: Option<InternetSetup>, is_bound: bool, profile: &Profile) -> Self {
        let usual = profile.usual_relay.as_ref().and_then(|relay| relay.parse().ok());
        let (consent, own, station) = (None, Vec::new(), None);
        let mut internet = Self { setup, is_bound, consent, agreed_at: None, own, usual, station, revision: 0 };
        internet.follow_settings(profile);
        internet
    }

    pub fn follow_settings(&mut self, profile: &Profile) {
        let chosen =
            profile.relay.as_ref().and_then(|relay| relay.parse().ok()).filter(|relay| self.may_contact(relay));
        self.own = chosen.map_or_else(|| self.default_relays(), |relay| vec![relay]);
        self.consent = profile.settings.internet;
        self.revision += 1;
    }

    pub fn change_id(&mut self, id: Option<RelayId>, effects: &mut Effects) {
        self.setup = self.setup.take().zip(id).map(|(setup, id)| InternetSetup { id, ..setup });
        self.close(effects);
    }

    /// Whether a table here can be reached over the internet.
    pub fn is_on(&self) -> bool {
        self.consent == Some(true) && !self.own.is_empty()
    }

    /// Whether the player has turned it off, which no invitation overrides.
    pub fn is_refused(&self) -> bool {
        self.consent == Some(false)
    }

    pub fn is_allowed(&self) -> bool {
        self.consent.unwrap_or(self.agreed_at.is_some())
    }

    pub fn may_contact(&self, relay: &RelayUrl) -> bool {
        self.setup.as_ref().is_some_and(|setup| !self.is_bound || setup.relays.contains(relay))
    }

    pub fn is_the_only_way(&self) -> bool {
        self.setup.as_ref().is_some_and(|setup| setup.is_the_only_way)
    }

    /// What a QR code holds for this code.
    pub fn invitation(&self, code: &FullCode) -> String {
        match self.setup.as_ref().and_then(|setup| setup.site.as_ref()).filter(|_| code.internet.is_some()) {
            Some(site) => format!("{site}#{code}"),
            None => code.to_string(),
        }
    }

    pub fn own_relays(&self) -> &[RelayUrl] {
        &self.own
    }

    /// The relays that this device knows of, at which that code's host may be.
    pub fn relays_for(&self, code: &SpokenCode) -> Vec<RelayUrl> {
        let mut relays = [self.own.clone(), self.default_relays(), RelayUrl::public()].concat();
        relays.retain(|relay| code.fits(relay) && self.may_contact(relay));
        relays.dedup();
        relays
    }

    /// Where this device is, or would be, found. Until a relay has answered, that is a guess.
    pub fn target(&self) -> Option<RelayTarget> {
        let relay = self.usual.as_ref().filter(|usual| self.own.contains(usual)).or(self.own.first())?;
        Some(RelayTarget { id: self.setup.as_ref()?.id, relay: relay.clone() })
    }

    /// The relay that it is connected to.
    pub fn home(&self) -> Option<&RelayUrl> {
        self.station.as_ref()?.home.as_ref()
    }

    pub fn is_open(&self) -> bool {
        self.station.is_some()
    }

    pub fn is_out_of_reach(&self, now: u64) -> bool {
        self.status(now) == InternetStatus::Unreachable
    }

    pub fn status(&self, now: u64) -> InternetStatus {
        match &self.station {
            Some(Station { home: Some(_), .. }) => InternetStatus::Ready,
            Some(station) if now < station.homeless_since + UNREACHABLE_AFTER_MS => InternetStatus::Connecting,
            Some(_) => InternetStatus::Unreachable,
            None if self.own.is_empty() => InternetStatus::Unavailable,
            None if self.is_on() => InternetStatus::Idle,
            None => InternetStatus::Off,
        }
    }

    /// Has the station at this device's own relays, and answer to a spoken code or to none.
    pub fn listen(&mut self, spoken: Option<(SpokenCode, RelayUrl)>, now: u64, effects: &mut Effects) {
        if self.station.as_ref().is_some_and(|station| station.relays != self.own) {
            self.close(effects);
        }
        let station = self.station.get_or_insert_with(|| Station::open(self.own.clone(), now, effects));
        if station.spoken != spoken {
            effects.push(Effect::AnswerSpoken(spoken.clone()));
            station.spoken = spoken;
        }
    }

    /// A guest's station stays at its host's relay, so that no other learns of it.
    pub fn open_to_dial(&mut self, relays: &[RelayUrl], now: u64, effects: &mut Effects) {
        self.station.get_or_insert_with(|| Station::open(relays.to_vec(), now, effects));
    }

    pub fn stop_answering_spoken(&mut self, effects: &mut Effects) {
        if self.station.as_mut().and_then(|station| station.spoken.take()).is_some() {
            effects.push(Effect::AnswerSpoken(None));
        }
    }

    pub fn close(&mut self, effects: &mut Effects) {
        if self.station.take().is_some() {
            effects.push(Effect::CloseStation);
        }
    }

    pub fn home_changed(&mut self, home: Option<RelayUrl>, now: u64, profile: &mut Profile) {
        let Some(station) = &mut self.station else { return };
        if std::mem::replace(&mut station.home, home.clone()).is_some() {
            station.homeless_since = now;
        }
        if let Some(home) = home.filter(|home| self.own.contains(home) && self.usual.as_ref() != Some(home)) {
            profile.usual_relay = Some(home.to_string());
            self.usual = Some(home);
            self.revision += 1;
        }
    }

    /// A phone may have taken the station's sockets away.
    pub fn doubt(&mut self, now: u64) {
        if let Some(station) = &mut self.station {
            station.doubted_until = now + DOUBTED_FOR_MS;
        }
    }

    /// Call it only while the station carries no game, since this ends its connections.
    pub fn reopen_if_stuck(&mut self, now: u64, effects: &mut Effects) {
        let is_stuck = |station: &mut Station| {
            let is_overdue = now >= station.homeless_since.max(station.opened_at) + REOPEN_AFTER_MS;
            now < station.doubted_until || (station.home.is_none() && is_overdue)
        };
        if let Some(stuck) = self.station.take_if(is_stuck) {
            effects.push(Effect::CloseStation);
            let homeless_since = if stuck.home.is_some() { now } else { stuck.homeless_since };
            self.station = Some(Station { homeless_since, ..Station::open(stuck.relays, now, effects) });
        }
    }

    fn default_relays(&self) -> Vec<RelayUrl> {
        match &self.setup {
            Some(setup) if setup.relays.is_empty() && !self.is_bound => RelayUrl::public(),
            Some(setup) => setup.relays.clone(),
            None => Vec::new(),
        }
    }
}

impl Station {
    fn open(relays: Vec<RelayUrl>, now: u64, effects: &mut Effects) -> Self {
        effects.push(Effect::OpenStation(relays.clone()));
        Self { relays, home: None, homeless_since: now, opened_at: now, doubted_until: 0, spoken: None }
    }
}
