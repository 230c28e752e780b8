//! Question generation with FLAN-T5. Forcing the first word of the output yields several questions per sentence.

use std::ops::ControlFlow;

use anyhow::Result;
use margin_models::decoding::{PrefixCache, TokenId};
use margin_models::flan_t5::load_flan_t5;
use margin_models::t5::{EOS_TOKEN_ID, T5};
use margin_models::tokenizer;
use margin_pack::Pack;
use tokenizers::Tokenizer;

use crate::error::SemanticsError;

struct QuestionPrompt {
    instruction: &'static str,
    /// The first words from which the model continues well under this instruction.
    question_words: &'static [&'static str],
}

/// The first prompt yields questions that are closer to the sentence.
const PROMPTS: [QuestionPrompt; 2] = [
    QuestionPrompt {
        instruction: "Turn this sentence into a question:",
        question_words: &["What", "Who", "When", "Where"],
    },
    QuestionPrompt {
        instruction: "Generate a question about this text:",
        question_words: &["What", "Why", "How"],
    },
];
const MAX_QUESTION_TOKENS: usize = 32;
/// A longer sentence is not natural language, and yields no questions.
const MAX_SENTENCE_TOKENS: usize = 480;

pub struct QuestionGenerator {
    model: T5,
    tokenizer: Tokenizer,
}

impl QuestionGenerator {
    pub fn load(pack: &mut Pack) -> Result<Self> {
        Ok(Self {
            model: load_flan_t5(&pack.take("asker.config.json")?, &pack.take("asker.model.safetensors")?)?,
            tokenizer: tokenizer::load_tokenizer(&pack.take("asker.tokenizer.json")?)?,
        })
    }

    /// Passes each question about `sentence` to `on_question`, until that returns `ControlFlow::Break`.
    pub fn generate_candidates(
        &self,
        sentence: &str,
        mut on_question: impl FnMut(String) -> Result<ControlFlow<()>>,
    ) -> Result<()> {
        let terminator = if sentence.ends_with(char::is_alphanumeric) { "." } else { "" };
        // The sentence is the draft for speculative decoding.
        let draft_ids = self.tokenize(sentence)?;
        if draft_ids.len() > MAX_SENTENCE_TOKENS {
            return Ok(());
        }
        for QuestionPrompt { instruction, question_words } in PROMPTS {
            let mut input_ids = self.tokenize(&format!("{instruction} {sentence}{terminator}"))?;
            input_ids.push(EOS_TOKEN_ID);
            let mut prefix_cache = PrefixCache::new(self.model.encode(&input_ids)?);
            for question_word in question_words {
                let prefix_ids = self.tokenize(question_word)?;
                let generated_ids = prefix_cache.decode_speculatively_with_prefix(
                    prefix_ids,
                    &draft_ids,
                    EOS_TOKEN_ID,
                    MAX_QUESTION_TOKENS,
                )?;
                let output_ids: Vec<u32> = generated_ids.into_iter().flatten().map(|id| id as u32).collect();
                let question =
                    self.tokenizer.decode(&output_ids, true).map_err(SemanticsError::Tokenization)?;
                if question.ends_with('?') && on_question(question)?.is_break() {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    fn tokenize(&self, text: &str) -> Result<Vec<TokenId>> {
        let token_ids = tokenizer::encode_text(&self.tokenizer, text)?;
        Ok(token_ids)
    }
}
