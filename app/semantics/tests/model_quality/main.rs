//! Model quality tests with the pretrained models from the hub. They share one binary, so that each model loads once.

mod contradictions;
mod essay_analysis;
mod key_points;
mod qga;
mod similarity;

use std::sync::LazyLock;

use margin_checker::Checker;
use margin_infer::InstructionSet;
use margin_pack::Pack;
use margin_semantics::{Encoder, QgaScorer, SimilarityScorer, select_encoder_pack};
use margin_text::english::Lexicon;
use margin_types::PretrainedPack;
use margin_types::semantics::Comparison;

static LEXICON: LazyLock<Lexicon> = LazyLock::new(|| Lexicon::load(&mut read_detector_pack()).unwrap());
static ENGLISH_ENCODER: LazyLock<Encoder> = LazyLock::new(|| load_encoder(PretrainedPack::EnglishEncoder));
static MULTILINGUAL_ENCODER: LazyLock<Encoder> =
    LazyLock::new(|| load_encoder(PretrainedPack::MultilingualEncoder));
static QGA_SCORER: LazyLock<QgaScorer> = LazyLock::new(|| {
    let proofreader = Checker::load(
        margin_types::Language::English,
        read_detector_pack(),
        InstructionSet::detect_fastest(),
    )
    .unwrap();
    QgaScorer::load(load_hub_pack(PretrainedPack::EnglishQga), proofreader.into_proofreader()).unwrap()
});

fn read_detector_pack() -> Pack {
    Pack::read(concat!(env!("CARGO_MANIFEST_DIR"), "/../../public/packs/en-detector").as_ref()).unwrap()
}

fn load_hub_pack(pack_id: PretrainedPack) -> Pack {
    let pack = margin_hub::load_or_build_pack(pack_id, None).unwrap();
    let size_bytes: usize = pack.0.values().map(|file| file.len()).sum();
    assert_eq!(
        size_bytes.div_ceil(1_000_000),
        pack_id.download_megabytes(),
        "PretrainedPack declares a different size in megabytes"
    );
    pack
}

fn load_encoder(pack_id: PretrainedPack) -> Encoder {
    Encoder::load(load_hub_pack(pack_id), pack_id).unwrap()
}

fn select_scorer(texts: &[&str]) -> SimilarityScorer<'static> {
    let encoder = if select_encoder_pack(texts, &LEXICON) == PretrainedPack::EnglishEncoder {
        &ENGLISH_ENCODER
    } else {
        &MULTILINGUAL_ENCODER
    };
    SimilarityScorer { encoder, lexicon: &LEXICON }
}

fn compare_texts(first_text: &str, second_text: &str) -> Comparison {
    select_scorer(&[first_text, second_text]).encode_pair(first_text, second_text).unwrap().build_comparison()
}
