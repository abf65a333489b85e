//! A drawing: its limits, and how it looks as text.

use serde_json::Value;

use super::answer::whole_number;

/// One line of the pen, as `[x, y, x, y, …]` from the top left.
pub(super) type Stroke = Vec<u8>;

pub(super) const MAX_STROKES: usize = 40;
/// Of all strokes together. At six bytes a point, a sketch stays under 2.5 kB.
pub(super) const MAX_POINTS: usize = 400;
/// Both coordinates are below this.
const SIDE: usize = 100;

/// Nothing, unless it has some ink and is within every limit.
pub(super) fn read(strokes: &[Value], max_strokes: usize) -> Option<Vec<Stroke>> {
    let lists: Vec<_> = strokes.iter().map(Value::as_array).collect::<Option<_>>()?;
    let fits = (1..=max_strokes).contains(&lists.len())
        && lists.iter().all(|numbers| !numbers.is_empty() && numbers.len().is_multiple_of(2))
        && lists.iter().map(|numbers| numbers.len() / 2).sum::<usize>() <= MAX_POINTS;
    let coordinate = |value: &Value| u8::try_from(whole_number(value).filter(|&number| number < SIDE)?).ok();
    if fits { lists.iter().map(|numbers| numbers.iter().map(coordinate).collect()).collect() } else { None }
}

/// A Markdown code block, in which a cell is twice as tall as it is wide.
pub(super) fn to_markdown(strokes: &[Stroke]) -> String {
    let mut rows = [['.'; SIDE / 2]; SIDE / 4];
    for stroke in strokes {
        let (points, _) = stroke.as_chunks::<2>();
        // The first point is joined to itself, which draws a dot.
        for (from, to) in points.iter().take(1).chain(points).zip(points) {
            for step in 0..=SIDE {
                let along =
                    |axis: usize| (usize::from(from[axis]) * (SIDE - step) + usize::from(to[axis]) * step) / SIDE;
                if let Some(cell) = rows.get_mut(along(1) / 4).and_then(|row| row.get_mut(along(0) / 2)) {
                    *cell = '#';
                }
            }
        }
    }
    let picture: String = rows.iter().flat_map(|row| row.iter().chain(&['\n'])).collect();
    format!("```\n{picture}```")
}
