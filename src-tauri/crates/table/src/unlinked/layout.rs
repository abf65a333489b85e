//! The bits of a deal code. `docs/no-link.md` has the table.

use two_keys_code::DealCode;
use two_keys_rules::{Grade, Role};

use super::deal::Deal;
use super::place::{FEW_OPTION_BITS, MANY_OPTION_BITS, Place, Subject, TAG_BITS, hash};

const FORM_BITS: u32 = 2;
const RETRY_BITS: u32 = 4;
const LISTED_STAGE_BITS: u32 = 6;
const ENDLESS_STAGE_BITS: u32 = 5;
const GRADE_BITS: u32 = 2;
const ENGINE_BITS: u32 = 3;
const LISTED: u64 = 0;
const FEW_OPTIONS: u64 = 1;
const MANY_OPTIONS: u64 = 2;
const GRADES: [Option<Grade>; 4] = [None, Some(Grade::Bronze), Some(Grade::Silver), Some(Grade::Gold)];

impl Deal {
    /// The bits that the fields leave over are a seal: a hash of them and of the place's `fingerprint`.
    pub fn code(self, fingerprint: &[u8; 32]) -> DealCode {
        let Place { subject, seed, stage, retries } = self.place;
        let (form, fields) = match subject {
            Subject::Listed { tag } => {
                let grade = GRADES.iter().position(|grade| *grade == self.last_grade).unwrap_or(0) as u64;
                let fields = [
                    (stage as u64, LISTED_STAGE_BITS),
                    (self.practice.into(), 1),
                    (grade, GRADE_BITS),
                    (tag, TAG_BITS),
                ];
                (LISTED, fields.to_vec())
            }
            Subject::Generated { engine, options } => {
                let is_few = options >> FEW_OPTION_BITS == 0;
                let (form, bits) =
                    if is_few { (FEW_OPTIONS, FEW_OPTION_BITS) } else { (MANY_OPTIONS, MANY_OPTION_BITS) };
                (form, vec![(stage as u64, ENDLESS_STAGE_BITS), (engine, ENGINE_BITS), (options, bits)])
            }
        };
        let head = [(form, FORM_BITS), ((self.role == Role::B).into(), 1), (retries.into(), RETRY_BITS)];
        let fields = head.into_iter().chain(fields).chain([(seed, subject.seed_bits())]);
        let (bits, used) =
            fields.fold((0_u64, 0), |(bits, used), (value, width)| (bits << width | value, used + width));
        let seal = hash(&[&bits.to_be_bytes()[..], fingerprint].concat());
        let room = DealCode::BITS - used;
        DealCode::new((bits << room) | (seal % (1 << room)))
    }

    /// `None` for a form from a later release. The seal is checked by making the code again.
    pub fn read(code: DealCode) -> Option<Self> {
        let mut left = DealCode::BITS;
        let mut take = |width: u32| {
            left -= width;
            (code.bits() >> left) % (1 << width)
        };
        let (form, role, retries) = (take(FORM_BITS), Role::BOTH[take(1) as usize], take(RETRY_BITS) as u32);
        let (stage, practice, last_grade, subject) = match form {
            LISTED => (
                take(LISTED_STAGE_BITS),
                take(1) == 1,
                GRADES[take(GRADE_BITS) as usize],
                Subject::Listed { tag: take(TAG_BITS) },
            ),
            FEW_OPTIONS | MANY_OPTIONS => {
                let (stage, engine) = (take(ENDLESS_STAGE_BITS), take(ENGINE_BITS));
                let options = take(if form == FEW_OPTIONS { FEW_OPTION_BITS } else { MANY_OPTION_BITS });
                // Small numbers have a form of their own, with a longer seed than would fit here.
                if form == MANY_OPTIONS && options >> FEW_OPTION_BITS == 0 {
                    return None;
                }
                (stage, false, None, Subject::Generated { engine, options })
            }
            _ => return None,
        };
        let place = Place { subject, seed: take(subject.seed_bits()), stage: stage as usize, retries };
        Some(Self { place, role, practice, last_grade })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_form_is_fixed_and_reads_back() {
        let subjects = [
            (Subject::listed("dead-air"), 63, true, Some(Grade::Silver), "7ZZE9NCY1Q0Q"),
            (Subject::Generated { engine: 4, options: 63 }, 31, false, None, "FZWZMASW5TW5"),
            (Subject::Generated { engine: 1, options: 816_543 }, 7, false, None, "QSSRXCZKRJ6V"),
        ];
        for (subject, stage, practice, last_grade, text) in subjects {
            let place = Place::new(subject, subject.narrow(0x1234_5678), stage, 15);
            let deal = Deal { place, role: Role::B, practice, last_grade };
            let code = deal.code(&[7; 32]);
            assert_eq!((code.to_string().as_str(), Deal::read(code)), (text, Some(deal)));
            assert_ne!(deal.code(&[8; 32]), code);
        }
    }

    #[test]
    fn any_bits_are_read_or_refused() {
        for bits in (0..5000_u64).map(|number| hash(&number.to_be_bytes())).chain([MANY_OPTIONS << 53]) {
            let code = DealCode::new(bits);
            let again = Deal::read(code).map(|deal| deal.code(&[0; 32]));
            assert!(again.is_none_or(|again| again.bits() >> 14 == code.bits() >> 14));
        }
    }
}
