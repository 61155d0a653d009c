//! From a parser's offsets to lines and columns.

/// Takes offsets in rising order, so that the text is counted once.
pub struct Places<'t> {
    text: &'t str,
    at: usize,
    line: usize,
    column: usize,
}

impl<'t> Places<'t> {
    pub fn new(text: &'t str, first_line: usize) -> Self {
        Places { text, at: 0, line: first_line, column: 1 }
    }

    /// The line and the column, in characters from 1.
    pub fn of(&mut self, at: usize) -> [usize; 2] {
        let passed = &self.text[self.at..at.max(self.at)];
        self.at += passed.len();
        match passed.rsplit_once('\n') {
            Some((before, last)) => {
                self.line += 1 + before.matches('\n').count();
                self.column = 1 + last.chars().count();
            }
            None => self.column += passed.chars().count(),
        }
        [self.line, self.column]
    }
}
