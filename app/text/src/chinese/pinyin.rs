//! Transcribes characters to pinyin, using the sentence to disambiguate polyphones.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use super::lexicon::Lexicon;

/// The characters that express a quantity. `A` is the placeholder for a Latin word or number.
pub const NUMERALS: &str = "一二两三四五六七八九十百千万几半A";

/// Transcribes `range` of `sentence`, with a space between words. Punctuation and Latin words are omitted.
pub fn transcribe_to_pinyin(sentence: &[char], range: Range<usize>, lexicon: &Lexicon) -> String {
    let mut transcriptions: Vec<String> = Vec::new();
    let words = lexicon.segment(sentence).0;
    for word in words.into_iter().filter(|word| word.start < range.end && range.start < word.end) {
        if sentence[word.clone()] == ['儿']
            && let Some(previous) = transcriptions.last_mut()
        {
            previous.push('r');
            continue;
        }
        let word_pinyin = lexicon.get_entry(&sentence[word.clone()]).map_or("", |entry| &entry.pinyin);
        let find_syllable = |index: usize| {
            let depends_on_context = word.len() == 1 || sentence[index] == '只';
            depends_on_context
                .then(|| disambiguate_polyphone(sentence, index))
                .flatten()
                .or_else(|| word_pinyin.split_terminator(' ').nth(index - word.start))
                .or_else(|| Some(&lexicon.get_entry(&sentence[index..=index])?.pinyin))
        };
        let syllables = word.clone().filter(|index| range.contains(index)).filter_map(find_syllable);
        let transcription = syllables.fold(String::new(), append_syllable);
        if !transcription.is_empty() {
            transcriptions.push(transcription);
        }
    }
    transcriptions.join(" ")
}

/// Appends `syllable` to `word`. An apostrophe precedes a syllable that starts with a vowel (`Xī'ān`), and the toneless
/// suffix 儿 is reduced to `r` (`yīdiǎnr`).
fn append_syllable(word: String, syllable: &str) -> String {
    if syllable == "er" && !word.is_empty() {
        return word + "r";
    }
    let needs_apostrophe =
        !word.is_empty() && syllable.nfd().next().is_some_and(|first| "aeo".contains(first));
    word + if needs_apostrophe { "'" } else { "" } + syllable
}

/// Returns the non-default pronunciation of `sentence[index]` if an adjacent character selects it. It covers the most
/// frequent single-character words with two pronunciations.
fn disambiguate_polyphone(sentence: &[char], index: usize) -> Option<&'static str> {
    let is_in_set =
        |index: usize, set: &str| sentence.get(index).is_some_and(|character| set.contains(*character));
    let is_after = |set: &str| is_in_set(index.wrapping_sub(1), set);
    let is_before = |set: &str| is_in_set(index + 1, set);
    Some(match sentence[index] {
        '只' if is_after(NUMERALS) || is_after("这那哪每") => "zhī",
        '得' if is_before("了到") => "dé",
        '得' if is_after("我你您他她们还就也都总，") => "děi",
        '长' if is_before("得了着") => "zhǎng",
        '还' if is_before("给了钱书") => "huán",
        '着' if is_after("不得") => "zháo",
        '了' if is_after("不") => "liǎo",
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use margin_pack::Pack;

    use super::*;

    #[test]
    fn the_suffix_er_merges_with_the_previous_syllable() {
        let directory = concat!(env!("CARGO_MANIFEST_DIR"), "/../../public/packs/zh-detector");
        let lexicon = Lexicon::load(&mut Pack::read(directory.as_ref()).unwrap()).unwrap();
        for (word, expected) in [("一点儿", "yīdiǎnr"), ("哪儿", "nǎr"), ("女儿", "nǚ'ér"), ("儿子", "érzi")]
        {
            let characters: Vec<char> = word.chars().collect();
            assert_eq!(transcribe_to_pinyin(&characters, 0..characters.len(), &lexicon), expected);
        }
    }
}
