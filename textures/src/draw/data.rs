//! Data files that are built into the library, as indented lines.

#[derive(Clone, Copy)]
pub(crate) struct DataFile {
    pub(crate) name: &'static str,
    pub(crate) text: &'static str,
}

/// The file of this name, beside the source file that asks for it.
macro_rules! data_file {
    ($name:literal) => {
        $crate::draw::data::DataFile { name: $name, text: include_str!($name) }
    };
}
pub(crate) use data_file;

/// A line that is neither blank nor a `//` comment, and the lines indented under it.
pub(crate) struct Line {
    /// From 1.
    pub(crate) number: usize,
    pub(crate) text: &'static str,
    pub(crate) children: Vec<Line>,
    indent: usize,
}

impl DataFile {
    pub(crate) fn lines(self) -> Vec<Line> {
        let mut top: Vec<Line> = Vec::new();
        for (number, whole) in (1..).zip(self.text.lines()) {
            let code = whole.split("//").next().unwrap_or_default().trim_end();
            let text = code.trim_start();
            if !text.is_empty() {
                let indent = code.len() - text.len();
                Line { number, text, children: Vec::new(), indent }.add_to(&mut top);
            }
        }
        top
    }
}

impl Line {
    fn add_to(self, siblings: &mut Vec<Self>) {
        match siblings.last_mut() {
            Some(last) if last.indent < self.indent => self.add_to(&mut last.children),
            _ => siblings.push(self),
        }
    }
}
