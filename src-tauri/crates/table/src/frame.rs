//! Reads frames. serde copies a whole message to look for its `type`, which the frames of every move are spared.

use serde::Deserialize;
use serde_json::{Result, from_slice};

use crate::{SeatCommand, Stamp, ToHost, ToSeat};

impl ToSeat {
    /// Reads a frame, as `serde_json::from_slice` would.
    pub fn from_frame(frame: &[u8]) -> Result<Self> {
        if frame.starts_with(br#"{"type":"board","#) {
            from_slice(frame).map(Self::Board)
        } else if frame.starts_with(br#"{"type":"view","#) {
            from_slice(frame).map(Self::View)
        } else {
            from_slice(frame)
        }
    }
}

impl ToHost {
    /// Reads a frame, as `serde_json::from_slice` would.
    pub fn from_frame(frame: &[u8]) -> Result<Self> {
        #[derive(Deserialize)]
        struct Command {
            seq: u64,
            command: SeatCommand,
            attempt: Option<u64>,
            stamp: Option<Stamp>,
        }

        if !frame.starts_with(br#"{"type":"command","#) {
            return from_slice(frame);
        }
        from_slice(frame).map(|Command { seq, command, attempt, stamp }| Self::Command { seq, command, attempt, stamp })
    }
}

#[cfg(test)]
mod tests {
    use serde::Serialize;
    use serde_json::{Map, Value, json};

    use super::*;
    use crate::{Board, Phase, Player, PlayerId, SeatView};

    fn with_its_type_first_and_last(message: &impl Serialize) -> [Vec<u8>; 2] {
        let Value::Object(fields) = serde_json::to_value(message).unwrap() else { panic!() };
        let reversed: Map<_, _> = fields.into_iter().rev().collect();
        [serde_json::to_vec(message).unwrap(), serde_json::to_vec_pretty(&reversed).unwrap()]
    }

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
        let clock = serde_json::from_value(json!({ "elapsedMs": 5, "rate": 1, "running": true })).unwrap();
        let board = ToSeat::Board(Board { view: json!({ "type": "wires" }), clock });
        for message in [view, board, ToSeat::Saved { seq: 3 }, ToSeat::Knocking] {
            for frame in with_its_type_first_and_last(&message) {
                assert_eq!(ToSeat::from_frame(&frame).unwrap(), message);
            }
        }
        let stamp = Some(Stamp { deal: 9, phase: Phase::Playing });
        for message in
            [ToHost::Command { seq: 1, command: SeatCommand::Pause, attempt: Some(2), stamp }, ToHost::Goodbye]
        {
            for frame in with_its_type_first_and_last(&message) {
                assert_eq!(ToHost::from_frame(&frame).unwrap(), message);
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
