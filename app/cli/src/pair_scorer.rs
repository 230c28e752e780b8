//! Scores the semantic similarity of text pairs, for `compare` and `eval similarity`.

use std::collections::BTreeMap;

use anyhow::{Result, bail};
use clap::ValueEnum;
use margin_semantics::{EncodedPair, Encoder, QgaScorer, SimilarityScorer, select_encoder_pack};
use margin_text::english::Lexicon;
use margin_types::{Language, PretrainedPack};
use rayon::prelude::*;

use crate::input::tsv::TsvTable;
use crate::packs::PackOptions;
use crate::pretrained::{EncoderName, PretrainedOptions};

pub type TextPair<'a> = [&'a str; 2];

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum SimilarityMethod {
    /// What the page uses: SentenceBERT, lowered by the probability that the meaning is reversed
    Default,
    /// The cosine of the two texts' embeddings
    Sbert,
    /// The F1 score of each word's best match
    Bertscore,
    /// How well each text answers questions made from the other; English only
    Qga,
}

#[derive(clap::Args)]
pub struct SimilarityOptions {
    /// Use one encoder for every pair [default: the English one, unless a text is in another language]
    #[arg(long)]
    encoder: Option<EncoderName>,
    #[command(flatten)]
    pretrained: PretrainedOptions,
    #[command(flatten)]
    packs: PackOptions,
}

/// A text pair, with the encoder that suits its language.
pub struct PairInput<'a> {
    pub texts: TextPair<'a>,
    encoder_pack: PretrainedPack,
}

/// The models that a list of pairs and methods needs.
pub struct PairScorer {
    pub lexicon: Lexicon,
    /// Empty if QGA is the only method.
    encoders: BTreeMap<PretrainedPack, Encoder>,
    qga_scorer: Option<QgaScorer>,
}

/// Returns the pairs in the columns `a` and `b`.
pub fn get_text_pairs(table: &TsvTable) -> Result<Vec<TextPair<'_>>> {
    Ok(table.get_texts("a")?.into_iter().zip(table.get_texts("b")?).map(Into::into).collect())
}

impl SimilarityOptions {
    /// Assigns an encoder to each of `text_pairs`, and loads only the models that they and `methods` need.
    pub fn load_scorer<'a>(
        &self,
        text_pairs: Vec<TextPair<'a>>,
        methods: &[SimilarityMethod],
    ) -> Result<(PairScorer, Vec<PairInput<'a>>)> {
        let lexicon = self.packs.load_lexicon()?;
        let pairs: Vec<PairInput> = text_pairs
            .into_par_iter()
            .map(|texts| PairInput { texts, encoder_pack: self.select_encoder(&texts, &lexicon) })
            .collect();
        let qga_scorer =
            methods.contains(&SimilarityMethod::Qga).then(|| self.load_qga_scorer(&pairs)).transpose()?;
        let needs_encoders = methods.iter().any(|method| *method != SimilarityMethod::Qga);
        let encoder_packs = pairs.iter().filter(|_| needs_encoders).map(|pair| pair.encoder_pack).collect();
        let encoders = self.pretrained.load_encoders(encoder_packs)?;
        Ok((PairScorer { lexicon, encoders, qga_scorer }, pairs))
    }

    fn select_encoder(&self, texts: &TextPair, lexicon: &Lexicon) -> PretrainedPack {
        self.encoder.map_or_else(|| select_encoder_pack(texts, lexicon), Into::into)
    }

    /// Loads the QGA models. Fails if any of `pairs` is not English.
    fn load_qga_scorer(&self, pairs: &[PairInput]) -> Result<QgaScorer> {
        if let Some(index) = pairs.iter().position(|pair| pair.encoder_pack != PretrainedPack::EnglishEncoder)
        {
            bail!(
                "QGA's models support only English, and pair {} seems not to be; if it is, add --encoder english",
                index + 1
            );
        }
        let proofreader = self.packs.load_checker(Language::English)?.into_proofreader();
        self.pretrained.load_model(PretrainedPack::EnglishQga, |pack| QgaScorer::load(pack, proofreader))
    }
}

impl PairScorer {
    /// Encodes both texts. The scorer must have been loaded for a method other than QGA.
    pub fn encode_pair<'a>(&'a self, pair: &PairInput<'a>) -> Result<EncodedPair<'a>> {
        let [first_text, second_text] = pair.texts;
        let scorer = SimilarityScorer { encoder: &self.encoders[&pair.encoder_pack], lexicon: &self.lexicon };
        let encoded_pair = scorer.encode_pair(first_text, second_text)?;
        Ok(encoded_pair)
    }

    pub fn qga_scorer(&self) -> &QgaScorer {
        self.qga_scorer.as_ref().expect("the methods passed to load_scorer include QGA")
    }

    /// Returns the score of `pair` under each of `methods`.
    pub fn score_pair(&self, pair: &PairInput, methods: &[SimilarityMethod]) -> Result<Vec<f32>> {
        let encoded_pair = (!self.encoders.is_empty()).then(|| self.encode_pair(pair)).transpose()?;
        let compute_score = |method: &SimilarityMethod| match (method, &encoded_pair) {
            (SimilarityMethod::Default, Some(encoded_pair)) => Ok(encoded_pair.compute_default_score()),
            (SimilarityMethod::Sbert, Some(encoded_pair)) => Ok(encoded_pair.compute_sbert()),
            (SimilarityMethod::Bertscore, Some(encoded_pair)) => Ok(encoded_pair.compute_bertscore().f1),
            _ => Ok(self.qga_scorer().compute_qga(pair.texts, &self.lexicon, || ())?.score),
        };
        methods.iter().map(compute_score).collect()
    }
}
