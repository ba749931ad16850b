//! Shares work out among threads.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use crate::Error;
use crate::table::section::Findings;

/// More threads than this gain nothing, and could use up the system's.
const MOST_JOBS: usize = 256;

/// The results in order, or the error of the first item that fails, whatever the number of `jobs`.
/// That is one for each processor if it is 0.
pub(super) fn map<T: Sync, R: Send>(
    items: &[T],
    jobs: usize,
    make: impl Fn(&T) -> Result<R, Error> + Sync,
) -> Result<Vec<R>, Error> {
    let jobs =
        if jobs == 0 { thread::available_parallelism().map_or(1, usize::from) } else { jobs };
    let next = AtomicUsize::new(0);
    let work = || {
        let mut results = Vec::new();
        loop {
            let at = next.fetch_add(1, Relaxed);
            let Some(item) = items.get(at) else { break results };
            let result = make(item);
            if result.is_err() {
                next.store(items.len(), Relaxed);
            }
            results.push((at, result));
        }
    };
    let mut results = thread::scope(|scope| {
        // This thread works too, so the bake goes on even if no other can be started.
        let helpers: Vec<_> = (1..jobs.min(items.len()).min(MOST_JOBS))
            .map_while(|_| thread::Builder::new().spawn_scoped(scope, work).ok())
            .collect();
        let mut results = work();
        for helper in helpers {
            results.extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    });
    results.sort_by_key(|(at, _)| *at);
    results.into_iter().map(|(_, result)| result).collect()
}

/// Like [`map`], but tries every item, and gives all their errors in the recipe's order.
pub(super) fn map_all<T: Sync, R: Send>(
    items: &[T],
    jobs: usize,
    make: impl Fn(&T) -> Result<R, Error> + Sync,
) -> Result<Vec<R>, Error> {
    let (mut made, mut findings) = (Vec::new(), Findings::default());
    for result in map(items, jobs, |item| Ok(make(item)))? {
        match result {
            Ok(one) => made.push(one),
            Err(Error(errors)) => findings.errors.extend(errors),
        }
    }
    findings.tidy();
    if findings.errors.is_empty() { Ok(made) } else { Err(Error(findings.errors)) }
}
