//! Facts about some unknowns, each of which has a small number for its value: a time, a place or a motive.

/// The rooms of a plan are numbered along its rows, from the north-west.
pub const PLAN_WIDTH: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    North,
    East,
    South,
    West,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// How far a room lies in this direction, from the opposite side of a plan three rooms square.
    fn reach(self, room: usize) -> usize {
        let (row, column) = (room / PLAN_WIDTH, room % PLAN_WIDTH);
        match self {
            Self::North => 2 - row,
            Self::East => column,
            Self::South => row,
            Self::West => 2 - column,
        }
    }
}

/// The first fields are unknowns, and any after them are constants.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fact {
    Is(usize, usize),
    IsNot(usize, usize),
    /// It has one of two values.
    Either(usize, [usize; 2]),
    Neither(usize, [usize; 2]),
    /// One of two unknowns has the value.
    OneOf([usize; 2], usize),
    NoneOf([usize; 2], usize),
    /// Just one of two unknowns has the value that goes with it.
    JustOne([usize; 2], [usize; 2]),
    Same(usize, usize),
    Differs(usize, usize),
    Before(usize, usize),
    /// The second is this much more than the first.
    Gap(usize, usize, usize),
    /// It lies between the two, whichever of them is first.
    Between(usize, [usize; 2]),
    /// The two are in order, and it is neither of them nor between them.
    Outside(usize, [usize; 2]),
    /// The first is the very next room in this direction from the second.
    Next(usize, usize, Direction),
    Further(usize, usize, Direction),
    /// They share a wall.
    Beside(usize, usize),
    Apart(usize, usize),
    /// In a plan of this many rooms.
    Corner(usize, usize),
}

impl Fact {
    /// With the last repeated, if there are fewer than three.
    pub fn unknowns(self) -> [usize; 3] {
        match self {
            Self::Is(x, _) | Self::IsNot(x, _) | Self::Either(x, _) | Self::Neither(x, _) | Self::Corner(x, _) => {
                [x; 3]
            }
            Self::OneOf([x, y], _)
            | Self::NoneOf([x, y], _)
            | Self::JustOne([x, y], _)
            | Self::Same(x, y)
            | Self::Differs(x, y)
            | Self::Before(x, y)
            | Self::Gap(x, y, _)
            | Self::Next(x, y, _)
            | Self::Further(x, y, _)
            | Self::Beside(x, y)
            | Self::Apart(x, y) => [x, y, y],
            Self::Between(x, [y, z]) | Self::Outside(x, [y, z]) => [x, y, z],
        }
    }

    /// `world` has each unknown's value.
    pub fn holds(self, world: &[usize]) -> bool {
        match self {
            Self::Is(x, value) => world[x] == value,
            Self::IsNot(x, value) => world[x] != value,
            Self::Either(x, [one, other]) => world[x] == one || world[x] == other,
            Self::Neither(x, [one, other]) => world[x] != one && world[x] != other,
            Self::OneOf([x, y], value) => world[x] == value || world[y] == value,
            Self::NoneOf([x, y], value) => world[x] != value && world[y] != value,
            Self::JustOne([x, y], [one, other]) => (world[x] == one) != (world[y] == other),
            Self::Same(x, y) => world[x] == world[y],
            Self::Differs(x, y) => world[x] != world[y],
            Self::Before(x, y) => world[x] < world[y],
            Self::Gap(x, y, gap) => world[x] + gap == world[y],
            Self::Between(x, [y, z]) => world[y].min(world[z]) < world[x] && world[x] < world[y].max(world[z]),
            Self::Outside(x, [y, z]) => world[y] < world[z] && (world[x] < world[y] || world[z] < world[x]),
            Self::Next(x, y, way) => share_a_wall(world[x], world[y]) && way.reach(world[x]) > way.reach(world[y]),
            Self::Further(x, y, way) => way.reach(world[x]) > way.reach(world[y]),
            Self::Beside(x, y) => share_a_wall(world[x], world[y]),
            Self::Apart(x, y) => !share_a_wall(world[x], world[y]),
            Self::Corner(x, rooms) => [0, PLAN_WIDTH - 1, rooms - PLAN_WIDTH, rooms - 1].contains(&world[x]),
        }
    }
}

fn share_a_wall(one: usize, other: usize) -> bool {
    (one / PLAN_WIDTH).abs_diff(other / PLAN_WIDTH) + (one % PLAN_WIDTH).abs_diff(other % PLAN_WIDTH) == 1
}
