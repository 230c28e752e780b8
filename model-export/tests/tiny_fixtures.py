"""Tiny corpora, and tiny random models with the hub's tensor names, for end-to-end training tests."""

import json
import string

import numpy as np
from safetensors.numpy import save_file
from tokenizers import Tokenizer, decoders, models, normalizers, pre_tokenizers, processors

from margin_export.data.examples import Edit, Example, write_examples
from margin_export.data.text_io import write_lines

HIDDEN_SIZE = 32
ANIMALS = ["dog", "cat", "horse", "goat", "duck", "rabbit"]
ENGLISH_EXAMPLES = [
    example
    for animal in ANIMALS
    for example in [
        Example(f"She have a {animal} .".split(), [Edit(1, 2, ["has"], "R:VERB:SVA")]),
        Example(f"They saw {animal} .".split(), [Edit(2, 2, ["a"], "M:DET")]),
        Example(f"They have a {animal} .".split(), []),
    ]
]
CHINESE_EXAMPLES = [
    example
    for animal in "狗猫马羊鸭兔"
    for example in [
        Example(list(f"学效里有{animal}。"), [Edit(1, 2, ["校"], "ERROR")]),
        Example(list(f"他喜欢了{animal}。"), [Edit(3, 4, [], "ERROR")]),
        Example(list(f"我看见了{animal}。"), []),
    ]
]
WORDS = sorted(
    {
        word
        for example in ENGLISH_EXAMPLES + CHINESE_EXAMPLES
        for word in example.words + example.apply_edits()
    }
)


def write_corpora(directory, code):
    directory.mkdir(parents=True)
    examples = ENGLISH_EXAMPLES if code == "en" else CHINESE_EXAMPLES
    write_lines(directory / "clean.txt", (" ".join(example.apply_edits()) for example in examples))
    write_lines(directory / "learner.txt", (" ".join(example.words) for example in examples))
    if code == "zh":
        for name in "train", "focus", "dev":
            write_examples(directory / f"{name}.jsonl", examples)
        write_lines(directory / "words.tsv", (f"{word}\t9" for word in WORDS if not word.isascii()))
        write_lines(directory / "confusions.tsv", ["学校\t学效", "看见\t看件"])
        return
    for name in "wi.train", "fce.train", "wi.dev":
        write_lines(
            directory / f"{name}.m2", (line for example in examples for line in format_m2_lines(example))
        )
    for name in "american", "british":
        write_lines(directory / f"{name}-english", filter(str.isascii, WORDS))
    write_lines(directory / "misspellings.tsv", ["rabit\trabbit\t3"])


def format_m2_lines(example):
    yield "S " + " ".join(example.words)
    for start, end, replacement, kind in example.edits or [Edit(-1, -1, ["-NONE-"], "noop")]:
        yield f"A {start} {end}|||{kind}|||{' '.join(replacement)}|||REQUIRED|||-NONE-|||0"
    yield ""


def write_model(directory, config, tokenizer, shapes, get_std):
    directory.mkdir(parents=True)
    (directory / "config.json").write_text(json.dumps(config))
    tokenizer.save(str(directory / "tokenizer.json"))
    rng = np.random.default_rng(0)
    tensors = {
        name: rng.normal(0, get_std(name), shape) if len(shape) == 2 else np.full(shape, "weight" in name)
        for name, shape in shapes.items()
    }
    save_file(
        {name: tensor.astype(np.float32) for name, tensor in tensors.items()}, directory / "model.safetensors"
    )


def write_bert(directory, model_type):
    special_tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "<pad>", "<unk>", "<s>", "</s>", "<mask>"]
    tokens = dict.fromkeys([*special_tokens, *map(str.lower, WORDS), *string.ascii_lowercase])
    tokenizer = Tokenizer(
        models.WordPiece({token: index for index, token in enumerate(tokens)}, unk_token="[UNK]")
    )
    tokenizer.normalizer = normalizers.BertNormalizer()
    tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    row_counts = {"word": len(tokens), "position": 130, "token_type": 2}
    shapes = {
        f"embeddings.{name}_embeddings.weight": (row_count, HIDDEN_SIZE)
        for name, row_count in row_counts.items()
    }
    module_shapes = {
        f"attention.self.{projection}": (HIDDEN_SIZE, HIDDEN_SIZE) for projection in ("query", "key", "value")
    } | {
        "attention.output.dense": (HIDDEN_SIZE, HIDDEN_SIZE),
        "attention.output.LayerNorm": (HIDDEN_SIZE,),
        "intermediate.dense": (4 * HIDDEN_SIZE, HIDDEN_SIZE),
        "output.dense": (HIDDEN_SIZE, 4 * HIDDEN_SIZE),
        "output.LayerNorm": (HIDDEN_SIZE,),
    }
    module_shapes = {f"encoder.layer.0.{name}": shape for name, shape in module_shapes.items()} | {
        "embeddings.LayerNorm": (HIDDEN_SIZE,)
    }
    for name, shape in module_shapes.items():
        shapes |= {f"{name}.weight": shape, f"{name}.bias": shape[:1]}
    config = {
        "hidden_size": HIDDEN_SIZE,
        "num_attention_heads": 2,
        "num_hidden_layers": 1,
        "layer_norm_eps": 1e-5,
    }
    write_model(directory, config | {"model_type": model_type}, tokenizer, shapes, lambda _: 0.1)


def write_t5(directory):
    sentinels = [f"<extra_id_{index}>" for index in reversed(range(100))]
    tokens = ["<pad>", "</s>", "<unk>", ".", "▁", *(f"▁{word}" for word in WORDS), *sentinels]
    tokenizer = Tokenizer(models.Unigram([(token, -1.0) for token in tokens], 2))
    tokenizer.add_special_tokens(sentinels)
    tokenizer.pre_tokenizer = pre_tokenizers.Metaspace()
    tokenizer.decoder = decoders.Metaspace()
    tokenizer.post_processor = processors.TemplateProcessing("$A </s>", special_tokens=[("</s>", 1)])
    shapes = {"shared": (len(tokens), HIDDEN_SIZE)}
    for stack, attentions in ("encoder", ["Self"]), ("decoder", ["Self", "EncDec"]):
        block = f"{stack}.block.0.layer"
        feed_forward_index = len(attentions)
        for index, name in enumerate(attentions):
            shapes |= {
                f"{block}.{index}.{name}Attention.{projection}": (HIDDEN_SIZE, HIDDEN_SIZE)
                for projection in "qkvo"
            }
        shapes |= {
            f"{block}.{index}.layer_norm": (HIDDEN_SIZE,) for index in range(feed_forward_index + 1)
        } | {
            f"{block}.0.SelfAttention.relative_attention_bias": (32, 2),
            f"{block}.{feed_forward_index}.DenseReluDense.wi": (2 * HIDDEN_SIZE, HIDDEN_SIZE),
            f"{block}.{feed_forward_index}.DenseReluDense.wo": (HIDDEN_SIZE, 2 * HIDDEN_SIZE),
            f"{stack}.final_layer_norm": (HIDDEN_SIZE,),
        }
    config = {"d_model": HIDDEN_SIZE, "num_heads": 2, "num_layers": 1, "layer_norm_epsilon": 1e-6}
    shapes = {f"{name}.weight": shape for name, shape in shapes.items()}
    write_model(directory, config, tokenizer, shapes, lambda name: 1 if name == "shared.weight" else 0.1)


def write_models(directory):
    write_bert(directory / "roberta-base", "roberta")
    for name in "all-MiniLM-L12-v2", "bert-base-chinese", "paraphrase-multilingual-MiniLM-L12-v2":
        write_bert(directory / name, "bert")
    write_t5(directory / "t5-small")
