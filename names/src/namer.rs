use std::fmt;
use std::sync::Arc;

use crate::batch::Batch;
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

    /// The names from index `first` on, up to the first index that has none. They are those of
    /// [`name`](Self::name), made several at a time, which is quicker for about the first million.
    ///
    /// ```
    /// # let stars = seedkiln_names::Names::default().namer("galaxy".into())?;
    /// let page: Vec<String> = stars.names_from(40).take(20).collect();
    /// assert_eq!(page.last(), stars.name(59).as_ref());
    /// # Ok::<(), seedkiln_core::SettingError>(())
    /// ```
    pub fn names_from(&self, first: u64) -> impl Iterator<Item = String> + use<> {
        NamesFrom { namer: self.clone(), batch: Batch::default(), first, given: 0 }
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

struct NamesFrom {
    namer: Namer,
    batch: Batch,
    /// The index of the batch's first name, and how many of its names have been given.
    first: u64,
    given: usize,
}

impl NamesFrom {
    fn refill(&mut self) {
        self.first += std::mem::take(&mut self.given) as u64;
        self.batch.clear();
        match &*self.namer.0 {
            Source::Classic(classic) => {
                let span = classic.name(self.first).map(|name| self.batch.write(&name));
                self.batch.spans.extend(span);
            }
            Source::Dealt(dealt) => dealt.fill(&mut self.batch, self.first),
        }
    }
}

impl Iterator for NamesFrom {
    type Item = String;

    #[inline(always)]
    fn next(&mut self) -> Option<String> {
        if self.given == self.batch.spans.len() {
            self.refill();
        }
        let name = self.batch.name(self.given)?;
        self.given += 1;
        Some(name)
    }
}

impl fmt::Debug for Namer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Namer").field("capacity", &self.capacity()).finish_non_exhaustive()
    }
}
