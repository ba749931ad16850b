use std::fmt;
use std::sync::Arc;

use crate::classic::Classic;
use crate::dealt::Dealt;
use crate::letters::folded;

/// Turns an index into a name and back, with no record of the names drawn. Cheap to clone.
///
/// ```
/// # use seedkiln_names::Names;
/// let stars = Names::default().namer("galaxy".into())?;
/// let name = stars.name(1_000_000).unwrap();
/// assert_eq!(stars.index(&name.to_uppercase()), Some(1_000_000));
/// # Ok::<(), seedkiln_core::SettingError>(())
/// ```
#[derive(Clone)]
pub struct Namer(pub(crate) Arc<Source>);

pub(crate) enum Source {
    Classic(Classic),
    Dealt(Dealt),
}

impl Namer {
    /// Name number `index`, counting from 0. No two indices have the same name, in any letter case.
    ///
    /// `None` from the capacity on, and for an index whose every stand-in is ruled out too, which
    /// takes bans that hit a large share of the style.
    pub fn name(&self, index: u64) -> Option<String> {
        match &*self.0 {
            Source::Classic(classic) => classic.name(index),
            Source::Dealt(dealt) => dealt.name(index),
        }
    }

    /// The index that has this name, in any letter case; `None` if none has.
    pub fn index(&self, name: &str) -> Option<u64> {
        let name = folded(name);
        let index = match &*self.0 {
            Source::Classic(classic) => classic.index(&name.chars().collect::<Vec<_>>()),
            Source::Dealt(dealt) => dealt.index(&name),
        }?;
        // It may be a stand-in that the index does not need, or a name that was ruled out.
        (folded(&self.name(index)?) == name).then_some(index)
    }

    /// How many indices there are. It does not depend on the seed.
    pub fn capacity(&self) -> u64 {
        match &*self.0 {
            Source::Classic(classic) => classic.capacity(),
            Source::Dealt(dealt) => dealt.capacity(),
        }
    }
}

impl fmt::Debug for Namer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Namer").field("capacity", &self.capacity()).finish_non_exhaustive()
    }
}
