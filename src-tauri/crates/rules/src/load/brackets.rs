//! Finds the `[` or `{` that was left open. The parser notices only lines later, where nothing is wrong.

use super::report::Place;

/// How far above an error its cause is looked for.
const LINES_TO_SEARCH: usize = 50;
/// A whole file can be one line. The parser's own complaint will do for that.
const LONGEST_LINE: usize = 2000;

/// An opening bracket whose list or set never ends.
pub(super) struct Unclosed {
    pub bracket: char,
    pub place: Place,
    /// Where a `#` that was meant as text hides the closing bracket.
    pub comment: Option<Place>,
}

/// The nearest one that is still open on this line, counting from 1.
pub(super) fn unclosed_at(text: &str, line: usize) -> Option<Unclosed> {
    let lines: Vec<&str> = text.lines().take(line + LINES_TO_SEARCH).collect();
    let starts = (0..line.min(lines.len())).rev().take(LINES_TO_SEARCH);
    starts.filter_map(|start| scan(&lines, start)).find(|(_, ends_on)| *ends_on >= line).map(|(unclosed, _)| unclosed)
}

/// Follows the brackets from one line until they close, or until a line that is no further in. Gives that line too.
fn scan(lines: &[&str], start: usize) -> Option<(Unclosed, usize)> {
    // The key of `- key: [` stands further in than its dash.
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '-']).len();
    let opens_an_item = lines[start].trim_start_matches([' ', '-']).starts_with(['[', '{']);
    let own_indent =
        if opens_an_item { lines[start].len() - lines[start].trim_start().len() } else { indent(lines[start]) };
    let (mut open, mut comment, mut ends_on) = (Vec::new(), None, usize::MAX);
    for (line, number) in lines.iter().zip(1..).skip(start) {
        let rest = line.trim_start();
        let has_left = line.len() - rest.len() <= own_indent && !rest.is_empty() && !rest.starts_with(['#', ']', '}']);
        if number > start + 1 && has_left {
            ends_on = number;
            break;
        }
        comment = comment.or(follow(line, number, &mut open)?);
        if open.is_empty() {
            return None;
        }
    }
    open.pop().map(|(bracket, place)| (Unclosed { bracket, place, comment }, ends_on))
}

/// Adds one line's brackets to `open`, and gives the place of a comment that hides a closing one.
/// `None` if the line cannot be followed, as when it leaves a quote open, which is then the likelier cause.
fn follow(line: &str, number: usize, open: &mut Vec<(char, Place)>) -> Option<Option<Place>> {
    if line.len() > LONGEST_LINE || open.len() > LINES_TO_SEARCH {
        return None;
    }
    let (mut quote, mut last, mut before) = (None, ':', ' ');
    for ((at, letter), column) in line.char_indices().zip(1..) {
        let (place, starts_a_value) = (Place { line: number, column }, ":-[{,".contains(last));
        match (quote, letter) {
            (Some(mark), _) if letter == mark && before != '\\' => quote = None,
            (Some(_), _) => {}
            (None, '"' | '\'') if starts_a_value => quote = Some(letter),
            (None, '#') if before == ' ' => {
                let hidden = &line[at + 1..];
                return Some((!hidden.starts_with(' ') && hidden.contains([']', '}'])).then_some(place));
            }
            (None, '[' | '{') if !open.is_empty() || ":-".contains(last) => open.push((letter, place)),
            (None, ']') => drop(open.pop_if(|(bracket, _)| *bracket == '[')),
            // It closes its own brace, and leaves any list inside that open.
            (None, '}') => drop(open.iter().rposition(|(bracket, _)| *bracket == '{').map(|at| open.remove(at))),
            _ => {}
        }
        (last, before) = (if letter == ' ' { last } else { letter }, letter);
    }
    quote.is_none().then_some(None)
}
