//! Accumulates the text that is extracted from a markup format.

/// Builds a text with an empty line between paragraphs, by which the checker distinguishes them from wrapped lines.
#[derive(Default)]
pub(super) struct ParagraphBuilder {
    text: String,
}

impl ParagraphBuilder {
    pub fn byte_count(&self) -> usize {
        self.text.len()
    }

    /// Appends `text`, including its whitespace.
    pub fn push_verbatim(&mut self, text: &str) {
        self.text += text;
    }

    /// Appends `text`, with each sequence of ASCII whitespace collapsed to one space, as markup is rendered.
    pub fn push_collapsing_whitespace(&mut self, text: &str) {
        for character in text.chars() {
            if !character.is_ascii_whitespace() {
                self.text.push(character);
            } else if !self.text.is_empty() && !self.text.ends_with([' ', '\n']) {
                self.text.push(' ');
            }
        }
    }

    /// Ends the current paragraph. Empty paragraphs are omitted.
    pub fn end_paragraph(&mut self) {
        self.trim_end();
        if !self.text.is_empty() {
            self.text += "\n\n";
        }
    }

    /// Returns the text, without trailing whitespace.
    pub fn finish(mut self) -> String {
        self.trim_end();
        self.text
    }

    fn trim_end(&mut self) {
        self.text.truncate(self.text.trim_end().len());
    }
}
