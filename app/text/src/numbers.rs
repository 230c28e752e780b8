//! Parses numbers that are written in digits, English words or Chinese characters.

const NUMBERS_BELOW_TWENTY: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen \
    fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
const ORDINALS: &str = "first second third fourth fifth sixth seventh eighth ninth tenth";
/// Weekdays and months, so that a changed date counts as a changed number. They have negative values, which no other
/// word has. `may` is excluded, because it is as often a verb.
const DATE_WORDS: &str = "monday tuesday wednesday thursday friday saturday sunday january february march april june \
    july august september october november december";

/// Returns the value of the lowercase `word`: digits with an optional suffix, a time, a number word or a date word.
pub fn parse_english_number(word: &str) -> Option<f64> {
    if word.starts_with(|first: char| first.is_ascii_digit()) {
        let digits = word.trim_end_matches(char::is_alphabetic);
        return digits.replace(',', "").replace(":00", "").replace(':', ".").parse().ok();
    }
    let find_index =
        |list: &str| list.split_whitespace().position(|entry| entry == word).map(|index| index as f64);
    let multiplier = match word {
        "dozen" => Some(12.0),
        "hundred" => Some(100.0),
        "thousand" => Some(1e3),
        "million" => Some(1e6),
        "billion" => Some(1e9),
        _ => None,
    };
    find_index(NUMBERS_BELOW_TWENTY)
        .or(find_index(TENS).map(|index| 20.0 + 10.0 * index))
        .or(find_index(ORDINALS).map(|index| index + 1.0))
        .or(multiplier)
        .or(find_index(DATE_WORDS).map(|index| -1.0 - index))
}

/// Combines the values of two consecutive number words, as in `twenty five` or `three hundred`. Returns `None` if they
/// do not form one number.
pub(crate) fn combine_number_words(first: f64, second: f64) -> Option<f64> {
    if first.min(second) < 0.0 {
        None
    } else if second >= 100.0 && first < second {
        Some(first * second)
    } else {
        (first >= 20.0 && first % 10.0 == 0.0 && second < first.min(100.0)).then_some(first + second)
    }
}

/// Returns the value of `numerals`, which may mix Chinese numerals and digits, or `None` if it has another character.
pub fn parse_chinese_number(numerals: &str) -> Option<f64> {
    let mut total = 0.0;
    // The value since the last 万 or 亿, excluding `pending_digits`.
    let mut group_value = 0.0;
    let mut pending_digits: Option<f64> = None;
    for numeral in numerals.chars() {
        let find_index =
            |list: &str| list.chars().position(|entry| entry == numeral).map(|index| index as f64);
        let digit = find_index("零一二三四五六七八九")
            .or(find_index("〇壹两"))
            .or(find_index("0123456789"))
            .or(find_index("０１２３４５６７８９"));
        if let Some(digit) = digit {
            pending_digits = Some(10.0 * pending_digits.unwrap_or(0.0) + digit);
        } else if let Some(index) = find_index("十百千") {
            group_value += pending_digits.take().unwrap_or(1.0) * 10f64.powf(index + 1.0);
        } else {
            let multiplier = 1e4f64.powf(find_index("万亿")? + 1.0);
            total += (group_value + pending_digits.take().unwrap_or(0.0)).max(1.0) * multiplier;
            group_value = 0.0;
        }
    }
    Some(total + group_value + pending_digits.unwrap_or(0.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse_english_phrase(phrase: &str) -> Option<f64> {
        phrase
            .split(' ')
            .map(parse_english_number)
            .reduce(|first, second| combine_number_words(first?, second?))
            .flatten()
    }

    #[test]
    fn english_and_chinese_notations_parse_to_the_same_value() {
        for (expected, english_text, chinese_text) in [
            (3.0, "3rd", "三"),
            (12.0, "twelve", "十二"),
            (25.0, "twenty five", "二十五"),
            (205.0, "two hundred five", "两百零五"),
            (2019.0, "2019", "二〇一九"),
            (30_000.0, "30,000", "3万"),
        ] {
            assert_eq!(parse_english_phrase(english_text), Some(expected), "{english_text}");
            assert_eq!(parse_chinese_number(chinese_text), Some(expected), "{chinese_text}");
        }
    }
}
