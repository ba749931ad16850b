//! Where a style's names have their capitals.

use crate::engine::Graph;
use crate::letters::{title_case, title_case_ascii};

pub(crate) enum Capitals {
    /// For a style whose names are single words in ASCII.
    First,
    EachWord,
    AsIn(Graph),
}

impl Capitals {
    /// A folded name as it is shown.
    pub(crate) fn of(&self, mut name: String) -> String {
        if self.put_in(&mut name) {
            return name;
        }
        match self {
            Self::AsIn(graph) => graph.capitalise(&name),
            _ => title_case(&name),
        }
    }

    /// Does the same in place and gives true, where that is easy.
    #[inline]
    pub(crate) fn put_in(&self, name: &mut str) -> bool {
        match self {
            Self::First => name.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase),
            Self::EachWord if name.is_ascii() => title_case_ascii(name),
            _ => return false,
        }
        true
    }
}
