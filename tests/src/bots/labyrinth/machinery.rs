//! The levers, the water and the goose, as a Navigator predicts them. It shares no code with the engine.

use two_keys_rules::labyrinth::{Chart, Lever, Mirror, Panel, Passage};

use super::atlas::{Atlas, Spot, towards};

/// What either player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// The Explorer steps this way.
    Go(usize),
    /// The Explorer stands still.
    Wait,
    /// The Navigator moves this lever to its other position.
    Throw(Lever),
}

/// How things stand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Machinery {
    /// A bit for each lever that is pulled.
    pub pulled: u8,
    /// The water in the `_` basins.
    drained: u8,
    goose: usize,
    is_returning: bool,
}

impl Machinery {
    /// As the Navigator's screen has it.
    pub fn of(panel: &Panel) -> Self {
        let pulled = panel.levers.iter().map(|position| u8::from(position.pulled) << position.lever as u8).sum();
        let (goose, is_returning) = panel.goose.as_ref().map_or((0, false), |goose| (goose.place, goose.is_returning));
        Self { pulled, drained: panel.drained, goose, is_returning }
    }

    /// A number of ten bits that no other has.
    pub fn key(self) -> usize {
        self.goose << 6 | usize::from(self.is_returning) << 5 | usize::from(self.drained << 3 | self.pulled)
    }

    /// Whether this lever is away from where it started.
    pub fn is_pulled(self, lever: Lever) -> bool {
        self.pulled >> lever as u8 & 1 == 1
    }

    /// With one lever moved.
    pub fn thrown(self, lever: Lever) -> Self {
        Self { pulled: self.pulled ^ 1 << lever as u8, ..self }
    }

    /// The water on a tile, if it is a basin.
    pub fn depth(self, tile: u8) -> Option<u8> {
        match tile {
            b'~' => Some(3 - self.drained),
            b'_' => Some(self.drained),
            _ => None,
        }
    }

    fn is_shut(self, tile: u8) -> bool {
        door_lever(tile).is_some_and(|lever| self.is_pulled(lever) == matches!(tile, b'A' | b'C'))
    }
}

/// The lever of a tile that is a door.
pub fn door_lever(tile: u8) -> Option<Lever> {
    match tile {
        b'A' | b'B' => Some(Lever::Ab),
        b'C' | b'D' => Some(Lever::Cd),
        _ => None,
    }
}

/// A map with north up, and the goose's beat on it.
#[derive(Clone, Debug)]
pub struct Site {
    /// The tiles.
    pub atlas: Atlas,
    /// Empty without a goose.
    pub beat: Vec<Spot>,
    /// Those that the maze has.
    pub levers: Vec<Lever>,
}

impl Site {
    /// From rows of tiles, and a beat in the same frame.
    pub fn new(atlas: Atlas, beat: Vec<Spot>) -> Self {
        let has = |tiles: &[u8]| tiles.iter().any(|&tile| !atlas.find(tile).is_empty());
        let kinds = Lever::ALL.into_iter().zip([b"AB", b"CD", b"~_"]);
        let levers = kinds.filter(|(_, tiles)| has(*tiles)).map(|(lever, _)| lever).collect();
        Self { atlas, beat, levers }
    }

    /// The Navigator's map, turned the right way round.
    pub fn of(chart: &Chart) -> Self {
        let (width, height) = (chart.map[0].len(), chart.map.len());
        let unflipped = |&(x, y): &(usize, usize)| match chart.rules.mirror {
            Mirror::None => (x as i32, y as i32),
            Mirror::Horizontal => ((width - 1 - x) as i32, y as i32),
            Mirror::Vertical => (x as i32, (height - 1 - y) as i32),
        };
        let goose = chart.works.as_ref().and_then(|panel| panel.goose.as_ref());
        Self::new(Atlas::of(chart), goose.iter().flat_map(|goose| &goose.beat).map(unflipped).collect())
    }

    /// What an Explorer at `from` would see that way, and how deep it is.
    pub fn side(&self, now: Machinery, from: Spot, way: usize) -> (Passage, u8) {
        let tile = self.atlas.tile(towards(from, way));
        match (self.atlas.passage(from, way), now.depth(tile)) {
            (Passage::Open, Some(0)) => (Passage::Drained, 0),
            (Passage::Open, Some(depth)) => (Passage::Flooded, depth),
            (Passage::Open, None) if now.is_shut(tile) => (Passage::ShutDoor, 0),
            (Passage::Open, None) if door_lever(tile).is_some() => (Passage::Door, 0),
            (passage, _) => (passage, 0),
        }
    }

    /// Where the goose is.
    pub fn goose(&self, now: Machinery) -> Option<Spot> {
        self.beat.get(now.goose).copied()
    }

    /// The tile that the goose faces.
    pub fn before_the_goose(&self, now: Machinery) -> Option<Spot> {
        self.beat.get(if now.is_returning { now.goose.checked_sub(1)? } else { now.goose + 1 }).copied()
    }

    /// Whether a step or wait that ends here is a mistake.
    pub fn is_fatal(&self, now: Machinery, spot: Spot) -> bool {
        self.atlas.tile(spot) == b'X' || self.goose(now) == Some(spot) || self.before_the_goose(now) == Some(spot)
    }

    /// After one step or wait.
    pub fn later(&self, now: Machinery) -> Machinery {
        let drained = if now.is_pulled(Lever::Sluice) { 3.min(now.drained + 1) } else { now.drained.saturating_sub(1) };
        let mut next = Machinery { drained, ..now };
        match self.before_the_goose(now) {
            Some(spot) if !now.is_shut(self.atlas.tile(spot)) => {
                next.goose = if now.is_returning { now.goose - 1 } else { now.goose + 1 };
            }
            _ => next.is_returning = !now.is_returning && !self.beat.is_empty(),
        }
        next
    }

    /// The moves worth a thought. A door's lever can always wait until the Explorer or the goose is at one of its doors.
    pub fn moves(&self, now: Machinery, at: Spot) -> Vec<Move> {
        let has_sluice = self.levers.contains(&Lever::Sluice);
        let mut moves = Vec::with_capacity(8);
        let mut throws = [false, false, has_sluice];
        let mut note_door = |spot| {
            if let Some(lever) = door_lever(self.atlas.tile(spot)) {
                throws[lever as usize] = true;
            }
        };
        for way in 0..4 {
            match self.side(now, at, way).0 {
                Passage::ShutDoor => note_door(towards(at, way)),
                passage if passage.is_passable() => moves.push(Move::Go(way)),
                _ => {}
            }
        }
        if let Some(spot) = self.before_the_goose(now) {
            note_door(spot);
        }
        moves.extend((has_sluice || !self.beat.is_empty()).then_some(Move::Wait));
        moves.extend(Lever::ALL.into_iter().filter(|&lever| throws[lever as usize]).map(Move::Throw));
        moves
    }
}
