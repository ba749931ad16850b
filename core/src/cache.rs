use std::any::{Any, TypeId};
use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use lru::LruCache;

use crate::{Seed, SettingError};

/// Settings that make a result from a seed, and from nothing else.
///
/// Every settings type in seedkiln is one. Implement it for your own to share a [`Cache`].
pub trait Generator: Clone + PartialEq + Hash + Send + Sync + 'static {
    /// What it makes.
    type Output: Send + Sync + 'static;

    /// Makes the result. Equal settings and seeds must give equal results.
    fn generate(&self, seed: Seed) -> Result<Self::Output, SettingError>;

    /// The heap memory that `output` holds, in bytes.
    fn bytes(output: &Self::Output) -> usize;
}

/// Remembers results up to a size in bytes, and forgets the least recently used first.
///
/// The key is every setting and the seed. Share a cache between threads by reference or in an
/// [`Arc`]. It holds no lock while generating, so a slow miss delays nobody else.
pub struct Cache {
    capacity: usize,
    state: Mutex<State>,
}

struct State {
    entries: LruCache<u64, Entry>,
    stats: CacheStats,
}

struct Entry {
    /// The settings and seed, compared on each hit because two keys can share a hash.
    key: Box<dyn Any + Send + Sync>,
    value: Arc<dyn Any + Send + Sync>,
    bytes: usize,
}

/// How a [`Cache`] has been used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct CacheStats {
    /// Requests answered from memory.
    pub hits: u64,
    /// Requests that ran the generator.
    pub misses: u64,
    /// Results held now.
    pub entries: usize,
    /// Their size in bytes, with the cache's own records.
    pub bytes: usize,
}

impl Cache {
    /// An empty cache that holds at most `capacity_bytes`.
    pub fn new(capacity_bytes: usize) -> Self {
        let state = State { entries: LruCache::unbounded(), stats: CacheStats::default() };
        Self { capacity: capacity_bytes, state: Mutex::new(state) }
    }

    /// The result of `settings` and `seed`: the remembered one if there is one, else a new one.
    ///
    /// A result larger than the whole cache is returned but not kept. Errors are not kept.
    pub fn get<G: Generator>(
        &self,
        settings: &G,
        seed: Seed,
    ) -> Result<Arc<G::Output>, SettingError> {
        let mut hasher = Measuring::default();
        (TypeId::of::<G>(), settings, seed).hash(&mut hasher);
        let hash = hasher.finish();

        let mut state = self.lock();
        if let Some(value) = state.find(hash, settings, seed) {
            state.stats.hits += 1;
            return Ok(value);
        }
        state.stats.misses += 1;
        drop(state);

        let value = Arc::new(settings.generate(seed)?);
        let records = size_of::<(Entry, G, G::Output)>() + hasher.bytes;
        let bytes = G::bytes(&value).saturating_add(records);
        if bytes > self.capacity {
            return Ok(value);
        }
        let entry = Entry { key: Box::new((settings.clone(), seed)), value: value.clone(), bytes };

        let mut state = self.lock();
        // Another thread may have made the same thing meanwhile; everyone shares the first.
        Ok(state.find(hash, settings, seed).unwrap_or_else(|| {
            state.insert(hash, entry, self.capacity);
            value
        }))
    }

    /// Hits, misses and present size.
    pub fn stats(&self) -> CacheStats {
        let state = self.lock();
        CacheStats { entries: state.entries.len(), ..state.stats }
    }

    /// Forgets every result. The hit and miss counts carry on.
    pub fn clear(&self) {
        let mut state = self.lock();
        state.entries.clear();
        state.stats.bytes = 0;
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn find<G: Generator>(
        &mut self,
        hash: u64,
        settings: &G,
        seed: Seed,
    ) -> Option<Arc<G::Output>> {
        let entry = self.entries.get(&hash)?;
        let (kept_settings, kept_seed) = entry.key.downcast_ref::<(G, Seed)>()?;
        if kept_settings != settings || *kept_seed != seed {
            return None;
        }
        entry.value.clone().downcast().ok()
    }

    fn insert(&mut self, hash: u64, entry: Entry, capacity: usize) {
        self.stats.bytes -= self.entries.pop(&hash).map_or(0, |same_hash| same_hash.bytes);
        while self.stats.bytes > capacity - entry.bytes
            && let Some((_, oldest)) = self.entries.pop_lru()
        {
            self.stats.bytes -= oldest.bytes;
        }
        self.stats.bytes += entry.bytes;
        self.entries.put(hash, entry);
    }
}

impl fmt::Debug for Cache {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cache")
            .field("capacity", &self.capacity)
            .field("stats", &self.stats())
            .finish()
    }
}

/// Hashes a key and counts its bytes, since the cache keeps a copy of it.
#[derive(Default)]
struct Measuring {
    hasher: DefaultHasher,
    bytes: usize,
}

impl Hasher for Measuring {
    fn write(&mut self, bytes: &[u8]) {
        self.bytes += bytes.len();
        self.hasher.write(bytes);
    }

    fn finish(&self) -> u64 {
        self.hasher.finish()
    }
}
