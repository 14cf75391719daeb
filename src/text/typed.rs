//! Text as keyboards and editors really produce it.

/// Lower case, Latin digits, Persian letter forms, single spaces, and nothing invisible.
pub fn normalize(typed: &str) -> String {
    let shifted = |c: char, zero: char| char::from_digit(c as u32 - zero as u32, 10);
    let cleaned: String = typed
        .chars()
        .filter_map(|c| match c {
            '۰'..='۹' => shifted(c, '۰'),
            '٠'..='٩' => shifted(c, '٠'),
            'ي' | 'ى' => Some('ی'),
            'ك' => Some('ک'),
            'ئ' => Some('ی'),
            '`' | '"' | '\'' | '“' | '”' | '‘' | '’' | '«' | '»' | '*' => Some(' '),
            // Emoji selectors, skin tones, keycaps, and the Arabic stretch and vowel marks.
            '\u{fe0e}' | '\u{fe0f}' | '\u{1f3fb}'..='\u{1f3ff}' | '\u{20e3}' => None,
            '\u{640}' | '\u{64b}'..='\u{652}' => None,
            _ if is_invisible(c) => None,
            _ => Some(c),
        })
        .flat_map(char::to_lowercase)
        .collect();
    cleaned.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Direction marks, joiners and their kin.
pub(super) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{61c}' | '\u{feff}')
        || matches!(c, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

/// A text file in UTF-8, or in the UTF-16 that Windows tools write, without its byte order mark.
pub fn decode_file(bytes: &[u8]) -> String {
    let wide = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = rest.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16_lossy(&units)
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => wide(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => wide(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8_lossy(rest).into_owned(),
    }
}

/// A file's lines, numbered from 1, whichever system's line ends it has.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (u32, &str)> {
    (1..).zip(text.split("\r\n").flat_map(|part| part.split(['\n', '\r'])))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn byte_order_marks_choose_the_encoding() {
        for bytes in [&b"e2"[..], b"\xef\xbb\xbfe2", b"\xff\xfee\x002\x00", b"\xfe\xff\x00e\x002"] {
            assert_eq!(decode_file(bytes), "e2");
        }
    }
}
