//! The corrector's speculative decoding, compared with plain greedy decoding and with the Python reference.

use std::cell::Cell;
use std::sync::LazyLock;

use anyhow::Result;
use margin_checker::english::corrector::Corrector;
use margin_checker::english::corrector::template::SEPARATOR;
use margin_infer::{InstructionSet, Output};
use margin_models::decoding::{Decoder, DecoderInput, PrefixCache, TokenId};
use margin_models::t5::EOS_TOKEN_ID;
use serde::Deserialize;

use super::load_corrector;
use crate::support::parse_json_lines;

static CORRECTOR: LazyLock<Corrector> = LazyLock::new(|| load_corrector(InstructionSet::detect_fastest()));
const MAX_TOKENS: usize = 60;

/// The output of the Python reference for one template.
#[derive(Deserialize)]
struct ReferenceOutput {
    template: String,
    sentence: String,
    #[serde(rename = "source")]
    template_ids: Vec<TokenId>,
    #[serde(rename = "greedy")]
    generated_ids: Vec<TokenId>,
    /// The smallest difference in log probability between a generated token and the second best.
    #[serde(rename = "lead")]
    min_margin: f32,
    perplexity: f32,
}

fn load_fixtures() -> Vec<ReferenceOutput> {
    parse_json_lines(include_str!("../../parity/templates.jsonl"))
}

fn decode(template: &str, draft: &[TokenId], max_tokens: usize) -> Option<Vec<TokenId>> {
    CORRECTOR
        .create_prefix_cache(template)
        .unwrap()
        .decode_speculatively(draft, EOS_TOKEN_ID, max_tokens)
        .unwrap()
}

#[test]
fn generation_and_perplexity_match_the_reference_on_every_instruction_set() {
    for instruction_set in InstructionSet::detect_available() {
        let corrector = load_corrector(instruction_set);
        let mut unambiguous_case_count = 0;
        for ReferenceOutput { template, sentence, template_ids, generated_ids, min_margin, perplexity } in
            load_fixtures()
        {
            assert_eq!(corrector.tokenize(&template).unwrap(), template_ids);
            let actual = corrector.compute_perplexities(std::slice::from_ref(&sentence)).unwrap()[0];
            assert!(
                (actual / perplexity).ln().abs() < 0.12,
                "{instruction_set:?}: {actual}, not {perplexity}"
            );
            if min_margin > 0.5 {
                let draft = corrector.tokenize(&sentence).unwrap();
                let actual_ids = corrector
                    .create_prefix_cache(&template)
                    .unwrap()
                    .decode_speculatively(&draft, EOS_TOKEN_ID, MAX_TOKENS)
                    .unwrap();
                assert_eq!(actual_ids, Some(generated_ids), "{instruction_set:?}: {template}");
                unambiguous_case_count += 1;
            }
        }
        assert!(unambiguous_case_count >= 4);
    }
}

#[test]
fn speculative_decoding_equals_greedy_decoding_for_any_draft() {
    let mut random = fastrand::Rng::with_seed(13);
    let mut cases: Vec<_> = load_fixtures().into_iter().map(|case| (case.template, case.sentence)).collect();
    let sentences = include_str!("../../parity/sentences.txt").lines();
    cases.extend(sentences.map(|sentence| (format!("{SEPARATOR} {sentence}"), sentence.into())));
    for (template, sentence) in cases {
        let expected = decode(&template, &[], MAX_TOKENS);
        let input = CORRECTOR.tokenize(&sentence).unwrap();
        let mut corrupted = input.clone();
        for _ in 0..4 {
            let index = random.usize(..corrupted.len() - 2);
            corrupted.splice(
                index..index + random.usize(..3),
                (0..random.usize(1..4)).map(|_| input[random.usize(..input.len())]),
            );
        }
        for draft in [&input[..], &corrupted, &input[..3], &input.repeat(2)] {
            assert_eq!(decode(&template, draft, MAX_TOKENS), expected, "{template} with {draft:?}");
        }
    }
}

/// Counts the forward passes of `decoder`.
struct CountingDecoder<'a, D> {
    decoder: D,
    pass_count: &'a Cell<usize>,
}

impl<D: Decoder> Decoder for CountingDecoder<'_, D> {
    fn start_token_id(&self) -> TokenId {
        self.decoder.start_token_id()
    }

    fn layer_count(&self) -> usize {
        self.decoder.layer_count()
    }

    fn run(&self, input: &DecoderInput) -> Result<Vec<Output>> {
        self.pass_count.update(|count| count + 1);
        self.decoder.run(input)
    }
}

#[test]
fn using_the_input_as_draft_saves_most_forward_passes() {
    let pass_count = Cell::new(0);
    let mut token_count = 0;
    for ReferenceOutput { template, sentence, .. } in load_fixtures() {
        let decoder =
            CountingDecoder { decoder: CORRECTOR.encode(&template).unwrap(), pass_count: &pass_count };
        let draft = CORRECTOR.tokenize(&sentence).unwrap();
        token_count += PrefixCache::new(decoder)
            .decode_speculatively(&draft, EOS_TOKEN_ID, MAX_TOKENS)
            .unwrap()
            .unwrap()
            .len();
    }
    assert!(pass_count.get() * 5 < token_count * 2, "{} passes for {token_count} tokens", pass_count.get());
}

#[test]
fn decoding_returns_none_beyond_max_tokens() {
    let sentence = "We walked to the museum and stayed there.";
    let template = format!("{SEPARATOR} {sentence}");
    let draft = CORRECTOR.tokenize(sentence).unwrap();
    assert_eq!(decode(&template, &draft, draft.len()), Some(draft.clone()));
    assert_eq!(decode(&template, &draft, draft.len() - 1), None);
}

#[test]
fn sequence_score_is_independent_of_its_batch() {
    let mut random = fastrand::Rng::with_seed(14);
    let sentence = CORRECTOR.tokenize("The old train was late, so we walked to the museum.").unwrap();
    // Enough sequences that the prefix cache fills up and is cleared during scoring.
    let mut sequences = vec![sentence.clone(); 50];
    for sequence in &mut sequences {
        sequence[random.usize(..sentence.len())] = random.i32(3..32_000);
        sequence.truncate(random.usize(1..=2 * sentence.len()));
    }
    let batch_scores = CORRECTOR.create_language_model().unwrap().score_paths(&sequences).unwrap();
    for (sequence, score) in sequences.iter().zip(batch_scores) {
        assert_eq!(CORRECTOR.create_language_model().unwrap().score_paths(&[sequence]).unwrap(), [score]);
    }
}
