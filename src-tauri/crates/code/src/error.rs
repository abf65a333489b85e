//! Why some text is not a join code.

/// Why some text is not a join code. What a player is told of each is in the catalogues.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    /// Such as the restaurant's own QR code.
    #[error("a web address, not a Two Keys code")]
    WebAddress,
    /// It is like no form of code.
    #[error("not a Two Keys code")]
    NotACode,
    /// A link's checksum is wrong.
    #[error("the link is incomplete or damaged")]
    DamagedLink,
    /// A typed code has this many characters.
    #[error("the code has {0} characters, and should have 12, 13 or 22")]
    WrongLength(usize),
    /// A typed code's check character is wrong.
    #[error("a character in the code is mistyped")]
    Mistyped,
    /// Its format is later than any known here.
    #[error("the code is from a newer version of Two Keys")]
    NewerVersion,
}
