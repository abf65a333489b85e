//! Reads and tests conditions such as `valve is open and dial is not 3 or tide is low/ebbing`.

use serde::{Deserialize, Serialize};

use super::prop::{Prop, Values, same_name};
use crate::load::advice::{choices, did_you_mean};
use crate::load::excerpt;

/// It holds if all the tests of any one alternative do. With none, it always holds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::story) struct Condition(Vec<Vec<Test>>);

/// A prop, and a bit for each value that it may have.
type Test = (usize, u16);

/// A prop, and its new value.
pub(super) type Setting = (usize, u8);

/// What is wrong, and its fix.
pub(super) type Fault = (String, String);

impl Condition {
    pub(super) fn read(text: &str, props: &[Prop]) -> Result<Self, Fault> {
        let words: Vec<&str> = text.split_whitespace().collect();
        let all = |words: &[&str]| words.split(|word| *word == "and").map(|words| test(words, props)).collect();
        words.split(|word| *word == "or").map(all).collect::<Result<_, _>>().map(Self)
    }

    /// That a prop has this value.
    pub(super) fn of((prop, value): Setting) -> Self {
        Self(vec![vec![(prop, 1 << value)]])
    }

    pub(super) fn holds(&self, values: &Values) -> bool {
        let passes = |&(prop, allowed): &Test| allowed >> values[prop] & 1 == 1;
        self.0.is_empty() || self.0.iter().any(|all| all.iter().all(passes))
    }

    /// How much work testing it can take.
    pub(super) fn size(&self) -> usize {
        1 + self.0.iter().map(Vec::len).sum::<usize>()
    }

    /// What makes it hold, if there is exactly one way.
    pub(super) fn into_settings(self) -> Result<Vec<Setting>, Fault> {
        match &self.0[..] {
            [all] if all.iter().all(|(_, allowed)| allowed.is_power_of_two()) => {
                Ok(all.iter().map(|&(prop, allowed)| (prop, allowed.trailing_zeros() as u8)).collect())
            }
            _ => Err((
                "This gives a prop more than one value.".to_owned(),
                "Write it as `door is open and lamp is off`.".to_owned(),
            )),
        }
    }
}

pub(super) fn prop_named(name: &str, props: &[Prop]) -> Result<usize, Fault> {
    props.iter().position(|prop| same_name(&prop.name, name)).ok_or_else(|| {
        let fix = did_you_mean(name, props.iter().map(|prop| prop.name.as_str()));
        let fix = fix.unwrap_or_else(|| "List it under the chapter's `props`, with its values.".to_owned());
        (format!("This chapter has no prop called `{}`.", excerpt(name)), fix)
    })
}

fn test(words: &[&str], props: &[Prop]) -> Result<Test, Fault> {
    let (name, is_negated, listed) = match *words {
        [name, "is" | "=" | "==", listed] => (name, false, listed),
        [name, "is", "not", listed] | [name, "!=", listed] => (name, true, listed),
        _ => {
            let fix = "Write each part as `door is open` or `door is not open`, and join them with `and` or `or`.";
            return Err((format!("`{}` is not a condition.", excerpt(&words.join(" "))), fix.to_owned()));
        }
    };
    let at = prop_named(name, props)?;
    let (prop, mut allowed) = (&props[at], 0);
    for value in listed.split('/') {
        allowed |= 1
            << prop.position(value).ok_or_else(|| {
                let fix = choices(Some(value), prop.values.iter().map(String::as_str));
                (format!("`{name}` has no value `{}`.", excerpt(value)), fix)
            })?;
    }
    let every = u16::MAX >> (u16::BITS as usize - prop.values.len());
    Ok((at, if is_negated { every ^ allowed } else { allowed }))
}
