//! Reads a map as a player would. It shares no code with the engine, so each checks the other.

use two_keys_rules::labyrinth::{Chamber, Chart, Mirror, Passage, Steering};

/// A column and a row, or an offset in them.
pub type Spot = (i32, i32);

/// One step from a spot. Ways are 0 to 3, clockwise from up.
pub fn towards((x, y): Spot, way: usize) -> Spot {
    match way % 4 {
        0 => (x, y - 1),
        1 => (x + 1, y),
        2 => (x, y + 1),
        _ => (x - 1, y),
    }
}

/// Rows mirrored left to right, or else top to bottom, gates included.
pub fn flipped(rows: &[String], left_to_right: bool) -> Vec<String> {
    let swap = |row: &String, one, other| row.replace(one, "?").replace(other, one).replace('?', other);
    if left_to_right {
        rows.iter().map(|row| swap(row, "<", ">").chars().rev().collect()).collect()
    } else {
        rows.iter().rev().map(|row| swap(row, "^", "v")).collect()
    }
}

/// A map with north up.
#[derive(Clone, Debug)]
pub struct Atlas {
    width: i32,
    height: i32,
    tiles: Vec<u8>,
}

impl Atlas {
    /// From rows of tiles, as an author types them.
    pub fn new(rows: &[String]) -> Self {
        Self { width: rows[0].len() as i32, height: rows.len() as i32, tiles: rows.concat().into_bytes() }
    }

    /// The Navigator's map, turned the right way round.
    pub fn of(chart: &Chart) -> Self {
        match chart.rules.mirror {
            Mirror::None => Self::new(&chart.map),
            mirror => Self::new(&flipped(&chart.map, mirror == Mirror::Horizontal)),
        }
    }

    /// How many tiles there are, walls included.
    pub fn area(&self) -> usize {
        self.tiles.len()
    }

    /// A spot's position in reading order.
    pub fn index(&self, (x, y): Spot) -> usize {
        (y * self.width + x) as usize
    }

    /// The symbol at a spot.
    pub fn tile(&self, spot @ (x, y): Spot) -> u8 {
        if x < 0 || y < 0 || x >= self.width || y >= self.height { b'#' } else { self.tiles[self.index(spot)] }
    }

    /// Corrects the map with what the Explorer has found.
    pub fn set(&mut self, spot: Spot, tile: u8) {
        let index = self.index(spot);
        self.tiles[index] = tile;
    }

    /// Every spot that has this symbol.
    pub fn find(&self, tile: u8) -> Vec<Spot> {
        let indices = (0..self.tiles.len() as i32).filter(|&index| self.tiles[index as usize] == tile);
        indices.map(|index| (index % self.width, index / self.width)).collect()
    }

    /// What an Explorer at `from` would see that way.
    pub fn passage(&self, from: Spot, way: usize) -> Passage {
        let (here, there, arrow) = (self.tile(from), self.tile(towards(from, way)), b"^>v<"[way % 4]);
        let is_against = |tile| matches!(tile, b'^' | b'>' | b'v' | b'<') && tile != arrow;
        match there {
            b'#' => Passage::Wall,
            b'%' => Passage::Rubble,
            _ if is_against(here) || is_against(there) => Passage::Barred,
            _ if there == arrow => Passage::Gate,
            _ => Passage::Open,
        }
    }

    /// Where a step leads, unless it is blocked or trapped.
    pub fn safe_step(&self, from: Spot, way: usize) -> Option<Spot> {
        let to = towards(from, way);
        if self.passage(from, way).is_passable() && self.tile(to) != b'X' { Some(to) } else { None }
    }

    /// The steps from each tile to `goal` by safe steps, by [`Atlas::index`].
    pub fn steps_to(&self, goal: Spot) -> Vec<u32> {
        let mut steps = vec![FAR; self.area()];
        steps[self.index(goal)] = 0;
        let mut queue = std::collections::VecDeque::from([goal]);
        while let Some(spot) = queue.pop_front() {
            for way in 0..4 {
                let from = towards(spot, way + 2);
                if !matches!(self.tile(from), b'#' | b'%' | b'X')
                    && steps[self.index(from)] == FAR
                    && self.safe_step(from, way).is_some()
                {
                    steps[self.index(from)] = steps[self.index(spot)] + 1;
                    queue.push_back(from);
                }
            }
        }
        steps
    }
}

/// Further than any route.
pub const FAR: u32 = 1 << 20;

/// Dead reckoning. The start is (0, 0), and way 0 was at the top of the Explorer's first screen.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reckoning {
    /// The offset from the start.
    pub at: Spot,
    /// The way that is at the top of the screen now.
    pub top: usize,
    traps_sprung: u32,
}

impl Reckoning {
    /// What the Explorer sees that way.
    pub fn passage(&self, chamber: &Chamber, way: usize) -> Passage {
        chamber.sides[(way + 4 - self.top) % 4].passage
    }

    /// Takes a step, and gives the word for it.
    pub fn go(&mut self, way: usize, chamber: &Chamber) -> two_keys_rules::labyrinth::Direction {
        let word = chamber.sides[(way + 4 - self.top) % 4].direction;
        self.at = towards(self.at, way);
        if chamber.explorer == Steering::Relative {
            self.top = way;
        }
        word
    }

    /// If the last step sprang a trap, goes back to the start and says where the trap was.
    pub fn notice_trap(&mut self, chamber: &Chamber) -> Option<Spot> {
        let restarted = Self { traps_sprung: chamber.traps_sprung, ..Self::default() };
        (chamber.traps_sprung > self.traps_sprung).then(|| std::mem::replace(self, restarted).at)
    }
}

/// The first way to take on a shortest walk to a spot that `is_wanted`, other than `from`.
pub fn first_way(
    from: Spot,
    ways: [usize; 4],
    can_go: impl Fn(Spot, usize) -> bool,
    is_wanted: impl Fn(Spot) -> bool,
) -> Option<usize> {
    let mut seen = std::collections::BTreeSet::from([from]);
    let mut queue = std::collections::VecDeque::from([(from, None)]);
    while let Some((spot, first)) = queue.pop_front() {
        for way in ways {
            let next = towards(spot, way);
            if can_go(spot, way) && seen.insert(next) {
                if is_wanted(next) {
                    return first.or(Some(way));
                }
                queue.push_back((next, first.or(Some(way))));
            }
        }
    }
    None
}
