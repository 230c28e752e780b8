//! Extractive question answering with DistilBERT, fine-tuned on SQuAD.

use std::ops::Range;

use anyhow::Result;
use margin_infer::Activation;
use margin_models::decoding::TokenId;
use margin_models::math::max_by_score;
use margin_models::{Bert, TransformerConfig, tokenizer};
use margin_pack::Pack;
use tokenizers::Tokenizer;

use crate::error::{SemanticsError, parse_json};
use crate::segmentation::split_into_windows;

const CONFIG_FILE: &str = "answerer.config.json";
/// Maximum length of a context window, excluding the question. The model was fine-tuned on 384 tokens in total.
const MAX_CONTEXT_TOKENS: usize = 320;
const MAX_ANSWER_TOKENS: usize = 15;
/// The model always returns a span, which is unreliable if its score is lower than this.
const MIN_CONFIDENT_SCORE: f32 = 7.0;

pub struct AnswerExtractor {
    model: Bert,
    tokenizer: Tokenizer,
    cls_token_id: TokenId,
    sep_token_id: TokenId,
}

#[derive(Default)]
pub struct ExtractedAnswer {
    pub text: String,
    /// The sum of the start logit and the end logit.
    score: f32,
}

impl ExtractedAnswer {
    pub fn is_confident(&self) -> bool {
        self.score >= MIN_CONFIDENT_SCORE
    }
}

impl AnswerExtractor {
    pub fn load(pack: &mut Pack) -> Result<Self> {
        let config: TransformerConfig = parse_json(CONFIG_FILE, &pack.take(CONFIG_FILE)?)?;
        let model =
            Bert::new(&pack.take("answerer.model.safetensors")?, &config, |builder, hidden_states| {
                builder.add_linear("qa_outputs", &[hidden_states], Activation::None)
            })?;
        let tokenizer = tokenizer::load_tokenizer(&pack.take("answerer.tokenizer.json")?)?;
        let get_token_id =
            |token| tokenizer.token_to_id(token).ok_or(SemanticsError::MissingSpecialToken { token });
        let cls_token_id = get_token_id("[CLS]")? as TokenId;
        let sep_token_id = get_token_id("[SEP]")? as TokenId;
        Ok(Self { model, tokenizer, cls_token_id, sep_token_id })
    }

    /// Returns the highest-scoring span of whole words in `context`. The answer is empty if `context` is.
    pub fn extract_answer(&self, question: &str, context: &str) -> Result<ExtractedAnswer> {
        let encode = |text: &str| self.tokenizer.encode(text, false).map_err(SemanticsError::Tokenization);
        let question_ids = convert_token_ids(encode(question)?.get_ids());
        let prefix_ids = [&[self.cls_token_id], &question_ids[..], &[self.sep_token_id]].concat();
        let context_encoding = encode(context)?;
        let context_ids = convert_token_ids(context_encoding.get_ids());

        let mut scored_spans = Vec::new();
        for window in split_into_windows(context_ids.len(), MAX_CONTEXT_TOKENS, &[]) {
            let input_ids = [&prefix_ids[..], &context_ids[window.clone()], &[self.sep_token_id]].concat();
            let output = self.model.run(&input_ids, None)?;
            let (logits, _) = output.values()?[2 * prefix_ids.len()..].as_chunks::<2>();
            scored_spans.extend(find_best_span(window, logits, context_encoding.get_word_ids()));
        }
        let Some((tokens, score)) = max_by_score(scored_spans) else { return Ok(ExtractedAnswer::default()) };
        let (start_offset, _) = context_encoding.get_offsets()[tokens.start];
        let (_, end_offset) = context_encoding.get_offsets()[tokens.end - 1];
        Ok(ExtractedAnswer { text: context[start_offset..end_offset].into(), score })
    }
}

/// Returns the highest-scoring token range in `window` that starts and ends at word boundaries, and its score.
/// `logits` has the start and end logit of each token from `window.start` on, and `word_ids` covers the entire context.
fn find_best_span(
    window: Range<usize>,
    logits: &[[f32; 2]],
    word_ids: &[Option<u32>],
) -> Option<(Range<usize>, f32)> {
    let is_word_boundary = |&index: &usize| index == 0 || word_ids.get(index) != word_ids.get(index - 1);
    let spans = window.clone().filter(is_word_boundary).flat_map(|start| {
        let max_end = window.end.min(start + MAX_ANSWER_TOKENS);
        (start + 1..=max_end).filter(is_word_boundary).map(move |end| start..end)
    });
    max_by_score(spans.map(|span| {
        let [start_logit, _] = logits[span.start - window.start];
        let [_, end_logit] = logits[span.end - 1 - window.start];
        (span, start_logit + end_logit)
    }))
}

fn convert_token_ids(ids: &[u32]) -> Vec<TokenId> {
    ids.iter().map(|&id| id as TokenId).collect()
}
