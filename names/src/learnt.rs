//! Tables that are worked out from a user's list once, however many settings share that list.

use std::any::Any;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, Mutex, PoisonError};

use seedkiln_core::SettingError;

use crate::engine::Limits;

/// Holds the latest table of each type. Clones share it. It is no part of a setting's value.
#[derive(Clone, Default)]
pub(crate) struct Learnt(Arc<Mutex<Vec<Table>>>);

struct Table {
    limits: Limits,
    value: Arc<dyn Any + Send + Sync>,
}

impl Learnt {
    pub(crate) fn get<T: Any + Send + Sync>(
        &self,
        limits: Limits,
        learn: impl FnOnce() -> Result<T, SettingError>,
    ) -> Result<Arc<T>, SettingError> {
        let mut tables = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let mut fitting = tables.iter().filter(|table| table.limits == limits);
        if let Some(value) = fitting.find_map(|table| table.value.clone().downcast().ok()) {
            return Ok(value);
        }
        tables.retain(|table| !table.value.is::<T>());
        let value = Arc::new(learn()?);
        tables.push(Table { limits, value: value.clone() });
        Ok(value)
    }
}

impl PartialEq for Learnt {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Learnt {}

impl Hash for Learnt {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl fmt::Debug for Learnt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}
