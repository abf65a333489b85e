//! Reads a host's frame, without copying the view that follows every move.

use std::fmt;

use serde::Deserialize;
use serde::de::value::MapAccessDeserializer;
use serde::de::{Deserializer, Error, MapAccess, Visitor};
use serde_json::{Map, Value};

use crate::{SeatView, ToSeat};

impl ToSeat {
    /// Reads a frame, as `serde_json::from_slice` would. That copies a whole message to look for its `type`, which
    /// this spares a view whose `type` comes first.
    pub fn from_frame(frame: &[u8]) -> serde_json::Result<Self> {
        let mut reader = serde_json::Deserializer::from_slice(frame);
        let message = reader.deserialize_map(FrameVisitor)?;
        reader.end().map(|()| message)
    }
}

struct FrameVisitor;

impl<'de> Visitor<'de> for FrameVisitor {
    type Value = ToSeat;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("an object with a `type`")
    }

    fn visit_map<Fields: MapAccess<'de>>(self, mut fields: Fields) -> Result<ToSeat, Fields::Error> {
        let (key, value): (String, Value) = fields.next_entry()?.ok_or_else(|| Error::missing_field("type"))?;
        let rest = MapAccessDeserializer::new(fields);
        if key == "type" && value == "view" {
            return Box::<SeatView>::deserialize(rest).map(ToSeat::View);
        }
        let mut whole = Map::deserialize(rest)?;
        whole.insert(key, value);
        ToSeat::deserialize(Value::Object(whole)).map_err(Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Player, PlayerId};

    #[test]
    fn a_frame_reads_the_same_wherever_its_type_stands() {
        let me = Player { id: PlayerId::from_entropy(1), name: "Sam".into() };
        let view = ToSeat::View(Box::new(SeatView {
            me,
            partner: None,
            partner_away: true,
            partner_left: false,
            play: None,
            ending: None,
            specials: None,
        }));
        for message in [view, ToSeat::Saved { seq: 3 }, ToSeat::Knocking] {
            let Value::Object(fields) = serde_json::to_value(&message).unwrap() else { panic!() };
            let reversed: Map<_, _> = fields.into_iter().rev().collect();
            for frame in [serde_json::to_vec(&message), serde_json::to_vec_pretty(&reversed)] {
                assert_eq!(ToSeat::from_frame(&frame.unwrap()).unwrap(), message);
            }
        }
    }

    #[test]
    fn anything_else_is_an_error() {
        for frame in ["", "{}", "[]", r#"{"type":"view"}"#, r#"{"type":"knocking"} x"#, r#"{"type":"later"}"#] {
            assert!(ToSeat::from_frame(frame.as_bytes()).is_err(), "{frame}");
        }
    }
}
