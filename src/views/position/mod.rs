//! Views of any position that can be played from: a game's, or a puzzle's.

pub mod illegal;
pub mod picker;
pub mod playable;
pub mod text_board;
