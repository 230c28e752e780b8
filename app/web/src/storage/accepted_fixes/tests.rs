//! Tests that the unassisted text has the learner's own edits, and none that they accepted.

use fastrand::Rng;
use margin_types::edit::invert_edits;

use super::*;

const ORIGINAL: &str = "Every day my sister go to school. It is more colder than in park near us.";

struct Editor {
    text: String,
    fixes: AcceptedFixes,
}

impl Editor {
    fn new(text: &str) -> Self {
        Self { text: text.into(), fixes: AcceptedFixes::default() }
    }

    /// Opens `ORIGINAL`, and accepts a substitution, a deletion and an insertion.
    fn with_accepted_fixes() -> Self {
        let mut editor = Self::new(ORIGINAL);
        for (original, replacement) in [("go", "goes"), ("more ", ""), ("park", "the park")] {
            editor.accept_replacement(original, replacement);
        }
        editor
    }

    /// Returns the inverse of `edits`.
    fn accept_edits(&mut self, edits: &[TextEdit]) -> Vec<TextEdit> {
        let inverse = invert_edits(&self.text, edits);
        self.fixes.apply_accepted_edits(&self.text, edits);
        self.text = apply_edits(&self.text, edits);
        inverse
    }

    fn accept_replacement(&mut self, original: &str, replacement: &str) -> Vec<TextEdit> {
        let start = self.text.find(original).unwrap();
        self.accept_edits(&[TextEdit::new(start..start + original.len(), replacement)])
    }

    fn set_text(&mut self, text: String) {
        self.fixes.apply_typed_edit(&self.text, &text);
        self.text = text;
    }

    /// Types `inserted_text` after the first `anchor`, one character at a time.
    fn type_after(&mut self, anchor: &str, inserted_text: &str) {
        let start = self.text.find(anchor).unwrap() + anchor.len();
        for (offset, character) in inserted_text.char_indices() {
            self.set_text(TextEdit::new(start + offset..start + offset, character).apply(&self.text));
        }
    }

    fn get_unassisted_text(&self) -> String {
        self.fixes.build_unassisted_text(&self.text).unwrap_or_else(|| self.text.clone())
    }
}

#[test]
fn typing_beside_a_fix_counts_and_the_fix_does_not() {
    let mut editor = Editor::with_accepted_fixes();
    editor.type_after("sister ", "gladly ");
    editor.type_after("goes", ", I think,");
    editor.type_after("is ", "certainly ");
    assert_eq!(
        editor.get_unassisted_text(),
        "Every day my sister gladly go, I think, to school. It is certainly more colder than in park near us."
    );
}

#[test]
fn a_correction_that_is_typed_after_an_undo_counts() {
    let mut editor = Editor::new(ORIGINAL);
    let inverse = editor.accept_replacement("go", "goes");
    editor.accept_edits(&inverse);
    assert!(editor.fixes.is_empty());
    editor.type_after("go", "es");
    assert_eq!(editor.get_unassisted_text(), editor.text);
}

#[test]
fn a_fix_that_the_learner_rewrites_becomes_their_own() {
    let mut editor = Editor::with_accepted_fixes();
    editor.set_text(editor.text.replace("goes", "walks"));
    assert_eq!(editor.get_unassisted_text(), ORIGINAL.replace("go", "walks"));
}

#[test]
fn typing_inside_a_rewrite_leaves_its_other_changes_uncounted() {
    let mut editor = Editor::new(ORIGINAL);
    editor.accept_replacement("my sister go to school", "my sister goes to the school");
    editor.type_after("my ", "little ");
    assert_eq!(editor.get_unassisted_text(), ORIGINAL.replace("my", "my little"));
}

#[test]
fn fixes_survive_a_move_and_the_restore_of_a_deleted_text_or_a_draft() {
    let mut editor = Editor::with_accepted_fixes();
    let corrected = editor.text.clone();
    for intermediate_text in ["", "Another essay.", ORIGINAL] {
        editor.set_text(intermediate_text.into());
        assert_eq!(editor.get_unassisted_text(), intermediate_text);
        editor.set_text(corrected.clone());
        assert_eq!(editor.get_unassisted_text(), ORIGINAL);
    }
    let (first, second) = corrected.split_once(". ").unwrap();
    editor.set_text(second.into());
    editor.set_text(format!("{second} {first}."));
    assert_eq!(
        editor.get_unassisted_text(),
        "It is more colder than in park near us. Every day my sister go to school."
    );
}

#[test]
fn a_record_that_does_not_fit_the_text_is_ignored() {
    let json = r#"{"attached": [{"start": 1, "original": "a", "replacement": ""},
        {"start": 4000000000, "original": "a", "replacement": "b"}]}"#;
    let mut editor = Editor { text: "学校".into(), fixes: serde_json::from_str(json).unwrap() };
    assert_eq!(editor.get_unassisted_text(), "学校");
    editor.set_text("学".into());
    assert!(editor.fixes.is_empty());
}

fn generate_text(random: &mut Rng, max_part_count: usize) -> String {
    let parts = ["a", "the", "é", "学", " ", " ", ", ", "\n", "🍣"];
    (0..random.usize(..=max_part_count)).filter_map(|_| random.choice(parts)).collect()
}

fn generate_edits(random: &mut Rng, text: &str) -> Vec<TextEdit> {
    let mut offsets = Vec::from_iter((0..6).map(|_| text.floor_char_boundary(random.usize(..=text.len()))));
    offsets.sort();
    let spans = offsets.as_chunks().0.iter().map(|&[start, end]| start..end);
    spans.take(random.usize(1..=3)).map(|span| TextEdit::new(span, generate_text(random, 4))).collect()
}

#[test]
fn accepted_edits_never_change_the_unassisted_text() {
    let mut random = Rng::with_seed(60);
    for _ in 0..500 {
        let mut editor = Editor::new(&generate_text(&mut random, 30));
        for _ in 0..8 {
            let edits = generate_edits(&mut random, &editor.text);
            if random.usize(..3) == 0 {
                editor.set_text(apply_edits(&editor.text, &edits));
                assert_eq!(editor.fixes.iter_valid(&editor.text).count(), editor.fixes.attached.len());
            } else {
                let expected = editor.get_unassisted_text();
                editor.accept_edits(&edits);
                assert_eq!(editor.get_unassisted_text(), expected);
            }
        }
    }
}

#[test]
fn undoing_any_typing_restores_the_unassisted_text() {
    let mut random = Rng::with_seed(61);
    for _ in 0..500 {
        let mut editor = Editor::with_accepted_fixes();
        let corrected = editor.text.clone();
        editor.set_text(apply_edits(&corrected, &generate_edits(&mut random, &corrected)));
        let edited = editor.text.clone();
        editor.set_text(corrected);
        assert_eq!(editor.get_unassisted_text(), ORIGINAL, "after {edited:?}");
    }
}
